"""What a bot answers with."""

from typing import Generic, NamedTuple, TypeVar

MoveT = TypeVar("MoveT")
AimT = TypeVar("AimT")


class Choice(NamedTuple, Generic[MoveT, AimT]):
    """A move, and what it is for. Each game has its own type of aim, which its screens put into words."""

    move: MoveT
    aim: AimT
