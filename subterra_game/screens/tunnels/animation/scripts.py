"""How each event is shown. A script whose event moves a card or a token calls `arrive` for it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

from pygame import Rect, Vector2

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.effects import sprays
from subterra_game.engine.effects.clock import Script
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.rules.contract import Event
from subterra_game.rules.grid import Cell, Side
from subterra_game.rules.tunnels import events as ev
from subterra_game.rules.tunnels.cards import Card, RouteGoal
from subterra_game.rules.tunnels.scoring import room_points
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.animation.board_sprites import (
    DISCARDS,
    ENERGY,
    MARKET,
    MIDDLE,
    SUPPLY,
    BoardSprites,
    Change,
    stall_of,
)
from subterra_game.screens.tunnels.animation.crew import length_of, standing_place, way_to
from subterra_game.screens.tunnels.animation.flights import Announcement, Flight
from subterra_game.screens.tunnels.animation.view_steps import at_start_of, with_player
from subterra_game.screens.tunnels.board import cell_layers
from subterra_game.screens.tunnels.diggers import DiggerPose
from subterra_game.screens.tunnels.names import landmark_name, signed

_FLIGHT = 0.38
_RIVALS_FLIGHT = 0.6
_TOKEN_FLIGHT, _BETWEEN_TOKENS = 0.42, 0.07
_READING = 0.9
_STEP, _LONGEST_WALK = 0.25, 1.2


def _announce(
    sprites: BoardSprites, text: str, colour: Colour, cell: Cell | None = None, starred: bool = False
) -> None:
    sprites.announcements.append(Announcement(text, colour, cell, sprites.clock.span(1.4), starred))


def _round_started(sprites: BoardSprites, event: ev.RoundStarted) -> Script:
    if event.last:
        sprites.audio.play(Cue.ROUND)
        _announce(sprites, tr("Last round!"), theme.HEALTH)
        yield 1.2


def _turn_started(sprites: BoardSprites, event: ev.TurnStarted) -> Script:
    if sprites.viewer is None:
        sprites.follow(sprites.view)
    sprites.audio.play(Cue.TURN)
    yield 0.25


def _card_drawn(sprites: BoardSprites, event: ev.CardDrawn, face: Card | None) -> Script:
    seat, pile = event.player, event.pile
    sprites.audio.play(Cue.CARD_DRAW)
    seen = None if sprites.face_down else face
    yield sprites.fly(
        seen or pile, sprites.place(pile), sprites.hand_place(seat), 0.45, pile if seen else None
    )
    sprites.arrive(event)
    if seat == sprites.holder:
        sprites.fan.hold([*sprites.fan.cards, face or pile])


def _card_taken(sprites: BoardSprites, event: ev.CardTaken, start: Rect) -> Script:
    seat, card = event.player, event.card
    sprites.audio.play(Cue.CARD_DRAW)
    yield sprites.fly(card, start, sprites.hand_place(seat), _RIVALS_FLIGHT)
    sprites.arrive(event)
    if seat == sprites.holder:
        sprites.fan.hold([*sprites.fan.cards, card if seat == sprites.viewer else sprites.back_of(card)])


def _market_filled(sprites: BoardSprites, event: ev.MarketFilled) -> Script:
    end = sprites.place((MARKET, stall_of(sprites.view, event.card, len(sprites.view.market))))
    yield sprites.fly(event.card, sprites.place(event.pile), end, _FLIGHT, event.pile)
    sprites.arrive(event)


def _deck_ran_out(sprites: BoardSprites, event: ev.DeckRanOut) -> Script:
    sprites.audio.play(Cue.ROUND)
    _announce(sprites, tr("The deck ran out"), theme.HEALTH)
    for pile, _ in event.piles:
        sprites.fly(pile, sprites.place(DISCARDS), sprites.place(pile), _RIVALS_FLIGHT)
    yield _RIVALS_FLIGHT
    sprites.arrive(event)
    yield 0.6


def _send_tokens(sprites: BoardSprites, count: int, start: Hashable, end: Hashable) -> None:
    sprites.audio.play(Cue.ENERGY)
    for index in range(count):
        span = sprites.clock.span(_TOKEN_FLIGHT, index * _BETWEEN_TOKENS)
        sprites.flights.append(Flight(None, sprites.place(start), sprites.place(end), span))


def _energy_paid(sprites: BoardSprites, event: ev.EnergyPaid) -> Script:
    _send_tokens(sprites, event.amount, (ENERGY, event.player), SUPPLY)
    yield 0


def _energy_gained(sprites: BoardSprites, event: ev.EnergyGained) -> Script:
    if not event.amount:
        return
    source = SUPPLY if event.rival is None else (ENERGY, event.rival)
    _send_tokens(sprites, event.amount, source, (ENERGY, event.player))
    yield _TOKEN_FLIGHT - _BETWEEN_TOKENS
    for _ in range(event.amount):
        yield _BETWEEN_TOKENS
        sprites.arrive(replace(event, amount=1))


def _lay(sprites: BoardSprites, seat: int, card: Card, to: Rect) -> float:
    """Starts a card on its way from a hand. A rival's turns over, and takes longer."""
    start = sprites.take_from_hand(seat, card)
    sprites.audio.play(Cue.CARD_LIFT)
    if seat == sprites.viewer:
        return sprites.fly(card, start, to, _FLIGHT)
    return sprites.fly(card, start, to, _RIVALS_FLIGHT, sprites.back_of(card))


