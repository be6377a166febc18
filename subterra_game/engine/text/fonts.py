"""Measures and draws one line of text, in any direction and with fallback fonts."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from subterra_game.engine.text import system_fonts
from subterra_game.engine.text.bidi import visual_runs
from subterra_game.engine.text.letters import JOINERS, letters, shaping_of
from subterra_game.engine.theme import Colour
from subterra_game.resources import asset

LINE_HEIGHT = 1.32
BASELINE = 0.98
"""Both in ems. Glyphs may reach a little outside the line, as Persian ones do."""

_EMOJI = "NotoEmoji-Medium.ttf"
_FALLBACKS = ("Vazirmatn-Bold.ttf", "NotoSans-Medium.ttf", _EMOJI)
_UNKNOWN = "\ufffd"


class Face(Enum):
    REGULAR = "Vazirmatn-Medium.ttf"
    BOLD = "Vazirmatn-Bold.ttf"
    DISPLAY = "Lalezar-Regular.ttf"


class _Pen(NamedTuple):
    """What a stretch of text is drawn with."""

    file: str
    script: str
    right_to_left: bool


def has_glyph(file: str, character: str) -> bool:
    table = _glyph_table(file)
    return table is not None and (character in JOINERS or table.get_metrics(character) != [None])


def can_draw(letter: str) -> bool:
    """Whether a font of ours or of the system has it."""
    return letter == _UNKNOWN or _drawable(Face.REGULAR, letter)[1] != _UNKNOWN


@lru_cache(maxsize=8192)
def line_width(line: str, size: int, face: Face, right_to_left: bool) -> int:
    return sum(font.size(text)[0] for font, text in _spans(line, size, face, right_to_left))


def render_line(line: str, size: int, face: Face, right_to_left: bool, colour: Colour) -> pygame.Surface:
    """The line on a surface two ems tall, with its baseline at `surface_baseline(size)`."""
    surface = pygame.Surface((line_width(line, size, face, right_to_left), 2 * size), pygame.SRCALPHA)
    left = 0
    for font, text in _spans(line, size, face, right_to_left):
        # Rendering text of no width raises.
        if width := font.size(text)[0]:
            surface.blit(font.render(text, True, colour), (left, surface_baseline(size) - font.get_ascent()))
            left += width
    return surface


def surface_baseline(size: int) -> int:
    return round(1.35 * size)


def _spans(line: str, size: int, face: Face, right_to_left: bool) -> list[tuple[pygame.Font, str]]:
    return [(_font(pen, size), text) for pen, text in _stretches(line, face, right_to_left)]


@lru_cache(maxsize=4096)
def _stretches(line: str, face: Face, right_to_left: bool) -> list[tuple[_Pen, str]]:
    """From left to right, the parts that have one pen. They hold at every size."""
    stretches: list[tuple[_Pen, str]] = []
    for run in visual_runs(line, right_to_left):
        parts = []
        written = (_written(face, letter, run.right_to_left) for letter in letters(run.text))
        for pen, group in groupby(written, key=lambda pair: pair[0]):
            texts = [text for _, text in group]
            parts.append((pen, "".join(texts if pen.right_to_left == run.right_to_left else reversed(texts))))
        stretches += reversed(parts) if run.right_to_left else parts
    return stretches


@lru_cache(maxsize=4096)
def _written(face: Face, letter: str, right_to_left: bool) -> tuple[_Pen, str]:
    file, text = _drawable(face, letter)
    if file == _EMOJI:
        return _Pen(file, "", False), text  # Its parts join only from left to right.
    return _Pen(file, shaping_of(letter[0]) or ("Arab" if right_to_left else ""), right_to_left), text


@lru_cache(maxsize=4096)
def _drawable(face: Face, letter: str) -> tuple[str, str]:
    """The font file for a letter, and what to draw for it."""
    if letter[0].isspace():
        # The display face sets its words too close to be told apart.
        return (Face.BOLD if face is Face.DISPLAY else face).value, " "
    if face is Face.DISPLAY and (letter == "…" or "۰" <= letter <= "۹"):
        # Its own ellipsis is a single dot, and its Persian digits are blots.
        return Face.BOLD.value, letter
    text = "".join(filter(_leaves_a_trace, letter))
    # With a mark that no font has, the letter is still drawn.
    for wanted in (text, text[:1]):
        for file in chain((face.value, *_FALLBACKS), system_fonts.candidates(letter[0])):
            if all(has_glyph(file, character) for character in wanted):
                return file, wanted
    return _drawable(face, _UNKNOWN)


def _leaves_a_trace(character: str) -> bool:
    steers = unicodedata.category(character) in ("Cc", "Cf", "Cs") or "\ufe00" <= character <= "\ufe0f"
    return character in JOINERS or not steers


@lru_cache(maxsize=96)
def _font(pen: _Pen, size: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(asset("fonts") / pen.file, size)
    if pen.script:
        font.set_script(pen.script)
    if pen.right_to_left:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _glyph_table(file: str) -> pygame.freetype.Font | None:
    """Of one of our files, or of a whole path. None for a font that is damaged or has fixed sizes."""
    # pygame.Font reports metrics for any character, so it cannot tell which are missing.
    pygame.freetype.init()
    try:
        table = pygame.freetype.Font(asset("fonts") / file, 12)
    except (OSError, pygame.error):
        return None
    return table if table.scalable else None
