"""Dust, sparks and drips for the backdrops. They keep no state: the time alone says where each one is."""

from math import pi, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from subterra_game.engine.effects.glows import Shape, dimmed, shining, solid
from subterra_game.engine.theme import Colour

_BRIGHTNESSES = 12
_WATER: Colour = (170, 225, 240)
_FALL_SECONDS = 1.1
_RING_SECONDS = 1.6


class Placement(NamedTuple):
    """Where a backdrop's own units lie in the window."""

    left: float
    top: float
    scale: float

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(self.left + x * self.scale), round(self.top + y * self.scale)

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))


class Motes(NamedTuple):
    """Specks of light. Each appears within `area`, goes as far as `travel` and fades."""

    area: Rect
    number: int
    colour: Colour
    travel: tuple[float, float]
    size: float = 11
    seconds: float = 9

    def draw(self, surface: Surface, placement: Placement, time: float) -> None:
        blits = []
        for index in range(self.number):
            life, age = divmod(time / self.seconds + index / self.number, 1)
            seed = index + life * self.number
            x = self.area.x + self.area.w * _scatter(seed) + self.travel[0] * age + 12 * sin(age * 6 + seed)
            y = self.area.y + self.area.h * _scatter(seed + 0.37) + self.travel[1] * age
            colour = dimmed(self.colour, round(sin(age * pi) * _BRIGHTNESSES) / _BRIGHTNESSES)
            speck = shining(Shape.GLOW, placement.px(self.size * (0.6 + 0.3 * (index % 3))), colour)
            blits.append((speck, placement.pixel(x, y)))
        surface.fblits(blits, pygame.BLEND_RGB_ADD)


class Drip(NamedTuple):
    """A drop that falls every so many seconds, and the ring that it makes."""

    x: float
    top: float
    bottom: float
    seconds: float

    def draw(self, surface: Surface, placement: Placement, time: float) -> None:
        age = (time - self.seconds / 4) % self.seconds
        if (fallen := age / _FALL_SECONDS) < 1:
            picture = solid(Shape.DROP, (placement.px(14), placement.px(24)), _WATER, 190)
            y = self.top + (self.bottom - self.top) * fallen**2
        elif (spread := round((age - _FALL_SECONDS) / _RING_SECONDS * 40) / 40) < 1:
            width = 14 + 130 * spread**0.6
            size = placement.px(width), placement.px(width / 4)
            picture = solid(Shape.RIPPLE, size, _WATER, round(190 * (1 - spread)))
            y = self.bottom
        else:
            return
        surface.blit(picture, picture.get_rect(center=placement.pixel(self.x, y)))


def _scatter(seed: float) -> float:
    """From 0 to 1, with no pattern that the eye can find."""
    return sin(seed * 12.9898) * 43758.5453 % 1
