"""The calls that the package exports. What they return stays the same from release to release."""

from subterra_game.rules.contract import Event
from subterra_game.rules.escape import game
from subterra_game.rules.escape.events import Remark
from subterra_game.rules.escape.game import legal_moves, new_game
from subterra_game.rules.escape.moves import Move
from subterra_game.rules.escape.state import State

__all__ = ["legal_moves", "new_game", "play"]


def play(state: State, move: Move | str) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. Raises MalformedMoveError or IllegalMoveError."""
    state, events = game.play(state, move)
    return state, [event for event in events if not isinstance(event, Remark)]
