"""One number for how badly the team stands where a plan ends. The bots pick the plan that costs least."""

from math import comb
from operator import add

from subterra_game.bots.escape import weights as w
from subterra_game.bots.escape.chart import UNREACHABLE, Chart
from subterra_game.bots.escape.dangers import Danger, Dangers
from subterra_game.bots.escape.duty import Duty
from subterra_game.bots.escape.hunts import Hunts
from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.progress import Placed, Progress
from subterra_game.rules.escape.pieces import Ability, Kind, Role
from subterra_game.rules.escape.state import View

#: Further than this, a fallen caver draws nobody.
_FURTHEST_RESCUE = 25.0
#: The part of a long way home that is no reason to give a caver up.
_SHORT_WAY = 10.0
_WAKING_AP = 2
#: A Run.
_ONE_TURN = 2.3
#: Further from the Exit than this, a fall on the way is counted as no likelier.
_LONGEST_RISK = 20.0
_USUAL_HEALTH = 3


class Outlook:
    """Judges the plans of one decision."""

    def __init__(self, view: View, chart: Chart, duty: Duty | None = None) -> None:
        self._duty = duty
        self._hunts = Hunts()
        self.progress = Progress(view, chart)
        self.dangers = Dangers(view, self.progress.waiting)
        pools = view.cave.of_kind(Kind.WATER)
        #: Where a diving caver is expected: the newest water.
        self._pool = pools[-1] if pools else None

    def cost(self, plan: Plan, ap_in_hand: int = 0, exerted: bool = False) -> float:
        plan, prey = self._hunts.settle(plan)
        me, duty = plan.caver, self._duty
        team = [
            Placed(caver, at, plan.reveals[-1] if plan.exploring and caver is me else None)
            for caver in plan.view.cavers
            if not caver.lost and (at := caver.at or self._pool)
        ]
        cost, ways = self.progress.measure(plan, team)
        standing = _Standing(plan, team, ways, self.progress)
        cost += sum(standing.trips) + w.NIGHTMARE[self.progress.exit_known] * len(plan.view.nightmares)
        guard = next((placed for placed in team if placed.caver.has(Ability.SHIELD)), None)
        own = 0.0
        for index in standing.inside:
            caver = team[index].caver
            by_health = standing.cost_by_health(index)
            if caver.health:
                danger = self.dangers.of(plan, team[index], guard, prey, ap_in_hand)
                checks = plan.checks + exerted if caver is me else 0
                harm = _expected(by_health, caver.health, danger, checks, self.dangers.failure[caver.order])
                cost += standing.alone(index)
            else:
                harm = by_health[0]
                cost += standing.call_for_help(index)
            if duty and caver.role is duty.role:
                own = harm
            else:
                cost += harm
        if plan.exploring:
            slide = self.dangers.next_tile[Kind.SLIDE] / (4 if me.has(Ability.ANCHOR) else 1)
            cost += w.EXPLORING + w.EXPLORING_ONTO_A_SLIDE * slide - w.AP_AFTER_EXPLORE * ap_in_hand
        else:
            cost -= (w.AP_AFTER_REVEAL if plan.reveals else w.AP_IN_HAND) * ap_in_hand
        return duty.cost(plan, ap_in_hand, own, cost) if duty else cost


def _expected(by_health: list[float], health: int, danger: Danger, checks: int, failure: float) -> float:
    """The cost of a caver's health, over the ways that the checks and then the round's end may go."""
    fallen, total = by_health[0], 0.0
    for failed in range(checks + 1):
        cost = fallen
        if (left := health - failed) > 0:
            cost = unhurt = by_health[left]
            cost += danger.one * (by_health[left - 1] - unhurt)
            cost += danger.two * (by_health[max(0, left - 2)] - unhurt)
            cost += danger.three * (by_health[max(0, left - 3)] - unhurt)
            cost += danger.nightmare * (fallen - cost)
        total += comb(checks, failed) * failure**failed * (1 - failure) ** (checks - failed) * cost
    return total


