"""What a bot answers with."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from subterra_game.bots.kinds import BotKind

MoveT = TypeVar("MoveT")
PurposeT = TypeVar("PurposeT")


class Choice(NamedTuple, Generic[MoveT, PurposeT]):
    """A move, and what it is for. Each game has its own type of purpose, which its screens put into words."""

    move: MoveT
    purpose: PurposeT


#: A game's bots: the kind that is asked, the view of the player to move, and a seed.
Chooser = Callable[[BotKind, Any, int], Choice[Any, Any]]
