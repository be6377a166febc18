"""What may happen to a caver who stays where a plan ends: a quick guess at what `forecast` gives exactly."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from subterra_game.bots.escape import weights as w
from subterra_game.bots.escape.chart import Chart
from subterra_game.bots.escape.hunts import Prey
from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.progress import Placed
from subterra_game.rules.escape import forecast
from subterra_game.rules.escape.nightmares import REACH
from subterra_game.rules.escape.pieces import Ability, Caver, Cell, Hazard, Kind, Role, Tile
from subterra_game.rules.escape.setup import DIE_FACES, MOST_NIGHTMARES
from subterra_game.rules.escape.state import View

#: The usual cave-in tile shows two faces.
_COLLAPSE = 2 / len(DIE_FACES)


class Danger(NamedTuple):
    """The chances of losing 1, 2 and 3 health, and of meeting a nightmare."""

    one: float = 0.0
    two: float = 0.0
    three: float = 0.0
    nightmare: float = 0.0


class _Ground(NamedTuple):
    """How likely a tile is to be each of these."""

    water: float
    gas: float
    may_collapse: float


@cache
def _ground_of(tile: Tile) -> _Ground:
    return _Ground(tile.kind is Kind.WATER, tile.kind is Kind.GAS, bool(tile.faces) and not tile.rubble)


class Dangers:
    """The odds of one decision."""

    def __init__(self, view: View, waiting: list[int]) -> None:
        self._waiting = waiting
        cards = view.hazards.unseen() if view.hazards.left else Counter()
        self._tremor, self._flood, self._gas, self._cave_in, self._nightmare = (
            sum(card.times * count for card, count in cards.items() if card.hazard is hazard)
            / max(1, cards.total())
            for hazard in (Hazard.TREMOR, Hazard.FLOOD, Hazard.GAS, Hazard.CAVE_IN, Hazard.NIGHTMARE)
        )
        kinds = Counter(tile.kind for tile in view.tiles.unseen().elements())
        self.next_tile = {kind: kinds[kind] / max(1, kinds.total()) for kind in Kind}
        self._unknown = _Ground(*(self.next_tile[kind] for kind in (Kind.WATER, Kind.GAS, Kind.CAVE_IN)))
        self.failure = [1 - float(forecast.check_odds(caver.with_health(1))) for caver in view.cavers]
        further = [w.NIGHTMARE_AT_THREE * w.NIGHTMARE_FADING**steps for steps in range(REACH - 2)]
        self._by_steps = [1.0, 1.0, self._nightmare + w.NIGHTMARE_AT_TWO, *further, 0.0]
        self._by_steps_with_repel = [1.0, 1.0, self._nightmare, *[0.0] * (REACH - 1)]
        self._by_den_steps = [1.0, *(w.DEN_AT_ONE * w.DEN_FADING**steps for steps in range(REACH)), 0.0]

    def of(self, plan: Plan, placed: Placed, guard: Placed | None, prey: Prey, ap_in_hand: int) -> Danger:
        caver, at, beyond = placed
        if caver.at is None:
            return Danger()
        stays = w.STILL_TO_PLAY if caver.order in self._waiting else 1.0
        on_new_tile = w.STILL_FREE_TO_STEP_BACK if beyond and ap_in_hand else 1.0
        exposed = w.HAZARD_CARD * min(stays, on_new_tile)
        if guard and guard is not placed and (guard.at, guard.beyond) == (at, beyond):
            exposed *= w.GUARD_MAY_LEAVE if guard.caver.order in self._waiting else 0.0

        ground, fails = self._unknown if beyond else _ground_of(plan.view.cave[at]), self.failure[caver.order]
        one = exposed * self._tremor * fails
        two = exposed * self._gas * ground.gas
        three = exposed * self._cave_in * ground.may_collapse * _COLLAPSE
        if not caver.has(Ability.AMPHIBIOUS):
            one += exposed * self._flood * ground.water
        if caver.has(Ability.PREPARED):
            one, three = one + three, 0.0
        if beyond:
            one += self.next_tile[Kind.ROUGH] * fails
            two += ground.gas * plan.view.gas
        if caver.role is Role.SCOUT:
            return Danger(one, two, three)
        return Danger(one, two, three, self._of_nightmares(plan, placed, prey, stays, on_new_tile))

    def _of_nightmares(
        self, plan: Plan, placed: Placed, prey: Prey, stays: float, on_new_tile: float
    ) -> float:
        caver, at, beyond = placed
        by_steps = self._by_steps_with_repel if caver.has(Ability.REPEL) else self._by_steps
        further = 1 if beyond else 0
        spared = 1.0
        for nightmare in plan.view.nightmares:
            if (steps := plan.chart.nightmare_steps(nightmare.at).get(at)) is not None:
                share = self._share(plan.chart, nightmare.at, placed, prey[nightmare.id])
                spared *= 1 - min(1.0, by_steps[steps + further] * stays * share)
        if len(plan.view.nightmares) < MOST_NIGHTMARES:
            steps = plan.chart.den_steps.get(at)
            den = 0.0 if steps is None else self._by_den_steps[steps + further]
            if beyond:
                den += self.next_tile[Kind.DEN] * on_new_tile
            spared *= 1 - min(1.0, self._nightmare * den * stays)
        return 1 - spared

    def _share(self, chart: Chart, lair: Cell, placed: Placed, prey: Caver) -> float:
        """How much of a nightmare's danger is this caver's. Hiding is no help in its path to another."""
        caver, at, _ = placed
        if prey.role is caver.role or prey.at is None:
            return 1.0
        steps = chart.nightmare_steps(lair)
        to_prey = steps.get(prey.at, REACH)
        if caver.hidden:
            return 1.0 if chart.nightmare_steps(at).get(prey.at) == to_prey - steps[at] else w.HIDDEN
        return w.ANOTHERS_NIGHTMARE if to_prey < steps[at] and prey.order not in self._waiting else 1.0
