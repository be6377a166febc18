"""Text styles, and fitting a text into a space: wrap it, then shrink it, and only then cut it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from subterra_game.engine.text.bidi import left_open, reads_right_to_left
from subterra_game.engine.text.fonts import LINE_HEIGHT, Face, line_width
from subterra_game.engine.text.letters import letters

SMALLEST = 24
"""In design units. At this size "Hg" is 22 pixels tall at 1080p."""

_LONGEST = 4000


class Style(NamedTuple):
    size: int
    face: Face = Face.REGULAR


SMALL = Style(SMALLEST)
LABEL = Style(SMALLEST, Face.BOLD)
BODY = Style(28)
STRONG = Style(28, Face.BOLD)
CAPTION = Style(32, Face.DISPLAY)
HEADING = Style(44, Face.DISPLAY)
TITLE = Style(72, Face.DISPLAY)


class Block(NamedTuple):
    """A text broken into lines, measured in pixels."""

    lines: tuple[str, ...]
    size: int
    right_to_left: bool
    cut: bool

    @property
    def line_height(self) -> int:
        return round(self.size * LINE_HEIGHT)

    @property
    def height(self) -> int:
        return len(self.lines) * self.line_height


@lru_cache(maxsize=4096)
def wrap(text: str, width: int, size: int, face: Face, mirrored: bool) -> Block:
    """Breaks at spaces and new lines. A word wider than a line is split, and counts as cut."""
    right_to_left = reads_right_to_left(text[:_LONGEST], mirrored)
    lines, cut = [], len(text) > _LONGEST
    for paragraph in text[:_LONGEST].split("\n"):
        line = ""
        for word in _words(paragraph, width, size, face, right_to_left):
            longer = f"{line} {word}" if line else word
            if line_width(longer, size, face, right_to_left) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = left_open(line) + word
            while len(line) > 1 and line_width(line, size, face, right_to_left) > width:
                head = _head(line, "", width, size, face, right_to_left) or line[0]
                lines.append(head)
                line, cut = line[len(head) :], True
        lines.append(line)
    return Block(tuple(lines), size, right_to_left, cut)


def _words(paragraph: str, width: int, size: int, face: Face, right_to_left: bool) -> Iterator[str]:
    """A small number stays with its unit, and a count with its name, if a line can hold both."""
    for words in re.findall(r"(?:^| )((?:\d\d? )?[^ ]*(?: ×[^ ]*)?)", paragraph):
        apart = " " in words and line_width(words, size, face, right_to_left) > width
        yield from words.split(" ") if apart else [words]


@lru_cache(maxsize=4096)
def fit(text: str, space: tuple[int, int], sizes: range, face: Face, mirrored: bool) -> Block:
    """The text at the first of `sizes` that fits the space, or else cut short at the last."""
    width, height = space
    for size in sizes:
        block = wrap(text, width, size, face, mirrored)
        # Rounding to pixels may cost each line one.
        room = (height + len(block.lines) + 1) // block.line_height
        if len(block.lines) <= room and not block.cut:
            return block
    kept = max(1, (height + 2) // block.line_height)
    if len(block.lines) <= kept:
        return block._replace(cut=True)
    rest = block.lines[kept - 1] + ("" if block.cut else " ") + block.lines[kept]
    last = _head(rest, "…", width, size, face, block.right_to_left).rstrip() + "…"
    return block._replace(lines=(*block.lines[: kept - 1], last), cut=True)


def _head(text: str, tail: str, width: int, size: int, face: Face, right_to_left: bool) -> str:
    """The longest start of the text that fits in front of the tail."""
    head = ""
    for letter in letters(text):
        if line_width(head + letter + tail, size, face, right_to_left) > width:
            break
        head += letter
    return head
