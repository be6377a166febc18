"""Refusals, moves and the reasons for hints, in words."""

from dataclasses import asdict

from subterra_game.bots.tunnels.purposes import DiggerPurpose, PurposeKind
from subterra_game.engine.text.words import later, tr
from subterra_game.rules.contract import Refusal
from subterra_game.rules.tunnels import refusals as no
from subterra_game.rules.tunnels.cards import Card, Pile
from subterra_game.rules.tunnels.moves import Action, Move
from subterra_game.rules.tunnels.setup import HAND_LIMIT
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.tunnels.names import card_name, goal_name, landmark_name

REFUSALS: dict[type[Refusal], str] = {
    no.GameIsOver: later("The game is over."),
    no.MustDraw: later("Draw a card first."),
    no.MustDig: later("Dig the free tunnel first."),
    no.MustDrop: later("Discard down to {limit} cards first."),
    no.MustKeep: later("Keep a goal first."),
    no.NotOnOffer: later("That is not on offer."),
    no.NothingToDraw: later("You have drawn already."),
    no.NothingToDrop: later("Your hand is within the limit."),
    no.EmptyPile: later("That pile is empty."),
    no.NoActionsLeft: later("You have no actions left."),
    no.NotInHand: later("That card is not in your hand."),
    no.NotEnoughEnergy: later("It costs {needs} energy, and you have {has}."),
    no.CannotBeDug: later("That cannot be dug."),
    no.AlreadyDug: later("There is a tunnel there already."),
    no.NotJoined: later("A tunnel must join an open end of your own."),
    no.NowhereToDig: later("You are walled in."),
    no.NoTunnelInHand: later("You hold no tunnel to dig."),
    no.NotOwnTunnel: later("That is not one of your tunnels."),
    no.HasRoom: later("That tunnel has a room already."),
    no.NoEmptyTunnel: later("A room needs an empty tunnel of your own."),
    no.NoRoom: later("That tunnel has no room."),
    no.AlreadyUsed: later("That room has been used."),
    no.NeedsRival: later("Choose a rival."),
    no.RivalTooPoor: later("It hits only a rival who holds {needs} energy."),
    no.TakesNoRival: later("That is not aimed at a rival."),
}
PURPOSES = {
    PurposeKind.FIND_TUNNEL: later("You need tunnels to grow."),
    PurposeKind.FIND_ROOM: later("Rooms bring the points."),
    PurposeKind.FIND_SPECIAL: later("A special could help now."),
    PurposeKind.MORE_CARDS: later("More cards give more choice."),
    PurposeKind.ROUTE: later("It leads toward your goal: {landmark}."),
    PurposeKind.CRYSTAL: later("The crystal gives energy."),
    PurposeKind.PRIZE: later("The first to reach a landmark wins a prize."),
    PurposeKind.DRAFT: later("This goal promises the most."),
    PurposeKind.MAKE_SPACE: later("It makes space for a room."),
    PurposeKind.FREE_TUNNEL: later("The tunnel costs nothing."),
    PurposeKind.FINISH: later("It ends the game."),
    PurposeKind.SET: later("It counts for a set goal."),
    PurposeKind.POINTS: later("Rooms bring the points."),
    PurposeKind.ENERGY: later("Energy pays for cards, and scores."),
    PurposeKind.HINDER: later("It slows a rival down."),
    PurposeKind.SHED: later("You need this card least."),
    PurposeKind.WAIT: later("Nothing else is worth doing now."),
    PurposeKind.DONE: later("You have no actions left."),
}
_DRAWS = {
    Pile.TUNNELS: later("Draw a tunnel"),
    Pile.ROOMS: later("Draw a room"),
    Pile.SPECIALS: later("Draw a special"),
    Pile.DECK: later("Draw a card"),
}
_MOVES = {
    Action.DIG: later("Dig: {card}"),
    Action.BUILD: later("Build: {card}"),
    Action.PLAY: later("Play: {card}"),
    Action.USE: later("Use: {card}"),
    Action.DISCARD: later("Discard: {card}"),
    Action.DROP: later("Discard: {card}"),
    Action.TAKE: later("Take: {card}"),
    Action.END: later("End turn"),
}


def word_refusal(reason: Refusal) -> str:
    return tr(REFUSALS[type(reason)], limit=HAND_LIMIT, **asdict(reason))


def word_purpose(purpose: DiggerPurpose) -> str:
    return tr(PURPOSES[purpose.kind], landmark=landmark_name(purpose.landmark) if purpose.landmark else "")


def card_of(view: View, move: Move) -> Card | None:
    """The card that is played, or the room that is used."""
    tunnel = view.players[view.turn.player].tunnel_at(move.cell) if view.turn else None
    return move.card or (tunnel.room if tunnel else None)


def move_name(view: View, move: Move) -> str:
    if move.pile:
        return tr(_DRAWS[move.pile])
    if move.goal:
        goal = next(goal for goal in view.cards.goals if str(goal) == move.goal)
        return tr("Keep: {goal}", goal=goal_name(goal))
    card = card_of(view, move)
    return tr(_MOVES[move.action], card=card_name(card) if card else "")
