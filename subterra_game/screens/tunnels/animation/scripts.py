"""How each event is shown."""

from collections.abc import Callable, Hashable
from typing import Any

from pygame import Rect, Vector2

from subterra_game.engine.audio import Cue
from subterra_game.engine.effects import sprays
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.theme import Colour
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.grid import Cell, Side
from subterra_game.rules.tunnels import events as ev
from subterra_game.rules.tunnels.cards import Card, RouteGoal
from subterra_game.rules.tunnels.setup import ACTIONS
from subterra_game.rules.tunnels.state import Step, Tunnel, Turn
from subterra_game.screens.tunnels.animation.board_sprites import (
    DISCARDS,
    ENERGY,
    MIDDLE,
    SUPPLY,
    BoardSprites,
    Change,
)
from subterra_game.screens.tunnels.animation.crew import standing_place, way_to
from subterra_game.screens.tunnels.animation.flights import Flight, Note
from subterra_game.screens.tunnels.board import layout_of
from subterra_game.screens.tunnels.diggers import DiggerPose
from subterra_game.screens.tunnels.names import landmark_name, signed

_FLIGHT = 0.38
_RIVALS_FLIGHT = 0.6
_TOKEN_FLIGHT, _BETWEEN_TOKENS = 0.42, 0.07
_READING = 0.9


def _note(
    board: BoardSprites, text: str, colour: Colour, cell: Cell | None = None, starred: bool = False
) -> None:
    board.notes.append(Note(text, colour, cell, board.clock.span(1.4), starred))


def _round_started(board: BoardSprites, event: ev.RoundStarted) -> Script:
    board.view = board.view._replace(round=event.round)
    if event.last:
        board.audio.play(Cue.ROUND)
        _note(board, tr("Last round!"), theme.HEALTH)
        yield 1.2


def _turn_started(board: BoardSprites, event: ev.TurnStarted) -> Script:
    board.view = board.view._replace(turn=Turn(event.player, Step.DRAW, ACTIONS, 1))
    if board.viewer is None:
        board.follow(board.view)
    board.audio.play(Cue.TURN)
    yield 0.25


def card_drawn(board: BoardSprites, event: ev.CardDrawn, face: Card | None) -> Script:
    view, seat, pile = board.view, event.player, event.pile
    board.view = view._replace(piles={**view.piles, pile: view.piles[pile] - 1})
    board.audio.play(Cue.CARD_DRAW)
    yield board.fly(face or pile, board.place(pile), board.hand_place(seat), 0.45, pile if face else None)
    board.change_player(seat, backs=tuple(sorted((*view.players[seat].backs, pile))))
    if seat == board.holder:
        board.fan.hold([*board.fan.cards, face or pile])


def _deck_ran_out(board: BoardSprites, event: ev.DeckRanOut) -> Script:
    board.audio.play(Cue.ROUND)
    _note(board, tr("The deck ran out"), theme.HEALTH)
    board.view = board.view._replace(discards=(), last_round=event.last_round)
    for pile, _ in event.piles:
        board.fly(pile, board.place(DISCARDS), board.place(pile), _RIVALS_FLIGHT)
    yield _RIVALS_FLIGHT
    board.view = board.view._replace(piles=dict(event.piles))
    yield 0.6


def _send_tokens(board: BoardSprites, count: int, start: Hashable, end: Hashable) -> None:
    board.audio.play(Cue.ENERGY)
    for index in range(count):
        span = board.clock.span(_TOKEN_FLIGHT, index * _BETWEEN_TOKENS)
        board.flights.append(Flight(None, board.place(start), board.place(end), span))


def _energy_paid(board: BoardSprites, event: ev.EnergyPaid) -> Script:
    _send_tokens(board, event.amount, (ENERGY, event.player), SUPPLY)
    board.add_energy(event.player, -event.amount)
    yield 0


def _energy_gained(board: BoardSprites, event: ev.EnergyGained) -> Script:
    if not event.amount:
        return
    source = SUPPLY if event.rival is None else (ENERGY, event.rival)
    _send_tokens(board, event.amount, source, (ENERGY, event.player))
    yield _TOKEN_FLIGHT - _BETWEEN_TOKENS
    for _ in range(event.amount):
        yield _BETWEEN_TOKENS
        board.add_energy(event.player, 1)
        if event.rival is not None:
            board.add_energy(event.rival, -1)


def _lay(board: BoardSprites, seat: int, card: Card, to: Rect) -> float:
    """Starts a card on its way from a hand. A rival's turns over, and takes longer."""
    start = board.give_up(seat, card)
    board.audio.play(Cue.CARD_LIFT)
    if seat == board.viewer:
        return board.fly(card, start, to, _FLIGHT)
    return board.fly(card, start, to, _RIVALS_FLIGHT, board.back_of(card))


def _change_cell(board: BoardSprites, seat: int, tunnel: Tunnel, seconds: float) -> None:
    before = layout_of(board.view.board, board.view.players)[tunnel.at]
    board.changes.append(Change(tunnel.at, before, board.clock.span(seconds)))
    board.change_tunnel(seat, tunnel)


