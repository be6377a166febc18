"""What a map shows, for a game to read its level from."""

from collections.abc import Mapping
from typing import NamedTuple

from subterra_game.rules.grid import Cell, in_order

_DIAGONAL = str.maketrans("NESW", "WSEN")
_HORIZONTAL = str.maketrans("EW", "WE")
_VERTICAL = str.maketrans("NS", "SN")
_CLOCKWISE = str.maketrans("NESW", "ESWN")


class Stamp(NamedTuple):
    """A tile or an object on the map."""

    layer: str
    cell: Cell
    #: Its class in Tiled.
    kind: str
    properties: Mapping[str, str]
    #: Horizontal, vertical and diagonal.
    flips: tuple[bool, ...]
    #: Whether it is on a tile layer. If not, it is an object.
    painted: bool = False
    #: Only objects have these. The rotation is in degrees, clockwise.
    rotation: float = 0
    name: str = ""

    def as_shown(self, sides: str) -> str:
        """Where the sides of the tileset's picture lie, once Tiled has flipped and turned it."""
        horizontal, vertical, diagonal = self.flips
        for flipped, flip in ((diagonal, _DIAGONAL), (horizontal, _HORIZONTAL), (vertical, _VERTICAL)):
            sides = sides.translate(flip) if flipped else sides
        quarters = round(self.rotation / 90)
        if abs(self.rotation - 90 * quarters) > 15:
            raise ValueError(f"this tile is turned by {self.rotation:g} degrees; use 0, 90, 180 or 270")
        for _ in range(quarters % 4):
            sides = sides.translate(_CLOCKWISE)
        return in_order(sides)


class Drawing(NamedTuple):
    properties: Mapping[str, str]
    #: In cells, or (0, 0) for an infinite map.
    size: tuple[int, int]
    #: From the bottom to the top.
    stamps: tuple[Stamp, ...]
