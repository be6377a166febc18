"""What a bot answers with."""

from typing import Generic, NamedTuple, TypeVar

MoveT = TypeVar("MoveT")
PurposeT = TypeVar("PurposeT")


class Choice(NamedTuple, Generic[MoveT, PurposeT]):
    """A move, and what it is for. Each game has its own type of purpose, which its screens put into words."""

    move: MoveT
    purpose: PurposeT
