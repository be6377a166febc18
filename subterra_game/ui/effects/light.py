"""Lighting by multiplication: a dim ambient light, with pools of lamplight added to it."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface

from subterra_game.ui.effects.easing import clamp, smooth
from subterra_game.ui.effects.shapes import Shape, dimmed, field, shining, stepped, tinted
from subterra_game.ui.theme import Colour

_STRENGTHS = 32


class Light(NamedTuple):
    pixel: tuple[int, int]
    radius: float
    colour: Colour
    strength: float = 1.0


def flicker(time: float, seed: float) -> float:
    """A slow, uneven wavering between -1 and 1. It has no part as quick as three times a second."""
    return (
        0.5 * math.sin(2.3 * time + seed)
        + 0.3 * math.sin(6.1 * time + 3 * seed)
        + 0.2 * math.sin(13.7 * time + 7 * seed)
    )


def add_lights(surface: Surface, lights: Iterable[Light], shape: Shape = Shape.GLOW) -> None:
    window = surface.get_rect()
    for (x, y), radius, colour, strength in lights:
        size = stepped(2 * radius)
        area = (x - size // 2, y - size // 2, size, size)
        level = round(strength * _STRENGTHS)
        if level > 0 and window.colliderect(area):
            picture = shining(shape, size, dimmed(colour, level / _STRENGTHS))
            surface.blit(picture, area, special_flags=pygame.BLEND_RGB_ADD)


@cache
def _vignette() -> Surface:
    return field(lambda x, y: smooth(clamp((math.hypot(x, y) - 0.45) / 0.95)), 48)


class LightMap:
    """Costs one copy and one multiplication of the window, and one addition for each light."""

    def __init__(self) -> None:
        self._ambient = Surface((1, 1))
        self._map = Surface((1, 1))
        self._painted: tuple[Colour, Colour] | None = None

    def shade(self, surface: Surface, middle: Colour, corners: Colour, lights: Iterable[Light]) -> None:
        """Darkens the surface to the ambient light, which runs from the middle to the corners."""
        size = surface.get_size()
        if size != self._map.get_size():
            self._ambient, self._map, self._painted = Surface(size), Surface(size), None
        if self._painted != (middle, corners):
            self._paint_ambient(middle, corners)
        self._map.blit(self._ambient, (0, 0))
        add_lights(self._map, lights, Shape.POOL)
        surface.blit(self._map, (0, 0), special_flags=pygame.BLEND_RGB_MULT)

    def _paint_ambient(self, middle: Colour, corners: Colour) -> None:
        rim = tinted(_vignette(), corners)
        small = Surface(rim.get_size())
        small.fill(middle)
        small.blit(rim, (0, 0))
        pygame.transform.smoothscale(small, self._ambient.get_size(), self._ambient)
        self._painted = (middle, corners)
