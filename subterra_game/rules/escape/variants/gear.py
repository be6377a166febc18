"""Gear: new tiles hold caches, and each caver has room for one item, to use or hand on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Cache, Caver, Cell, Effect, Item, Role, Variant
from subterra_game.rules.escape.refusals import NotInTeam
from subterra_game.rules.escape.resolution import Position, Resolution
from subterra_game.rules.escape.setup import Setup, variants_named
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.base import ActionRule, VariantRules
from subterra_game.rules.escape.variants.events import CacheFound, ItemGiven, ItemTaken, ItemUsed
from subterra_game.rules.escape.variants.items import EFFECTS, Using, cells_within

#: A new tile holds a cache if it brings the cave to a multiple of this many.
CACHE_EVERY = 5
GIVING_REACH = 1


def tiles_to_cache(position: Position) -> int | None:
    """1 if the next tile holds a cache, and so on. None once the supply is empty."""
    return CACHE_EVERY - len(position.cave) % CACHE_EVERY if position.supply else None


def cache_at(position: Position, cell: Cell | None) -> Item | None:
    return next((item for at, item in position.caches if at == cell), None)


def within_reach(position: Position, caver: Caver) -> list[Cell]:
    """The tiles that the caver's item reaches, nearest first."""
    return cells_within(position, caver.at, caver.item.reach) if caver.at and caver.item else []


def with_gear(setup: Setup, items: Mapping[Role, Item]) -> Setup:
    """The same game, in which these cavers begin with these items."""
    if not any(member.caver in items for member in setup.team):
        return setup
    team = tuple(member._replace(item=items.get(member.caver, member.item)) for member in setup.team)
    return replace(setup, team=team, variants=variants_named([*setup.variants, Variant.GEAR]))


def brought_out(view: View) -> dict[Role, Item]:
    return {caver.role: caver.item for caver in view.cavers if caver.item and view.on_exit(caver)}


def without(supply: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """Only one of several alike goes."""
    index = supply.index(item)
    return supply[:index] + supply[index + 1 :]


def _directed(view: View) -> Refusal | None:
    return no.GearWhileDirected() if view.turn and view.turn.directed else None


def _take_condition(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    return _directed(view) or (None if cache_at(view, at) else no.NoCache())


def _take(game: Resolution, caver: Caver, move: Move) -> None:
    (cache,) = (cache for cache in game.caches if cache.at == caver.at)
    game.caches = tuple(other for other in game.caches if other is not cache)
    game.update(caver.holding(cache.item))
    game.tell(ItemTaken(caver.role, cache.at, cache.item, dropped=caver.item))


def _give_condition(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    assert move.caver is not None
    if reason := _directed(view) or (None if caver.item else no.NoItem()):
        return reason
    other = next((other for other in view.cavers if other.role is move.caver), None)
    if other is None:
        return NotInTeam(move.caver)
    if other is caver or not other.health:
        return no.NobodyToGiveTo()
    if other.item:
        return no.HandsFull(other.role)
    return None if other.at in cells_within(view, at, GIVING_REACH) else no.TooFar(other.role)


def _give(game: Resolution, caver: Caver, move: Move) -> None:
    assert caver.item is not None
    other = game.update(game.named(move.caver).holding(caver.item))
    game.update(caver.holding(None))
    game.tell(ItemGiven(caver.role, other.role, caver.item))


def _use_condition(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    if (reason := _directed(view)) or caver.item is None:
        return reason or no.NoItem()
    using = Using(caver, caver.item, within_reach(view, caver), move)
    return EFFECTS[caver.item.effect].condition(view, using)


def _use(game: Resolution, caver: Caver, move: Move) -> None:
    item, cells = caver.item, within_reach(game, caver)
    assert item is not None
    assert game.turn is not None
    caver = game.update(caver.holding(None))
    if item.effect is Effect.ENERGY:
        game.turn = game.turn.with_ap(game.turn.ap + item.amount)
    game.tell(ItemUsed(caver.role, item, game.turn.ap))
    EFFECTS[item.effect].happen(game, Using(caver, item, cells, move))


def _can_be_used(view: View, caver: Caver) -> bool:
    return caver.item is not None and caver.item.effect is not Effect.GUARD


class GearRules(VariantRules):
    actions: ClassVar[Mapping[Action, ActionRule]] = {
        Action.TAKE: ActionRule(lambda view, _: bool(view.caches), _take_condition, _take),
        Action.GIVE: ActionRule(lambda _, caver: caver.item is not None, _give_condition, _give),
        Action.USE: ActionRule(_can_be_used, _use_condition, _use),
    }
    fewer_cards = 3

    def costs_time(self, setup: Setup) -> bool:
        """Gear that the team only brings along is no reason to hurry."""
        return bool(setup.items)

    def set_up(self, game: Resolution, setup: Setup) -> None:
        game.caches, game.supply = setup.caches, setup.items

    def after_placing(self, game: Resolution, cell: Cell) -> None:
        if len(game.cave) % CACHE_EVERY == 0 and (item := game.next_item()):
            game.supply = without(game.supply, item)
            game.caches += (Cache(cell, item),)
            game.tell(CacheFound(cell, item))
