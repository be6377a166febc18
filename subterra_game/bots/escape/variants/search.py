"""The standard search, with each variant's tactics."""

from collections.abc import Callable, Iterator
from functools import partial

from subterra_game.bots.escape.duty import Duty
from subterra_game.bots.escape.orders import OrderKind
from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.purposes import CaverPurpose
from subterra_game.bots.escape.search import Judged, Search
from subterra_game.bots.escape.variants.base import Judge, Tactics
from subterra_game.bots.escape.variants.charges import NoCharges, charge_tactics
from subterra_game.bots.escape.variants.crawl import CrawlTactics
from subterra_game.bots.escape.variants.gear import GearTactics
from subterra_game.bots.escape.variants.leapers import LeaperTactics
from subterra_game.rules.escape.moves import REDRAW, Action, Move
from subterra_game.rules.escape.pieces import Cause, Variant
from subterra_game.rules.escape.state import View

_TACTICS: dict[Variant, Callable[[View], Tactics]] = {
    Variant.CRAWL: CrawlTactics,
    Variant.GEAR: GearTactics,
    Variant.CHARGES: charge_tactics,
    Variant.LEAPERS: LeaperTactics,
}


class VariantSearch(Search):
    def __init__(self, view: View, whole_turn: bool, duty: Duty | None = None) -> None:
        self._tactics = []
        sent_out = duty and (duty.order.kind is OrderKind.EXIT or duty.order.cell in view.cave.exits)
        for variant in view.variants:
            tactics = (NoCharges if sent_out and variant is Variant.CHARGES else _TACTICS[variant])(view)
            self._tactics.append(tactics)
            view = tactics.view
        super().__init__(view, whole_turn, duty)

    def own_purpose(self, plan: Plan) -> CaverPurpose | None:
        return next((purpose for it in self._tactics if (purpose := it.purpose(plan))), None)

    def _allowed(self, plan: Plan, move: Move) -> bool:
        return all(tactics.allows(plan, move) for tactics in self._tactics)

    def _wants_another_tile(self) -> bool:
        return super()._wants_another_tile() and self._allowed(self.root, REDRAW)

    def _options(self, plan: Plan) -> Iterator[Move]:
        return (move for move in super()._options(plan) if self._allowed(plan, move))

    def _after(self, plan: Plan, move: Move) -> Judged:
        hit = super()._after(plan, move)
        if move.action is not Action.STRIKE:
            return hit
        struck = plan.then(move)
        missed = self._going_on(struck._replace(view=struck.view._replace(nightmares=plan.view.nightmares)))
        return hit.plus(self.outlook.dangers.failure[plan.caver.order] * (missed.cost - hit.cost))

    def _judge(self, plan: Plan, ap_in_hand: int = 0, exerted: bool = False) -> Judged:
        standard = super()._judge
        caver = plan.caver
        exerted = exerted and not caver.guarded(Cause.EXERTION)

        def as_standard(seen: Plan) -> float:
            seen = seen._replace(checks=0) if caver.guarded(Cause.ROUGH) else seen
            return standard(seen, ap_in_hand, exerted).cost

        judge: Judge = as_standard
        for tactics in self._tactics:
            judge = partial(tactics.cost, judge=judge)
        return Judged(judge(plan), plan)
