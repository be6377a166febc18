"""Crawl: the fallen keep a small turn, and a friend can drag them."""

from collections.abc import Mapping
from typing import ClassVar

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import walking
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.events import Stepped
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Caver, Cell, Kind, Side
from subterra_game.rules.escape.resolution import Position, Resolution
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.base import ActionRule, VariantRules
from subterra_game.rules.escape.variants.events import Dragged

CRAWLING_AP = 1
#: The game waits for a fallen caver who is this near to the Exit.
LAST_CRAWLS = 3


def cannot_crawl(cave: Cave, at: Cell, side: Side) -> Refusal | None:
    """A Crawl is the Walk of a caver with no abilities."""
    if reason := walking.cannot_leave(cave, at, side):
        return reason
    tile = cave[side.of(at)]
    if tile.flooded or tile.rubble:
        return walking.FLOODED if tile.flooded else walking.RUBBLE
    return walking.TOO_NARROW if tile.kind is Kind.SQUEEZE else None


def crawls(cave: Cave, at: Cell) -> list[Move]:
    return [Move(Action.CRAWL, (side,)) for side, _ in cave.links(at) if not cannot_crawl(cave, at, side)]


def _near_the_exit(cave: Cave, at: Cell) -> bool:
    reached = {at}
    for _ in range(LAST_CRAWLS):
        reached |= {move.sides[0].of(cell) for cell in reached for move in crawls(cave, cell)}
    return not cave.exits.isdisjoint(reached)


def _crawl_condition(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    return no.NotFallen() if caver.health else cannot_crawl(view.cave, at, move.sides[0])


def _crawl(game: Resolution, caver: Caver, move: Move) -> None:
    walking.step(game, caver, move.sides[0], Action.CRAWL)


def fallen_beside(position: Position, caver: Caver) -> list[Caver]:
    return [other for other in position.cavers if other.at == caver.at and not other.health]


def _drag_condition(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    if not fallen_beside(view, caver):
        return no.NobodyToDrag()
    return walking.cannot_walk(view.cave, at, move.sides[0], caver.role)


def _drag(game: Resolution, caver: Caver, move: Move) -> None:
    assert caver.at is not None
    to = move.sides[0].of(caver.at)
    game.tell(Stepped(caver.role, caver.at, to, Action.DRAG))
    for fallen in fallen_beside(game, caver):
        game.update(fallen.moved_to(to))
        game.tell(Dragged(fallen.role, caver.role, caver.at, to))
    walking.enter(game, caver, to)


class CrawlRules(VariantRules):
    actions: ClassVar[Mapping[Action, ActionRule]] = {
        Action.CRAWL: ActionRule(lambda _, caver: not caver.health, _crawl_condition, _crawl),
        Action.DRAG: ActionRule(lambda view, caver: bool(fallen_beside(view, caver)), _drag_condition, _drag),
    }
    fewer_cards = 2

    def ap_of_the_fallen(self, position: Position, caver: Caver) -> int:
        return 0 if caver.lost or caver.at in position.cave.exits else CRAWLING_AP

    def puts_off_the_end(self, position: Position) -> bool:
        cave = position.cave
        fallen = [it.at for it in position.cavers if it.at and not it.health and it.at not in cave.exits]
        return any(_near_the_exit(cave, at) for at in fallen)
