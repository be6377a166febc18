"""What a move is for, as data that the screen words."""

from enum import StrEnum
from typing import NamedTuple

from subterra_game.bots.tunnels.outlook import Outlook
from subterra_game.rules.tunnels.board import Landmark
from subterra_game.rules.tunnels.cards import Effect, Pile
from subterra_game.rules.tunnels.moves import Action, Move
from subterra_game.rules.tunnels.network import openings
from subterra_game.rules.tunnels.state import View


class PurposeKind(StrEnum):
    FIND_TUNNEL = "find-tunnel"
    FIND_ROOM = "find-room"
    FIND_SPECIAL = "find-special"
    MORE_CARDS = "more-cards"
    #: Dig towards, or onto, the landmark of a route goal.
    ROUTE = "route"
    CRYSTAL = "crystal"
    #: Be the first to reach a landmark.
    PRIZE = "prize"
    #: Keep the goal that promises most.
    DRAFT = "draft"
    #: Dig a tunnel for a room to go on.
    MAKE_SPACE = "make-space"
    FREE_TUNNEL = "free-tunnel"
    #: Dig the last tunnel.
    FINISH = "finish"
    #: Build a room that a set goal needs.
    SET = "set"
    POINTS = "points"
    ENERGY = "energy"
    HINDER = "hinder"
    #: Give up the card that is needed least.
    SHED = "shed"
    #: End the turn with an action unused.
    WAIT = "wait"
    #: There is no other move.
    DONE = "done"


class DiggerPurpose(NamedTuple):
    """It tells of the player's goals, so show it as a hint to that player and never as a bot's thought."""

    kind: PurposeKind
    landmark: Landmark | None = None


_OF_PILE = {
    Pile.TUNNELS: PurposeKind.FIND_TUNNEL,
    Pile.ROOMS: PurposeKind.FIND_ROOM,
    Pile.SPECIALS: PurposeKind.FIND_SPECIAL,
    Pile.DECK: PurposeKind.MORE_CARDS,
}
_OF_EFFECT = {
    Effect.GAIN: PurposeKind.ENERGY,
    Effect.TAKE: PurposeKind.ENERGY,
    Effect.DRAW: PurposeKind.MORE_CARDS,
    Effect.DIG: PurposeKind.FREE_TUNNEL,
    Effect.SABOTAGE: PurposeKind.HINDER,
}


def purpose_of(view: View, move: Move) -> DiggerPurpose:
    if move.pile:
        return DiggerPurpose(_OF_PILE[move.pile])
    if move.goal:
        return DiggerPurpose(PurposeKind.DRAFT)
    if move.card and move.action is Action.TAKE:
        return DiggerPurpose(_OF_PILE[move.card.kind])
    if move.action in (Action.DISCARD, Action.DROP):
        return DiggerPurpose(PurposeKind.ENERGY if move.action is Action.DISCARD else PurposeKind.SHED)
    me = Outlook(view)
    if move.action is Action.DIG:
        return _purpose_of_dig(me, move)
    tunnel = me.player.tunnel_at(move.cell)
    card = move.card or (tunnel.room if tunnel else None)
    if card is None:
        return DiggerPurpose(PurposeKind.WAIT if me.turn.actions else PurposeKind.DONE)
    if move.action is Action.BUILD:
        return DiggerPurpose(PurposeKind.SET if me.set_worth(card) else PurposeKind.POINTS)
    return DiggerPurpose(_OF_EFFECT[me.cards[card].effect or Effect.GAIN])


def _purpose_of_dig(me: Outlook, move: Move) -> DiggerPurpose:
    assert move.cell
    if me.tunnels_left == 1:
        return DiggerPurpose(PurposeKind.FINISH)
    for route in sorted(me.routes, key=lambda route: route.missing):
        if me.missing_after(route, move.cell, move.sides) < route.missing:
            return DiggerPurpose(PurposeKind.ROUTE, landmark=route.landmark)
    has_prize = me.view.cards.prize_energy or me.view.cards.prize_cards
    if has_prize and any(other in me.prizes for other, _ in openings(move.cell, move.sides)):
        return DiggerPurpose(PurposeKind.PRIZE)
    return DiggerPurpose(
        PurposeKind.CRYSTAL if move.cell in me.view.board.crystals else PurposeKind.MAKE_SPACE
    )
