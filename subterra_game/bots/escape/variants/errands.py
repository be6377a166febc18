"""Sharing the nests out among the cavers."""

from collections.abc import Sequence
from itertools import combinations

from subterra_game.bots.escape.chart import UNREACHABLE, Chart
from subterra_game.rules.escape.costs import cost
from subterra_game.rules.escape.moves import CHARGE
from subterra_game.rules.escape.pieces import Caver, Cell, Role
from subterra_game.rules.escape.state import View

#: The nests that each caver is to charge, in order.
Errands = dict[Role, tuple[Cell, ...]]

#: A way this long counts twice, so that the longest is kept short.
_LONG_WAY = 8.0


def way_by(chart: Chart, role: Role, at: Cell, nests: Sequence[Cell]) -> float:
    """The AP that it takes to set a charge on each of the nests."""
    way = 0.0
    for nest in nests:
        way += chart.distances(role, at).get(nest, UNREACHABLE) + cost(role, CHARGE)
        at = nest
    return way


def way_home(chart: Chart, role: Role, at: Cell, nests: Sequence[Cell]) -> float:
    # Not `chart.to_exit`, which for a `ChartOfErrands` would lead by the nests again.
    return way_by(chart, role, at, nests) + Chart.to_exit(chart, role, nests[-1] if nests else at)


class ChartOfErrands(Chart):
    """Another chart's distances, in which each caver's way to the Exit leads by their nests."""

    def __init__(self, chart: Chart, errands: Errands) -> None:
        vars(self).update(vars(chart))
        self._errands = errands

    def calmer(self, view: View) -> Chart:
        return ChartOfErrands(super().calmer(view), self._errands)

    def to_exit(self, role: Role, at: Cell, from_end: Cell | None = None) -> float:
        if nests := self._errands.get(role):
            return way_home(self, role, at, nests)
        return super().to_exit(role, at, from_end)


def share_out(chart: Chart, cavers: Sequence[Caver], nests: Sequence[Cell], wanted: int) -> Errands:
    """The best way for these cavers, who each have a tile, to charge so many of a few nests."""
    best: dict[frozenset[Cell], tuple[float, Errands]] = {frozenset(): (0.0, {})}
    for caver in cavers:
        tours, before, best = _tours(chart, caver, nests, wanted), best, {}
        for taken, (so_far, errands) in before.items():
            for own, (way, order) in tours.items():
                if len(taken) + len(own) <= wanted and taken.isdisjoint(own):
                    total = so_far + way * (1 + way / _LONG_WAY)
                    if (both := taken | own) not in best or total < best[both][0]:
                        best[both] = total, {**errands, caver.role: order}
    complete = [it for taken, it in best.items() if len(taken) == wanted]
    return min(complete, key=lambda it: it[0])[1] if complete else {}


def _tours(
    chart: Chart, caver: Caver, nests: Sequence[Cell], most: int
) -> dict[frozenset[Cell], tuple[float, tuple[Cell, ...]]]:
    """A short way home by each set of nests: the best way by all but one, with that one put first."""
    assert caver.at is not None
    role, at = caver.role, caver.at
    tours: dict[frozenset[Cell], tuple[float, tuple[Cell, ...]]] = {
        frozenset(): (way_home(chart, role, at, ()), ())
    }
    for size in range(1, most + 1):
        for group in map(frozenset, combinations(nests, size)):
            orders = [(first, *tours[group - {first}][1]) for first in group]
            tours[group] = min((way_home(chart, role, at, order), order) for order in orders)
    return tours
