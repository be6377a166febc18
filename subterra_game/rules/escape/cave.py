"""The tiles on the table, and how they join."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from subterra_game.rules.escape.pieces import OFFSET, OPPOSITE, SIDES, Cell, Kind, Side, Tile

#: The sides of a tile, each with the cell beyond it, in NESW order.
Links = tuple[tuple[Side, Cell], ...]

#: For each row or column that has tiles: where its first and its last tile lie.
_Spans = dict[int, tuple[int, int]]

_AROUND = tuple((side, OPPOSITE[side], *OFFSET[side]) for side in SIDES)


class Cave(Mapping[Cell, Tile]):
    """An immutable mapping of cells to tiles, oldest first."""

    __slots__ = ("_columns", "_links", "_rows", "_tiles", "exits", "memo")

    def __init__(self, tiles: Mapping[Cell, Tile] | Iterable[tuple[Cell, Tile]] = ()) -> None:
        self._tiles: dict[Cell, Tile] = dict(tiles)
        self._links: dict[Cell, Links] = {}
        self._rows: _Spans = {}
        self._columns: _Spans = {}
        for cell in self._tiles:
            self._widen_spans(cell)
        self.exits = frozenset(self.of_kind(Kind.EXIT))
        #: Answers that depend on this cave alone, kept by those who worked them out.
        self.memo: dict[object, Any] = {}

    def __getitem__(self, cell: Cell) -> Tile:
        return self._tiles[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._tiles

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._tiles)

    def __reversed__(self) -> Iterator[Cell]:
        return reversed(self._tiles)

    def __len__(self) -> int:
        return len(self._tiles)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cave) and list(self._tiles.items()) == list(other._tiles.items())

    def __hash__(self) -> int:
        return hash(tuple(self._tiles.items()))

    def __reduce__(self) -> tuple[type["Cave"], tuple[dict[Cell, Tile]]]:
        return Cave, (self._tiles,)

    def __repr__(self) -> str:
        return f"Cave({self._tiles!r})"

    def with_tile(self, cell: Cell, tile: Tile) -> "Cave":
        """This cave with a tile added, or changed in its place."""
        cave = Cave.__new__(Cave)
        cave._tiles = {**self._tiles, cell: tile}
        cave.exits = self.exits | {cell} if tile.kind is Kind.EXIT else self.exits
        cave.memo = {}
        cave._rows, cave._columns = self._rows.copy(), self._columns.copy()
        cave._widen_spans(cell)
        cave._links = links = self._links.copy()
        x, y = cell
        for changed in (cell, (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            links.pop(changed, None)
        return cave

    def _widen_spans(self, cell: Cell) -> None:
        x, y = cell
        for spans, line, place in ((self._rows, y, x), (self._columns, x, y)):
            first, last = spans.get(line, (place, place))
            spans[line] = (place if place < first else first, place if place > last else last)

    def of_kind(self, kind: Kind) -> list[Cell]:
        """Where the tiles of one kind are, oldest first."""
        return [cell for cell, tile in self._tiles.items() if tile.kind is kind]

    def links(self, cell: Cell) -> Links:
        """The tiles connected to this one."""
        links = self._links.get(cell)
        if links is None:
            tiles = self._tiles
            x, y = cell
            sides = tiles[cell].open
            links = self._links[cell] = tuple(
                [
                    (side, beyond)
                    for side, back, east, south in _AROUND
                    if side in sides
                    and (beyond := (x + east, y + south)) in tiles
                    and back in tiles[beyond].open
                ]
            )
        return links

    def connected(self, cell: Cell, side: Side) -> bool:
        """Whether there is a tile on that side, and the two facing sides are open."""
        beyond = self._tiles.get(side.of(cell))
        return beyond is not None and side in self._tiles[cell].open and OPPOSITE[side] in beyond.open

    def open_ends_of(self, cell: Cell) -> Links:
        """A tile's open sides that have no tile beyond them, barred or not."""
        tiles = self._tiles
        x, y = cell
        sides = tiles[cell].open
        return tuple(
            [
                (side, beyond)
                for side, _, east, south in _AROUND
                if side in sides and (beyond := (x + east, y + south)) not in tiles
            ]
        )

    def leads_outside(self, empty: Cell, enclosed: set[Cell]) -> bool:
        """Whether going over empty cells gets away from the cave. Cells found not to join `enclosed`."""
        if empty in enclosed:
            return False
        reached = {empty}
        frontier = [empty]
        while frontier:
            x, y = frontier.pop()
            west, east = self._rows.get(y, (x, x))
            north, south = self._columns.get(x, (y, y))
            if not (west < x < east and north < y < south):
                return True
            for beyond in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
                if beyond not in self._tiles and beyond not in reached:
                    reached.add(beyond)
                    frontier.append(beyond)
        enclosed |= reached
        return False
