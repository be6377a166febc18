"""Keeps the second half of a double click off whatever the first half has put under the pointer."""

import math

from subterra_game.engine.input.focus import Focus
from subterra_game.engine.input.intents import Intent, Pixel, Press, Tap

_SECONDS, _PIXELS = 0.45, 12


class DoubleClick:
    def __init__(self, focus: Focus) -> None:
        self._focus = focus
        self._last: tuple[str, Pixel, float] | None = None

    def has_slipped(self, intent: Intent, now: float, mode: str | None = None) -> bool:
        """Whether a click on one control is being repeated on something else. Tell it of every intent.

        A `mode` names what a click on the board means, if one click ends that meaning.
        """
        if isinstance(intent, Press):
            self._last = None
        if not isinstance(intent, Tap):
            return False
        control, last = self._focus.at(intent.at), self._last
        key = control.key if control else mode
        if last and key != last[0] and math.dist(intent.at, last[1]) <= _PIXELS and now - last[2] < _SECONDS:
            return True
        self._last = (key, intent.at, now) if key else None
        return False
