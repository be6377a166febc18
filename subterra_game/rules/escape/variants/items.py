"""What each effect of an item does, and when it would do nothing."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import effects, nightmares, walking
from subterra_game.rules.escape.moves import USE, Move
from subterra_game.rules.escape.pieces import Caver, Cell, Effect, Item
from subterra_game.rules.escape.refusals import FullHealth, NothingToDemolish, NotInTeam, Wall
from subterra_game.rules.escape.resolution import Position, Resolution
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.variants.events import Dragged


def cells_within(position: Position, at: Cell, reach: int) -> list[Cell]:
    """Nearest first."""
    return [cell for ring in islice(nightmares.rings(position.cave, at), reach + 1) for cell in ring]


class Using(NamedTuple):
    caver: Caver
    item: Item
    #: The tiles within the item's reach.
    cells: list[Cell]
    move: Move


class EffectRule(NamedTuple):
    condition: Callable[[View, Using], Refusal | None]
    happen: Callable[[Resolution, Using], None]


def _no_target(is_of_use: Callable[[Position, Using], object]) -> Callable[[View, Using], Refusal | None]:
    return lambda view, using: None if using.move == USE and is_of_use(view, using) else no.NothingToUseOn()


def _out_of_reach(view: View, using: Using) -> Refusal | None:
    role = using.move.caver
    if role is None:
        return no.NothingToUseOn()
    if all(caver.role is not role for caver in view.cavers):
        return NotInTeam(role)
    return None if view.caver(role).at in using.cells else no.TooFar(role)


def _heal_condition(view: View, using: Using) -> Refusal | None:
    role = using.move.caver
    if (reason := _out_of_reach(view, using)) or role is None:
        return reason
    return FullHealth(role) if view.caver(role).health == role.max_health else None


def _heal(game: Resolution, using: Using) -> None:
    effects.heal(game, using.caver, game.named(using.move.caver), using.item.amount)


def _pull_condition(view: View, using: Using) -> Refusal | None:
    role = using.move.caver
    if (reason := _out_of_reach(view, using)) or role is None:
        return reason
    return no.NothingToUseOn() if view.caver(role).at == using.caver.at else None


def _pull(game: Resolution, using: Using) -> None:
    other, to = game.named(using.move.caver), using.cells[0]
    assert other.at is not None
    game.tell(Dragged(other.role, using.caver.role, other.at, to))
    walking.enter(game, other, to)


def _haunted(position: Position, using: Using) -> bool:
    return any(nightmare.at in using.cells for nightmare in position.nightmares)


def _scare(game: Resolution, using: Using) -> None:
    for nightmare in game.nightmares:
        if nightmare.at in using.cells:
            nightmares.remove(game, nightmare, repelled_by=using.caver.role)


def _in_sight(position: Position, using: Using) -> list[Caver]:
    cavers = position.cavers if position.nightmares else ()
    return [caver for caver in cavers if caver.at in using.cells and caver.health and not caver.hidden]


def _hide(game: Resolution, using: Using) -> None:
    for caver in _in_sight(game, using):
        effects.hide(game, caver)


def _unroped(position: Position, using: Using) -> list[Cell]:
    return [cell for cell in using.cells if position.cave[cell].barred and not position.cave[cell].rope]


def _rope(game: Resolution, using: Using) -> None:
    for cell in _unroped(game, using):
        effects.fix_rope(game, using.caver, cell)


def _buried(position: Position, using: Using) -> list[Cell]:
    return [cell for cell in using.cells if position.cave[cell].rubble]


def _dig(game: Resolution, using: Using) -> None:
    for cell in _buried(game, using):
        effects.clear_rubble(game, using.caver, cell)


def _blast_condition(view: View, using: Using) -> Refusal | None:
    sides = using.move.sides
    is_wall = sides and isinstance(walking.unconnected(view.cave, using.cells[0], sides[0]), Wall)
    return None if is_wall else NothingToDemolish()


def _blast(game: Resolution, using: Using) -> None:
    effects.open_wall(game, using.caver, using.move.sides[0])


EFFECTS = {
    Effect.HEAL: EffectRule(_heal_condition, _heal),
    # The AP come with `ItemUsed`.
    Effect.ENERGY: EffectRule(_no_target(lambda *_: True), lambda *_: None),
    Effect.SCARE: EffectRule(_no_target(_haunted), _scare),
    Effect.HIDE: EffectRule(_no_target(_in_sight), _hide),
    Effect.PULL: EffectRule(_pull_condition, _pull),
    Effect.ROPE: EffectRule(_no_target(_unroped), _rope),
    Effect.DIG: EffectRule(_no_target(_buried), _dig),
    Effect.BLAST: EffectRule(_blast_condition, _blast),
    # `Resolution.hurt` looks at what a caver wears.
    Effect.GUARD: EffectRule(lambda *_: no.ItemIsWorn(), lambda *_: None),
}
