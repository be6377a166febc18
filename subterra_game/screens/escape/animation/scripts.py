"""Which script shows each event, and which events wait for the last or for the player."""

from collections.abc import Callable, Sequence
from typing import Any

from subterra_game.engine.effects.clock import Script
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation import caver_scripts as cavers
from subterra_game.screens.escape.animation import danger_scripts as dangers
from subterra_game.screens.escape.animation import tile_scripts as tiles
from subterra_game.screens.escape.animation import variant_scripts
from subterra_game.screens.escape.animation.board_sprites import BoardSprites
from subterra_game.screens.escape.moments.scenery import prepare_for

#: An event with no script is bookkeeping, and takes no time.
SCRIPTS: dict[type[Event], Callable[[BoardSprites, Any], Script]] = {
    cavers.Fell: cavers.fell,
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
    ev.Guarded,
    ev.Woken,
    ev.Lost,
    ev.TilesFlooded,
    ev.GasLeaked,
    ev.NightmareStepped,
    ev.TieBroken,
    ev.NightmareStruck,
    ev.NightmareLeft,
)


class Scripts:
    def __init__(self, sprites: BoardSprites) -> None:
        self._sprites = sprites
        #: Whether to stop before each die and card, and the event before which it has stopped.
        self.by_hand = False
        self.awaiting: Event | None = None
        #: The dice that were thrown together with the last one, and so need no throw of their own.
        self._thrown: list[Event] = []

    def paused(self) -> bool:
        return self.by_hand and self.awaiting is not None

    def clear(self) -> None:
        self.awaiting, self._thrown = None, []
        self._sprites.held_until = self._sprites.watched_until = 0.0
        self._sprites.fallen = []

    def animate(self, event: Event, coming: Sequence[Event], then_view: View) -> Script:
        sprites = self._sprites
        sprites.coming, sprites.then_view = coming, then_view
        if isinstance(event, ev.ActionTaken):
            sprites.action = event.move.action
            prepare_for(coming)
        if any(event is roll for roll in self._thrown):
            sprites.show_event(event)
            return
        if not isinstance(event, _CONSEQUENCES):
            yield self._time_held()
        if isinstance(event, ev.Checked | ev.CaveInRolled):
            self._thrown = [*dangers.rolled_with(event, coming)]
        if isinstance(event, ev.Checked | ev.CaveInRolled | ev.HazardDrawn):
            yield from dangers.set_out(sprites, event)
            self.awaiting = event if self.by_hand else None
            yield 0
            self.awaiting = None
        if of_a_variant := variant_scripts.script_for(sprites, event):
            yield from of_a_variant
        elif script := SCRIPTS.get(type(event)):
            yield from script(sprites, event)
        else:
            sprites.show_event(event)

    def finish(self, then_view: View) -> Script:
        self._thrown = []
        yield self._time_held()
        self._sprites.follow(then_view)

    def _time_held(self) -> float:
        return max(0.0, self._sprites.held_until - self._sprites.clock.now)
