"""Escape's bots."""

from subterra_game.bots.choice import BotKind, Choice
from subterra_game.bots.escape.aims import Aim, Goal
from subterra_game.rules.chance import Stream
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.state import View

_FIRST = [Action.HEAL, Action.EXPLORE, Action.PLACE, Action.WALK, Action.SWIM, Action.SQUEEZE, Action.END]


def choose(kind: BotKind, view: View, seed: int) -> Choice[Move, Aim]:
    moves = legal_moves(view)
    stream = Stream(seed, f"bot/{view.round}/{view.turn}/{view.tiles.left}")
    if kind is BotKind.RANDOM:
        return Choice(stream.choice(moves), Aim(Goal.CHANCE))
    for action in _FIRST:
        if among := [move for move in moves if move.action is action]:
            return Choice(stream.choice(among), Aim(Goal.OPEN_CAVE))
    return Choice(moves[0], Aim(Goal.DONE))
