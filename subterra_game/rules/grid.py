"""The square grid that both games are played on."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

#: x grows east and y grows south.
Cell = tuple[int, int]


class Side(StrEnum):
    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @property
    def opposite(self) -> "Side":
        return OPPOSITE[self]

    def of(self, cell: Cell) -> Cell:
        """The cell on this side of another."""
        east, south = OFFSET[self]
        return cell[0] + east, cell[1] + south


SIDES = tuple(Side)
OPPOSITE = {Side.N: Side.S, Side.E: Side.W, Side.S: Side.N, Side.W: Side.E}
OFFSET = {Side.N: (0, -1), Side.E: (1, 0), Side.S: (0, 1), Side.W: (-1, 0)}


def in_order(sides: Iterable[str]) -> str:
    """Sides as tiles hold them: each once, in NESW order."""
    given = set(sides)
    return "".join(side for side in SIDES if side in given)


@cache
def rotations(sides: str) -> tuple[str, ...]:
    """Every different way that a shape can be turned. The same for all rotations of it."""
    turned = {
        in_order(SIDES[(SIDES.index(Side(side)) + quarters) % 4] for side in sides) for quarters in range(4)
    }
    return tuple(sorted(turned, key=lambda shape: ["NESW".index(side) for side in shape]))


def steps_between(first: Cell, second: Cell) -> int:
    """The distance in columns plus rows."""
    return abs(first[0] - second[0]) + abs(first[1] - second[1])
