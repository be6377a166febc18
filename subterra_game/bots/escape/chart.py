"""How far apart things are in one cave, as a guess at the AP that each caver would spend."""

from collections.abc import Callable, Iterable
from functools import cached_property
from heapq import heappop, heappush

from subterra_game.bots.escape import weights as w
from subterra_game.rules.escape import nightmares, walking
from subterra_game.rules.escape.pieces import SIDES, Ability, Cell, Kind, Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.grid import steps_between

UNREACHABLE = 500.0

Distances = dict[Cell, float]
_Steps = list[tuple[Cell, float]]


def _spread(starts: Iterable[Cell], steps_from: Callable[[Cell], _Steps]) -> Distances:
    """Dijkstra's shortest ways."""
    reached = dict.fromkeys(starts, 0.0)
    waiting = sorted((0.0, cell) for cell in reached)
    while waiting:
        so_far, cell = heappop(waiting)
        if so_far == reached[cell]:
            for beyond, cost in steps_from(cell):
                if (total := so_far + cost) < reached.get(beyond, UNREACHABLE):
                    reached[beyond] = total
                    heappush(waiting, (total, beyond))
    return reached


def _across(end: Cell, other: Cell) -> float:
    """Between open ends of two parts of a level's cave, which tiles may yet join."""
    return w.OTHER_PART + w.UNREVEALED * steps_between(end, other)


class _Ways(dict[Cell, _Steps]):
    """One caver's steps from each tile, to tiles and to open ends' cells, worked out when first wanted."""

    def __init__(self, chart: "Chart", role: Role, can_blast: bool) -> None:
        self._chart = chart
        self._role = role
        self._can_blast = can_blast
        abilities = role.abilities
        self._stride = w.SPRINTERS_STRIDE if Ability.SPRINT in abilities else w.STRIDE
        self._dig = w.RUBBLE / 2 if Ability.EXCAVATE in abilities else w.RUBBLE
        self._swims = Ability.AMPHIBIOUS in abilities
        self._pools = chart.cave.of_kind(Kind.WATER) if Ability.DIVE in abilities else []
        self._rope = {Role.CLIMBER: 1.0, Role.LEADER: w.ROPE * 0.75}.get(role, w.ROPE)
        self._haunting = {Role.SCOUT: 0.0, Role.BODYGUARD: 1.0}.get(role, w.NIGHTMARE_IN_THE_WAY)
        self._entering = {cell: self._to_enter(cell) for cell in chart.cave}

    def _to_enter(self, cell: Cell) -> float:
        tile = self._chart.cave[cell]
        cost = self._stride
        if obstacle := walking.obstacle(tile, self._role):
            cost = cost + self._dig if obstacle is walking.RUBBLE else w.SWIM_OR_SQUEEZE
        elif tile.kind is Kind.ROUGH:
            cost += w.ROUGH_GROUND
        elif tile.kind is Kind.WATER and not self._swims:
            cost += w.DRY_WATER
        return cost + self._haunting * self._chart.haunted.count(cell)

    def __missing__(self, cell: Cell) -> _Steps:
        steps = self[cell] = []
        cave, entering = self._chart.cave, self._entering
        if cell not in entering:
            return steps
        tile = cave[cell]
        ways = [(side, to, entering[to]) for side, to in cave.links(cell)]
        ways += [(side, to, self._chart.crowding[to]) for side, to in cave.open_ends_of(cell)]
        if self._can_blast:
            ways += [
                (side, to, entering[to] + w.BLAST) for side in SIDES if (to := side.of(cell)) in entering
            ]
        steps += [
            (to, cost + self._rope if tile.barred and tile.bars(side) else cost) for side, to, cost in ways
        ]
        if cell in self._pools:
            steps += [(pool, w.DIVE) for pool in self._pools]
        return steps


