"""Where a drawn cave leads: where a caver could get to, and which passages lead nowhere."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping

from subterra_game.rules.escape.pieces import OFFSET, OPPOSITE, Cell, Kind, Side, Tile

#: A cell, and how many walls may still be blasted.
_Spot = tuple[Cell, int]


def walled_passages(cave: Mapping[Cell, Tile]) -> Iterator[tuple[Cell, Cell]]:
    """Each tile that is open towards the wall of one that it is not joined to in any other way."""
    parts: dict[Cell, Cell] = {}
    walled = []
    for first in cave:
        waiting = [first]
        while waiting:
            if (cell := waiting.pop()) in parts:
                continue
            parts[cell] = first
            for side in map(Side, cave[cell].open):
                if there := cave.get(beyond := side.of(cell)):
                    if side.opposite in there.open:
                        waiting.append(beyond)
                    else:
                        walled.append((cell, beyond))
    return ((cell, beyond) for cell, beyond in walled if parts[cell] != parts[beyond])


class Reach:
    """Whether a way exists at all. Only walls and gaps count: any other obstacle can be overcome."""

    def __init__(self, cave: Mapping[Cell, Tile], spare_tiles: int) -> None:
        self._cave, self._spare_tiles = cave, spare_tiles
        self._waters = [cell for cell, tile in cave.items() if tile.kind is Kind.WATER]
        columns, rows = [x for x, _ in cave], [y for _, y in cave]
        self._columns = range(min(columns) - 1, max(columns) + 2)
        self._rows = range(min(rows) - 1, max(rows) + 2)

    def cells(self, starts: Iterable[Cell], blasts: int, dives: bool) -> Iterator[Cell]:
        """Those that could be entered from any start, empty ones too. Some come more than once."""
        # Cells are reached by the fewest tiles first, so coming again helps only with more blasts left.
        blasts_at: dict[Cell, int] = {}
        waiting = deque(((start, blasts), 0) for start in starts)
        dived_with: set[int] = set()
        while waiting:
            (cell, blasts), laid = waiting.popleft()
            if blasts <= blasts_at.get(cell, -1) or laid > self._spare_tiles:
                continue
            blasts_at[cell] = blasts
            tile = self._cave.get(cell)
            yield cell
            if dives and tile and tile.kind is Kind.WATER and blasts not in dived_with:
                dived_with.add(blasts)
                waiting.extendleft(((water, blasts), laid) for water in self._waters)
            for beyond in self._steps(cell, blasts):
                if beyond[0] in self._cave:
                    waiting.appendleft((beyond, laid))
                elif beyond[1] > blasts_at.get(beyond[0], -1):
                    waiting.append((beyond, laid + 1))

    def _steps(self, cell: Cell, blasts: int) -> Iterator[_Spot]:
        here = self._cave.get(cell)
        for side, (east, south) in OFFSET.items():
            beyond = cell[0] + east, cell[1] + south
            there = self._cave.get(beyond)
            walled = bool((here and side not in here.open) or (there and OPPOSITE[side] not in there.open))
            if walled <= blasts and beyond[0] in self._columns and beyond[1] in self._rows:
                yield beyond, blasts - walled
