"""Whom the nightmares will go for where a plan ends, and which of them will lose the scent and leave."""

from subterra_game.bots.escape.plans import Plan
from subterra_game.rules.escape.events import NightmareStepped
from subterra_game.rules.escape.forecast import nightmare_steps
from subterra_game.rules.escape.pieces import Caver

#: By the nightmare's id.
Prey = dict[int, Caver]


class Hunts:
    """Asks the real rules, once for each position of one decision."""

    def __init__(self) -> None:
        self._known: dict[object, Prey] = {}

    def settle(self, plan: Plan) -> tuple[Plan, Prey]:
        """The plan without the nightmares that will leave, and the prey of the others."""
        view = plan.view
        if not view.nightmares:
            return plan, {}
        key = plan.chart, view.cavers, view.nightmares
        if (prey := self._known.get(key)) is None:
            steps = [step for step in nightmare_steps(view) if isinstance(step, NightmareStepped)]
            prey = self._known[key] = {step.nightmare: view.caver(step.hunts) for step in reversed(steps)}
        if len(prey) == len(view.nightmares):
            return plan, prey
        view = view._replace(nightmares=tuple(it for it in view.nightmares if it.id in prey))
        return plan._replace(view=view, chart=plan.chart.calmer(view)), prey
