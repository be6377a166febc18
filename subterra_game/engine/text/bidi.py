"""Puts a line of mixed Persian, Latin and digits in the order that it is drawn.

SDL_ttf joins letters but does not reorder them, and python-bidi gives only a reordered string,
which breaks the joining. This is the part of Unicode's algorithm that our text needs: strong
letters, numbers, neutrals and isolates.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

_OPEN, _CLOSE = "\u2068", "\u2069"
_NUMBER = re.compile(r"[%٪+−]?\d+(?:[.,:/٫+\-]\d+)*[%٪]?")
_LEFT, _RIGHT, _DIGIT, _NEUTRAL = "LRDN"


class Run(NamedTuple):
    text: str
    right_to_left: bool


def isolate(text: str) -> str:
    """Keeps a name's own direction from upsetting the sentence around it."""
    return f"{_OPEN}{text}{_CLOSE}"


def plain(text: str) -> str:
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def left_open(line: str) -> str:
    """What the next line must start with, to go on with the isolates that this one was broken in."""
    return _OPEN * (line.count(_OPEN) - line.count(_CLOSE))


@lru_cache(maxsize=2048)
def reads_right_to_left(text: str, usually: bool) -> bool:
    """A text follows the language in use unless all of its own letters run the other way."""
    kinds = {_kind(piece) for piece in _pieces(text)} & {_LEFT, _RIGHT}
    return kinds == {_RIGHT} if len(kinds) == 1 else usually


def visual_runs(line: str, right_to_left: bool) -> list[Run]:
    """The line's runs from left to right, each with its letters still in reading order."""
    pieces = _pieces(line)
    levels = _levels([_kind(piece) for piece in pieces], right_to_left)
    groups: list[tuple[int, list[Run]]] = []
    for (level, isolated), members in groupby(
        zip(levels, pieces, strict=True), key=lambda pair: (pair[0], pair[1][0] == _OPEN)
    ):
        texts = [piece for _, piece in members]
        if isolated:
            inner = (text[1:].removesuffix(_CLOSE) for text in texts)
            groups += [(level, visual_runs(text, reads_right_to_left(text, right_to_left))) for text in inner]
        else:
            groups.append((level, [Run("".join(texts), level % 2 == 1)]))
    for lowest in (2, 1):
        spans = [(deep, list(span)) for deep, span in groupby(groups, key=lambda group: group[0] >= lowest)]
        groups = [group for deep, span in spans for group in (reversed(span) if deep else span)]
    return [run for _, runs in groups for run in runs]


def _pieces(line: str) -> list[str]:
    """Characters with their marks, whole numbers and whole isolates. Wrapping may cut an isolate in two."""
    pieces, index = [], 0
    while index < len(line):
        end = index + 1
        if line[index] == _OPEN:
            depth = 1
            while end < len(line) and depth:
                depth += (line[end] == _OPEN) - (line[end] == _CLOSE)
                end += 1
        elif digits := _NUMBER.match(line, index):
            end = digits.end()
        else:
            while end < len(line) and unicodedata.bidirectional(line[end]) == "NSM" and line[index] != _CLOSE:
                end += 1
        if line[index] != _CLOSE:
            pieces.append(line[index:end])
        index = end
    return pieces


def _kind(piece: str) -> str:
    if _NUMBER.fullmatch(piece):
        return _DIGIT
    return {"L": _LEFT, "R": _RIGHT, "AL": _RIGHT}.get(unicodedata.bidirectional(piece[0]), _NEUTRAL)


def _levels(kinds: list[str], right_to_left: bool) -> list[int]:
    base = _RIGHT if right_to_left else _LEFT
    letter = base
    for index, kind in enumerate(kinds):
        if kind in (_LEFT, _RIGHT):
            letter = kind
        elif kind == _DIGIT and letter == _LEFT:
            kinds[index] = _LEFT
    # Neutrals take the direction on both sides of them; a number counts as right to left there.
    sides = base + "".join(kinds).replace(_DIGIT, _RIGHT) + base
    for gap in re.finditer(f"{_NEUTRAL}+", sides):
        before, after = sides[gap.start() - 1], sides[gap.end()]
        kinds[gap.start() - 1 : gap.end() - 1] = (before if before == after else base) * len(gap[0])
    return [{_LEFT: 2 if right_to_left else 0, _RIGHT: 1, _DIGIT: 2}[kind] for kind in kinds]
