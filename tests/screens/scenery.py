"""Decoding the backdrops would take most of a screen test's time. They have tests of their own."""

from functools import cache
from unittest.mock import patch

from subterra_game.screens import backdrops


class _Bare:
    loaded = True

    def draw(self, surface, time):
        pass


def bare_scenery():
    return patch.object(backdrops, "scenery_for", cache(lambda backdrop, window: _Bare()))
