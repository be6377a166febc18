"""Checks that a level's cavers could get to the Exit, the nests and the caches, given time and luck."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from subterra_game.files.escape.cave import DrawnCave, Marker
from subterra_game.files.escape.decks import TileDeck
from subterra_game.files.escape.extras import Extras, nests_in
from subterra_game.files.escape.items import item_named
from subterra_game.files.escape.reach import Reach
from subterra_game.files.tiled.problems import Problems
from subterra_game.rules.escape.pieces import Ability, Cell, Effect, Kind, Role, Variant
from subterra_game.rules.escape.variants.charges import NEEDED, NEEDED_IN_A_SHORT_CAVE

#: Each one that counts is another search of the whole map.
_MOST_DYNAMITE = 3


class _Caver(NamedTuple):
    at: Cell
    dives: bool
    marker: Marker | None


class WayCheck:
    """Cells are Tiled's."""

    def __init__(
        self,
        cave: DrawnCave,
        start: Cell,
        roles: Sequence[Role],
        sizes: range,
        deck: TileDeck,
        extras: Extras,
        problems: Problems,
    ) -> None:
        self._cave, self._start, self._fewest = cave, start, sizes[0]
        self._deck, self._extras, self._problems = deck, extras, problems
        self._reach = Reach(cave.tiles, len(deck.places))
        self._caches = {(x + start[0], y + start[1]): name for (x, y), name in extras.caches}
        self._team = [self._caver(place, roles) for place in range(1, sizes[-1] + 1)]
        self._blasts = (Ability.DEMOLISH.uses or 0) if Role.ENGINEER in roles else 0
        self._add_dynamite()

    def run(self, short: bool) -> None:
        self._check_exit()
        if Variant.CHARGES in self._extras.variants:
            self._check_nests(NEEDED_IN_A_SHORT_CAVE if short else NEEDED)
        for cell in self._out_of_reach(self._caches):
            cause = f"the {self._caches[cell]} cannot be reached; join the passages to it"
            self._problems.remark(cause, self._cave.layers[cell], cell)

    def _caver(self, place: int, roles: Sequence[Role]) -> _Caver:
        role = roles[place - 1] if roles else None
        marker = self._cave.markers.get(role or place) or self._cave.markers.get(place)
        at = marker.stamp.cell if marker and marker.stamp.cell in self._cave.tiles else self._start
        return _Caver(at, role is Role.DIVER, marker)

    def _add_dynamite(self) -> None:
        """That in a cache counts once it can be reached."""
        lying = [cell for cell, name in self._caches.items() if _blasts(name)]
        held = sum(_blasts(name) for _, name in self._extras.held)
        for counted in range(_MOST_DYNAMITE):
            if held + len(lying) - len(self._out_of_reach(lying)) <= counted:
                return
            self._blasts += 1

    def _check_exit(self) -> None:
        exits, layers = self._painted(Kind.EXIT), self._cave.layers
        if not exits and not self._deck.has_exit:
            self._problems.add('there is no Exit; paint one, or list "exit" in the map property "tiles"')
            return
        beginnings = {(at, dives) for at, dives, _ in self._team}
        stuck = {beginning for beginning in beginnings if not self._gets_out(*beginning)}
        for at, dives, marker in self._team:
            if (at, dives) not in stuck:
                continue
            source = f"where {marker} begins" if at != self._start else "the Start"
            if exits:
                cause = f"the Exit cannot be reached from {source} at {at[0]},{at[1]}"
                self._problems.add(f"{cause}; join the passages between them", layers[exits[0]], exits[0])
            else:
                cause = f"the Exit is in the deck, but no open end can be reached from {source}"
                self._problems.add(cause, layers[at], at)
        always_there = self._team[: self._fewest]
        if all(at in exits or (marker and marker.health == 0) for at, _, marker in always_there):
            self._problems.add(
                "the game would be over at once: every caver begins on the Exit or unconscious"
            )

    def _gets_out(self, at: Cell, dives: bool) -> bool:
        tiles = map(self._cave.tiles.get, self._reach.cells([at], self._blasts, dives))
        return any(tile.kind is Kind.EXIT if tile else self._deck.has_exit for tile in tiles)

    def _check_nests(self, usual: int) -> None:
        painted, in_deck = self._painted(Kind.DEN), nests_in(self._deck)
        needed = self._extras.charges or min(usual, len(painted) + in_deck)
        if len(painted) + in_deck < needed:
            return  # `read_extras` has said so.
        cut_off = self._out_of_reach(painted)
        can_draw = in_deck and any(cell not in self._cave.tiles for cell in self._cells())
        found = len(painted) - len(cut_off) + (in_deck if can_draw else 0)
        if found >= needed:
            return
        shortfall = f"which leaves {found} for {needed} charges" if needed > 1 else "and the charge needs one"
        for cell in cut_off:
            cause = f"this nest cannot be reached, {shortfall}; join the passages to it"
            self._problems.add(cause, self._cave.layers[cell], cell)
        if in_deck and not can_draw:
            self._problems.add(f"no open end leads to the nests in the deck, {shortfall}; paint den tiles")

    def _painted(self, kind: Kind) -> list[Cell]:
        return [cell for cell, tile in self._cave.tiles.items() if tile.kind is kind]

    def _cells(self) -> Iterator[Cell]:
        """Where anyone could get to."""
        for dives in (False, True):
            starts = [caver.at for caver in self._team if caver.dives is dives]
            yield from self._reach.cells(starts, self._blasts, dives)

    def _out_of_reach(self, cells: Iterable[Cell]) -> list[Cell]:
        left, reached = dict.fromkeys(cells), self._cells()
        while left and (cell := next(reached, None)):
            left.pop(cell, None)
        return list(left)


def _blasts(item: str) -> bool:
    return item_named(item).effect is Effect.BLAST
