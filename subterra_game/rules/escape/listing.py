"""Every legal move at once. `legality` judges a single move, and a property test keeps the two in step."""

from itertools import combinations, product

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape import walking
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.costs import COSTS, cost
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import (
    ADDED_BY,
    DIG_HERE,
    DIVE,
    END,
    EXERT,
    HIDE,
    NAMES_A_CAVER,
    PLACEMENTS,
    REDRAW,
    ROPE,
    SIDES_NAMED,
    Action,
    Move,
)
from subterra_game.rules.escape.pieces import MAX_HEALTH, SIDES, Ability, Caver, Cell, Kind, Role
from subterra_game.rules.escape.state import Placing, View
from subterra_game.rules.escape.variants import refusals as also_no
from subterra_game.rules.escape.variants.registry import ADDED_RULES


def _by_sides(action: Action) -> dict[str, Move]:
    """Every way to write an action that names sides, or nothing."""
    fewest, most = SIDES_NAMED.get(action, (0, 0))
    return {
        "".join(sides): Move(action, sides)
        for count in range(fewest, most + 1)
        for sides in (combinations(SIDES, count) if action in PLACEMENTS else product(SIDES, repeat=count))
    }


_MOVES = {action: _by_sides(action) for action in Action if action not in {*NAMES_A_CAVER, Action.SURFACE}}

_REVEAL, _EXPLORE, _WALK = _MOVES[Action.REVEAL], _MOVES[Action.EXPLORE], _MOVES[Action.WALK]
_RUN, _SPRINT, _DIG = _MOVES[Action.RUN], _MOVES[Action.SPRINT], _MOVES[Action.DIG]
_PLACE, _PLACE_SPARE = _MOVES[Action.PLACE], _MOVES[Action.PLACE_SPARE]
_HEAL = {role: Move(Action.HEAL, caver=role) for role in Role}
_DIRECT = {role: Move(Action.DIRECT, caver=role) for role in Role}
#: Every way to write each action that a variant adds.
_ADDED = {
    action: [
        *_MOVES.get(action, {}).values(),
        *(Move(action, caver=role) for role in Role if action in (Action.GIVE, Action.USE)),
    ]
    for action in ADDED_BY
}
#: Well-formed moves. One spelt with plain strings is equal to its key, and finds the move made of enums.
WRITTEN: dict[Move | str, Move] = {
    move: move
    for moves in [
        *(it.values() for it in _MOVES.values()),
        _HEAL.values(),
        _DIRECT.values(),
        *_ADDED.values(),
    ]
    for move in moves
}
_WAY_PAST = {no.Flooded: _MOVES[Action.SWIM], no.TooNarrow: _MOVES[Action.SQUEEZE]}
_HIDE_COST = COSTS[Role.DIVER][Action.HIDE]
_SPRINTS, _DIVES, _DIRECTS, _DEMOLISHES, _REPELS = (
    next(role for role in Role if ability in role.abilities)
    for ability in (Ability.SPRINT, Ability.DIVE, Ability.DIRECT, Ability.DEMOLISH, Ability.REPEL)
)


def legal_moves(view: View) -> list[Move]:
    turn = view.turn
    if turn is None:
        return []
    if view.placing:
        return _placements(view, view.placing, view.cavers[turn.actor])
    role, _, at, health, hidden, _, uses_left = view.cavers[turn.actor][:7]
    if at is None:
        return [Move(Action.SURFACE, cell=cell) for cell in view.cave.of_kind(Kind.WATER)]
    ap = turn.ap
    moves = [END] if turn.exerted or turn.actor != turn.owner or not health else [END, EXERT]
    if view.variants:
        moves += _added_moves(view, view.cavers[turn.actor])
    if not (ap and health):
        return moves
    moves += on_the_ground(view.cave, at, role, min(ap, 2), view.tiles.left > 0)
    if ap >= _HIDE_COST and not hidden:
        moves.append(HIDE)
    for other in view.cavers:
        if other.at == at and other.health < MAX_HEALTH[other.role] and cost(role, _HEAL[other.role]) <= ap:
            moves.append(_HEAL[other.role])
    if role is _DIRECTS and not turn.has_directed:
        moves += [_DIRECT[them.role] for them in view.cavers if them.health and them.at and them.role != role]
    elif role is _DEMOLISHES and uses_left and ap >= Ability.DEMOLISH.points:
        moves += _legal_among(view, Action.DEMOLISH)
    elif role is _REPELS and view.nightmares:
        moves += _legal_among(view, Action.REPEL)
    return moves


