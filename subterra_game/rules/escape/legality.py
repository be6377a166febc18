"""Whether one move can be made, and if not, why."""

from collections.abc import Callable

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape import walking
from subterra_game.rules.escape.costs import NEEDS_ABILITY, cost
from subterra_game.rules.escape.moves import ADDED_BY, PLACEMENTS, Action, Move
from subterra_game.rules.escape.pieces import Ability, Caver, Cell, Kind, rotations
from subterra_game.rules.escape.state import Placing, View
from subterra_game.rules.escape.variants.refusals import CanOnlyCrawl, NotInThisGame
from subterra_game.rules.escape.variants.registry import ADDED_RULES

_WHILE_PLACING = PLACEMENTS | {Action.REDRAW}
_WHILE_FALLEN = frozenset({Action.CRAWL, Action.END})


def refusal(view: View, move: Move) -> Refusal | None:
    """Why a well-formed move is illegal, or None if it is legal."""
    turn = view.turn
    if turn is None:
        return no.GameIsOver()
    caver = view.cavers[turn.actor]
    action = move.action
    if action in ADDED_BY and ADDED_BY[action] not in view.variants:
        return NotInThisGame(ADDED_BY[action])
    if not caver.health and action not in _WHILE_FALLEN:
        return CanOnlyCrawl()
    if (ability := NEEDS_ABILITY.get(action)) and not caver.has(ability):
        return no.LacksAbility(ability)
    if view.placing:
        return _while_placing(view, caver, view.placing, move)
    if caver.at is None:
        return _surface(view, move) if action is Action.SURFACE else no.MustSurface()
    if reason := _CONDITIONS[action](view, caver, caver.at, move):
        return reason
    needs = cost(caver.role, move)
    return no.NotEnoughPoints(needs, turn.ap) if needs > turn.ap else None


def _while_placing(view: View, caver: Caver, placing: Placing, move: Move) -> Refusal | None:
    if move.action not in _WHILE_PLACING:
        return no.MustPlace()
    if move.action is Action.PLACE:
        return _turned(placing.tile.open, placing.fits, placing, move)
    if placing.tile.kind is Kind.EXIT:
        return no.ExitMustBePlaced()
    if move.action is Action.PLACE_SPARE:
        return _turned(view.spare.open, placing.spare_fits, placing, move) if view.spare else no.NoSpare()
    if not caver.uses_left:
        return no.NoUsesLeft(Ability.HUNCH)
    if placing.redrawn:
        return no.AlreadyRedrawn()
    return None if view.tiles.left else no.DeckEmpty()


def _turned(shape: str, fits: tuple[str, ...], placing: Placing, move: Move) -> Refusal | None:
    sides = "".join(move.sides)
    if sides in fits:
        return None
    if sides not in rotations(shape):
        return no.WrongShape()
    return no.WouldCloseCave() if placing.side.opposite in sides else no.MustFaceRevealer()


def _surface(view: View, move: Move) -> Refusal | None:
    assert move.cell is not None
    is_water = move.cell in view.cave and view.cave[move.cell].kind is Kind.WATER
    return None if is_water else no.NotWater(move.cell)


def _reveal(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    side, tile = move.sides[0], view.cave[at]
    if side.of(at) in view.cave:
        return no.AlreadyRevealed()
    if side not in tile.open:
        return no.Wall()
    if tile.bars(side):
        return no.NeedsRope()
    return None if view.tiles.left else no.DeckEmpty()


def _walk(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    cave = view.cave
    for side in move.sides:
        way = side, side.of(at)
        if way not in walking.walks(cave, at, caver.role):
            return walking.cannot_walk(cave, at, side, caver.role)
        at = way[1]
    return None


def _swim_or_squeeze(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    side = move.sides[0]
    if reason := walking.cannot_leave(view.cave, at, side):
        return reason
    tile = view.cave[side.of(at)]
    if move.action is Action.SWIM and not tile.flooded:
        return no.NotFlooded()
    if move.action is Action.SQUEEZE and tile.kind is not Kind.SQUEEZE:
        return no.NotASqueeze()
    return None if walking.obstacle(tile, caver.role) else no.CanWalk()


def _heal(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    assert move.caver is not None
    patient = next((other for other in view.cavers if other.role is move.caver), None)
    if patient is None:
        return no.NotInTeam(move.caver)
    if patient.at != at:
        return no.NotHere(patient.role)
    return no.FullHealth(patient.role) if patient.health == patient.role.max_health else None


def _dig(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    for side in move.sides:
        if reason := walking.unconnected(view.cave, at, side):
            return reason
        at = side.of(at)
    return None if view.cave[at].rubble else no.NoRubble()


def _rope(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    tile = view.cave[at]
    if tile.kind not in (Kind.LEDGE, Kind.SLIDE):
        return no.NoPlaceForRope()
    return no.AlreadyRoped() if tile.rope else None


def _hide(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    return no.AlreadyHidden() if caver.hidden else None


def _exert(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    assert view.turn is not None
    if view.turn.directed:
        return no.ExertWhileDirected()
    return no.AlreadyExerted() if view.turn.exerted else None


def _dive(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    return None if view.cave[at].kind is Kind.WATER else no.NotWater(at)


def _demolish(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    if not caver.uses_left:
        return no.NoUsesLeft(Ability.DEMOLISH)
    is_wall = isinstance(walking.unconnected(view.cave, at, move.sides[0]), no.Wall)
    return None if is_wall else no.NothingToDemolish()


def _repel(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    side = move.sides[0]
    if not any(nightmare.at == side.of(at) for nightmare in view.nightmares):
        return no.NoNightmare()
    return walking.unconnected(view.cave, at, side)


def _direct(view: View, caver: Caver, at: Cell, move: Move) -> Refusal | None:
    assert view.turn is not None
    assert move.caver is not None
    if view.turn.has_directed:
        return no.AlreadyDirected()
    other = next((other for other in view.cavers if other.role is move.caver), None)
    if other is None:
        return no.NotInTeam(move.caver)
    return None if other.role is not caver.role and other.health and other.at else no.CannotBeDirected()


_CONDITIONS: dict[Action, Callable[[View, Caver, Cell, Move], Refusal | None]] = {
    Action.REVEAL: _reveal,
    Action.EXPLORE: _reveal,
    Action.WALK: _walk,
    Action.RUN: _walk,
    Action.SPRINT: _walk,
    Action.SWIM: _swim_or_squeeze,
    Action.SQUEEZE: _swim_or_squeeze,
    Action.HEAL: _heal,
    Action.DIG: _dig,
    Action.ROPE: _rope,
    Action.HIDE: _hide,
    Action.EXERT: _exert,
    Action.END: lambda *_: None,
    Action.DIVE: _dive,
    Action.SURFACE: lambda *_: no.NotDiving(),
    Action.DEMOLISH: _demolish,
    Action.REPEL: _repel,
    Action.DIRECT: _direct,
    **dict.fromkeys(_WHILE_PLACING, lambda *_: no.NothingToPlace()),
    **{action: rule.condition for action, rule in ADDED_RULES.items()},
}
