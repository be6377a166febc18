"""Where a network can grow, and how far it is from a landmark."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache

from subterra_game.rules.grid import SIDES, Cell, Side, in_order
from subterra_game.rules.tunnels.board import Board, Landmark
from subterra_game.rules.tunnels.cards import SHAPES, Card
from subterra_game.rules.tunnels.state import Player, View


@cache
def openings(cell: Cell, sides: str) -> tuple[tuple[Cell, str], ...]:
    """The cells that those sides face, each with its own side that faces back."""
    return tuple((side.of(cell), side.opposite.value) for side in SIDES if side in sides)


@cache
def joining_shapes(card: Card, joins: str) -> tuple[str, ...]:
    """The turns of a tunnel that are open on at least one of those sides."""
    return tuple(shape for shape in SHAPES[card] if any(side in shape for side in joins))


def dug_cells(players: Sequence[Player]) -> set[Cell]:
    return {tunnel.at for player in players for tunnel in player.tunnels}


def free_cells(view: View) -> frozenset[Cell]:
    return view.board.diggable - dug_cells(view.players)


def ways_on(view: View, cell: Cell, sides: str) -> list[Side]:
    """Those sides of a tunnel on that cell that face diggable earth or a landmark."""
    worth_facing = free_cells(view).union(place for _, place in view.board.landmarks)
    return [side for side in SIDES if side in sides and side.of(cell) in worth_facing]


def unreached(players: Sequence[Player]) -> frozenset[Landmark]:
    """The landmarks whose prize is still to be won."""
    return frozenset(Landmark).difference(*[player.reached for player in players])


def ends_after(ends: Mapping[Cell, str], cell: Cell, sides: str, free: Collection[Cell]) -> dict[Cell, str]:
    """A network's ends once it takes in a cell that is open on those sides."""
    grown = dict(ends)
    grown.pop(cell, None)
    for faced, back in openings(cell, sides):
        if faced in free:
            grown[faced] = in_order(grown[faced] + back) if faced in grown else back
    return grown


def landmarks_faced(board: Board, cell: Cell, sides: str) -> list[Landmark]:
    faced = [other for other, _ in openings(cell, sides)]
    return [landmark for landmark, place in board.landmarks if place in faced]


@lru_cache(maxsize=256)
def tunnels_needed(target: Cell, free: frozenset[Cell]) -> Mapping[Cell, int]:
    """For each free cell with a way there, the fewest tunnels that reach the target, counting its own."""
    needed: dict[Cell, int] = {}
    edge, count = [target], 0
    while edge:
        count += 1
        beyond = []
        for cell in edge:
            for other, _ in openings(cell, "NESW"):
                if other in free and other not in needed:
                    needed[other] = count
                    beyond.append(other)
        edge = beyond
    return needed


def within_reach(board: Board, shaft: Cell, landmark: Landmark, tunnels: int) -> bool:
    """Whether so many tunnels can lead there, on a board where nothing is dug."""
    needed = tunnels_needed(board.place_of(landmark), board.diggable)
    return any(needed[cell] <= tunnels for cell, _ in openings(shaft, "NESW") if cell in needed)
