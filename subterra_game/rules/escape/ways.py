"""A caver's way to any tile or open end, over as many turns as it takes.

A way supposes that the cave, the nightmares and the other cavers stay as they are, and that every check
passes. It uses no Exert, Direct, Demolish, Repel, Strike, Drag or item: those are for the table to choose.
"""

from collections.abc import Iterator
from enum import StrEnum
from fractions import Fraction
from heapq import heappop, heappush
from typing import NamedTuple

from subterra_game.rules.escape.actions import ENDS_THE_TURN, takes_a_check
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.costs import COSTS
from subterra_game.rules.escape.forecast import ALWAYS, NEVER, Risk, check_odds
from subterra_game.rules.escape.listing import on_the_ground
from subterra_game.rules.escape.moves import END, Action, Move
from subterra_game.rules.escape.pieces import SIDES, Ability, Cause, Caver, Cell, Kind, Role, Side
from subterra_game.rules.escape.rounds import TURN_AP, still_to_play, turn_ap
from subterra_game.rules.escape.routes import STEPPING, cells_of
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants.crawl import crawls
from subterra_game.rules.escape.variants.registry import variants_of
from subterra_game.rules.escape.walking import GAS_DAMAGE
from subterra_game.rules.grid import steps_between

_LABOURS = frozenset({Action.DIG, Action.SWIM, Action.SQUEEZE, Action.ROPE, Action.DIVE})


class Leg(NamedTuple):
    """One turn of a way. It has no moves if the caver must wait, and never holds `end`."""

    moves: tuple[Move, ...]
    #: The cells entered, in order. Surfacing enters a cell that is not next to the one before.
    cells: tuple[Cell, ...]


class Labour(NamedTuple):
    """A Dig, Swim, Squeeze, Rope or Dive, and the tile that calls for it."""

    action: Action
    at: Cell


