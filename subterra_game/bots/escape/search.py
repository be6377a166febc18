"""Trying the ways to play a turn, and keeping the one whose outlook costs least."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from subterra_game.bots.escape import weights as w
from subterra_game.bots.escape.chart import Chart
from subterra_game.bots.escape.duty import Duty
from subterra_game.bots.escape.outlook import Outlook
from subterra_game.bots.escape.plans import Plan
from subterra_game.rules.escape.forecast import supposing
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import EXERT, REDRAW, SIDES_NAMED, Action, Move
from subterra_game.rules.escape.pieces import Ability, Kind
from subterra_game.rules.escape.state import View

#: After judging this many plans, a search follows no plan further than it has got.
MOST_PLANS = 600
#: Of equal plans the shortest wins, so that nobody paces to and fro.
_EFFORT = 0.001
_UNWANTED = frozenset({Kind.DEN, Kind.LEDGE, Kind.SLIDE, Kind.SQUEEZE})
_NOT_PLANNED = frozenset({Action.END, Action.EXERT, Action.REDRAW})
#: These branch widely, and the next decision comes back to them.
_ONLY_FIRST = frozenset({Action.DIRECT, Action.DEMOLISH})
#: A drawn tile may make these needless.
_NOT_AFTER_REVEALING = frozenset({Action.ROPE, Action.DEMOLISH})


class Judged(NamedTuple):
    cost: float
    plan: Plan

    def plus(self, cost: float) -> "Judged":
        return Judged(self.cost + cost, self.plan)


def _cheapest(options: list[Judged]) -> Judged:
    return min(options, key=lambda option: option.cost)


class Search:
    """One decision. With `whole_turn` it tries every order of actions, and else one action."""

    def __init__(self, view: View, whole_turn: bool, duty: Duty | None = None) -> None:
        turn = view.turn
        assert turn is not None
        self._whole_turn = whole_turn
        self._forbidden = duty.forbidden if duty else frozenset()
        self._exerted = turn.exerted and not turn.directed
        self._judged = 0
        self._known: dict[object, Judged] = {}
        may_exert = not (turn.exerted or turn.directed) and view.cavers[turn.actor].at is not None
        may_exert &= Action.EXERT not in self._forbidden
        self.root = Plan(supposing(view, [EXERT]) if may_exert else view, Chart(view), may_exert=may_exert)
        self.outlook = Outlook(view, self.root.chart, duty)

    def best_plan(self) -> Plan:
        """No moves in it means End. It leaves Exert out, which is for when its next move needs the AP."""
        root = self.root
        if self._wants_another_tile():
            return root._replace(moves=(REDRAW,))
        if root.view.placing or root.caver.diving:
            return _cheapest([self._after(root, move) for move in self._options(root)]).plan
        return self._best_from(root).plan

    def _wants_another_tile(self) -> bool:
        """A Hunch also brings the Exit a tile nearer for nothing, so none should be left over."""
        view = self.root.view
        if not view.placing or REDRAW not in legal_moves(view):
            return False
        tile = view.placing.tile
        running_out = view.tiles.left < w.LAST_HUNCHES and not self.outlook.progress.exit_known
        return running_out or tile.kind in _UNWANTED or len(tile.open) == 1

    def _best_from(self, plan: Plan) -> Judged:
        options = [self._after(plan, move).plus(_EFFORT) for move in self._options(plan)]
        return _cheapest([self._stopping(plan, ap_has_a_use=bool(plan.reveals)), *options])

    def _options(self, plan: Plan) -> Iterator[Move]:
        for move in legal_moves(plan.view):
            action = move.action
            if action in _NOT_PLANNED or action in self._forbidden or (plan.moves and action in _ONLY_FIRST):
                continue
            if plan.reveals and action in _NOT_AFTER_REVEALING:
                continue
            if action in (Action.RUN, Action.SPRINT) and not _goes_all_the_way(move):
                continue
            if action in (Action.REVEAL, Action.EXPLORE) and not self._worth_a_tile(plan, move):
                continue
            if action is not Action.HIDE or (plan.view.nightmares and not plan.caver.has(Ability.STEALTHY)):
                yield move

    def _worth_a_tile(self, plan: Plan, move: Move) -> bool:
        if self.outlook.progress.exit_known:
            return move.action is Action.EXPLORE and not plan.chart.joined_to_exit(plan.caver.role, plan.at)
        return move.sides[0].of(plan.at) not in plan.reveals and len(plan.reveals) < plan.view.tiles.left

    def _after(self, plan: Plan, move: Move) -> Judged:
        """The best that comes of making a move next."""
        then = plan.then(move)
        match move.action:
            case Action.HIDE:
                hidden = self._stopping(then, ap_has_a_use=bool(plan.reveals))
                return self._unless_it_fails(plan, then, hidden, bool(plan.reveals)).plus(w.HIDING)
            case Action.SURFACE:
                return self._judge(then)
            case Action.DIVE:
                return self._dive(then)
            case Action.DIRECT:
                return self._direct(plan, then)
            case Action.DEMOLISH:
                return self._going_on(then).plus(w.DEMOLISHING + _under_the_roof(plan))
            case Action.ROPE if not plan.caver.has(Ability.ANCHOR):
                return self._unless_it_fails(plan, then, self._going_on(then))
        return self._going_on(then)

    def _unless_it_fails(
        self, before: Plan, then: Plan, passed: Judged, ap_has_a_use: bool = False
    ) -> Judged:
        """For an action with a check, which may spend its AP and do nothing."""
        failed = self._stopping(before._replace(view=before.view._replace(turn=then.view.turn)), ap_has_a_use)
        return passed.plus(self.outlook.dangers.failure[before.caver.order] * (failed.cost - passed.cost))

    def _going_on(self, plan: Plan) -> Judged:
        if not plan.caver.health:
            return self._judge(plan)
        if plan.exploring or not self._whole_turn:
            return self._stopping(plan, ap_has_a_use=self._leads_somewhere(plan))
        view = plan.view
        pieces = view.cavers, view.nightmares, view.charges
        key = (plan.chart, pieces, view.turn, frozenset(plan.reveals), plan.checks)
        if (known := self._known.get(key)) is None:
            spent = self._judged > MOST_PLANS
            known = self._stopping(plan, bool(plan.reveals)) if spent else self._best_from(plan)
            self._known[key] = known
        return known

    def _leads_somewhere(self, plan: Plan) -> bool:
        """Whether a plan that is cut short has earned trust in its other AP. Else a bot would pace."""
        if plan.reveals or self.root.view.placing:
            return True
        if not self.outlook.progress.exit_known and plan.view.cave.open_ends_of(plan.at):
            return True
        return self._stopping(plan).cost < self._ending_now

    @cached_property
    def _ending_now(self) -> float:
        return self._stopping(self.root).cost

    def _stopping(self, plan: Plan, ap_has_a_use: bool = False) -> Judged:
        """The plan as it is. AP in hand count only if it stops to see what a tile or a die brings."""
        ap = plan.view.ap
        unexerted = ap - 1 if plan.may_exert else ap
        if unexerted < 0:
            return self._judge(plan, exerted=True)
        judged = self._judge(plan, unexerted if ap_has_a_use else 0, self._exerted and self._own_turn(plan))
        if plan.may_exert and plan.reveals:
            return _cheapest([judged, self._judge(plan, ap, exerted=True)])
        return judged

    @staticmethod
    def _own_turn(plan: Plan) -> bool:
        return plan.view.turn is not None and not plan.view.turn.directed

    def _judge(self, plan: Plan, ap_in_hand: int = 0, exerted: bool = False) -> Judged:
        self._judged += 1
        return Judged(self.outlook.cost(plan, ap_in_hand, exerted), plan)

    def _dive(self, diving: Plan) -> Judged:
        surfaced = [self._judge(diving.then(move)) for move in legal_moves(diving.view)]
        return _cheapest(surfaced).plus(w.DIVING)

    def _direct(self, before: Plan, directing: Plan) -> Judged:
        """The other caver's best action, plus the Leader's exertion. Own AP left count for nothing."""
        assert directing.view.turn is not None
        exerts = self._exerted or (before.may_exert and not directing.view.turn.owner_ap)
        strain = self._judge(before, exerted=True).cost - self._judge(before).cost if exerts else 0.0
        return self._best_from(directing._replace(may_exert=False)).plus(strain + 10 * _EFFORT)


def _goes_all_the_way(move: Move) -> bool:
    """A shorter Run or Sprint, or one that turns back, is no better than Walking."""
    turns_back = any(side is after.opposite for side, after in pairwise(move.sides))
    return len(move.sides) == SIDES_NAMED[move.action][1] and not turns_back


def _under_the_roof(plan: Plan) -> float:
    """What Demolish's cave-in may cost those who stand on tiles that can collapse."""
    cave = plan.view.cave
    return sum(
        0.7 if caver.has(Ability.PREPARED) else w.KNOCKED_OUT[0] / 2
        for caver in plan.view.cavers
        if caver.health and caver.at and cave[caver.at].faces and not cave[caver.at].rubble
    )
