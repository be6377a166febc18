"""The classes and properties that mean something. All others are the author's own, unless nearly ours."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import TypeVar

from subterra_game.files.json_text import quoted
from subterra_game.files.schema import field_name, unknown, word
from subterra_game.files.tiled.limits import MOST_CARDS
from subterra_game.rules.escape.pieces import Kind
from subterra_game.rules.escape.setup import DIE_FACES

Word = TypeVar("Word", bound=StrEnum)

CAVER, NIGHTMARE = PIECES = "caver", "nightmare"
KINDS = tuple(kind.value for kind in Kind)
SHAFT, BOULDER, CRYSTAL, LANDMARK, SOIL = FEATURES = "shaft", "boulder", "crystal", "landmark", "soil"

TILE_PROPERTIES = ("open", "barred", "faces", "flooded", "rubble", "rope")
CAVER_PROPERTIES = ("caver", "health")
WORDED = ("title", "briefing")
MAP_PROPERTIES = (
    *WORDED,
    "game",
    "team",
    "difficulty",
    "tiles",
    "shuffle_tiles",
    "hazards",
    "shuffle_hazards",
    "dice",
)

_IN_A_LANGUAGE = re.compile(r"(\w+?)[_.:]([a-z]{2})")
_SIDES = re.compile("[nesw, ]{1,12}")
_LONGEST_NAME = 40
#: One letter from "caver", and just what an author would call a piece of scenery.
_SCENERY = "cave", "caves", "cavern", "cover"


def class_name(text: str) -> str:
    return re.sub("[ _]", "-", word(text[:_LONGEST_NAME]))


def property_name(text: str) -> str:
    return field_name(text[:_LONGEST_NAME])


def split_language(name: str) -> tuple[str, str]:
    """`title_tr` is ("title", "tr"), and `title` is ("title", "en")."""
    match = _IN_A_LANGUAGE.fullmatch(name)
    return (match[1], match[2]) if match else (name, "en")


def is_cave_tile(kind: str, properties: Mapping[str, str]) -> bool:
    """Someone else's tileset may call a tile "water" too. Ours say where they are open."""
    if kind in KINDS:
        return any(name == "open" or nearly(name, ("open",)) for name in properties)
    return bool(_SIDES.fullmatch(word(properties.get("open", ""))))


def is_piece(kind: str) -> bool:
    return kind in PIECES or (kind not in _SCENERY and nearly(kind, PIECES) is not None)


@lru_cache(maxsize=1024)
def nearly(name: str, known: tuple[str, ...]) -> str | None:
    """The known name that this one is a slip of the finger away from."""
    if name in known:
        return None
    for other in known:
        allowed = 2 if len(other) >= 8 else 1
        # "name" is one letter from "game", and no slip.
        alike = (
            name[:1] == other[0] or len(other) > 5 or len(name) != len(other) or sorted(name) == sorted(other)
        )
        if alike and abs(len(name) - len(other)) <= allowed and _slips(name, other, allowed):
            return other
    return None


def _slips(first: str, second: str, allowed: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped turn one word into the other."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    if first == second or not allowed:
        return first == second
    rests = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[1::-1]:
        rests.append((first[2:], second[2:]))
    return any(_slips(*rest, allowed - 1) for rest in rests)


def misspellings(names: Iterable[str], known: tuple[str, ...]) -> Iterable[str]:
    """A message for each property that is nearly a known one."""
    for name in names:
        stem, language = split_language(name)
        meant = nearly(name, known)
        if not meant and stem != name and "title" in known and (worded := nearly(stem, WORDED)):
            meant = f"{worded}_{language}"
        if meant:
            yield f'unknown property {quoted(name)}; did you mean "{meant}"? If it is your own, rename it'


def one_of(choices: type[Word], what: str, text: str) -> Word:
    with suppress(ValueError):
        return choices(class_name(text))
    raise unknown(what, text, choices)


def switch(text: str) -> bool:
    if word(text) in ("true", "yes", "1"):
        return True
    if word(text) in ("false", "no", "0", ""):
        return False
    raise ValueError(f"{quoted(text)} must be true or false")


def count_in(text: str, allowed: range, what: str) -> int:
    digits = text.strip().removesuffix(".0")
    if not (digits.isdecimal() and len(digits) < 9 and int(digits) in allowed):
        raise ValueError(f"{what} must be {allowed[0]} to {allowed[-1]}, not {quoted(text)}")
    return int(digits)


def dice_in(text: str) -> tuple[int, ...]:
    """Die faces with anything between them: `1/4`, `1, 4` or `1 4`."""
    faces = [face[0] for face in islice(re.finditer(r"[^\s,،;/.]+", text), MOST_CARDS + 1)]
    if len(faces) > MOST_CARDS:
        raise ValueError(f"at most {MOST_CARDS} rolls can be fixed")
    return tuple(count_in(face, DIE_FACES, "a die face") for face in faces)


def entries(text: str) -> Iterator[str]:
    """The items of a list, which commas, semicolons or new lines divide."""
    return (word(item[0][:_LONGEST_NAME]) for item in re.finditer(r"[^,،;\s][^,،;\r\n]*", text))
