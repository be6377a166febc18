"""Places and sides as a record of either game spells them."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, ValidationInfo

from subterra_game.files.schema import Whole, word
from subterra_game.files.text import quoted
from subterra_game.rules.grid import in_order

#: Far beyond any cave, and near enough for a screen's arithmetic.
_FURTHEST = 1_000_000
#: The context for reading a position, where play may have led past that.
AFTER_PLAY = object()


def _sides(given: object) -> str:
    letters = re.sub("[ ,]", "", word(given)).upper() if isinstance(given, str) else "?"
    if not set(letters) <= set("NESW") or len(set(letters)) < len(letters):
        raise ValueError(f'sides are the letters N, E, S and W, once each, as in "NS", not {quoted(given)}')
    return in_order(letters)


def _pair(given: Any, info: ValidationInfo) -> Any:
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise ValueError(f"a place is written [x, y], not {quoted(given)}")
    furthest = 2 * _FURTHEST if info.context is AFTER_PLAY else _FURTHEST
    if any(isinstance(number, int | float) and abs(number) > furthest for number in given):
        raise ValueError(f"a place lies within {furthest:,} cells of [0, 0], not at {quoted(given)}")
    return given


Sides = Annotated[str, PlainValidator(_sides)]
Place = Annotated[tuple[Whole, Whole], BeforeValidator(_pair)]
