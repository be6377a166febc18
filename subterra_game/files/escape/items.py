"""The items of the variant `gear`: those that the game ships with, and a record's, in the same form."""

import re
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from subterra_game.files.json_text import JsonObject, read_json
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.schema import Few, Model, Whole, cause_of, one_of, unknown, word
from subterra_game.resources import asset
from subterra_game.rules.escape.nightmares import REACH
from subterra_game.rules.escape.pieces import Cause, Effect, Item, Variant

MOST_AMOUNT = 3

#: The fields that each effect must have, and those that it may.
_FIELDS: dict[Effect, tuple[set[str], set[str]]] = {
    Effect.HEAL: ({"amount"}, {"reach"}),
    Effect.ENERGY: ({"amount"}, set()),
    Effect.SCARE: ({"reach"}, set()),
    Effect.HIDE: (set(), {"reach"}),
    Effect.PULL: ({"reach"}, set()),
    Effect.ROPE: (set(), {"reach"}),
    Effect.DIG: (set(), {"reach"}),
    Effect.BLAST: (set(), set()),
    Effect.GUARD: ({"guards"}, set()),
}


class _Item(Model):
    id: str
    effect: Annotated[Effect, one_of("effect", Effect)]
    amount: Annotated[Whole, Field(ge=0, le=MOST_AMOUNT)] = 0
    reach: Annotated[Whole, Field(ge=0, le=REACH)] = 0
    guards: Few[Annotated[Cause, one_of("cause", Cause)]] = ()

    @field_validator("id")
    @classmethod
    def _is_a_plain_word(cls, name: str) -> str:
        if not re.fullmatch("[a-z][a-z0-9-]{0,23}", name):
            raise ValueError("an id is up to 24 small letters, digits and hyphens, and begins with a letter")
        return name

    @model_validator(mode="after")
    def _fits_its_effect(self) -> Self:
        needs, allows = _FIELDS[self.effect]
        for name in ("amount", "reach", "guards"):
            if name in needs and not getattr(self, name):
                raise ValueError(f'the effect "{self.effect}" needs "{name}"')
            if getattr(self, name) and name not in needs | allows:
                raise ValueError(f'the effect "{self.effect}" takes no "{name}"')
        if Cause.NIGHTMARE in self.guards:
            raise ValueError("no item guards against a nightmare")
        return self

    def item(self) -> Item:
        return Item(**dict(self))


class StoredItem(_Item):
    """In a record, a shipped item may be given by its id alone."""

    @model_validator(mode="before")
    @classmethod
    def _look_up(cls, given: Any) -> Any:
        return item_fields(item_named(given)) if isinstance(given, str) else given


class _Items(Model):
    items: Few[_Item]

    @field_validator("items")
    @classmethod
    def _differ(cls, items: tuple[_Item, ...]) -> tuple[_Item, ...]:
        ids = [item.id for item in items]
        if twice := [name for name in ids if ids.count(name) > 1]:
            raise ValueError(f'the id "{twice[0]}" is given twice')
        return items


def item_fields(item: Item) -> JsonObject:
    return {name: value for name, value in item._asdict().items() if value}


def read_items(path: Path) -> dict[str, Item]:
    """By id. Raises FileError."""
    fields, _ = read_json(path)
    try:
        return {stored.id: stored.item() for stored in _Items.model_validate(fields).items}
    except ValueError as error:
        raise FileError(NoticeKind.MALFORMED, path, cause_of(error)) from error


@cache
def shipped_items() -> dict[str, Item]:
    return read_items(asset("escape", "items.json"))


def item_named(name: str) -> Item:
    """A shipped item, in any letter case and spacing. Raises ValueError."""
    item = shipped_items().get(re.sub("[ _]", "-", word(name[:40])))
    if item is None:
        raise unknown("item", name, shipped_items())
    return item


def usual_supply(variants: Collection[str]) -> tuple[Item, ...]:
    """One of each shipped item, if the game is played with gear."""
    return tuple(shipped_items().values()) if Variant.GEAR in variants else ()
