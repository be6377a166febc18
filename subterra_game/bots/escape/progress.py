"""How near the team is to getting out: the tiles to go, the open ends at hand, and each caver's way."""

from itertools import combinations, permutations
from math import exp, inf, sqrt
from typing import NamedTuple

from subterra_game.bots.escape import weights as w
from subterra_game.bots.escape.chart import UNREACHABLE, Chart
from subterra_game.bots.escape.plans import Plan
from subterra_game.rules.escape.pieces import Caver, Cell, Kind
from subterra_game.rules.escape.rounds import TURN_AP, still_to_play
from subterra_game.rules.escape.state import View

#: The way to an open end that an unconscious caver is counted as having.
_TYPICAL_WAY = 3.0
_FURTHEST_STRAGGLER = 20.0
#: With fewer tiles to go, the team has less need of open ends in reserve.
_RESERVE_TILES = 4
#: For the whole team.
_FURTHEST_RESERVE = 24.0
#: The way over a tile that joins two others, and the most that it counts as saving.
_OVER_A_JOIN, _LONGEST_SHORT_CUT = 2.0, 20.0
#: Past the furthest way to an open end, this much more still draws a caver a little.
_FAINT_PULL = 10.0


class Placed(NamedTuple):
    """A caver who is not lost, and the tile to measure from."""

    caver: Caver
    at: Cell
    #: The end that the caver is exploring from there.
    beyond: Cell | None


class Schedule:
    """What a caver's way costs, given the time that is left and the tiles that must come first."""

    def __init__(self, progress: "Progress", tiles_left: int) -> None:
        self._progress = progress
        self.exit_known = progress.exit_known
        self.tiles_to_go = progress.tiles_to_go(tiles_left)
        #: The AP that each caver will spend on those tiles.
        self.work = self.tiles_to_go * w.AP_FOR_A_TILE / progress.team_size
        self._doubt = w.DOUBT + w.DOUBT_FOR_A_TILE * self.tiles_to_go

    def cost_of(self, caver: Caver, way: float) -> float:
        if self.exit_known:
            return w.STEP_FROM_EXIT * way + w.LATE_FOR_EXIT * self.too_late(caver, way)
        apart = self._progress.step_apart * way * (1 + w.STRAGGLING * min(way, _FURTHEST_STRAGGLER))
        return apart + w.LATE * self.too_late(caver, way)

    def too_late(self, caver: Caver, way: float) -> float:
        """The chance that time runs out first."""
        ap = self._progress.ap_to_come[caver.order]
        if self.exit_known:
            return _likelihood((w.AP_FOR_A_STEP * way - ap) / w.DOUBT_OF_EXIT)
        return _likelihood((self.work + way - ap) / self._doubt)


def _likelihood(lead: float) -> float:
    """An S-curve with long tails, so that hurrying is always worth something."""
    return 0.5 + 0.5 * lead / sqrt(1 + lead * lead)