def _change_cell(sprites: BoardSprites, event: Event, cell: Cell, seconds: float) -> None:
    before = cell_layers(sprites.view.board, sprites.view.players)[cell]
    sprites.changes.append(Change(cell, before, sprites.clock.span(seconds)))
    sprites.arrive(event)


def _send(sprites: BoardSprites, seat: int, way: Sequence[Vector2]) -> float:
    """Starts a digger on a way. Returns how long it takes."""
    digger = sprites.diggers[seat]
    seconds = min(_LONGEST_WALK, 0.1 + _STEP * length_of([digger.way[-1], *way]))
    digger.walk(way, sprites.clock.span(seconds))
    return seconds


def _tunnel_dug(sprites: BoardSprites, event: ev.TunnelDug) -> Script:
    seat, cell, clock = event.player, event.tunnel.at, sprites.clock
    digger, behind = sprites.diggers[seat], Side(event.joins[0]).of(cell)
    way, onward = way_to(sprites.view.players[seat], digger.cell, behind), Vector2(cell) - behind
    # A roof is dug from the ladder, a wall from close by, and a floor from on top.
    face = way[-1] + onward * (0.3 if onward.y <= 0 else 0)
    sprites.camera.keep_in_view([cell])
    seconds = _lay(sprites, seat, event.tunnel.card, sprites.camera.cell_rect(cell))
    yield max(seconds, _send(sprites, seat, [*way, face]))
    digger.act(DiggerPose.DIG, clock.span(0.5))
    digger.faces_left = cell[0] < behind[0]
    sprites.audio.play(Cue.CARVE)
    sprites.particles.emit(sprays.DUST, cell, 12, over=0.3)
    sprites.particles.emit(sprays.CHIPS, cell, 16, over=0.3)
    _change_cell(sprites, event, cell, 0.5)
    for index, player in enumerate(sprites.then_view.players):
        sprites.view = with_player(sprites.view, index, ends=player.ends)
    yield 0.5
    seconds = _send(sprites, seat, [way[-1] + onward, standing_place(sprites.view.players[seat])])
    if event.crystal:
        sprites.audio.play(Cue.CRYSTAL)
        sprites.particles.emit(sprays.SUNBURST, cell, 16)
    yield seconds


def _landmark_reached(sprites: BoardSprites, event: ev.LandmarkReached) -> Script:
    cell = sprites.view.board.place_of(event.landmark)
    sprites.particles.emit(sprays.SUNBURST, cell, 18)
    sprites.audio.play(Cue.CRYSTAL)
    name = landmark_name(event.landmark)
    if event.first:
        sprites.particles.emit(sprays.SPARKS, cell, 30, over=0.5)
        _announce(sprites, tr("First to reach: {landmark}", landmark=name), seat_colour(event.player))
    else:
        _announce(sprites, name, theme.TEXT, cell)
    sprites.diggers[event.player].act(DiggerPose.CHEER, sprites.clock.span(0.7))
    yield _READING if event.first else 0.6


def _goal_met(sprites: BoardSprites, event: ev.GoalMet) -> Script:
    if isinstance(event.goal, RouteGoal):
        sprites.announcements.clear()
    _announce(sprites, tr("Goal met: {points}", points=signed(event.points)), theme.GOOD, starred=True)
    sprites.audio.play(Cue.GOAL)
    yield _READING


