"""Whether the team will be out in time: counted once the Exit is in the cave, and estimated before."""

from collections.abc import Mapping
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.variants import charges
from subterra_game.rules.escape.ways import NoWay, Way, Ways

#: The tiles a turn that a team can keep up. A quicker start does not last, as the open ends draw apart.
_STEADY_SPEED = 0.9
#: And those that it can draw in a good round.
_TOP_SPEED = 1.5
#: Until a table has shown its own speed, it is taken to have kept that one for this many rounds.
_SUPPOSED_ROUNDS = 4
#: The way out grows by a turn for every so many tiles still to be drawn.
_TILES_A_TURN_OUT = 20
#: The rounds to spare from which a table is ahead.
_COMFORTABLE = 3


class Verdict(StrEnum):
    AHEAD = "ahead"
    ON_PACE = "on-pace"
    BEHIND = "behind"


class Pace(NamedTuple):
    #: The rounds in which to act before the first roll for Out of Time, this one included.
    rounds: int
    #: The slowest caver's turns to the open end where the team can gather soonest, and more for cave to come.
    way_out: int
    #: The tiles to draw in each round, with average luck, to leave time for the way out.
    tiles_a_round: int
    #: The rounds to spare at the table's speed; below 0 if it is late.
    spare_rounds: int
    #: Whether it has so far drawn `tiles_a_round` on average, and could go on so. Then it is not behind.
    keeping_up: bool = False

    @property
    def verdict(self) -> Verdict:
        if self.spare_rounds < 0 and not self.keeping_up:
            return Verdict.BEHIND
        return Verdict.AHEAD if self.spare_rounds >= _COMFORTABLE else Verdict.ON_PACE


def team_ways(view: View) -> dict[Role, Ways]:
    return {caver.role: Ways(view, caver.role) for caver in view.cavers}


def ways_out(view: View, ways: Mapping[Role, Ways] | None = None) -> dict[Role, Way | NoWay]:
    """Each caver's way to the Exit; empty until there is one. Pass `ways` if they are already searched."""
    if not view.cave.exits:
        return {}
    return {role: way for role, search in (ways or team_ways(view)).items() if (way := search.out())}


def pace(view: View, ways: Mapping[Role, Ways] | None = None) -> Pace | None:
    """How the search for the Exit, or for nests, stands. None if there is nothing to find in the deck."""
    tiles = view.tiles
    draws = _draws_to_the_exit(view) or charges.draws_to_the_nests(view)
    if draws is None:
        return None
    rounds = view.hazards.left + 1
    turns = _turns_to_get_back if view.cave.exits else _turns_to_gather
    way_out = turns(view, ways or team_ways(view)) + int(draws / _TILES_A_TURN_OUT)
    steady = _STEADY_SPEED * len(view.cavers)
    speed = min(steady, (len(tiles.seen) + _SUPPOSED_ROUNDS * steady) / (view.round - 1 + _SUPPOSED_ROUNDS))
    spare = rounds - way_out - ceil(draws / speed)
    needed = ceil(draws / max(1, rounds - way_out))
    keeping_up = needed <= _TOP_SPEED * len(view.cavers) and len(tiles.seen) >= needed * (view.round - 1)
    return Pace(rounds, way_out, needed, spare, keeping_up)


def _draws_to_the_exit(view: View) -> float | None:
    """Halfway between the best luck and the worst."""
    tiles = view.tiles
    if view.cave.exits or not tiles.exits_left() or not tiles.left:
        return None
    fewest = max(1, tiles.left - tiles.exit_depth + 1)
    most = tiles.left - tiles.exits_left() + 1
    return (fewest + most) / 2


def _turns_to_get_back(view: View, ways: Mapping[Role, Ways]) -> int:
    """A turn to set a charge, and then the longest way to the Exit."""
    return 1 + max((way.turns for way in ways_out(view, ways).values() if isinstance(way, Way)), default=0)


def _turns_to_gather(view: View, ways: Mapping[Role, Ways]) -> int:
    """Cavers who can reach no open end are left out, and so are the ends that fewer cavers can reach."""
    needs: dict[object, list[int]] = {}
    for search in ways.values():
        for cell, turns in search.turns().items():
            if cell not in view.cave:
                needs.setdefault(cell, []).append(turns)
    return max(min(needs.values(), key=lambda turns: (-len(turns), max(turns)), default=[0]))
