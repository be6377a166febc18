"""How a game begins: the fields of a record, and what is wrong with them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from subterra_game.rules.contract import SetupError
from subterra_game.rules.escape.pieces import (
    Cache,
    Card,
    Cell,
    Difficulty,
    Hazard,
    Item,
    Kind,
    Role,
    Side,
    Tile,
    Variant,
    in_order,
)

MOST_NIGHTMARES = 3
MOST_LEAPERS = 2
BOXED_DENS = 8
TEAM_SIZES = range(4, 7)
DIE_FACES = range(1, 7)
ORIGIN = (0, 0)
START_ONLY = ((ORIGIN, Tile(Kind.START, "NESW")),)
#: The kinds of tile that may have each of these fields.
ONLY_ON = {
    "flooded": (Kind.WATER,),
    "faces": (Kind.CAVE_IN,),
    "rubble": (Kind.CAVE_IN,),
    "barred": (Kind.LEDGE, Kind.SLIDE),
    "rope": (Kind.LEDGE, Kind.SLIDE),
}


class Member(NamedTuple):
    """A caver of the team. Without `at` and `health`: on the Start tile, at full health."""

    caver: Role
    at: Cell | None = None
    health: int | None = None
    item: Item | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides a game apart from its moves. Raises SetupError."""

    team: tuple[Member, ...]
    seed: int = 0
    difficulty: Difficulty = Difficulty.NORMAL
    #: Tiles already placed, oldest first.
    cave: tuple[tuple[Cell, Tile], ...] = START_ONLY
    nightmares: tuple[Cell, ...] = ()
    #: The decks, top first, or None to have them dealt from the seed.
    tiles: tuple[Tile, ...] | None = None
    hazards: tuple[Card, ...] | None = None
    #: The first rolls. The seed gives the rest.
    dice: tuple[int, ...] = ()
    #: The short cave.
    short: bool = False
    #: The index of the caver who starts with the token.
    first: int = 0
    variants: tuple[Variant, ...] = ()
    #: With gear: the items that new tiles may hold, and those that lie in the cave already.
    items: tuple[Item, ...] = ()
    caches: tuple[Cache, ...] = ()
    #: With charges: how many must be set, and the fuse in hazard cards. None is the usual number.
    charges: int | None = None
    fuse: int | None = None
    leapers: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        for faults in (_cave_faults, _team_faults, _deck_faults, _variant_faults, _charge_faults):
            for field, problem in faults(self):
                raise SetupError(field, problem)

    @property
    def start(self) -> Cell:
        """Where cavers with no place of their own begin."""
        starts = [cell for cell, tile in self.cave if tile.kind is Kind.START]
        return starts[0] if starts and ORIGIN not in starts else ORIGIN

    def tiles_of(self, kind: Kind) -> int:
        """How many there are in the cave and in a deck that is given."""
        return sum(tile.kind is kind for tile in (*dict(self.cave).values(), *(self.tiles or ())))


def team_of(roles: Iterable[Role]) -> tuple[Member, ...]:
    """A team that starts in the usual way."""
    return tuple(Member(role) for role in roles)


def variants_named(names: Iterable[str]) -> tuple[Variant, ...]:
    """Each once, in their usual order. Raises SetupError."""
    given = [names] if isinstance(names, str) else list(names)
    for name in given:
        if name not in list(Variant):
            raise SetupError("variants", f"unknown variant {name!r}; use any of: {', '.join(Variant)}")
    return tuple(variant for variant in Variant if variant in given)


def cavers_each(players: int) -> tuple[int, ...]:
    """How many cavers each player may lead, at a table of 1 to 6."""
    if not 1 <= players <= max(TEAM_SIZES):
        raise SetupError("players", f"a table has 1 to 6 players, not {players}")
    return tuple(TEAM_SIZES) if players == 1 else (2,) if players <= 3 else (1,)


def parse_card(text: str) -> Card:
    """Read `flood` or `flood x2`, in any letter case and spacing. Raises SetupError."""
    name = "".join(text.lower().split())
    for hazard in Hazard:
        if hazard is not Hazard.OUT_OF_TIME and name in (hazard, f"{hazard}x2"):
            return Card(hazard, 1 if name == hazard else 2)
    raise SetupError("hazards", f"unknown hazard {text[:40]!r}")


_Faults = Iterator[tuple[str, str]]


