"""Crawl. The outlook already draws the fallen toward their friends; this adds getting out alone."""

from functools import cached_property

from subterra_game.bots.escape.plans import Plan
from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.bots.escape.variants.base import Judge, Tactics, imagining
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Cell
from subterra_game.rules.escape.variants.crawl import LAST_CRAWLS, cannot_crawl, fallen_beside

#: What each Crawl to the Exit costs, and the furthest that counts.
_A_CRAWL = 0.8
_FURTHEST = 12


class CrawlTactics(Tactics):
    @cached_property
    def _crawls_out(self) -> dict[Cell, int]:
        cave = self.view.cave
        cells = sorted(cave.exits)
        crawls = dict.fromkeys(cells, 0)
        for cell in cells:
            for side, before in cave.links(cell):
                if before not in crawls and not cannot_crawl(cave, before, side.opposite):
                    crawls[before] = crawls[cell] + 1
                    cells.append(before)
        return crawls

    def cost(self, plan: Plan, judge: Judge) -> float:
        """A caver who will crawl out in time is judged as out already."""
        view, effort = plan.view, 0.0
        for caver in view.cavers if view.cave.exits else ():
            if caver.at and not caver.health:
                crawls = self._crawls_out.get(caver.at, _FURTHEST)
                effort += _A_CRAWL * min(crawls, _FURTHEST)
                if 0 < crawls <= min(LAST_CRAWLS, view.hazards.left):
                    plan = imagining(plan, caver.moved_to(min(view.cave.exits)))
        return judge(plan) + effort

    def purpose(self, plan: Plan) -> CaverPurpose | None:
        if plan.moves and plan.moves[0].action is Action.DRAG and (caver := self.view.active):
            return CaverPurpose(PurposeKind.RESCUE, fallen_beside(self.view, caver)[0].role, plan.caver.at)
        return None
