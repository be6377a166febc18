"""How far a lamp's light goes before rock stops it. Lengths are in cells, and angles in degrees from east."""

import math
from collections.abc import Mapping

from subterra_game.engine.graphics.camera import Point
from subterra_game.rules.escape.pieces import Cell, Kind, Side, Tile

_STEP = 0.06
_NEAREST = 0.2  # A lamp lights the rock that it is pressed against.
#: Half the widths that build/terrain/rock.py hollows out.
_PASSAGE = 0.19
_CRACK = 0.07
_ROOMS = {Kind.PLAIN: 0.25, Kind.SQUEEZE: 0.1}
_CHAMBER = 0.35


def reach(cave: Mapping[Cell, Tile], start: Point, angle: float, most: float) -> float:
    east, south = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    home = cell = round(start[0]), round(start[1])
    tile, gone = cave.get(cell), _NEAREST
    while gone < most:
        x, y = start[0] + east * gone, start[1] + south * gone
        if abs(x - cell[0]) > 0.5 or abs(y - cell[1]) > 0.5:
            cell = round(x), round(y)
            tile = cave.get(cell)
        if tile is None or not _is_clear(tile, x - cell[0], y - cell[1], heaped=tile.rubble and cell != home):
            return gone
        gone += _STEP
    return most


def _is_clear(tile: Tile, x: float, y: float, *, heaped: bool) -> bool:
    if abs(x) > abs(y):
        along, across, side = abs(x), abs(y), Side.E if x > 0 else Side.W
    else:
        along, across, side = abs(y), abs(x), Side.S if y > 0 else Side.N
    if along < _ROOMS.get(tile.kind, _CHAMBER):
        return not (heaped and along < 0.15)
    return side in tile.open and across < (_CRACK if tile.kind is Kind.SQUEEZE and along < 0.36 else _PASSAGE)
