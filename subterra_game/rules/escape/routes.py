"""The best way to each tile that a caver can reach this turn."""

from typing import NamedTuple

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape import walking
from subterra_game.rules.escape.costs import cost
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Ability, Cause, Caver, Cell, Kind, Side
from subterra_game.rules.escape.state import View

STEPPING = frozenset({Action.WALK, Action.RUN, Action.SPRINT, Action.SWIM, Action.SQUEEZE, Action.CRAWL})
_FATAL = 100


class Route(NamedTuple):
    """Routes compare from best to worst: the safest, then the cheapest, then the shortest."""

    #: The health that it can be expected to cost, in halves.
    danger: int
    cost: int
    steps: int
    #: How many moves it takes, and whether one is more than a Walk where a Walk would do.
    effort: tuple[int, bool]
    #: The tiles entered, in order. An Explore's empty cell comes last.
    cells: tuple[Cell, ...]
    moves: tuple[Move, ...]


_STAYING = Route(0, 0, 0, (0, False), (), ())


def cells_of(at: Cell, move: Move) -> tuple[Cell, ...]:
    cells = []
    for side in move.sides:
        at = side.of(at)
        cells.append(at)
    return tuple(cells)


def danger(view: View, caver: Caver, cell: Cell) -> int:
    """The health that entering a tile can be expected to cost, in halves."""
    if view.cave[cell].kind is Kind.EXIT or not caver.health:
        return 0
    met = [] if caver.has(Ability.STEALTHY) else [it.breed for it in view.nightmares if it.at == cell]
    bites = sum(breed.bite or caver.health for breed in met)
    return _FATAL if bites >= caver.health else 2 * bites + _danger_of_the_ground(view, caver, cell)


def _danger_of_the_ground(view: View, caver: Caver, cell: Cell) -> int:
    kind = view.cave[cell].kind
    if kind is Kind.GAS and view.gas and not caver.guarded(Cause.GAS):
        guarded = any(
            it.at == cell and it.has(Ability.SHIELD) and it.role != caver.role for it in view.cavers
        )
        return 0 if guarded else 4
    return 1 if kind is Kind.ROUGH and not caver.guarded(Cause.ROUGH) else 0


def routes(view: View) -> dict[Cell, Route]:
    """The best route to every other tile, and to every open end that can be Explored, with the AP in hand."""
    caver, turn = view.active, view.turn
    if caver is None or turn is None or caver.at is None or view.placing:
        return {}
    best: dict[Cell, Route] = {}
    by_cost: list[dict[Cell, Route]] = [{caver.at: _STAYING}, *({} for _ in range(turn.ap))]
    for spent, reached in enumerate(by_cost[:-1]):
        for at, route in reached.items():
            cavers = tuple(it.moved_to(at) if it is caver else it for it in view.cavers)
            for move in legal_moves(view._replace(cavers=cavers, turn=turn.with_ap(turn.ap - spent))):
                explores = move.action is Action.EXPLORE
                if explores or move.action in STEPPING:
                    longer = _extended(view, caver, route, at, move)
                    for table in [best] if explores else [best, by_cost[longer.cost]]:
                        table[longer.cells[-1]] = min(longer, table.get(longer.cells[-1], longer))
    best.pop(caver.at, None)
    return best


def _extended(view: View, caver: Caver, route: Route, at: Cell, move: Move) -> Route:
    cells = cells_of(at, move)
    hurried = len(cells) == 1 and move.action in (Action.RUN, Action.SPRINT)
    return Route(
        route.danger + sum(danger(view, caver, cell) for cell in cells if cell in view.cave),
        route.cost + cost(caver.role, move),
        route.steps + len(cells),
        (route.effort[0] + 1, route.effort[1] or hurried),
        route.cells + cells,
        (*route.moves, move),
    )


def why_unreachable(view: View, cell: Cell) -> Refusal:
    """Why `routes` has no way to a cell."""
    caver = view.active
    if caver is None or caver.at is None or view.placing:
        return refusal(view, Move(Action.WALK, (Side.N,))) or no.OutOfReach()
    side = next((side for side in Side if side.of(caver.at) == cell), None)
    if side is None:
        return no.OutOfReach()
    action = Action.EXPLORE
    if not caver.health:
        action = Action.CRAWL
    elif cell in view.cave:
        in_the_way = walking.obstacle(view.cave[cell], caver.role)
        swims, squeezes = in_the_way is walking.FLOODED, in_the_way is walking.TOO_NARROW
        action = Action.SWIM if swims else Action.SQUEEZE if squeezes else Action.WALK
    return refusal(view, Move(action, (side,))) or no.OutOfReach()
