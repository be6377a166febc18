"""The system's fonts that may have a letter that ours lack."""

import warnings
from collections.abc import Iterator
from functools import cache

import pygame

from subterra_game.engine.text.letters import script_name

#: The families that cover many scripts on Linux, Windows and macOS, as pygame spells them.
#: Trying every installed font would take seconds.
_BROAD = (
    *("notosanscjk", "sourcehansans", "wenquanyi", "droidsans", "nanumgothic", "dejavusans", "freesans"),
    *("segoeui", "microsoftyahei", "microsoftjhenghei", "yugothic", "malgungothic", "nirmala", "leelawadee"),
    *("ebrima", "gadugi", "myanmartext", "simsun"),
    *("pingfang", "hiragino", "applesdgothic", "thonburi", "kohinoor", "arialunicode", "unifont"),
)
_MOST_OF_A_FAMILY = 4


def candidates(character: str) -> Iterator[str]:
    """Their files. Those that are named after the script come first."""
    for family in filter(None, (script_name(character).lower(), *_BROAD)):
        yield from _files_of(family)


@cache
def _files_of(family: str) -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # pygame warns where the system has no list of fonts.
        installed = [name for name in pygame.font.get_fonts() if family in name]
        plainest = sorted(installed, key=lambda name: (len(name), name))[:_MOST_OF_A_FAMILY]
        return [file for name in plainest if (file := pygame.font.match_font(name))]