def _placements(view: View, placing: Placing, caver: Caver) -> list[Move]:
    moves = [_PLACE[sides] for sides in placing.fits]
    moves += [_PLACE_SPARE[sides] for sides in placing.spare_fits]
    return [*moves, REDRAW] if caver.uses_left and not refusal(view, REDRAW) else moves


def _added_moves(view: View, caver: Caver) -> list[Move]:
    return [
        move
        for action, rule in ADDED_RULES.items()
        if ADDED_BY[action] in view.variants and rule.possible(view, caver)
        for move in _ADDED[action]
        if not refusal(view, move)
    ]


def _legal_among(view: View, action: Action) -> list[Move]:
    return [move for move in _MOVES[action].values() if not refusal(view, move)]


def on_the_ground(cave: Cave, at: Cell, role: Role, ap: int, can_draw: bool) -> list[Move]:
    """The moves that depend on the cave alone, and so can be remembered with it."""
    key = (at, role, ap, can_draw)
    moves: list[Move] | None = cave.memo.get(key)
    if moves is not None:
        return moves
    tile, costs = cave[at], COSTS[role]
    moves = cave.memo[key] = [_WALK[side] for side, _ in walking.walks(cave, at, role)]
    for side, _ in cave.open_ends_of(at) if can_draw else ():
        if not tile.bars(side):
            moves += (_REVEAL[side], _EXPLORE[side])
    if role is _SPRINTS:
        moves += [_SPRINT[path] for path, _ in _paths(cave, at, role, 2)]
    if ap >= costs[Action.RUN]:
        moves += [_RUN[path] for path, _ in _paths(cave, at, role, 3)]
        for side, beyond in cave.links(at):
            if (reason := walking.obstacle(cave[beyond], role)) and not tile.bars(side):
                moves += [past[side] for kind, past in _WAY_PAST.items() if isinstance(reason, kind)]
        if role is _DIVES and tile.kind is Kind.WATER:
            moves.append(DIVE)
    if ap >= costs[Action.DIG]:
        moves += [_DIG[side] for side, beyond in cave.links(at) if cave[beyond].rubble]
        moves += [DIG_HERE] if tile.rubble else []
    if ap >= costs[Action.ROPE] and tile.kind in (Kind.LEDGE, Kind.SLIDE) and not tile.rope:
        moves.append(ROPE)
    return moves


def _paths(cave: Cave, at: Cell, role: Role, most_steps: int) -> list[tuple[str, Cell]]:
    """Each way to walk, with where it ends, shortest first. The list grows as it is read."""
    paths: list[tuple[str, Cell]] = [*walking.walks(cave, at, role)]
    for path, cell in paths:
        if len(path) == most_steps:
            break
        for side, to in walking.walks(cave, cell, role):
            paths.append((path + side, to))
    return paths


#: From the refusal that says most about a position to the one that says least.
_TELLING = (
    also_no.NotInThisGame,
    also_no.CanOnlyCrawl,
    also_no.GearWhileDirected,
    also_no.NoItem,
    no.NotEnoughPoints,
    no.DeckEmpty,
    no.NeedsRope,
    no.Flooded,
    no.TooNarrow,
    no.BlockedByRubble,
    no.CanWalk,
)
_NOWHERE: dict[Action, Refusal] = {
    Action.REVEAL: no.NoOpenEnd(),
    Action.EXPLORE: no.NoOpenEnd(),
    Action.HEAL: no.NobodyToHeal(),
    Action.SWIM: no.NotFlooded(),
    Action.SQUEEZE: no.NotASqueeze(),
    Action.DIG: no.NoRubble(),
    Action.REPEL: no.NoNightmare(),
    Action.GIVE: also_no.NobodyToGiveTo(),
    Action.STRIKE: also_no.NoLeaper(),
}


def why_not(view: View, action: Action) -> Refusal | None:
    """Why an action cannot be taken in any direction or on any caver, or None if it can."""
    if action in NAMES_A_CAVER:
        candidates = [Move(action, caver=caver.role) for caver in view.cavers]
    elif action in _ADDED:
        candidates = _ADDED[action]
    elif action is Action.SURFACE:
        candidates = [Move(action, cell=cell) for cell in view.cave]
    else:
        # A Run or Sprint that fails in its first step fails in all, so the longer ones need no trying.
        written = _MOVES[action].values()
        candidates = [move for move in written if action in PLACEMENTS or len(move.sides) <= 1]
    reasons = [refusal(view, move) for move in candidates]
    if not all(reasons):
        return None
    if view.placing or not (view.active and view.active.at):
        return reasons[0]
    telling = (reason for kind in _TELLING for reason in reasons if isinstance(reason, kind))
    return next(telling, _NOWHERE.get(action, reasons[0]))
