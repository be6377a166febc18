"""Subterra. The names exported here are its whole public API, which docs/api.md describes."""

from subterra_game.rules.contract import IllegalMoveError, MalformedMoveError
from subterra_game.rules.escape.game import legal_moves, new_game, play
from subterra_game.rules.escape.moves import Move, parse_move
from subterra_game.rules.escape.setup import SetupError
from subterra_game.rules.escape.state import State
from subterra_game.version import __version__

__all__ = [
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "SetupError",
    "State",
    "__version__",
    "legal_moves",
    "new_game",
    "parse_move",
    "play",
]
