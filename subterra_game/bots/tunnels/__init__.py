"""The bots of Tunnels. Each is given one player's view, and nothing else."""

from subterra_game.bots.choice import Choice
from subterra_game.bots.kinds import BotKind
from subterra_game.bots.tunnels import steady, veteran
from subterra_game.bots.tunnels.purposes import DiggerPurpose, purpose_of
from subterra_game.rules import chance
from subterra_game.rules.tunnels.legality import legal_moves
from subterra_game.rules.tunnels.moves import Move
from subterra_game.rules.tunnels.state import View


def choose(kind: BotKind, view: View, seed: int) -> Choice[Move, DiggerPurpose]:
    """The active player's move, and what it is for."""
    move = choose_move(kind, view, seed)
    return Choice(move, purpose_of(view, move))


def choose_move(kind: BotKind, view: View, seed: int) -> Move:
    if view.turn is None:
        raise ValueError("the game is over")
    if kind == "steady":
        return steady.choose(view)
    if kind == "veteran":
        return veteran.choose(view)
    moves, (seat, step, actions, draws) = legal_moves(view), view.turn
    moment = f"tunnels bot {seat} {step} {actions} {draws} {len(view.discards)}"
    return moves[chance.number(seed, moment, view.round) % len(moves)]
