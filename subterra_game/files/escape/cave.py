"""The cave and the pieces on it, from what a map shows. Cells are Tiled's."""

from collections.abc import Iterable
from typing import NamedTuple

from subterra_game.files.escape import vocabulary
from subterra_game.files.schema import unknown, word
from subterra_game.files.text import quoted
from subterra_game.files.tiled import limits
from subterra_game.files.tiled.drawing import Stamp
from subterra_game.files.tiled.problems import LimitError, Problems
from subterra_game.files.tiled.vocabulary import count_in, faults_in, member_of, switch
from subterra_game.rules.escape.pieces import Cell, Kind, Role, Tile
from subterra_game.rules.escape.setup import MOST_NIGHTMARES, ONLY_ON, TEAM_SIZES

_TEAM_PLACES = range(1, max(TEAM_SIZES) + 1)


class Marker(NamedTuple):
    """Where a caver begins."""

    #: A caver, or a place in the team, from 1.
    who: Role | int
    stamp: Stamp
    health: int | None

    def __str__(self) -> str:
        return f"the {self.who}" if isinstance(self.who, Role) else f"caver {self.who}"


class DrawnCave(NamedTuple):
    #: Row by row, so that the order does not depend on how the map was saved.
    tiles: dict[Cell, Tile]
    #: The layer of each tile, and of each that could not be read.
    layers: dict[Cell, str]
    markers: dict[Role | int, Marker]
    nightmares: list[Cell]


def read_cave(stamps: Iterable[Stamp], problems: Problems) -> DrawnCave:
    in_rows = sorted(stamps, key=lambda stamp: stamp.cell[::-1])
    on_top = {stamp.cell: stamp for stamp in in_rows if not vocabulary.is_piece(stamp.kind)}
    if len(on_top) > limits.MOST_TILES:
        raise LimitError(limits.TOO_MANY_TILES)
    cave = DrawnCave({}, {cell: stamp.layer for cell, stamp in on_top.items()}, {}, [])
    for cell, stamp in on_top.items():
        _check_properties(stamp, vocabulary.TILE_PROPERTIES, problems)
        with problems.at(stamp.layer, cell):
            cave.tiles[cell] = _tile(stamp)
    for stamp in in_rows:
        if vocabulary.is_piece(stamp.kind) and stamp.kind not in vocabulary.VARIANT_PIECES:
            with problems.at(stamp.layer, stamp.cell):
                _add_piece(cave, stamp, problems)
    return cave


def _check_properties(stamp: Stamp, known: tuple[str, ...], problems: Problems) -> None:
    for message in faults_in(stamp.properties, known):
        problems.add(message, stamp.layer, stamp.cell)


def _tile(stamp: Stamp) -> Tile:
    given = stamp.properties
    tile = Tile(
        member_of(Kind, "tile class", stamp.kind),
        stamp.as_shown(_sides(given.get("open", ""))),
        stamp.as_shown(_sides(given.get("barred", ""))),
        tuple(sorted(set(vocabulary.dice_in(given.get("faces", ""))))),
        flooded=switch(given.get("flooded", "")),
        rubble=switch(given.get("rubble", "")),
        rope=switch(given.get("rope", "")),
    )
    for name, kinds in ONLY_ON.items():
        if getattr(tile, name) and tile.kind not in kinds:
            raise ValueError(f'"{name}" is for {" and ".join(kinds)} tiles, not for {tile.kind}')
    if not set(tile.barred) <= set(tile.open):
        raise ValueError('"barred" must be one of the open sides')
    return tile


def _sides(text: str) -> str:
    sides = "".join(text.upper().replace(",", " ").split())
    if not set(sides) <= set("NESW"):
        raise ValueError(f"sides are written with the letters N, E, S and W, not as {quoted(text)}")
    return sides


def _add_piece(cave: DrawnCave, stamp: Stamp, problems: Problems) -> None:
    if stamp.kind not in vocabulary.PIECES:
        raise unknown("class", stamp.kind, vocabulary.PIECES)
    if stamp.kind == vocabulary.NIGHTMARE:
        name = "this nightmare"
        if len(cave.nightmares) == MOST_NIGHTMARES:
            raise ValueError("there are at most three nightmares; remove this one")
        cave.nightmares.append(stamp.cell)
    else:
        _check_properties(stamp, vocabulary.CAVER_PROPERTIES, problems)
        marker = _marker(stamp)
        name = str(marker)
        if marker.who in cave.markers:
            raise ValueError(f"{name} is on the map twice")
        cave.markers[marker.who] = marker
    if stamp.cell not in cave.layers:
        raise off_the_cave(name, stamp, cave)


def off_the_cave(name: str, stamp: Stamp, cave: DrawnCave) -> ValueError:
    # A layer holds one tile in each cell, so painting a piece on the cave's own rubs out what was there.
    rubbed_out = stamp.painted and stamp.layer in cave.layers.values()
    fix = "paint a tile here, and put pieces on another layer" if rubbed_out else "move it onto a tile"
    return ValueError(f"{name} is off the cave; {fix}")


def _marker(stamp: Stamp) -> Marker:
    named = word(stamp.properties.get("caver") or stamp.name)
    who: Role | int = (
        count_in(named, _TEAM_PLACES, "a place in the team")
        if named.isdecimal()
        else member_of(Role, "caver", named)
    )
    most = who.max_health if isinstance(who, Role) else min(role.max_health for role in Role)
    health = stamp.properties.get("health", "").strip()
    return Marker(who, stamp, count_in(health, range(most + 1), "health") if health else None)
