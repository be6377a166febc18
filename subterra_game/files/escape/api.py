"""The calls that the package exports. What they return stays the same from release to release."""

from collections.abc import Iterable

from subterra_game.rules.contract import Event
from subterra_game.rules.escape import game
from subterra_game.rules.escape.events import Remark
from subterra_game.rules.escape.game import legal_moves
from subterra_game.rules.escape.moves import Move
from subterra_game.rules.escape.pieces import Item, Variant
from subterra_game.rules.escape.setup import variants_named
from subterra_game.rules.escape.state import State

__all__ = ["legal_moves", "new_game", "play"]


def new_game(
    cavers: Iterable[str],
    *,
    seed: int = 0,
    difficulty: str = "normal",
    short: bool = False,
    first: int = 0,
    variants: Iterable[str] = (),
) -> State:
    """Deal a game for 4 to 6 cavers, in team order. `first` is the index of the one with the token."""
    chosen = variants_named(variants)
    items: tuple[Item, ...] = ()
    if Variant.GEAR in chosen:
        # Reading the items loads pydantic, which no other game needs.
        from subterra_game.files.escape.items import usual_supply

        items = usual_supply(chosen)
    return game.new_game(
        cavers, seed=seed, difficulty=difficulty, short=short, first=first, variants=chosen, items=items
    )


def play(state: State, move: Move | str) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. Raises MalformedMoveError or IllegalMoveError."""
    state, events = game.play(state, move)
    return state, [event for event in events if not isinstance(event, Remark)]
