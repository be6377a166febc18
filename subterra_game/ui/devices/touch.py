"""Fingers: a tap, a long touch, a drag and a pinch."""

import math

import pygame

from subterra_game.ui.intents import TOUCH, Drag, Intent, Pixel, Tap, Zoom

_WANDER = 0.025  # A tap may stray by this share of the window's height.
_LONG_SECONDS = 0.55


class Touch:
    def __init__(self) -> None:
        self._fingers: dict[tuple[int, int], Pixel] = {}
        self._start: Pixel = (0, 0)
        self._may_tap = False
        self._held_for = 0.0

    def translate(self, event: pygame.Event, window: Pixel) -> list[Intent]:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._fingers.clear()
            self._may_tap = False
        if event.type not in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            return []
        finger, at = (
            (event.touch_id, event.finger_id),
            (round(event.x * window[0]), round(event.y * window[1])),
        )
        if event.type == pygame.FINGERDOWN:
            self._fingers[finger] = at
            self._may_tap = len(self._fingers) == 1
            if self._may_tap:
                self._start, self._held_for = at, 0.0
        elif finger in self._fingers:
            if event.type == pygame.FINGERMOTION:
                return self._moved(finger, at, _WANDER * window[1])
            del self._fingers[finger]
            return self._tap(second=False)
        return []

    def update(self, seconds: float) -> list[Intent]:
        self._held_for += seconds
        return self._tap(second=True) if self._held_for >= _LONG_SECONDS else []

    def _tap(self, second: bool) -> list[Intent]:
        taps, self._may_tap = self._may_tap, False
        return [Tap(TOUCH, self._start, second)] if taps else []

    def _moved(self, finger: tuple[int, int], to: Pixel, wander: float) -> list[Intent]:
        if self._may_tap and math.dist(self._start, to) <= wander:
            return []
        self._may_tap = False
        before, self._fingers[finger] = self._fingers[finger], to
        by = to[0] - before[0], to[1] - before[1]
        other = next((at for each, at in self._fingers.items() if each != finger), None)
        if other is None:
            return [Drag(TOUCH, self._start, to, by)]
        middle = (to[0] + other[0]) // 2, (to[1] + other[1]) // 2
        spread = max(wander, math.dist(to, other)) / max(wander, math.dist(before, other))
        return [Drag(TOUCH, self._start, middle, (by[0] // 2, by[1] // 2)), Zoom(TOUCH, spread, middle)]