def _walled_in(sprites: BoardSprites, event: ev.WalledIn) -> Script:
    _announce(sprites, tr("Walled in!"), theme.HEALTH, sprites.view.players[event.player].marker)
    yield 0.6


def _room_built(sprites: BoardSprites, event: ev.RoomBuilt) -> Script:
    seat = event.player
    sprites.camera.keep_in_view([event.at])
    yield _lay(sprites, seat, event.room, sprites.camera.cell_rect(event.at))
    _change_cell(sprites, event, event.at, 0.35)
    sprites.diggers[seat].act(DiggerPose.CHEER, sprites.clock.span(0.7))
    sprites.audio.play(Cue.BUILD)
    sprites.particles.emit(sprays.DUST, event.at, 6)
    sprites.particles.emit(sprays.SPARKS, event.at, 14)
    tunnel = sprites.view.players[seat].tunnel_at(event.at)
    assert tunnel
    _announce(sprites, signed(room_points(sprites.view, seat, tunnel)), theme.LAMP, event.at, starred=True)
    yield 0.45


def _room_used(sprites: BoardSprites, event: ev.RoomUsed) -> Script:
    _change_cell(sprites, event, event.at, 0.6)
    sprites.audio.play(Cue.SPECIAL)
    sprites.particles.emit(sprays.FORCE, event.at, 2, over=0.2)
    sprites.particles.emit(sprays.SUNBURST, event.at, 10)
    yield 0.3 if event.player == sprites.viewer else 0.7


def _show_and_discard(
    sprites: BoardSprites, event: ev.SpecialPlayed | ev.CardSabotaged, cue: Cue, seconds: float
) -> Script:
    card, middle = event.card, sprites.place(MIDDLE)
    yield _lay(sprites, event.player, card, middle)
    sprites.audio.play(cue)
    yield sprites.fly(card, middle, middle, seconds)
    yield sprites.fly(card, middle, sprites.place(DISCARDS), _FLIGHT)
    sprites.arrive(event)


def _special_played(sprites: BoardSprites, event: ev.SpecialPlayed) -> Script:
    seconds = 0.2 if event.player == sprites.viewer else _READING
    return _show_and_discard(sprites, event, Cue.SPECIAL, seconds)


def _card_sabotaged(sprites: BoardSprites, event: ev.CardSabotaged) -> Script:
    """The roof comes down on the victim, and the lost card is held up for all to see."""
    cell, sprites.struck = sprites.diggers[event.player].cell, event.player
    sprites.camera.keep_in_view([cell])
    sprites.particles.emit(sprays.DUST, cell, 22, over=0.6)
    sprites.particles.emit(sprays.CHIPS, cell, 36, over=0.6)
    sprites.audio.play(Cue.SABOTAGE)
    _announce(sprites, tr("Sabotaged!"), theme.HEALTH, cell)
    yield 0.7
    yield from _show_and_discard(sprites, event, Cue.CARD_DISCARD, _READING)
    sprites.struck = None


def _card_discarded(sprites: BoardSprites, event: ev.CardDiscarded) -> Script:
    yield _lay(sprites, event.player, event.card, sprites.place(DISCARDS))
    sprites.audio.play(Cue.CARD_DISCARD)
    sprites.arrive(event)


def _game_ended(sprites: BoardSprites, _: ev.GameEnded) -> Script:
    sprites.audio.play(Cue.ROUND)
    _announce(sprites, tr("The game is over."), theme.LAMP)
    yield 1.4


#: An event with no script takes no time.
SCRIPTS: dict[type[Event], Callable[[BoardSprites, Any], Script]] = {
    ev.RoundStarted: _round_started,
    ev.TurnStarted: _turn_started,
    ev.MarketFilled: _market_filled,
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


def animate(sprites: BoardSprites, event: Event, coming: Sequence[Event]) -> Script:
    market, sprites.view = sprites.view.market, at_start_of(sprites.view, event)
    if isinstance(event, ev.CardDrawn):
        faces = (
            seen.card for seen in coming if isinstance(seen, ev.CardSeen) and seen.player == sprites.viewer
        )
        yield from _card_drawn(sprites, event, next(faces, None))
    elif isinstance(event, ev.CardTaken):
        stall = stall_of(sprites.view, event.card, market.index(event.card))
        yield from _card_taken(sprites, event, sprites.place((MARKET, stall)))
    elif script := SCRIPTS.get(type(event)):
        yield from script(sprites, event)
