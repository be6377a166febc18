"""Escape's pieces as a record spells them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator

from subterra_game.files.json_text import JsonObject, quoted
from subterra_game.files.schema import Model, Whole, one_of, unknown, word
from subterra_game.rules.escape.box import HAZARDS
from subterra_game.rules.escape.pieces import Card, Cell, Kind, Role, Tile, in_order
from subterra_game.rules.escape.setup import SetupError, parse_card

#: Far beyond any cave, and near enough for a screen's arithmetic.
FURTHEST = 1_000_000


def _sides(given: object) -> str:
    letters = re.sub("[ ,]", "", word(given)).upper() if isinstance(given, str) else "?"
    if not set(letters) <= set("NESW") or len(set(letters)) < len(letters):
        raise ValueError(f'sides are the letters N, E, S and W, once each, as in "NS", not {quoted(given)}')
    return in_order(letters)


def _card(given: object) -> Card:
    try:
        return parse_card(re.sub("cave[ _]?in", "cave-in", word(str(given)).replace("×", "x")))
    except SetupError:
        cards = [str(Card(hazard, times)) for times in (1, 2) for hazard in HAZARDS]
        raise unknown("hazard", given, cards) from None


def _pair(given: Any) -> Any:
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise ValueError(f"a place is written [x, y], not {quoted(given)}")
    if any(isinstance(number, int | float) and abs(number) > FURTHEST for number in given):
        raise ValueError(f"a place lies within {FURTHEST:,} cells of [0, 0], not at {quoted(given)}")
    return given


Sides = Annotated[str, PlainValidator(_sides)]
Place = Annotated[tuple[Whole, Whole], BeforeValidator(_pair)]
CardName = Annotated[Card, PlainValidator(_card)]
RoleName = Annotated[Role, one_of("caver", Role)]


class DeckTile(Model):
    kind: Annotated[Kind, one_of("kind", Kind)]
    open: Sides
    barred: Sides = ""
    faces: tuple[Whole, ...] = ()
    flooded: bool = False
    rubble: bool = False
    rope: bool = False
    blasted: Sides = ""

    def tile(self) -> Tile:
        return Tile(*(getattr(self, name) for name in Tile._fields))


class CaveTile(DeckTile):
    at: Place


def tile_fields(tile: Tile) -> JsonObject:
    """A tile without the fields that it does not use."""
    return {name: value for name, value in tile._asdict().items() if value or name == "open"}


def cave_fields(cell: Cell, tile: Tile) -> JsonObject:
    return {"at": cell, **tile_fields(tile)}