class Chart:
    """The distances in a view's cave, with its nightmares where they stand."""

    def __init__(self, view: View) -> None:
        self.cave = cave = view.cave
        self.haunted = [nightmare.at for nightmare in view.nightmares]
        #: The empty cell of each open end, and the tiles that open onto it.
        self.mouths: dict[Cell, list[Cell]] = {}
        for at in cave:
            for _, cell in cave.open_ends_of(at):
                self.mouths.setdefault(cell, []).append(at)
        #: How hemmed in each of those cells is.
        self.crowding = {
            cell: w.CROWDING * (sum(side.of(cell) in cave for side in SIDES) - 1) for cell in self.mouths
        }
        self.ends = list(self.crowding)
        self._can_draw = view.tiles.left > 0
        self._ways = {
            caver.role: _Ways(
                self, caver.role, Ability.DEMOLISH in caver.role.abilities and caver.uses_left > 0
            )
            for caver in view.cavers
        }
        self._distances: dict[tuple[Role, Cell], Distances] = {}
        self._to_ends: dict[tuple[Role, Cell], list[float]] = {}
        self._steps: dict[Cell, dict[Cell, int]] = {}
        self._gaps: dict[frozenset[Cell], Distances] = {}
        self._calmer: dict[object, Chart] = {}

    def calmer(self, view: View) -> "Chart":
        """For a view of the same cave with fewer nightmares."""
        if view.nightmares not in self._calmer:
            self._calmer[view.nightmares] = Chart(view)
        return self._calmer[view.nightmares]

    def distances(self, role: Role, at: Cell) -> Distances:
        """From a tile to every tile and open end that the caver can get to."""
        found = self._distances.get((role, at))
        if found is None:
            found = self._distances[role, at] = _spread([at], self._ways[role].__getitem__)
        return found

    def to_ends(self, role: Role, at: Cell) -> list[float]:
        """In the order of `ends`."""
        found = self._to_ends.get((role, at))
        if found is None:
            distances = self.distances(role, at)
            own = [end for end in self.ends if end in distances]
            found = self._to_ends[role, at] = [
                distances[cell]
                if cell in distances
                else min((distances[end] + _across(end, cell) for end in own), default=UNREACHABLE)
                for cell in self.ends
            ]
        return found

    def to_ends_from_new_tile(self, role: Role, at: Cell, explored: Cell) -> list[float]:
        distances = self.distances(role, at)
        ways = [
            distances[cell] + w.BACK_FROM_NEW_TILE if cell in distances else _across(explored, cell)
            for cell in self.ends
        ]
        ways[self.ends.index(explored)] = 0.0
        return ways

    def joined_to_exit(self, role: Role, at: Cell) -> bool:
        return not self.cave.exits.isdisjoint(self.distances(role, at))

    def to_exit(self, role: Role, at: Cell, from_end: Cell | None = None) -> float:
        """Over tiles yet to be revealed, if no others lead there. `from_end` is an end being explored."""
        distances = self.distances(role, at)
        direct = min([distances.get(cell, UNREACHABLE) for cell in self.cave.exits], default=UNREACHABLE)
        if direct < UNREACHABLE or not (self._can_draw and self.cave.exits):
            return direct
        gaps = self._gaps_to_exit(frozenset(cell for cell in distances if cell in self.cave))
        if from_end:
            return gaps.get(from_end, UNREACHABLE) - w.UNREVEALED
        ways = [distances[cell] + gaps[cell] for cell in self.ends if cell in distances and cell in gaps]
        return min(ways, default=UNREACHABLE)

    def _gaps_to_exit(self, own_part: frozenset[Cell]) -> Distances:
        """From the Exits outward over empty cells and other parts of the cave, but not through this one."""
        if own_part not in self._gaps:
            cave = self.cave
            columns, rows = (range(min(line) - 1, max(line) + 2) for line in zip(*cave, strict=True))

            def steps_from(cell: Cell) -> _Steps:
                return [
                    (to, w.STRIDE if to in cave else w.UNREVEALED)
                    for side in SIDES
                    if cell not in cave or side in cave[cell].open
                    if (to := side.of(cell)) not in own_part and to[0] in columns and to[1] in rows
                    if to not in cave or side.opposite in cave[to].open
                ]

            self._gaps[own_part] = _spread(cave.exits, steps_from)
        return self._gaps[own_part]

    def nightmare_steps(self, origin: Cell) -> dict[Cell, int]:
        """A nightmare's steps to every tile within its reach."""
        found = self._steps.get(origin)
        if found is None:
            rings = enumerate(nightmares.rings(self.cave, origin))
            found = self._steps[origin] = {cell: steps for steps, ring in rings for cell in ring}
        return found

    @cached_property
    def den_steps(self) -> dict[Cell, int]:
        """From the nearest den, for the tiles that have one within reach."""
        nearest: dict[Cell, int] = {}
        for den in self.cave.of_kind(Kind.DEN):
            for cell, steps in self.nightmare_steps(den).items():
                nearest[cell] = min(steps, nearest.get(cell, steps))
        return nearest
