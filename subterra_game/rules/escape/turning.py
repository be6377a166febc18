"""Which way round a drawn tile is best, and what each of its sides would meet."""

from typing import NamedTuple

from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Kind, Side, in_order
from subterra_game.rules.escape.placing import must_stay_open
from subterra_game.rules.escape.state import Placing, View
from subterra_game.rules.grid import steps_between


class Rotation(NamedTuple):
    """One way to place a tile. The side that faces the revealer is in none of the three groups."""

    move: Move
    #: Sides that become open ends.
    open_ends: str
    #: Sides that connect to another tile.
    joins: str
    #: Sides that are open, but face a neighbour's wall.
    blind: str

    @property
    def sides(self) -> str:
        """The tile's open sides, as in `Placing.fits`."""
        return "".join(self.move.sides)

    @property
    def leads_on(self) -> str:
        return in_order(self.open_ends + self.joins)


def ranked_rotations(view: View, spare: bool = False) -> list[Rotation]:
    """The legal placements of the drawn tile, or of the spare, best first. Empty if no tile waits."""
    placing = view.placing
    if placing is None:
        return []
    action, fits = (Action.PLACE_SPARE, placing.spare_fits) if spare else (Action.PLACE, placing.fits)
    rotations = [_rotation(view, placing, Move(action, tuple(map(Side, sides)))) for sides in fits]
    return sorted(rotations, key=lambda rotation: _merit(view, placing, rotation), reverse=True)


def _rotation(view: View, placing: Placing, move: Move) -> Rotation:
    open_ends = joins = blind = ""
    for side in move.sides:
        beyond = view.cave.get(side.of(placing.cell))
        if beyond is None:
            open_ends += side
        elif side.opposite not in beyond.open:
            blind += side
        elif side is not placing.side.opposite:
            joins += side
    return Rotation(move, open_ends, joins, blind)


def _merit(view: View, placing: Placing, rotation: Rotation) -> tuple[int, ...]:
    """No side wasted on a wall; then open ends with room beyond them, while there is an Exit to find."""
    cave = view.cave.with_tile(placing.cell, placing.tile)
    ends = [Side(side).of(placing.cell) for side in rotation.open_ends]
    searching = must_stay_open(view) and placing.tile.kind is not Kind.EXIT
    outward = sum(cave.leads_outside(end, set()) for end in ends) if searching else 0
    room = sum(side.of(end) not in cave for end in ends for side in Side)
    from_the_start = sum(steps_between(end, next(iter(cave))) for end in ends)
    return -len(rotation.blind), outward, len(rotation.joins), room, from_the_start
