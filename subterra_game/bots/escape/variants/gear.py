"""Gear. An item in hand has a worth, so it is fetched when it lies near and spent when it gains more."""

from subterra_game.bots.escape.chart import UNREACHABLE
from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.bots.escape.variants.base import Judge, Tactics
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Cause, Caver, Effect, Item
from subterra_game.rules.escape.routes import STEPPING
from subterra_game.rules.escape.variants.gear import cache_at

_WORTH = {
    Effect.HEAL: 4.5,
    Effect.ENERGY: 2.0,
    Effect.SCARE: 4.0,
    Effect.HIDE: 2.0,
    Effect.PULL: 3.0,
    Effect.ROPE: 1.0,
    Effect.DIG: 0.8,
    Effect.BLAST: 1.0,
}
_WORTH_OF_GUARDING = {
    Cause.EXERTION: 7.0,
    Cause.TREMOR: 3.5,
    Cause.CAVE_IN: 2.0,
    Cause.GAS: 2.0,
    Cause.FLOOD: 1.0,
    Cause.ROUGH: 0.5,
}
#: The share of its worth that an item keeps once the Exit is known.
_ON_THE_WAY_OUT = 0.35
#: The share of a cache's worth that draws a caver, less this much for each AP of the way.
_LURE, _A_STEP = 0.8, 0.9


def _worth(item: Item | None) -> float:
    if item is None:
        return 0.0
    return _WORTH.get(item.effect, 0.0) + sum(_WORTH_OF_GUARDING[cause] for cause in item.guards)


class GearTactics(Tactics):
    def allows(self, plan: Plan, move: Move) -> bool:
        """Free moves would multiply the plans, so each is tried only where it is likely to pay."""
        caver, action = plan.caver, move.action
        if action is Action.TAKE:
            return _worth(cache_at(plan.view, caver.at)) > _worth(caver.item)
        if action is Action.GIVE:
            return not plan.moves and cache_at(plan.view, caver.at) is not None
        if action is not Action.USE or caver.item is None:
            return True
        if caver.item.effect is Effect.ENERGY:
            return not plan.moves and self.view.ap <= 1
        if caver.item.effect in (Effect.HEAL, Effect.SCARE):
            return not plan.reveals
        return not plan.moves

    def cost(self, plan: Plan, judge: Judge) -> float:
        view = plan.view
        worth = sum(_worth(caver.item) for caver in view.cavers)
        if view.caches and plan.caver.health:
            worth += self._lure(plan, plan.caver)
        return judge(plan) - worth * (_ON_THE_WAY_OUT if view.cave.exits else 1.0)

    @staticmethod
    def _lure(plan: Plan, caver: Caver) -> float:
        ways = plan.chart.distances(caver.role, caver.at) if caver.at else {}
        lures = [
            _LURE * (_worth(item) - _worth(caver.item))
            - _A_STEP * (ways.get(at, UNREACHABLE) + plan.exploring)
            for at, item in plan.view.caches
        ]
        return max([0.0, *lures])

    def purpose(self, plan: Plan) -> CaverPurpose | None:
        actions = [move.action for move in plan.moves]
        if Action.TAKE in actions and actions[0] in STEPPING:
            return CaverPurpose(PurposeKind.FETCH_GEAR, cell=plan.caver.at)
        return None
