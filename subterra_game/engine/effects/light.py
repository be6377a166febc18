"""Lighting by multiplication: a dim ambient light, with pools of lamplight added to it."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface
from pygame.math import clamp

from subterra_game.engine.easing import smooth
from subterra_game.engine.effects.glows import Shape, dimmed, field, shining, stepped, tinted
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.theme import Colour

_STRENGTHS = 32
_COARSE = 4  # Light is so smooth that it is worked out for blocks this many pixels across.
_EDGE_DEPTH = 0.16  # Of the window's height.
_EDGE_PIECE = 128
_BEYOND_VIEWPORT = (112, 112, 124)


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
    return field(lambda x, y: smooth(clamp((math.hypot(x, y) - 0.45) / 0.95, 0, 1)), 48)


def glow_at_edges(surface: Surface, colour: Colour) -> None:
    """Adds light that comes in from all four sides of the window."""
    red, green, blue = (channel & ~3 for channel in colour)
    if not red + green + blue:
        return
    width, height = surface.size
    depth = max(1, round(_EDGE_DEPTH * height))
    top, left, bottom, right = _edge_pieces((red, green, blue), depth)
    pieces = [(top, (x, 0)) for x in range(0, width, _EDGE_PIECE)]
    pieces += [(bottom, (x, height - depth)) for x in range(0, width, _EDGE_PIECE)]
    pieces += [(left, (0, y)) for y in range(0, height, _EDGE_PIECE)]
    pieces += [(right, (width - depth, y)) for y in range(0, height, _EDGE_PIECE)]
    surface.fblits(pieces, pygame.BLEND_RGB_ADD)


@keep_latest(8)
def _edge_pieces(colour: Colour, depth: int) -> list[Surface]:
    strip = Surface((1, 24))
    for row in range(strip.height):
        strip.set_at((0, row), dimmed(colour, (1 - row / (strip.height - 1)) ** 2.2))
    top = pygame.transform.scale(pygame.transform.smoothscale(strip, (1, depth)), (_EDGE_PIECE, depth))
    return [pygame.transform.rotate(top, angle) for angle in (0, 90, 180, 270)]


@keep_latest(4)
def _viewport_mask(size: tuple[int, int], viewport: tuple[int, int, int, int]) -> Surface:
    mask = Surface(size)
    mask.fill(_BEYOND_VIEWPORT)
    soft = max(1, size[1] // 26)
    mask.fill((255, 255, 255), Rect(viewport).inflate(soft, soft))
    return pygame.transform.box_blur(mask, soft)


class LightMap:
    """Costs little more than one multiplication of the window, however many lights there are."""

    def __init__(self) -> None:
        self._ambient = Surface((1, 1))
        self._painted: object = None

    def shade(
        self,
        surface: Surface,
        middle: Colour,
        corners: Colour,
        lights: Iterable[Light],
        viewport: Rect | None = None,
    ) -> None:
        """Darkens the surface to the ambient light, which runs from the middle to the corners.

        Beyond `viewport` all light falls away, so that panels there stand out.
        """
        columns, rows = -(-surface.width // _COARSE), -(-surface.height // _COARSE)
        if self._painted != (middle, corners, columns, rows):
            self._painted = middle, corners, columns, rows
            rim = tinted(_vignette(), corners)
            small = Surface(rim.size)
            small.fill(middle)
            small.blit(rim)
            self._ambient = pygame.transform.smoothscale(small, (columns, rows))
        coarse = self._ambient.copy()
        shrunk = (
            Light((x // _COARSE, y // _COARSE), radius / _COARSE, colour, strength)
            for (x, y), radius, colour, strength in lights
        )
        add_lights(coarse, shrunk, Shape.POOL)
        if viewport:
            x, y, width, height = (value // _COARSE for value in viewport)
            coarse.blit(
                _viewport_mask(coarse.size, (x, y, width, height)), special_flags=pygame.BLEND_RGB_MULT
            )
        widened, lines = _lines(columns, rows)
        pygame.transform.scale(coarse, widened.size, widened)
        surface.fblits(lines, pygame.BLEND_RGB_MULT)


@keep_latest(1)
def _lines(columns: int, rows: int) -> tuple[Surface, list[tuple[Surface, tuple[int, int]]]]:
    """A map that is enlarged only across, and each line of the window's row of it: twice as quick."""
    widened = Surface((columns * _COARSE, rows))
    strips = [widened.subsurface(0, row, widened.width, 1) for row in range(rows)]
    return widened, [(strips[y // _COARSE], (0, y)) for y in range(rows * _COARSE)]
