"""The language that the system asks for."""

import os
import re

import pygame

from subterra_game.engine.text.words import LANGUAGES


def system_language() -> str:
    """The first of the user's languages that the game has, or else English."""
    return next((code for code in _preferred() if code in LANGUAGES), "en")


def _preferred() -> list[str]:
    # SDL reads only LANG and LANGUAGE, in that order. This is the order that other programs follow.
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    if names := [name for name in (*os.environ.get("LANGUAGE", "").split(":"), locale) if name]:
        return [re.split("[-_.@]", name)[0].lower() for name in names]
    return [each["language"] for each in pygame.system.get_pref_locales()]
