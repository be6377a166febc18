"""How each event is shown."""

from collections.abc import Callable, Hashable
from typing import Any

from pygame import Rect, Vector2

from subterra_game.rules.contract import Event
from subterra_game.rules.grid import Cell, Side
from subterra_game.rules.tunnels import events as ev
from subterra_game.rules.tunnels.cards import Card, RouteGoal
from subterra_game.rules.tunnels.setup import ACTIONS
from subterra_game.rules.tunnels.state import Step, Tunnel, Turn
from subterra_game.ui import theme
from subterra_game.ui.audio import Cue
from subterra_game.ui.effects import sprays
from subterra_game.ui.effects.clock import Script
from subterra_game.ui.theme import Colour
from subterra_game.ui.tunnels.board import layout_of
from subterra_game.ui.tunnels.diggers import DiggerPose
from subterra_game.ui.tunnels.names import landmark_name, signed
from subterra_game.ui.tunnels.stage.crew import standing_place, way_to
from subterra_game.ui.tunnels.stage.flights import Flight, Note
from subterra_game.ui.tunnels.stage.theatre import DISCARDS, ENERGY, MIDDLE, SUPPLY, Change, Theatre
from subterra_game.ui.words import tr

_FLIGHT = 0.38
_RIVALS_FLIGHT = 0.6
_TOKEN_FLIGHT, _BETWEEN_TOKENS = 0.42, 0.07
_READING = 0.9


def _note(
    theatre: Theatre, text: str, colour: Colour, cell: Cell | None = None, starred: bool = False
) -> None:
    theatre.notes.append(Note(text, colour, cell, theatre.clock.span(1.4), starred))


def _round_started(theatre: Theatre, event: ev.RoundStarted) -> Script:
    theatre.view = theatre.view._replace(round=event.round)
    if event.last:
        theatre.audio.play(Cue.ROUND)
        _note(theatre, tr("Last round!"), theme.HEALTH)
        yield 1.2


def _turn_started(theatre: Theatre, event: ev.TurnStarted) -> Script:
    theatre.view = theatre.view._replace(turn=Turn(event.player, Step.DRAW, ACTIONS, 1))
    if theatre.viewer is None:
        theatre.follow(theatre.view)
    theatre.audio.play(Cue.TURN)
    yield 0.25


def card_drawn(theatre: Theatre, event: ev.CardDrawn, face: Card | None) -> Script:
    view, seat, pile = theatre.view, event.player, event.pile
    theatre.view = view._replace(piles={**view.piles, pile: view.piles[pile] - 1})
    theatre.audio.play(Cue.CARD_DRAW)
    yield theatre.fly(
        face or pile, theatre.place(pile), theatre.hand_place(seat), 0.45, pile if face else None
    )
    theatre.change_player(seat, backs=tuple(sorted((*view.players[seat].backs, pile))))
    if seat == theatre.holder:
        theatre.fan.hold([*theatre.fan.cards, face or pile])


def _deck_ran_out(theatre: Theatre, event: ev.DeckRanOut) -> Script:
    theatre.audio.play(Cue.ROUND)
    _note(theatre, tr("The deck ran out"), theme.HEALTH)
    theatre.view = theatre.view._replace(discards=(), last_round=event.last_round)
    for pile, _ in event.piles:
        theatre.fly(pile, theatre.place(DISCARDS), theatre.place(pile), _RIVALS_FLIGHT)
    yield _RIVALS_FLIGHT
    theatre.view = theatre.view._replace(piles=dict(event.piles))
    yield 0.6


def _send_tokens(theatre: Theatre, count: int, start: Hashable, end: Hashable) -> None:
    theatre.audio.play(Cue.ENERGY)
    for index in range(count):
        span = theatre.clock.span(_TOKEN_FLIGHT, index * _BETWEEN_TOKENS)
        theatre.flights.append(Flight(None, theatre.place(start), theatre.place(end), span))


