"""How far a lamp's light goes before rock stops it. Lengths are in cells, and angles in degrees from east."""

import math
from collections.abc import Mapping

from subterra_game.engine.graphics.camera import Point
from subterra_game.rules.escape.pieces import Cell, Kind, Tile

_STEP = 0.06
_NEAREST = 0.2  # A lamp lights the rock that it is pressed against.
#: Half the widths that build/terrain/rock.py hollows out.
_PASSAGE = 0.19
_CRACK = 0.07
_ROOMS = {Kind.PLAIN: 0.25, Kind.SQUEEZE: 0.1}
_CHAMBER = 0.35
#: How far from a tile's middle rubble lies, and a squeeze stays narrow.
_HEAP, _NECK_ENDS = 0.15, 0.36


def reach(cave: Mapping[Cell, Tile], start: Point, angle: float, most: float) -> float:
    east, south = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    home, gone = (round(start[0]), round(start[1])), _NEAREST
    while gone < most:
        cell = round(start[0] + east * gone), round(start[1] + south * gone)
        if (tile := cave.get(cell)) is None:
            return gone
        # Looked up once for a tile, since a lamp that moves takes a thousand steps in each frame.
        room, ways = _ROOMS.get(tile.kind, _CHAMBER), tile.open
        heap = _HEAP if tile.rubble and cell != home else 0
        neck = _CRACK if tile.kind is Kind.SQUEEZE else _PASSAGE
        while gone < most:
            x, y = start[0] + east * gone - cell[0], start[1] + south * gone - cell[1]
            along, across, side = abs(x), abs(y), "E" if x > 0 else "W"
            if along <= across:
                along, across, side = across, along, "S" if y > 0 else "N"
            if along > 0.5 + 1e-9:
                break
            width = neck if along < _NECK_ENDS else _PASSAGE
            if along < heap or (along >= room and (side not in ways or across >= width)):
                return gone
            gone += _STEP
    return most
