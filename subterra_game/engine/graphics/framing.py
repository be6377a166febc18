"""Where to put a view of a board, so that it holds what it must and wastes little on the void."""

import math
from collections.abc import Collection, Iterable, Mapping
from itertools import product

from pygame import FRect

Cell = tuple[int, int]
Point = tuple[float, float]

_MARGIN = 1.05  # Cells kept clear round what must be seen, so that the next step needs no glide.
_GRAIN = 0.5
#: In cells of the board that come into view: the worth of a favoured cell, and the cost of gliding one cell.
_FAVOUR, _TRAVEL = 2.5, 1.6
#: The cost of what must be seen lying one cell off the middle. It grows with the square.
_OFF_MIDDLE = 0.6


def area_of(cells: Iterable[Point]) -> FRect:
    columns, rows = zip(*cells, strict=True)
    left, top = min(columns), min(rows)
    return FRect(left - 0.5, top - 0.5, max(columns) - left + 1, max(rows) - top + 1)


def best_centre(view: FRect, needed: FRect, board: Collection[Cell], favoured: Collection[Cell]) -> Point:
    """For a view of that size that holds `needed`. It stays where it is unless a move shows much more."""
    xs = _places(view.centerx, view.width / 2, needed.left, needed.right)
    ys = _places(view.centery, view.height / 2, needed.top, needed.bottom)
    worth = dict.fromkeys(board, 1.0)
    for cell in favoured:
        worth[cell] = worth.get(cell, 0.0) + _FAVOUR
    whole = area_of(worth)
    # Summed by the board's rows first: this runs within a frame, several times at the end of a round.
    rows = sorted({row for _, row in worth})
    across = {x: _worth_by_row(worth, rows, x, view.width) for x in xs}
    down = {y: [_share(y, view.height, row) for row in rows] for y in ys}

    def merit(centre: Point) -> float:
        shown = sum(map(float.__mul__, across[centre[0]], down[centre[1]]))
        # A board that fits looks best in the middle.
        aside = (centre[0] - whole.centerx) ** 2 * (whole.width <= view.width)
        aside += (centre[1] - whole.centery) ** 2 * (whole.height <= view.height)
        aside += _OFF_MIDDLE * math.dist(centre, needed.center) ** 2
        return shown - aside - _TRAVEL * math.dist(centre, view.center)

    return max(product(xs, ys), key=merit)


def _places(now: float, reach: float, low: float, high: float) -> list[float]:
    """Along one axis, the centres worth trying. The present one comes first, if it will do."""
    least, most = high - reach, low + reach
    staying = [now] if least - 0.01 <= now <= most + 0.01 else []
    margin = min(_MARGIN, (most - least) / 2)
    least, most = least + margin, most - margin
    steps = min(12, max(1, round((most - least) / _GRAIN)))
    return [*staying, *(least + (most - least) * step / steps for step in range(steps + 1))]


def _worth_by_row(worth: Mapping[Cell, float], rows: list[int], centre: float, width: float) -> list[float]:
    """What each row would add to a view of this width."""
    shares = {column: _share(centre, width, column) for column in {column for column, _ in worth}}
    totals = dict.fromkeys(rows, 0.0)
    for (column, row), value in worth.items():
        totals[row] += shares[column] * value
    return list(totals.values())


def _share(centre: float, length: float, cell: int) -> float:
    """How much of a cell's width lies in the view."""
    return max(0.0, min(1.0, length / 2 + 0.5 - abs(cell - centre)))
