"""Reads the words on a map. One that a game does not know is the author's own, unless it is a near miss."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self, TypeVar

from subterra_game.files.schema import field_name, unknown, word
from subterra_game.files.text import quoted

Word = TypeVar("Word", bound=StrEnum)

#: The map properties that may be given in each language.
TRANSLATED = "title", "briefing"
#: Those of every game.
MAP_PROPERTIES: tuple[str, ...] = *TRANSLATED, "game"

_IN_A_LANGUAGE = re.compile(r"(\w+?)[_.:]([a-z]{2})")
_LONGEST_NAME = 40


class Vocabulary(NamedTuple):
    """What a game reads on a map. All else there is decoration."""

    #: Whether a tile with this class and these properties is part of the board, and so must fill a cell.
    is_ground: Callable[[str, Mapping[str, str]], bool]
    #: Whether a tile or an object of this class stands on the board.
    is_piece: Callable[[str], bool]
    #: The game's own, beside `MAP_PROPERTIES`.
    map_properties: tuple[str, ...] = ()


class Unreadable(str):
    """A value that no text stands for. It reads as empty, and is a problem if the game knows its name."""

    why: str

    def __new__(cls, why: str) -> Self:
        value = super().__new__(cls)
        value.why = why
        return value


def class_name(text: str) -> str:
    return re.sub("[ _]", "-", word(text[:_LONGEST_NAME]))


def property_name(text: str) -> str:
    return field_name(text[:_LONGEST_NAME])


def split_language(name: str) -> tuple[str, str]:
    """`title_tr` is ("title", "tr"), and `title` is ("title", "en")."""
    match = _IN_A_LANGUAGE.fullmatch(name)
    return (match[1], match[2]) if match else (name, "en")


@lru_cache(maxsize=1024)
def nearly(name: str, known: tuple[str, ...]) -> str | None:
    """The known name that this one is probably a misspelling of."""
    if name in known:
        return None
    for other in known:
        allowed = 2 if len(other) >= 8 else 1
        # "name" is one letter from "game", and no misspelling.
        other_initial = name[:1] != other[0] and len(name) == len(other) <= 5
        alike = not other_initial or sorted(name) == sorted(other)
        gained, lost = set(name) - set(other), set(other) - set(name)
        within_reach = max(abs(len(name) - len(other)), len(gained), len(lost)) <= allowed
        if alike and within_reach and _within_edits(name, other, allowed):
            return other
    return None


def _within_edits(first: str, second: str, allowed: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped turn one word into the other."""
    while first and second and first[0] == second[0]:
        first, second = first[1:], second[1:]
    if first == second or not allowed:
        return first == second
    rests = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[1::-1]:
        rests.append((first[2:], second[2:]))
    return any(_within_edits(*rest, allowed - 1) for rest in rests)


def faults_in(properties: Mapping[str, str], known: tuple[str, ...]) -> Iterable[str]:
    """A message for each known property that cannot be read, and for each that is nearly a known one."""
    for name, value in properties.items():
        stem, language = split_language(name)
        if isinstance(value, Unreadable):
            if name in known or (stem in known and stem in TRANSLATED):
                yield f"the property {quoted(name)} {value.why}"
            continue
        meant = nearly(name, known)
        if not meant and stem != name and "title" in known and (translated := nearly(stem, TRANSLATED)):
            meant = f"{translated}_{language}"
        if meant:
            yield f'unknown property {quoted(name)}; did you mean "{meant}"? If it is your own, rename it'


def member_of(choices: type[Word], what: str, text: str) -> Word:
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


def entries(text: str) -> Iterator[str]:
    """The items of a list, which commas, semicolons or new lines divide."""
    return (word(item[0][:_LONGEST_NAME]) for item in re.finditer(r"[^,،;\s][^,،;\r\n]*", text))
