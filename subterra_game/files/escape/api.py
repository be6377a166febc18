"""The calls that the package exports. What they return stays the same from release to release."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from subterra_game.rules.contract import Event, SetupError
from subterra_game.rules.escape import game
from subterra_game.rules.escape.events import Remark
from subterra_game.rules.escape.game import legal_moves
from subterra_game.rules.escape.moves import Move
from subterra_game.rules.escape.pieces import Difficulty, Item, Role, Variant
from subterra_game.rules.escape.setup import Setup, team_of, variants_named
from subterra_game.rules.escape.state import State

__all__ = ["legal_moves", "new_game", "play"]

_Word = TypeVar("_Word", bound=StrEnum)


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
    names = [cavers] if isinstance(cavers, str) else list(cavers)
    team = team_of(_member(Role, "caver", name, "team") for name in names)
    grade, chosen = _member(Difficulty, "difficulty", difficulty, "difficulty"), variants_named(variants)
    items: tuple[Item, ...] = ()
    if Variant.GEAR in chosen:
        # Reading the items loads pydantic, which no other game needs.
        from subterra_game.files.escape.items import usual_supply

        items = usual_supply(chosen)
    return game.start(Setup(team, seed, grade, short=short, first=first, variants=chosen, items=items))[0]


def _member(kind: type[_Word], what: str, name: str, field: str) -> _Word:
    if name not in list(kind):
        raise SetupError(field, f"unknown {what} {name!r}; use one of: {', '.join(kind)}")
    return kind(name)


def play(state: State, move: Move | str) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. Raises MalformedMoveError or IllegalMoveError."""
    state, events = game.play(state, move)
    return state, [event for event in events if not isinstance(event, Remark)]