def _energy_paid(theatre: Theatre, event: ev.EnergyPaid) -> Script:
    _send_tokens(theatre, event.amount, (ENERGY, event.player), SUPPLY)
    theatre.add_energy(event.player, -event.amount)
    yield 0


def _energy_gained(theatre: Theatre, event: ev.EnergyGained) -> Script:
    if not event.amount:
        return
    source = SUPPLY if event.rival is None else (ENERGY, event.rival)
    _send_tokens(theatre, event.amount, source, (ENERGY, event.player))
    yield _TOKEN_FLIGHT - _BETWEEN_TOKENS
    for _ in range(event.amount):
        yield _BETWEEN_TOKENS
        theatre.add_energy(event.player, 1)
        if event.rival is not None:
            theatre.add_energy(event.rival, -1)


def _lay(theatre: Theatre, seat: int, card: Card, to: Rect) -> float:
    """Starts a card on its way from a hand. A rival's turns over, and takes longer."""
    start = theatre.give_up(seat, card)
    theatre.audio.play(Cue.CARD_LIFT)
    if seat == theatre.viewer:
        return theatre.fly(card, start, to, _FLIGHT)
    return theatre.fly(card, start, to, _RIVALS_FLIGHT, theatre.back_of(card))


def _change_cell(theatre: Theatre, seat: int, tunnel: Tunnel, seconds: float) -> None:
    before = layout_of(theatre.view.board, theatre.view.players)[tunnel.at]
    theatre.changes.append(Change(tunnel.at, before, theatre.clock.span(seconds)))
    theatre.change_tunnel(seat, tunnel)


def _tunnel_dug(theatre: Theatre, event: ev.TunnelDug) -> Script:
    seat, cell, clock = event.player, event.tunnel.at, theatre.clock
    digger, behind = theatre.diggers[seat], Side(event.joins[0]).of(cell)
    way = way_to(theatre.view.players[seat], behind)
    seconds = _lay(theatre, seat, event.tunnel.card, theatre.camera.cell_rect(cell))
    digger.walk([*way[1:], way[-1] + (Vector2(cell) - behind) * 0.3], clock.span(seconds))
    yield seconds
    digger.act(DiggerPose.DIG, clock.span(0.5))
    digger.faces_left = cell[0] < behind[0]
    theatre.audio.play(Cue.CARVE)
    theatre.particles.emit(sprays.DUST, cell, 12, over=0.3)
    theatre.particles.emit(sprays.CHIPS, cell, 16, over=0.3)
    _change_cell(theatre, seat, event.tunnel, 0.5)
    for index, player in enumerate(theatre.then_view.players):
        theatre.change_player(index, ends=player.ends)
    yield 0.5
    digger.walk([standing_place(theatre.view.players[seat])], clock.span(0.22))
    if event.crystal:
        theatre.audio.play(Cue.CRYSTAL)
        theatre.particles.emit(sprays.SUNBURST, cell, 16)
    yield 0.22


def _landmark_reached(theatre: Theatre, event: ev.LandmarkReached) -> Script:
    cell = theatre.view.board.place_of(event.landmark)
    theatre.change_player(event.player, reached=theatre.view.players[event.player].reached | {event.landmark})
    theatre.particles.emit(sprays.SUNBURST, cell, 18)
    theatre.audio.play(Cue.CRYSTAL)
    _note(theatre, landmark_name(event.landmark), theme.TEXT, cell)
    theatre.diggers[event.player].act(DiggerPose.CHEER, theatre.clock.span(0.7))
    yield 0.6


def _goal_met(theatre: Theatre, event: ev.GoalMet) -> Script:
    if isinstance(event.goal, RouteGoal):
        theatre.notes.clear()
    _note(theatre, tr("Goal met: {points}", points=signed(event.points)), theme.GOOD, starred=True)
    theatre.audio.play(Cue.GOAL)
    yield _READING