def _tunnel_dug(board: BoardSprites, event: ev.TunnelDug) -> Script:
    seat, cell, clock = event.player, event.tunnel.at, board.clock
    digger, behind = board.diggers[seat], Side(event.joins[0]).of(cell)
    way = way_to(board.view.players[seat], behind)
    seconds = _lay(board, seat, event.tunnel.card, board.camera.cell_rect(cell))
    digger.walk([*way[1:], way[-1] + (Vector2(cell) - behind) * 0.3], clock.span(seconds))
    yield seconds
    digger.act(DiggerPose.DIG, clock.span(0.5))
    digger.faces_left = cell[0] < behind[0]
    board.audio.play(Cue.CARVE)
    board.particles.emit(sprays.DUST, cell, 12, over=0.3)
    board.particles.emit(sprays.CHIPS, cell, 16, over=0.3)
    _change_cell(board, seat, event.tunnel, 0.5)
    for index, player in enumerate(board.then_view.players):
        board.change_player(index, ends=player.ends)
    yield 0.5
    digger.walk([standing_place(board.view.players[seat])], clock.span(0.22))
    if event.crystal:
        board.audio.play(Cue.CRYSTAL)
        board.particles.emit(sprays.SUNBURST, cell, 16)
    yield 0.22


def _landmark_reached(board: BoardSprites, event: ev.LandmarkReached) -> Script:
    cell = board.view.board.place_of(event.landmark)
    board.change_player(event.player, reached=board.view.players[event.player].reached | {event.landmark})
    board.particles.emit(sprays.SUNBURST, cell, 18)
    board.audio.play(Cue.CRYSTAL)
    _note(board, landmark_name(event.landmark), theme.TEXT, cell)
    board.diggers[event.player].act(DiggerPose.CHEER, board.clock.span(0.7))
    yield 0.6


def _goal_met(board: BoardSprites, event: ev.GoalMet) -> Script:
    if isinstance(event.goal, RouteGoal):
        board.notes.clear()
    _note(board, tr("Goal met: {points}", points=signed(event.points)), theme.GOOD, starred=True)
    board.audio.play(Cue.GOAL)
    yield _READING


def _walled_in(board: BoardSprites, event: ev.WalledIn) -> Script:
    _note(board, tr("Walled in!"), theme.HEALTH, board.view.players[event.player].marker)
    yield 0.6


def _own_tunnel(board: BoardSprites, event: ev.RoomBuilt | ev.RoomUsed) -> Tunnel:
    tunnel = board.view.players[event.player].tunnel_at(event.at)
    assert tunnel
    return tunnel


def _room_built(board: BoardSprites, event: ev.RoomBuilt) -> Script:
    seat = event.player
    yield _lay(board, seat, event.room, board.camera.cell_rect(event.at))
    _change_cell(board, seat, _own_tunnel(board, event)._replace(room=event.room), 0.35)
    if (player := board.view.players[seat]).marker == event.at:
        board.diggers[seat].walk([standing_place(player)], board.clock.span(0.25))
    board.audio.play(Cue.BUILD)
    board.particles.emit(sprays.DUST, event.at, 6)
    board.particles.emit(sprays.SPARKS, event.at, 14)
    _note(board, signed(board.view.cards[event.room].points), theme.LAMP, event.at, starred=True)
    yield 0.45


def _room_used(board: BoardSprites, event: ev.RoomUsed) -> Script:
    _change_cell(board, event.player, _own_tunnel(board, event)._replace(used=True), 0.6)
    board.audio.play(Cue.SPECIAL)
    board.particles.emit(sprays.FORCE, event.at, 2, over=0.2)
    board.particles.emit(sprays.SUNBURST, event.at, 10)
    yield 0.3 if event.player == board.viewer else 0.7


def _show_and_discard(board: BoardSprites, seat: int, card: Card, cue: Cue, seconds: float) -> Script:
    middle = board.place(MIDDLE)
    yield _lay(board, seat, card, middle)
    board.audio.play(cue)
    yield board.fly(card, middle, middle, seconds)
    yield board.fly(card, middle, board.place(DISCARDS), _FLIGHT)
    board.view = board.view._replace(discards=(*board.view.discards, card))


def _special_played(board: BoardSprites, event: ev.SpecialPlayed) -> Script:
    seconds = 0.2 if event.player == board.viewer else _READING
    return _show_and_discard(board, event.player, event.card, Cue.SPECIAL, seconds)


def _card_sabotaged(board: BoardSprites, event: ev.CardSabotaged) -> Script:
    return _show_and_discard(board, event.player, event.card, Cue.SABOTAGE, _READING)


def _card_discarded(board: BoardSprites, event: ev.CardDiscarded) -> Script:
    yield _lay(board, event.player, event.card, board.place(DISCARDS))
    board.audio.play(Cue.CARD_DISCARD)
    board.view = board.view._replace(discards=(*board.view.discards, event.card))


def _game_ended(board: BoardSprites, _: ev.GameEnded) -> Script:
    board.audio.play(Cue.ROUND)
    _note(board, tr("The game is over."), theme.LAMP)
    yield 1.4


#: An event with no script takes no time.
SCRIPTS: dict[type[Event], Callable[[BoardSprites, Any], Script]] = {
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
