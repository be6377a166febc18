"""Light that is added to a picture, and light that is taken from it."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from subterra_game.engine.effects.glows import Shape, dimmed, shining, stepped
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.shapes import gradient
from subterra_game.engine.theme import WHITE, Colour

_STRENGTHS = 32
_EDGE_DEPTH = 0.13  # Of the window's height.
_EDGE_PIECE = 128
_BAND = 64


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


def expose(picture: Surface, exposure: float) -> None:
    """Makes it so many times as bright, up to twice."""
    if exposure < 1:
        picture.fill(dimmed(WHITE, exposure), special_flags=pygame.BLEND_RGB_MULT)
    elif exposure > 1:
        more = picture.copy()
        more.fill(dimmed(WHITE, exposure - 1), special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(more, special_flags=pygame.BLEND_RGB_ADD)


def blit_stretched(surface: Surface, picture: Surface, place: Rect, flags: int, share: float = 1.0) -> None:
    """Blends in that share of a light with transparency, roughly scaled. What is clipped costs nothing."""
    if picture.size == place.size and share >= 1:
        surface.blit(picture, place, special_flags=flags)
        return
    if not (seen := place.clip(surface.get_clip())):
        return
    across, down = place.width / picture.width, place.height / picture.height
    west, east = int((seen.left - place.x) / across), math.ceil((seen.right - place.x) / across)
    north, south = int((seen.top - place.y) / down), math.ceil((seen.bottom - place.y) / down)
    east, south, rows = min(east, picture.width), min(south, picture.height), max(1, int((_BAND - 2) / down))
    left = round(west * across)
    width = round(east * across) - left
    # A band at a time, through one small surface: a large new one would cost more than the scaling.
    scratch = _scratch(max(surface.width + _BAND, width), max(_BAND, math.ceil(down) + 1))
    for row in range(north, south, rows):
        end = min(row + rows, south)
        band = scratch.subsurface(0, 0, width, round(end * down) - round(row * down))
        pygame.transform.scale(picture.subsurface(west, row, east - west, end - row), band.size, band)
        if share < 1:
            band.fill((round(255 * share),) * 4, special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(band, (place.x + left, place.y + round(row * down)), special_flags=flags)


@keep_latest(1)
def _scratch(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA, 32)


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
    top = gradient((_EDGE_PIECE, depth), [dimmed(colour, (1 - row / 23) ** 1.7) for row in range(24)])
    return [pygame.transform.rotate(top, angle) for angle in (0, 90, 180, 270)]
