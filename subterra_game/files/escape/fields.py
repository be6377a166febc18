"""Escape's pieces as a record spells them."""

import re
from typing import Annotated

from pydantic import PlainValidator

from subterra_game.files.escape.items import StoredItem, item_fields
from subterra_game.files.grid_fields import Place, Sides
from subterra_game.files.json_text import JsonObject
from subterra_game.files.schema import Few, Model, Whole, one_of, unknown, word
from subterra_game.rules.contract import SetupError
from subterra_game.rules.escape.box import HAZARDS
from subterra_game.rules.escape.pieces import Cache, Card, Cell, Kind, Role, Tile
from subterra_game.rules.escape.setup import parse_card

MOST_PLACED_TILES = 2_000
MOST_STORED_CARDS = 2_000


def _card(given: object) -> Card:
    try:
        return parse_card(re.sub("cave[ _]?in", "cave-in", word(str(given)).replace("×", "x")))
    except SetupError:
        cards = [str(Card(hazard, times)) for times in (1, 2) for hazard in HAZARDS]
        raise unknown("hazard", given, cards) from None


CardName = Annotated[Card, PlainValidator(_card)]
RoleName = Annotated[Role, one_of("caver", Role)]


class DeckTile(Model):
    kind: Annotated[Kind, one_of("kind", Kind)]
    open: Sides
    barred: Sides = ""
    faces: Few[Whole] = ()
    flooded: bool = False
    rubble: bool = False
    rope: bool = False
    blasted: Sides = ""

    def tile(self) -> Tile:
        return Tile(*(getattr(self, name) for name in Tile._fields))


class CaveTile(DeckTile):
    at: Place


class StoredCache(Model):
    at: Place
    item: StoredItem

    def cache(self) -> Cache:
        return Cache(self.at, self.item.item())


def cache_fields(cache: Cache) -> JsonObject:
    return {"at": cache.at, "item": item_fields(cache.item)}


def tile_fields(tile: Tile) -> JsonObject:
    """A tile without the fields that it does not use."""
    return {name: value for name, value in tile._asdict().items() if value or name == "open"}


def cave_fields(cell: Cell, tile: Tile) -> JsonObject:
    return {"at": cell, **tile_fields(tile)}