class Progress:
    """Measures the plans of one decision."""

    def __init__(self, view: View, chart: Chart) -> None:
        assert view.turn is not None
        self.team_size = len(view.cavers)
        self.waiting = still_to_play(_all_awake(view), after=view.turn.owner)
        rounds = view.hazards.left
        self.ap_to_come = [TURN_AP * (rounds + (caver.order in self.waiting)) for caver in view.cavers]
        self.exit_depth = view.tiles.exit_depth
        self.exit_known = exit_is_known(view, chart)
        workers = sum(1.0 if caver.health else w.FALLEN_WORKER for caver in view.cavers)
        pace = (view.tiles.left + self.exit_depth) / (rounds + 1) / workers
        self.haste: float = min(2.0, max(0.4, pace / w.USUAL_PACE))
        # The same for every plan: if it grew with each tile revealed, a scattered team would reveal none.
        at_last = w.STEP_APART_AT_LAST * exp(-self.tiles_to_go(view.tiles.left) / w.GATHERING_TILES)
        self.step_apart: float = (w.STEP_APART + at_last) / self.haste**w.HASTE_AGAINST_GATHERING
        self._schedules: dict[int, Schedule] = {}

    def tiles_to_go(self, left: int) -> float:
        """How many draws it takes on average to find the Exit."""
        return 0.0 if self.exit_known else left - (min(left, self.exit_depth) - 1) / 2

    def schedule(self, plan: Plan) -> Schedule:
        left = plan.view.tiles.left - len(plan.reveals)
        if left not in self._schedules:
            self._schedules[left] = Schedule(self, left)
        return self._schedules[left]

    def measure(self, plan: Plan, team: list[Placed]) -> tuple[float, list[float]]:
        """The cost of the work that is left, and each caver's way to the Exit or else to a meeting place."""
        chart = plan.chart
        if self.exit_known:
            return 0.0, [chart.to_exit(caver.role, at, beyond) for caver, at, beyond in team]
        tiles_to_go = self.schedule(plan).tiles_to_go
        cost = w.TILE_TO_GO * self.haste**w.HASTE_FOR_TILES * tiles_to_go
        if not chart.ends:
            return cost + UNREACHABLE, [UNREACHABLE] * len(team)
        revealed = [chart.ends.index(cell) for cell in plan.reveals]
        rows = [chart.to_ends(caver.role, at) for caver, at, _ in team]
        for index, placed in enumerate(team):
            if placed.beyond:
                rows[index] = chart.to_ends_from_new_tile(placed.caver.role, placed.at, placed.beyond)

        totals = [sum(ways) for ways in zip(*rows, strict=True)]
        meeting = totals.index(min(totals))
        for drawn, end in enumerate(revealed):
            if (left := plan.view.tiles.left - drawn) <= self.exit_depth:
                cost += w.STEP_TO_LIKELY_EXIT * (totals[end] - totals[meeting]) / left
        cost += self.step_apart * _ways_to_reserves(totals) * min(1.0, (tiles_to_go - 1) / _RESERVE_TILES)
        cost -= w.SHORT_CUT * sum(_short_cut(chart, team, cell) for cell in plan.reveals)

        ends = _ways_to_work(team, rows, revealed) - w.OPEN_END * len(chart.ends)
        cost += ends * self.haste**w.HASTE_FOR_ENDS * tiles_to_go / (tiles_to_go + w.ENDS_HALF_LIFE)
        return cost, [row[meeting] for row in rows]


def _all_awake(view: View) -> View:
    """Those who are woken take their turn if it has not passed."""
    return view._replace(cavers=tuple(caver.with_health(1) for caver in view.cavers))


def exit_is_known(view: View, chart: Chart) -> bool:
    """A level may hold an Exit that nobody can get to, and another in its deck."""
    if view.placing and view.placing.tile.kind is Kind.EXIT:
        return True
    return bool(view.cave.exits) and (
        not view.tiles.exits_left()
        or any(chart.to_exit(caver.role, caver.at) < UNREACHABLE for caver in view.cavers if caver.at)
    )


def _ways_to_reserves(totals: list[float]) -> float:
    """How much further the team has to the next two open ends, should its meeting place be a dead end."""
    best, *reserves = [*sorted(totals), inf, inf][:3]
    return w.RESERVE_ENDS * sum(min(total - best, _FURTHEST_RESERVE) for total in reserves)


def _short_cut(chart: Chart, team: list[Placed], cell: Cell) -> float:
    """How much nearer to each other the cavers would be, if a tile there joined all that open onto it."""
    joins = list(permutations(chart.mouths[cell], 2))
    if not joins:
        return 0.0
    saved = 0.0
    for one, other in combinations(team, 2):
        here, there = (chart.distances(it.caver.role, it.at) for it in (one, other))
        way = min(here.get(near, UNREACHABLE) + there.get(far, UNREACHABLE) for near, far in joins)
        saved += min(_LONGEST_SHORT_CUT, max(0.0, here.get(other.at, UNREACHABLE) - way - _OVER_A_JOIN))
    return saved


def _ways_to_work(team: list[Placed], rows: list[list[float]], revealed: list[int]) -> float:
    """Share the open ends out, nearest caver first, and weigh the ways to them."""
    workers = []
    for (caver, _, beyond), row in zip(team, rows, strict=True):
        if caver.health:
            ways = row.copy()
            for end in revealed:
                ways[end] += w.PAST_NEW_TILE
            if beyond:
                ways[revealed[-1]] = w.FROM_NEW_TILE[0]
            workers.append((min(ways), ways, beyond))
    workers.sort(key=lambda worker: worker[0])

    cost = 0.0
    for second, (weight, furthest) in zip((False, True), w.ENDS_AHEAD, strict=True):
        cost += weight * _TYPICAL_WAY * (len(team) - len(workers))
        for _, ways, beyond in workers:
            limit = w.FROM_NEW_TILE[1] if second and beyond else furthest
            if (nearest := min(ways)) < limit:
                taken = ways.index(nearest)
                for _, others, _ in workers:
                    others[taken] = UNREACHABLE
            further = 0.0 if second else min(_FAINT_PULL, max(0.0, nearest - limit))
            cost += weight * (min(nearest, limit) + w.FAR_END * further)
    return cost