def _walled_in(theatre: Theatre, event: ev.WalledIn) -> Script:
    _note(theatre, tr("Walled in!"), theme.HEALTH, theatre.view.players[event.player].marker)
    yield 0.6


def _own_tunnel(theatre: Theatre, event: ev.RoomBuilt | ev.RoomUsed) -> Tunnel:
    tunnel = theatre.view.players[event.player].tunnel_at(event.at)
    assert tunnel
    return tunnel


def _room_built(theatre: Theatre, event: ev.RoomBuilt) -> Script:
    seat = event.player
    yield _lay(theatre, seat, event.room, theatre.camera.cell_rect(event.at))
    _change_cell(theatre, seat, _own_tunnel(theatre, event)._replace(room=event.room), 0.35)
    if (player := theatre.view.players[seat]).marker == event.at:
        theatre.diggers[seat].walk([standing_place(player)], theatre.clock.span(0.25))
    theatre.audio.play(Cue.BUILD)
    theatre.particles.emit(sprays.DUST, event.at, 6)
    theatre.particles.emit(sprays.SPARKS, event.at, 14)
    _note(theatre, signed(theatre.view.cards[event.room].points), theme.LAMP, event.at, starred=True)
    yield 0.45


def _room_used(theatre: Theatre, event: ev.RoomUsed) -> Script:
    _change_cell(theatre, event.player, _own_tunnel(theatre, event)._replace(used=True), 0.6)
    theatre.audio.play(Cue.SPECIAL)
    theatre.particles.emit(sprays.FORCE, event.at, 2, over=0.2)
    theatre.particles.emit(sprays.SUNBURST, event.at, 10)
    yield 0.3 if event.player == theatre.viewer else 0.7


def _show_and_discard(theatre: Theatre, seat: int, card: Card, cue: Cue, seconds: float) -> Script:
    middle = theatre.place(MIDDLE)
    yield _lay(theatre, seat, card, middle)
    theatre.audio.play(cue)
    yield theatre.fly(card, middle, middle, seconds)
    yield theatre.fly(card, middle, theatre.place(DISCARDS), _FLIGHT)
    theatre.view = theatre.view._replace(discards=(*theatre.view.discards, card))


def _special_played(theatre: Theatre, event: ev.SpecialPlayed) -> Script:
    seconds = 0.2 if event.player == theatre.viewer else _READING
    return _show_and_discard(theatre, event.player, event.card, Cue.SPECIAL, seconds)


def _card_sabotaged(theatre: Theatre, event: ev.CardSabotaged) -> Script:
    return _show_and_discard(theatre, event.player, event.card, Cue.SABOTAGE, _READING)


def _card_discarded(theatre: Theatre, event: ev.CardDiscarded) -> Script:
    yield _lay(theatre, event.player, event.card, theatre.place(DISCARDS))
    theatre.audio.play(Cue.CARD_DISCARD)
    theatre.view = theatre.view._replace(discards=(*theatre.view.discards, event.card))


def _game_ended(theatre: Theatre, _: ev.GameEnded) -> Script:
    theatre.audio.play(Cue.ROUND)
    _note(theatre, tr("The game is over."), theme.LAMP)
    yield 1.4


#: An event with no script takes no time.
SCRIPTS: dict[type[Event], Callable[[Theatre, Any], Script]] = {
    ev.RoundStarted: _round_started,
    ev.TurnStarted: _turn_started,
    ev.DeckRanOut: _deck_ran_out,
    ev.EnergyPaid: _energy_paid,
    ev.EnergyGained: _energy_gained,
    ev.TunnelDug: _tunnel_dug,
    ev.LandmarkReached: _landmark_reached,
    ev.GoalMet: _goal_met,
    ev.WalledIn: _walled_in,
    ev.RoomBuilt: _room_built,
    ev.RoomUsed: _room_used,
    ev.SpecialPlayed: _special_played,
    ev.CardSabotaged: _card_sabotaged,
    ev.CardDiscarded: _card_discarded,
    ev.GameEnded: _game_ended,
}