class _Standing:
    """What it would take to get each caver out, conscious or not. Cavers go by their index in `team`."""

    def __init__(self, plan: Plan, team: list[Placed], ways: list[float], progress: Progress) -> None:
        self._team, self._ways = team, ways
        self._schedule = progress.schedule(plan)
        self.inside = [index for index, placed in enumerate(team) if placed.at not in plan.view.cave.exits]
        self.trips = [0.0] * len(team)
        for index in self.inside:
            self.trips[index] = self._schedule.cost_of(team[index].caver, ways[index])
        self._helpers = [
            (index, plan.chart.distances(caver.role, at), beyond)
            for index, (caver, at, beyond) in enumerate(team)
            if caver.health
        ]
        self._on_their_feet = {index for index in self.inside if team[index].caver.health}
        has_medic = any(caver.role is Role.MEDIC and caver.health for caver, _, _ in team)
        self._health = w.HEALTH[progress.exit_known] * (w.HEALTH_WITH_A_MEDIC if has_medic else 1.0)

    def cost_by_health(self, index: int) -> list[float]:
        """From 0 health up to full."""
        caver, way, schedule = self._team[index].caver, self._ways[index], self._schedule
        full = caver.role.max_health
        matters = min(1.0, max(0.0, schedule.work + way) / w.HEALTH_HORIZON)
        fall = self._fall(index)
        costs = [matters * (self._health * (full - 1 - it) + w.FRAILTY[it] * fall) for it in range(full)]
        if schedule.exit_known:
            # A fall on the way home costs less with a friend near, which is what draws an escort.
            risk = w.FALL_FOR_A_STEP * min(way, _LONGEST_RISK) / (2 if caver.has(Ability.STEALTHY) else 1)
            extras = [risk * proneness * fall for proneness in w.PRONE_TO_FALL]
        else:
            # Health is time in hand: it can be spent on Exert, and needs no Heal.
            ways = [way + w.AP_FOR_HEALTH * (_USUAL_HEALTH - health) for health in range(1, full + 1)]
            late = schedule.too_late(caver, way)
            extras = [w.LATE * (schedule.too_late(caver, it) - late) for it in ways]
        return [fall + matters * self._health * full, *map(add, costs, extras)]

    def alone(self, index: int) -> float:
        """The game ends if the last caver inside falls. While there is time, a friend waits at the door."""
        if not self._schedule.exit_known or self._on_their_feet != {index}:
            return 0.0
        way = self._ways[index]
        in_time = 1 - self._schedule.too_late(self._team[index].caver, 2 * (way + _WAKING_AP))
        return w.ALONE_INSIDE * min(max(0.0, way - _ONE_TURN), _SHORT_WAY) * in_time

    def call_for_help(self, index: int) -> float:
        """Draws a rescuer from further than the cost of a fall does."""
        way, helper = self._nearest_helper(index)
        if helper is None:
            return 0.0
        pull = w.STEP_TO_THE_FALLEN[self._schedule.exit_known] * min(way, _FURTHEST_RESCUE)
        if self._schedule.exit_known:
            there_and_on = way + _WAKING_AP + self._ways[index]
            pull *= 1 - self._schedule.too_late(self._team[helper].caver, there_and_on)
        return pull

    def _nearest_helper(self, index: int) -> tuple[float, int | None]:
        _, at, beyond = self._team[index]
        return min(
            [
                (distances.get(at, UNREACHABLE) + (w.STRIDE if beyond or exploring else 0.0), helper)
                for helper, distances, exploring in self._helpers
                if helper != index
            ],
            default=(UNREACHABLE, None),
        )

    def _fall(self, index: int) -> float:
        """Being unconscious: a rescue by the nearest caver, or being left behind if that is cheaper."""
        schedule, known = self._schedule, self._schedule.exit_known
        knocked_out, left_behind = w.KNOCKED_OUT[known], w.LEFT_BEHIND[known]
        if known:
            too_late = schedule.too_late(self._team[index].caver, self._ways[index])
            knocked_out *= 1 - w.NOTHING_TO_LOSE * too_late
            long_way = w.STEP_FROM_EXIT * max(0.0, self._ways[index] - _SHORT_WAY)
            left_behind = max(0.0, left_behind - self.trips[index] + long_way)
        else:
            left_behind += w.WORKER_LOST_FOR_A_TILE * schedule.tiles_to_go
        way, helper = self._nearest_helper(index)
        # The game would end with nobody conscious inside.
        if helper is None or self._on_their_feet <= {index}:
            return knocked_out + left_behind * (1.0 if known else w.LAST_ONE_STANDING)
        there_and_on = way + _WAKING_AP + self._ways[index]
        detour = schedule.cost_of(self._team[index].caver, there_and_on) - self.trips[index]
        detour += max(0.0, schedule.cost_of(self._team[helper].caver, there_and_on) - self.trips[helper])
        rescue = w.STEP_TO_RESCUE[known] * way + w.DETOUR_TO_RESCUE[known] * detour
        return knocked_out + min(left_behind, rescue)
