"""Places and sides as a record of either game spells them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator

from subterra_game.files.json_text import quoted
from subterra_game.files.schema import Whole, word
from subterra_game.rules.grid import in_order

#: Far beyond any cave, and near enough for a screen's arithmetic.
_FURTHEST = 1_000_000


def _sides(given: object) -> str:
    letters = re.sub("[ ,]", "", word(given)).upper() if isinstance(given, str) else "?"
    if not set(letters) <= set("NESW") or len(set(letters)) < len(letters):
        raise ValueError(f'sides are the letters N, E, S and W, once each, as in "NS", not {quoted(given)}')
    return in_order(letters)


def _pair(given: Any) -> Any:
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise ValueError(f"a place is written [x, y], not {quoted(given)}")
    if any(isinstance(number, int | float) and abs(number) > _FURTHEST for number in given):
        raise ValueError(f"a place lies within {_FURTHEST:,} cells of [0, 0], not at {quoted(given)}")
    return given


Sides = Annotated[str, PlainValidator(_sides)]
Place = Annotated[tuple[Whole, Whole], BeforeValidator(_pair)]
