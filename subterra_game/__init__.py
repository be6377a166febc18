"""Subterra. The names exported here are its whole public API, which docs/developers/api.md describes."""

from typing import TYPE_CHECKING

from subterra_game.rules.contract import IllegalMoveError, MalformedMoveError, SetupError
from subterra_game.rules.escape.moves import Move, parse_move
from subterra_game.rules.escape.state import State
from subterra_game.version import __version__

if TYPE_CHECKING:
    from subterra_game.files.escape.api import legal_moves, new_game, play
else:

    def __getattr__(name):
        """The rules load on first use: the title screen would wait for them, and needs none."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from subterra_game.files.escape import api

        globals()[name] = getattr(api, name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})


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
