"""Cells' pictures at the size of the moment, with only so much work done in any one frame."""

import math
from collections.abc import Collection
from functools import cache, lru_cache

import pygame
from pygame import Surface

from subterra_game.ui.camera import Camera
from subterra_game.ui.effects.easing import part, smooth
from subterra_game.ui.effects.shapes import field, on_black
from subterra_game.ui.escape import tile_art
from subterra_game.ui.escape.tile_art import Look

_SHARPENED_A_FRAME = 8
_MOST_PIXELS = 4_500_000
_SEAM = (190, 190, 200)

#: The last picture made of each look, whatever its size, and whether it is as sharp as can be.
_made: dict[Look, tuple[Surface, bool]] = {}


def fitted(looks: Collection[Look], camera: Camera, *, patient: bool = False) -> dict[Look, Surface]:
    """While the size glides they are scaled roughly. A few are sharpened on each call, or if `patient` all."""
    size, resting = camera.tile_size, camera.resting_tile_size
    allowance = full = _SHARPENED_A_FRAME * (len(looks) if patient else 1)
    pictures = {}
    for look in looks:
        picture, sharp = _made.get(look, (None, False))
        if size == resting:
            stale = picture is None or picture.width != size or not sharp
        else:
            stale = picture is None or picture.width < 0.7 * size
        if picture is None or (stale and allowance > 0):
            wanted = max(size, resting)
            ready = tile_art.at_hand(look, wanted)
            # Putting a tile together takes a frame's whole allowance, and waits for the zoom to end.
            sharp = ready or (allowance > 0 and size == resting)
            allowance -= _SHARPENED_A_FRAME if sharp and not ready else 1
            source = tile_art.picture_of(look, wanted) if sharp else tile_art.rough_picture_of(look, wanted)
            picture = _finished(look, source, wanted)
            _made[look] = picture, sharp
        pictures[look] = picture if picture.width == size else pygame.transform.scale(picture, (size, size))
    if allowance < full and len(looks) > 1:
        _forget_all_but(looks)
    return pictures


def _forget_all_but(looks: Collection[Look]) -> None:
    pixels = sum(picture.width**2 for picture, _ in _made.values())
    for look in [look for look in _made if look not in looks]:
        if pixels > _MOST_PIXELS:
            pixels -= _made.pop(look)[0].width ** 2


def _finished(look: Look, source: Surface, size: int) -> Surface:
    picture = pygame.transform.smoothscale(source, (size, size))
    picture.blit(_dim_corners(size), special_flags=pygame.BLEND_RGB_MULT)
    if not isinstance(look, tile_art.Fringe):
        # A faint seam, so that steps can be counted.
        for edge in ((0, 0, size, 1), (0, size - 1, size, 1), (0, 0, 1, size), (size - 1, 0, 1, size)):
            picture.fill(_SEAM, edge, pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=2)
def _dim_corners(size: int) -> Surface:
    """The rock between chambers recedes, so that each tile reads as one place."""
    return pygame.transform.smoothscale(_corner_shade(), (size, size))


@cache
def _corner_shade() -> Surface:
    shade = field(lambda x, y: 1 - 0.55 * smooth(part(math.hypot(x, y), 0.72, 1.36)), 32)
    return on_black(shade, (255, 255, 255))
