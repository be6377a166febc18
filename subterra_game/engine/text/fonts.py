"""Measures and draws one line of text, in any direction and with fallback fonts."""

import unicodedata
from enum import Enum
from functools import cache, lru_cache
from itertools import groupby

import pygame
import pygame.freetype

from subterra_game.engine.text.bidi import visual_runs
from subterra_game.engine.theme import Colour
from subterra_game.resources import asset

LINE_HEIGHT = 1.32
BASELINE = 0.98
"""Both in ems. Glyphs may reach a little outside the line, as Persian ones do."""

_FALLBACKS = ("Vazirmatn-Bold.ttf", "NotoSans-Medium.ttf", "NotoEmoji-Medium.ttf")
_JOINERS = "\u200c\u200d"
_UNKNOWN = "\ufffd"


class Face(Enum):
    REGULAR = "Vazirmatn-Medium.ttf"
    BOLD = "Vazirmatn-Bold.ttf"
    DISPLAY = "Lalezar-Regular.ttf"


def has_glyph(file: str, character: str) -> bool:
    return character in _JOINERS or _glyph_table(file).get_metrics(character) != [None]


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
    return [
        (_font(file, size, backwards), text)
        for file, backwards, text in _stretches(line, face, right_to_left)
    ]


@lru_cache(maxsize=4096)
def _stretches(line: str, face: Face, right_to_left: bool) -> list[tuple[str, bool, str]]:
    """From left to right, the parts that have one font file and one direction. They hold at every size."""
    stretches: list[tuple[str, bool, str]] = []
    for run in visual_runs(line, right_to_left):
        by_file = groupby((_drawable(face, character) for character in run.text), key=lambda pair: pair[0])
        parts = [
            (file, run.right_to_left, "".join(character for _, character in pairs)) for file, pairs in by_file
        ]
        stretches += reversed(parts) if run.right_to_left else parts
    return stretches


@lru_cache(maxsize=4096)
def _drawable(face: Face, character: str) -> tuple[str, str]:
    """The font file for a character, and what to draw for it."""
    category = unicodedata.category(character)
    if character.isspace():
        # The display face sets its words too close to be told apart.
        return (Face.BOLD if face is Face.DISPLAY else face).value, " "
    if face is Face.DISPLAY and (character == "…" or "۰" <= character <= "۹"):
        return (
            Face.BOLD.value,
            character,
        )  # Its own ellipsis is a single dot, and its Persian digits are blots.
    if character not in _JOINERS and (category in ("Cc", "Cf", "Cs") or "\ufe00" <= character <= "\ufe0f"):
        return face.value, ""
    for file in (face.value, *_FALLBACKS):
        if has_glyph(file, character):
            return file, character
    return _drawable(face, _UNKNOWN)


@lru_cache(maxsize=96)
def _font(file: str, size: int, right_to_left: bool) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(asset("fonts", file), size)
    if right_to_left:
        font.set_script("Arab")
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _glyph_table(file: str) -> pygame.freetype.Font:
    # pygame.Font reports metrics for any character, so it cannot tell which are missing.
    pygame.freetype.init()
    return pygame.freetype.Font(asset("fonts", file), 12)
