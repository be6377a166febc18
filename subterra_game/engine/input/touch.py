"""Fingers: a tap, a long touch, a drag and a pinch."""

import math

import pygame

from subterra_game.engine.input.intents import TOUCH, Drag, Intent, Pixel, Tap, Zoom

_WANDER = 0.025  # A tap may stray by this share of the window's height.
_LONG_SECONDS = 0.55
_RESTING_SECONDS = 2.5  # What has lain still for this long is a palm or a drop of water.
_ECHO_SECONDS = 0.5


class Touch:
    def __init__(self) -> None:
        self._fingers: dict[tuple[int, int], Pixel] = {}
        #: When and where each finger landed, until it strays.
        self._still: dict[tuple[int, int], tuple[float, Pixel]] = {}
        self._start: Pixel = (0, 0)
        self._may_tap = False
        self._now = self._landed = 0.0
        #: When and where a finger last landed, moved or lifted.
        self._last: tuple[float, Pixel] = (-math.inf, (0, 0))

    def is_echo(self, event: pygame.Event, window: Pixel) -> bool:
        """Some screens report a touch again as a mouse, without marking it as a touch."""
        when, where = self._last
        return (
            event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
            and (bool(self._fingers) or self._now - when < _ECHO_SECONDS)
            and min(math.dist(event.pos, at) for at in (where, self._start)) <= 2 * _WANDER * window[1]
        )

    def translate(self, event: pygame.Event, window: Pixel) -> list[Intent]:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._fingers.clear()
            self._may_tap = False
        if event.type not in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            return []
        finger = event.touch_id, event.finger_id
        at = round(event.x * window[0]), round(event.y * window[1])
        self._last = self._now, at
        if event.type == pygame.FINGERDOWN:
            self._forget_what_rests()
            self._fingers[finger], self._still[finger] = at, (self._now, at)
            self._may_tap = len(self._fingers) == 1
            if self._may_tap:
                self._start, self._landed = at, self._now
        elif finger in self._fingers:
            if event.type == pygame.FINGERMOTION:
                return self._moved(finger, at, _WANDER * window[1])
            del self._fingers[finger]
            return self._tap(second=False)
        return []

    def update(self, seconds: float) -> list[Intent]:
        self._now += seconds
        return self._tap(second=True) if self._now - self._landed >= _LONG_SECONDS else []

    def _forget_what_rests(self) -> None:
        for finger, (landed, _) in self._still.items():
            if self._now - landed > _RESTING_SECONDS:
                self._fingers.pop(finger, None)
        self._still = {finger: it for finger, it in self._still.items() if finger in self._fingers}

    def _tap(self, second: bool) -> list[Intent]:
        taps, self._may_tap = self._may_tap, False
        return [Tap(TOUCH, self._start, second)] if taps else []

    def _moved(self, finger: tuple[int, int], to: Pixel, wander: float) -> list[Intent]:
        if finger in self._still and math.dist(self._still[finger][1], to) > wander:
            del self._still[finger]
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