class Way(NamedTuple):
    #: A leg for each turn, from the one in progress or else the caver's next. No legs: already there.
    legs: tuple[Leg, ...]
    #: The moves that can be made at once: none unless the caver is the one to move. They stop at a Rope
    #: that takes a check.
    now: tuple[Move, ...]
    labours: tuple[Labour, ...]
    #: From rough ground and the present leak; not from cards to come, or a tile yet to be drawn.
    risk: Risk
    #: The chance that every Rope holds at the first try. Each failure costs a turn.
    ropes_hold: Fraction
    #: How many hazard cards are drawn before the caver arrives.
    rounds: int
    #: Whether the caver arrives before the next roll for Out of Time.
    in_time: bool

    @property
    def turns(self) -> int:
        return len(self.legs)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Every cell entered. The way to an open end finishes with an Explore into its empty cell."""
        return tuple(cell for leg in self.legs for cell in leg.cells)


class Block(StrEnum):
    WALL = "wall"
    NIGHTMARE = "nightmare"
    UNCONSCIOUS = "unconscious"
    LOST = "lost"
    #: An open end, with no tile left to draw.
    DECK_EMPTY = "deck-empty"
    #: Neither a tile nor an open end.
    ROCK = "rock"


class NoWay(NamedTuple):
    block: Block
    #: The nightmare's tile, the tile on the near side of the wall, or else the caver's or the goal.
    at: Cell
    #: Which side of `at` the wall is on.
    side: Side | None = None


class _Spot(NamedTuple):
    """A point in the search."""

    #: None while diving.
    at: Cell | None
    ap: int
    #: The tiles dug or roped since the last step.
    cleared: frozenset[Cell]
    #: The turns that the caver has left in this round, this one included: a leak ends with the round.
    early: int
    #: The health that the leak has not taken. It matters only while `early`.
    breath: int


class _Price(NamedTuple):
    """Ways compare from best to worst: the soonest, the safest, the one that leaves most AP, the shortest."""

    ends: int
    danger: int
    spent: int
    steps: int
    #: The turns for which steps are put off. Of two equal ways, the one that gets further first is better.
    delay: int
    moves: int


class _Trail(NamedTuple):
    """The last move of a way, with the trail that it extends."""

    spot: _Spot
    move: Move
    cells: tuple[Cell, ...]
    before: "_Trail | None"


_UNCLEARED: frozenset[Cell] = frozenset()


class Ways:
    """One search from where a caver stands. Keep it while the view lasts, and ask it for any cell."""

    def __init__(self, view: View, role: Role, *, exerting: bool = False) -> None:
        """If `exerting`, the first turn has the AP of an Exert as well. The ways leave that move out."""
        self._view, self._exerting = view, exerting
        self._caver = caver = view.caver(role)
        self._early = _turns_this_round(view, caver)
        hunters = view.nightmares if caver.health and not caver.has(Ability.STEALTHY) else ()
        self._deadly = {nightmare.at for nightmare in hunters} - view.cave.exits
        self._rough = _harmful(view, caver, Kind.ROUGH, Cause.ROUGH)
        guarded = {it.at for it in view.cavers if it.has(Ability.SHIELD) and it.role is not role}
        self._leaking = _harmful(view, caver, Kind.GAS, Cause.GAS) - guarded if view.gas else set()
        self._caves = {_UNCLEARED: view.cave}
        self._best: dict[Cell, _Trail] = {}
        self._turn_ap = TURN_AP if caver.health else turn_ap(view, caver) or 0
        if self._turn_ap:
            self._search()

    def to(self, cell: Cell) -> Way | NoWay:
        """The way to a tile, or to the empty cell beyond an open end."""
        trail = self._best.get(cell)
        return self._way(trail) if trail else self._why_not(cell)

    def turns(self) -> dict[Cell, int]:
        """How many turns it takes to each cell that has a way."""
        return {cell: self._way(trail).turns for cell, trail in self._best.items()}

    def out(self) -> Way | NoWay | None:
        """The way to the nearest Exit, or None while there is none in the cave."""
        exits = self._view.cave.exits
        # Cells are found from best to worst.
        nearest = next((cell for cell in self._best if cell in exits), min(exits, default=None))
        return None if nearest is None else self.to(nearest)

    def _search(self) -> None:
        view, caver = self._view, self._caver
        start = _Spot(
            caver.at, _points_in_hand(view, caver) + self._exerting, _UNCLEARED, self._early, caver.health
        )
        # The game ends when the last caver on their feet stops on the Exit.
        others_inside = any(it.health and not view.on_exit(it) for it in view.cavers if it is not caver)
        goes_on = others_inside or any(it.puts_off_the_end(view) for it in variants_of(view))
        last_stops = frozenset() if goes_on else view.cave.exits
        prices = {start: _Price(0, 0, 0, 0, 0, 0)}
        frontier = [(prices[start], 0, _Trail(start, END, (), None))]
        found = 0
        while frontier:
            price, _, trail = heappop(frontier)
            spot = trail.spot
            if price > prices[spot]:
                continue
            if spot.at is not None:
                self._best.setdefault(spot.at, trail)
                if spot.at not in view.cave or spot.at in last_stops:
                    continue
            for move, cells, then, danger in self._onward(spot):
                ends = move.action in ENDS_THE_TURN
                dearer = _Price(
                    # To surface is to arrive, so that turn is counted when the next begins.
                    price.ends + (ends and move.action is not Action.SURFACE),
                    price.danger + danger,
                    price.spent + (spot.ap if ends else spot.ap - then.ap),
                    price.steps + len(cells),
                    price.delay + price.ends * len(cells),
                    price.moves + 1,
                )
                if then not in prices or dearer < prices[then]:
                    prices[then] = dearer
                    found += 1
                    heappush(frontier, (dearer, found, _Trail(then, move, cells, trail)))

    def _onward(self, spot: _Spot) -> Iterator[tuple[Move, tuple[Cell, ...], _Spot, int]]:
        """Each useful move from a spot: the cells that it enters, where it leads, and its danger."""
        at, ap, cleared, early, breath = spot
        caver = self._caver
        if at is None:
            for cell in self._view.cave.of_kind(Kind.WATER):
                if cell not in self._deadly:
                    yield Move(Action.SURFACE, cell=cell), (cell,), spot._replace(at=cell, ap=0), 0
            return
        rested = _Spot(at, self._turn_ap, cleared, max(0, early - 1), breath if early > 1 else 0)
        yield END, (), rested, 0
        cave, costs = self._caves[cleared], COSTS[caver.role]
        for move in self._moves(cave, at, ap) if ap else ():
            action = move.action
            left = ap - costs[action]
            if action in STEPPING or action is Action.EXPLORE:
                cells = cells_of(at, move)
                if at in cells or len(set(cells)) < len(cells) or not self._deadly.isdisjoint(cells):
                    continue
                gassed = GAS_DAMAGE * len(self._leaking.intersection(cells)) if early else 0
                if not gassed or gassed < breath:
                    danger = 2 * gassed + len(self._rough.intersection(cells))
                    yield move, cells, _Spot(cells[-1], left, _UNCLEARED, early, breath - gassed), danger
            elif action is Action.DIVE:
                yield move, (), rested._replace(at=None, ap=0, cleared=_UNCLEARED), 0
            elif action is Action.ROPE or (action is Action.DIG and move.sides):
                site = move.sides[0].of(at) if move.sides else at
                self._caves.setdefault(cleared | {site}, _cleared(cave, site, action))
                danger = int(takes_a_check(caver, action))
                yield move, (), _Spot(at, left, cleared | {site}, early, breath), danger

    def _moves(self, cave: Cave, at: Cell, ap: int) -> list[Move]:
        if not self._caver.health:
            return crawls(cave, at)
        return on_the_ground(cave, at, self._caver.role, min(ap, 2), self._view.tiles.left > 0)

    def _way(self, last: _Trail) -> Way:
        view, caver = self._view, self._caver
        legs: list[Leg] = []
        labours: list[Labour] = []
        healths = {caver.health: ALWAYS}
        for spot, trail in _from_the_start(last):
            move = trail.move
            moves, cells = legs.pop() if legs else ((), ())
            legs.append(Leg(moves if move is END else (*moves, move), cells + trail.cells))
            if move.action in (Action.END, Action.DIVE):
                legs.append(Leg((), ()))
            if move.action in _LABOURS:
                assert spot.at is not None
                labours.append(Labour(move.action, move.sides[0].of(spot.at) if move.sides else spot.at))
            for cell in trail.cells:
                if spot.early and cell in self._leaking:
                    healths = _harmed(healths, GAS_DAMAGE, ALWAYS)
                elif cell in self._rough:
                    healths = _harmed(healths, 1, 1 - check_odds(caver))
        rounds = max(0, len(legs) - self._early) if legs else 0
        return Way(
            tuple(legs),
            self._playable(legs[0].moves) if legs else (),
            tuple(labours),
            Risk(1 - healths.get(caver.health, NEVER), healths.get(0, NEVER) if caver.health else NEVER),
            check_odds(caver) ** sum(takes_a_check(caver, labour.action) for labour in labours),
            rounds,
            in_time=rounds <= view.hazards.left,
        )

    def _playable(self, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        if self._view.active is not self._caver or self._view.placing:
            return ()
        checks = (index + 1 for index, move in enumerate(moves) if takes_a_check(self._caver, move.action))
        return moves[: next(checks, None)]

    def _why_not(self, goal: Cell) -> NoWay:
        view, caver = self._view, self._caver
        if not caver.conscious:
            return NoWay(Block.LOST if caver.lost else Block.UNCONSCIOUS, caver.at or goal)
        if goal not in view.cave:
            if not _approaches(view.cave, goal):
                return NoWay(Block.ROCK, goal)
            if not view.tiles.left:
                return NoWay(Block.DECK_EMPTY, goal)
        beyond = _joined_to(view.cave, goal)
        for cell in beyond:
            if cell in self._deadly and any(it in self._best for it in _approaches(view.cave, cell)):
                return NoWay(Block.NIGHTMARE, cell)
        walls = [(cell, side) for cell in self._best if cell in view.cave for side in SIDES]
        at, side = min(
            walls,
            key=lambda wall: (wall[1].of(wall[0]) not in beyond, steps_between(wall[1].of(wall[0]), goal)),
            default=(goal, None),
        )
        return NoWay(Block.WALL, at, side)


def _harmful(view: View, caver: Caver, kind: Kind, cause: Cause) -> set[Cell]:
    return set(view.cave.of_kind(kind)) if caver.health and not caver.guarded(cause) else set()


def _turns_this_round(view: View, caver: Caver) -> int:
    turn = view.turn
    if turn is None:
        return 0
    return (caver.order in (turn.owner, turn.actor)) + (caver.order in still_to_play(view, turn.owner))


def _points_in_hand(view: View, caver: Caver) -> int:
    turn = view.turn
    if turn and caver.order in (turn.actor, turn.owner):
        return turn.ap if caver.order == turn.actor else turn.owner_ap
    return turn_ap(view, caver) or 0


def _cleared(cave: Cave, site: Cell, action: Action) -> Cave:
    tile = cave[site]
    return cave.with_tile(
        site, tile._replace(rope=True) if action is Action.ROPE else tile._replace(rubble=False)
    )


def _from_the_start(trail: _Trail) -> list[tuple[_Spot, _Trail]]:
    """Each move of a trail, with the spot that it is made from."""
    steps = []
    while trail.before:
        steps.append((trail.before.spot, trail))
        trail = trail.before
    return steps[::-1]


def _harmed(healths: dict[int, Fraction], amount: int, chance: Fraction) -> dict[int, Fraction]:
    after: dict[int, Fraction] = {}
    for health, odds in healths.items():
        for then, share in ((health, 1 - chance), (max(0, health - amount), chance)):
            after[then] = after.get(then, NEVER) + odds * share
    return after


def _approaches(cave: Cave, cell: Cell) -> list[Cell]:
    """The tiles that lead into a cell."""
    if cell in cave:
        return [beyond for _, beyond in cave.links(cell)]
    return [near for side in SIDES if (near := side.of(cell)) in cave and side.opposite in cave[near].open]


def _joined_to(cave: Cave, goal: Cell) -> dict[Cell, None]:
    """A cell and all that no wall parts from it, nearest first."""
    cells, joined = [goal], {goal: None}
    for cell in cells:
        further = [near for near in _approaches(cave, cell) if near not in joined]
        cells += further
        joined |= dict.fromkeys(further)
    return joined
