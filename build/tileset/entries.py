"""The tileset's tiles. Maps hold their numbers, so a tile never moves: new ones go at the end."""

from collections.abc import Iterator
from typing import NamedTuple

from subterra_game.rules.escape import box
from subterra_game.rules.escape.pieces import Kind, Role, Tile
from subterra_game.rules.tunnels.board import Landmark

COLUMNS = 10

_FIRST_CAVERS = 8  # The nightmare follows these, so any later caver goes at the end.
#: Not read from the shipped items, which may change. A cache's property may name any item.
_CACHES = (
    *("first-aid", "salts", "chocolate", "flare", "smoke", "lifeline"),
    *("ladder", "spade", "dynamite", "helmet", "air-tank", "boots"),
)
_SHAPES = box.DEAD_END, box.STRAIGHT, box.CORNER, box.TEE, box.CROSS
_CAVE_INS = (
    *(Tile(Kind.CAVE_IN, box.STRAIGHT, faces=faces) for faces in ((1, 2), (3, 4), (5, 6))),
    Tile(Kind.CAVE_IN, box.CROSS, faces=(2, 5)),
    *(tile for tile in box.CAVE_TILES if tile.kind is Kind.CAVE_IN),
)


class Token(NamedTuple):
    """Anything but a cave tile: its class in Tiled, and the property that says which one it is."""

    kind: str
    key: str = ""
    which: str | int = ""


Entry = Tile | Token


def _in_every_shape(kind: Kind, flooded: bool = False) -> list[Entry]:
    return [Tile(kind, shape, flooded=flooded) for shape in _SHAPES]


def _groups() -> Iterator[list[Entry]]:
    yield _in_every_shape(Kind.PLAIN) + _in_every_shape(Kind.START)
    yield _in_every_shape(Kind.WATER) + _in_every_shape(Kind.WATER, flooded=True)
    yield _in_every_shape(Kind.GAS) + _in_every_shape(Kind.DEN)
    yield _in_every_shape(Kind.ROUGH) + _in_every_shape(Kind.EXIT)
    yield [
        *(Tile(Kind.SQUEEZE, shape) for shape in (box.STRAIGHT, box.CORNER)),
        *(
            Tile(kind, box.STRAIGHT, "N", rope=rope)
            for kind in (Kind.LEDGE, Kind.SLIDE)
            for rope in (False, True)
        ),
        *_CAVE_INS,
        *(tile._replace(rubble=True) for tile in _CAVE_INS),
    ]
    cavers = [Token("caver", "caver", role.value) for role in Role]
    yield [*cavers[:_FIRST_CAVERS], Token("nightmare")]
    yield [Token("caver", "caver", place) for place in range(1, 7)]
    yield [
        *(Token("shaft", "seat", seat) for seat in range(1, 5)),
        *map(Token, ("boulder", "crystal", "soil")),
    ]
    yield [Token("landmark", "landmark", landmark.value) for landmark in Landmark]
    yield [*(Token("cache", "item", item) for item in _CACHES), Token("leaper")]
    yield [*cavers[_FIRST_CAVERS:]]


def numbered_entries() -> dict[int, Entry]:
    """By their id in the tileset. Each group starts a row."""
    entries: dict[int, Entry] = {}
    for group in _groups():
        first = (max(entries, default=-1) // COLUMNS + 1) * COLUMNS
        entries.update(enumerate(group, first))
    return entries
