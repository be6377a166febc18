"""Clicks, drags, the wheel and the trackpad."""

import math

import pygame

from subterra_game.engine.input.intents import MOUSE, Drag, Intent, Pan, Pixel, Point, Tap, Wheel

_DRAG_PIXELS = 10  # A click that wanders less than this is still a click.
_PIXELS_A_NOTCH = 40


class Mouse:
    def __init__(self) -> None:
        self._at: Pixel = (0, 0)
        self._grabbed: Pixel | None = None
        self._dragging = False
        self._has_trackpad = False

    def translate(self, event: pygame.Event) -> list[Intent]:
        if getattr(event, "touch", False):
            return []  # SDL reports each touch a second time, as a mouse.
        if event.type == pygame.MOUSEMOTION:
            return self._moved(event.pos)
        if event.type == pygame.MOUSEWHEEL:
            return [self._scrolled(event)]
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._at = self._grabbed = event.pos
            self._dragging = False
            return [Point(MOUSE, event.pos)]
        if event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            grabbed, self._grabbed = self._grabbed, None
            if grabbed and not self._dragging and event.button != pygame.BUTTON_MIDDLE:
                return [Tap(MOUSE, grabbed, second=event.button == pygame.BUTTON_RIGHT)]
        return []

    def _moved(self, to: Pixel) -> list[Intent]:
        before, self._at = self._at, to
        if self._grabbed is None:
            return [Point(MOUSE, to)]
        self._dragging = self._dragging or math.dist(self._grabbed, to) > _DRAG_PIXELS
        by = to[0] - before[0], to[1] - before[1]
        return [Drag(MOUSE, self._grabbed, to, by)] if self._dragging else []

    def _scrolled(self, event: pygame.Event) -> Intent:
        """SDL reports a trackpad as a wheel. Only a trackpad scrolls sideways by parts of a notch."""
        self._has_trackpad = self._has_trackpad or event.precise_x % 1 != 0
        # SDL adds the parts up to whole notches, and pygame drops the events between. Only these add up.
        across, up = event.x, event.y
        slides = across or (self._has_trackpad and event.precise_y % 1)
        # Windows sends a pinch as the wheel with Ctrl.
        if not slides or pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return Wheel(MOUSE, self._at, up)
        return Pan(MOUSE, (-across * _PIXELS_A_NOTCH, up * _PIXELS_A_NOTCH))