def _place(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def _cave_faults(setup: Setup) -> _Faults:
    cells: set[Cell] = set()
    for index, (cell, tile) in enumerate(setup.cave):
        if cell in cells:
            yield f"cave.{index}.at", f"the cell {_place(cell)} is given twice"
        cells.add(cell)
        yield from _tile_faults(f"cave.{index}", tile)
    if len(setup.nightmares) > MOST_NIGHTMARES:
        yield "nightmares", f"there are at most three nightmares, not {len(setup.nightmares)}"
    for index, cell in enumerate(setup.nightmares):
        if cell not in cells:
            yield f"nightmares.{index}", f"the nightmare at {_place(cell)} is off the cave"


def _tile_faults(field: str, tile: Tile) -> _Faults:
    for name, sides in (("open", tile.open), ("barred", tile.barred), ("blasted", tile.blasted)):
        if sides != in_order(sides):
            yield f"{field}.{name}", f"{sides!r} is not a list of sides in NESW order"
    for name, kinds in ONLY_ON.items():
        if getattr(tile, name) and tile.kind not in kinds:
            yield f"{field}.{name}", f"'{name}' is for {' and '.join(kinds)} tiles, not for {tile.kind}"
    for face in tile.faces:
        if face not in DIE_FACES:
            yield f"{field}.faces", f"a die shows 1 to 6, not {face}"


def _team_faults(setup: Setup) -> _Faults:
    size = len(setup.team)
    if setup.hazards is None and size not in TEAM_SIZES:
        yield "team", f"a team has 4 to 6 cavers (or 1 to 6 when 'hazards' is given), not {size}"
    if not 1 <= size <= max(TEAM_SIZES):
        yield "team", f"a team has 1 to 6 cavers, not {size}"
    if not 0 <= setup.first < size:
        yield "first", f"the first caver is one of 0 to {size - 1}, not {setup.first}"
    cells = {cell for cell, _ in setup.cave}
    listed = Counter(member.caver for member in setup.team)
    for index, (role, at, health, _) in enumerate(setup.team):
        if listed[role] > 1:
            yield "team", f"the {role} is given twice"
        if (cell := at or setup.start) not in cells:
            yield f"team.{index}.at", f"the {role} at {_place(cell)} is off the cave"
        if health is not None and not 0 <= health <= role.max_health:
            yield f"team.{index}.health", f"the {role}'s health is 0 to {role.max_health}, not {health}"


def _deck_faults(setup: Setup) -> _Faults:
    for index, tile in enumerate(setup.tiles or ()):
        if not tile.open:
            yield f"tiles.{index}.open", "a tile in the deck needs an open side"
        yield from _tile_faults(f"tiles.{index}", tile)
    for index, card in enumerate(setup.hazards or ()):
        if card.hazard is Hazard.OUT_OF_TIME or card.times not in (1, 2):
            yield f"hazards.{index}", f"unknown hazard '{card}'"
    for index, die in enumerate(setup.dice):
        if die not in DIE_FACES:
            yield f"dice.{index}", f"a die shows 1 to 6, not {die}"


def _variant_faults(setup: Setup) -> _Faults:
    given = {
        "items": (Variant.GEAR, setup.items),
        "caches": (Variant.GEAR, setup.caches),
        **{f"team.{index}.item": (Variant.GEAR, it.item) for index, it in enumerate(setup.team)},
        "charges": (Variant.CHARGES, setup.charges is not None),
        "fuse": (Variant.CHARGES, setup.fuse is not None),
        "leapers": (Variant.LEAPERS, setup.leapers),
    }
    for field, (variant, is_given) in given.items():
        if is_given and variant not in setup.variants:
            yield field, f"this is for the variant '{variant}', which is not among 'variants'"
    cave = dict(setup.cave)
    hoards = Counter(cache.at for cache in setup.caches)
    for index, (cell, _) in enumerate(setup.caches):
        if cell not in cave:
            yield f"caches.{index}.at", f"the cache at {_place(cell)} is off the cave"
        if hoards[cell] > 1:
            yield f"caches.{index}.at", f"the tile at {_place(cell)} has more than one cache"
    if len(setup.leapers) > MOST_LEAPERS:
        yield "leapers", f"there are at most {MOST_LEAPERS} leapers, not {len(setup.leapers)}"
    for index, cell in enumerate(setup.leapers):
        if cell not in cave:
            yield f"leapers.{index}", f"the leaper at {_place(cell)} is off the cave"


def _charge_faults(setup: Setup) -> _Faults:
    if Variant.CHARGES not in setup.variants:
        return
    if setup.charges is not None and setup.charges < 1:
        yield "charges", f"a team sets 1 charge or more, not {setup.charges}"
    if setup.fuse is not None and setup.fuse < 0:
        yield "fuse", f"a fuse lasts 0 hazard cards or more, not {setup.fuse}"
    cave = dict(setup.cave)
    has_room = setup.start in cave and Side.S in cave[setup.start].open and Side.S.of(setup.start) not in cave
    if not (has_room or setup.tiles_of(Kind.EXIT)):
        yield "cave", "there is no Exit, and no open end south of the Start to lay one"
    nests = setup.tiles_of(Kind.DEN) + (BOXED_DENS if setup.tiles is None else 0)
    if nests < (needed := setup.charges or 1):
        yield "charges", f"each charge needs a den; there are {nests} in the cave and the deck, not {needed}"
