"""Plays events in turn, each by its script."""

from collections.abc import Callable, Sequence
from typing import Any

from subterra_game.engine.effects.clock import Playlist, Script
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation import caver_scripts as cavers
from subterra_game.screens.escape.animation import danger_scripts as dangers
from subterra_game.screens.escape.animation import tile_scripts as tiles
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.animation.preload import prepare_for

#: An event with no script is bookkeeping, and takes no time.
SCRIPTS: dict[type[Event], Callable[[BoardSprites, Any], Script]] = {
    ev.TurnStarted: cavers.turn_started,
    ev.TurnResumed: cavers.turn_started,
    ev.ActionTaken: cavers.action_taken,
    ev.Directed: cavers.directed,
    ev.Stepped: cavers.stepped,
    ev.StayedBehind: cavers.stayed_behind,
    ev.Hurt: cavers.hurt,
    ev.Shielded: cavers.shielded,
    ev.Spared: cavers.spared,
    ev.KnockedOut: cavers.knocked_out,
    ev.Healed: cavers.healed,
    ev.Woken: cavers.woken,
    ev.Lost: cavers.lost,
    ev.Hid: cavers.hid,
    ev.Dived: cavers.dived,
    ev.Surfaced: cavers.surfaced,
    ev.GameOver: cavers.game_over,
    ev.TileDrawn: tiles.tile_drawn,
    ev.TileDiscarded: tiles.tile_discarded,
    ev.NothingPlaced: tiles.nothing_placed,
    ev.SpareSwapped: tiles.spare_swapped,
    ev.TilePlaced: tiles.tile_placed,
    ev.RopeFixed: tiles.rope_fixed,
    ev.Dug: tiles.dug,
    ev.Demolished: tiles.demolished,
    ev.Checked: dangers.rolled,
    ev.CaveInRolled: dangers.rolled,
    ev.HazardDrawn: dangers.hazard_drawn,
    ev.HazardStruck: dangers.hazard_struck,
    ev.StrikesAgain: dangers.strikes_again,
    ev.HazardMissed: dangers.hazard_missed,
    ev.TilesFlooded: dangers.tiles_flooded,
    ev.GasLeaked: dangers.gas_leaked,
    ev.Collapsed: dangers.collapsed,
    ev.NightmareSpawned: dangers.nightmare_spawned,
    ev.NothingSpawned: dangers.nothing_spawned,
    ev.NightmareStepped: dangers.nightmare_stepped,
    ev.NightmareStruck: dangers.nightmare_struck,
    ev.NightmareLeft: dangers.nightmare_left,
}
#: These overlap what led to them. Any other waits until that has played out.
_CONSEQUENCES = (
    ev.Hurt,
    ev.KnockedOut,
    ev.Shielded,
    ev.Spared,
    ev.Woken,
    ev.Lost,
    ev.TilesFlooded,
    ev.GasLeaked,
    ev.NightmareStepped,
    ev.TieBroken,
    ev.NightmareStruck,
    ev.NightmareLeft,
)


class EventPlayer:
    def __init__(self, board: BoardSprites) -> None:
        self._board = board
        self._moves = Playlist(board.clock)
        #: Whether to stop before each die and card, and the event before which it has stopped.
        self.by_hand = False
        self.awaiting: Event | None = None

    @property
    def busy(self) -> bool:
        return self._moves.busy

    def queue(self, events: Sequence[Event], then_view: View) -> None:
        self._moves.add(self._move(list(events), then_view))

    def drop(self) -> None:
        self._moves.clear()
        self.awaiting = None
        self._board.held_until = self._board.watched_until = 0.0

    def advance(self, seconds: float) -> None:
        self._moves.advance(seconds, held=lambda: self.by_hand and self.awaiting is not None)

    def _move(self, events: list[Event], then_view: View) -> Script:
        board = self._board
        board.then_view = then_view
        prepare_for(events)
        thrown: list[Event] = []
        for index, event in enumerate(events):
            board.coming = events[index + 1 :]
            if any(event is roll for roll in thrown):
                board.happen(event)
                continue
            if not isinstance(event, _CONSEQUENCES):
                yield from self._play_out()
            if isinstance(event, ev.Checked | ev.CaveInRolled):
                thrown = [*dangers.rolled_with(event, board.coming)]
            if isinstance(event, ev.Checked | ev.CaveInRolled | ev.HazardDrawn):
                yield from dangers.set_out(board, event)
                self.awaiting = event if self.by_hand else None
                yield 0
                self.awaiting = None
            if script := SCRIPTS.get(type(event)):
                yield from script(board, event)
            else:
                board.happen(event)
        yield from self._play_out()
        board.follow(then_view)

    def _play_out(self) -> Script:
        yield max(0.0, self._board.held_until - self._board.clock.now)
