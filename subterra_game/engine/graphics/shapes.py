"""Smooth rounded shapes and gradients, which pygame.draw does not give."""

from collections.abc import Sequence

import pygame

from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.theme import BLACK, WHITE, Colour, mix

Size = tuple[int, int]


@cached(Pool.PANELS)
def rounded(size: Size, radius: int, fill: Colour | None, edge: Colour | None, border: int) -> pygame.Surface:
    """A rounded rectangle, lit a little from above. With no fill it is only its outline."""
    size = max(size[0], 1), max(size[1], 1)
    if edge is None:
        return _slab(size, radius, fill or WHITE)
    surface = _mask(size, radius)
    surface.fill(edge, special_flags=pygame.BLEND_RGB_MULT)
    inner = max(size[0] - 2 * border, 1), max(size[1] - 2 * border, 1)
    if fill is None:
        hole = _mask(inner, radius - border)
        hole.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(hole, (border, border), special_flags=pygame.BLEND_RGBA_SUB)
    else:
        surface.blit(_slab(inner, radius - border, fill), (border, border))
    return surface


def filled(size: Size, colour: tuple[int, ...]) -> pygame.Surface:
    """To blend a picture with, which is many times quicker than a blending fill."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface


def gradient(size: Size, colours: Sequence[tuple[int, ...]]) -> pygame.Surface:
    """Through the colours from top to bottom. It has transparency if they have."""
    strip = pygame.Surface((1, len(colours)), pygame.SRCALPHA if len(colours[0]) == 4 else 0)
    for row, colour in enumerate(colours):
        strip.set_at((0, row), colour)
    # Smoothing one column and then widening it is far quicker than smoothing the whole.
    return pygame.transform.scale(pygame.transform.smoothscale(strip, (1, size[1])), size)


def round_crop(picture: pygame.Surface, radius: int) -> pygame.Surface:
    cropped = _mask(picture.size, radius)
    cropped.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return cropped


def _slab(size: Size, radius: int, colour: Colour) -> pygame.Surface:
    top, bottom = mix(colour, WHITE, 0.04), mix(colour, BLACK, 0.16)
    return round_crop(gradient(size, [mix(top, bottom, row / 15) for row in range(16)]), radius)


def _mask(size: Size, radius: int) -> pygame.Surface:
    width, height = size
    radius = min(radius, width // 2, height // 2)
    mask = pygame.Surface(size, pygame.SRCALPHA)
    mask.fill((*WHITE, 255))
    if radius > 0:
        disc = pygame.Surface((radius * 8, radius * 8), pygame.SRCALPHA)
        disc.fill((*WHITE, 0))
        pygame.draw.circle(disc, WHITE, (radius * 4, radius * 4), radius * 4)
        disc = pygame.transform.smoothscale(disc, (radius * 2, radius * 2))
        for column, row in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = column * (width - radius), row * (height - radius)
            quarter = column * radius, row * radius, radius, radius
            mask.blit(disc, corner, quarter, special_flags=pygame.BLEND_RGBA_MIN)
    return mask
