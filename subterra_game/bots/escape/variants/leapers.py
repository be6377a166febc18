"""Leapers. The outlook takes every nightmare for a deadly one, so it is shown their bites instead."""

from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.bots.escape.variants.base import Judge, Tactics, imagining
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import LEAPER, Ability, Caver, Cell, Kind
from subterra_game.rules.escape.rounds import still_to_play
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.leapers import leapers

#: What a leaper in the cave costs, and standing on a den where one may appear.
_A_LEAPER = 2.5
_ON_A_DEN = 1.0
#: The chance of a bite before the next turn, by the leaps that it takes.
_BITES = {1: 1.0, 2: 0.25}
#: The share of it that is left for a caver who has yet to play.
_STILL_TO_PLAY = 0.35


class LeaperTactics(Tactics):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        assert view.turn is not None
        self._waiting = still_to_play(view, view.turn.owner)

    def cost(self, plan: Plan, judge: Judge) -> float:
        view = plan.view
        cost = _ON_A_DEN * sum(view.cave[at].kind is Kind.DEN for _, at in _victims(view))
        if not (hunting := leapers(view)):
            return cost + judge(plan)
        others = tuple(nightmare for nightmare in view.nightmares if not nightmare.leaper)
        plan = plan._replace(view=view._replace(nightmares=others))
        unbitten = judge(plan)
        for leaper in hunting:
            victim, chance = self._next_bite(plan, leaper.at)
            cost += _A_LEAPER * (1 - chance)
            if victim and chance:
                bitten = imagining(plan, victim.with_health(max(0, victim.health - (LEAPER.bite or 0))))
                cost += chance * max(_A_LEAPER, judge(bitten) - unbitten)
        return cost + unbitten

    def _next_bite(self, plan: Plan, origin: Cell) -> tuple[Caver | None, float]:
        steps_to = plan.chart.nightmare_steps(origin)
        near = [
            (steps_to[at] + (plan.exploring and caver is plan.caver), caver.role.rank, caver)
            for caver, at in _victims(plan.view)
            if at in steps_to
        ]
        if not near:
            return None, 0.0
        steps, _, victim = min(near)
        chance = _BITES.get(-(-steps // LEAPER.steps), 0.0)
        return victim, chance * (_STILL_TO_PLAY if victim.order in self._waiting else 1.0)

    def purpose(self, plan: Plan) -> CaverPurpose | None:
        strikes = not self.view.placing and any(move.action is Action.STRIKE for move in plan.moves)
        return CaverPurpose(PurposeKind.REPEL) if strikes else None


def _victims(view: View) -> list[tuple[Caver, Cell]]:
    return [
        (caver, caver.at)
        for caver in view.cavers
        if caver.at
        and caver.health
        and not (caver.hidden or view.on_exit(caver) or caver.has(Ability.STEALTHY))
    ]
