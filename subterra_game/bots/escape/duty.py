"""An order as a cost. It outweighs the bot's own ideas, but not its fear of a fall."""

from subterra_game.bots.escape import weights as w
from subterra_game.bots.escape.chart import UNREACHABLE, Chart
from subterra_game.bots.escape.orders import Hindrance, Order, OrderKind
from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.progress import exit_is_known
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.charges import nests_to_find

#: An AP's worth of what is left to do. A certain fall costs about ten times as much.
_PULL = 4.0
#: The share that the rest of the team's outlook keeps.
_OWN_IDEAS = 0.15
#: How many times more a cautious bot minds its health.
_CAUTION = 5.0
#: The weights expect an Explore, and would let a bot that may only Reveal stand idle.
_LOOKING_FIRST = 3.0
#: In AP, for an explorer, a rescuer, and one whose step onto the Exit may end the game.
_A_TILE, _WAKING, _LAST_STEP = 1.5, 6.0, 3.0


class Duty:
    """The order of the caver to move, for one decision."""

    def __init__(self, view: View, role: Role, order: Order) -> None:
        self.role, self.order = role, order
        chart, at = Chart(view), view.caver(role).at
        exit_known = exit_is_known(view, chart) and (order.kind is OrderKind.EXIT or not nests_to_find(view))
        risky = {Action.EXERT, Action.DEMOLISH} | (set() if exit_known else {Action.EXPLORE})
        self.forbidden = frozenset(risky if order.kind is OrderKind.CAUTION else ())
        #: Whom the bot is to reach.
        self.friend = _nearest_fallen(view, chart, role) if order.kind is OrderKind.RESCUE else order.caver
        #: Why the order cannot be obeyed from here. The bot then plays as it sees fit.
        self.hindrance = self._lacks_a_goal(view, exit_known)
        if not self.hindrance and at and self.left_to_do(Plan(view, chart)) >= UNREACHABLE:
            self.hindrance = Hindrance.NO_WAY

    def cost(self, plan: Plan, ap_in_hand: int, own_harm: float, the_rest: float) -> float:
        if self.order.kind is OrderKind.CAUTION:
            return _CAUTION * own_harm + the_rest - _LOOKING_FIRST * len(plan.reveals)
        if self.order.kind is not OrderKind.EXPLORE:
            ap_in_hand = 0
        return _PULL * (self.left_to_do(plan) - ap_in_hand) + own_harm + _OWN_IDEAS * the_rest

    def left_to_do(self, plan: Plan) -> float:
        """In AP. At 0 or less, the bot is doing as it was told."""
        kind, chart, me = self.order.kind, plan.chart, plan.view.caver(self.role)
        if kind is OrderKind.CAUTION or me.at is None:
            return 0.0
        beyond = plan.reveals[-1] if plan.exploring and plan.caver.role is self.role else None
        if kind is OrderKind.EXIT:
            way = chart.to_exit(self.role, me.at, beyond) + _stride_if(beyond)
            return way and way + _LAST_STEP
        if kind is OrderKind.EXPLORE:
            ways = [
                way + w.STRIDE * (end in plan.reveals)
                for end, way in zip(chart.ends, chart.to_ends(self.role, me.at), strict=True)
            ]
            return (0.0 if beyond else min(ways, default=UNREACHABLE)) - _A_TILE * len(plan.reveals)
        distances = chart.distances(self.role, me.at)
        if cell := self.order.cell:
            further = _stride_if(beyond) + _stride_if(cell not in chart.cave)
            return 0.0 if beyond == cell else distances.get(cell, UNREACHABLE) + further
        assert self.friend is not None
        friend = plan.view.caver(self.friend)
        way = (distances.get(friend.at, UNREACHABLE) if friend.at else 0.0) + _stride_if(beyond)
        if not friend.conscious:
            return way + _WAKING
        beside = friend.at == me.at or (
            not beyond and any(to == friend.at for _, to in chart.cave.links(me.at))
        )
        return 0.0 if beside else way

    def _lacks_a_goal(self, view: View, exit_known: bool) -> Hindrance | None:
        kind = self.order.kind
        if kind is OrderKind.EXPLORE and (exit_known or not (view.tiles.left or view.placing)):
            return Hindrance.NOTHING_TO_EXPLORE
        if kind is OrderKind.EXIT and not (exit_known and view.cave.exits):
            return Hindrance.NO_EXIT_YET
        if kind is OrderKind.RESCUE and self.friend is None:
            return Hindrance.NOBODY_DOWN
        return Hindrance.FRIEND_GONE if self.friend and view.caver(self.friend).at is None else None


def _stride_if(further: Cell | bool | None) -> float:
    return w.STRIDE if further else 0.0


def _nearest_fallen(view: View, chart: Chart, role: Role) -> Role | None:
    at = view.caver(role).at
    distances = chart.distances(role, at) if at else {}
    ways = {
        it.role: distances.get(it.at, UNREACHABLE)
        for it in view.cavers
        if it.at and not it.conscious and it.role is not role and not view.on_exit(it)
    }
    return min(ways, key=ways.__getitem__, default=None)
