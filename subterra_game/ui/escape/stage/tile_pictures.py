"""Cells' pictures at the size of the moment, with only so much work done in any one frame."""

import math
from collections.abc import Collection, Iterable, Sequence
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


def draw_cells(
    surface: Surface, cells: Sequence[tuple[Look, tuple[int, int]]], camera: Camera, *, patient: bool = False
) -> None:
    """Draws each look with its corner at a pixel. Unless `patient`, some may be rough for a few frames."""
    size, zooming = camera.tile_size, camera.zooming
    # Those in the middle of the window are sharpened first.
    middle = camera.viewport.centerx - size / 2, camera.viewport.centery - size / 2
    if stale := [cell for cell in cells if _is_stale(cell[0], size, zooming)]:
        stale.sort(key=lambda cell: math.dist(cell[1], middle))
        _refresh(dict.fromkeys(look for look, _ in stale), camera, patient)
        _forget_all_but({look for look, _ in cells})
    placed = [(_made[look][0], corner) for look, corner in cells]
    surface.fblits([each for each in placed if each[0].width == size])
    for picture, corner in placed:
        if picture.width != size:
            # Into a surface that is used again: a new one would cost more than the scaling.
            scratch = _scratch(size, picture.get_flags() & pygame.SRCALPHA)
            surface.blit(pygame.transform.scale(picture, (size, size), scratch), corner)


def picture_now(look: Look, camera: Camera) -> Surface:
    """One look at the size of a tile, however long that takes."""
    if _is_stale(look, camera.tile_size, camera.zooming):
        _refresh([look], camera, patient=True)
    picture, size = _made[look][0], camera.tile_size
    return picture if picture.width == size else pygame.transform.scale(picture, (size, size))


def _is_stale(look: Look, size: int, zooming: bool) -> bool:
    if look not in _made:
        return True
    picture, sharp = _made[look]
    return picture.width < 0.7 * size if zooming else picture.width != size or not sharp


def _refresh(looks: Iterable[Look], camera: Camera, patient: bool) -> None:
    size = max(camera.tile_size, camera.resting_tile_size)
    allowance = _SHARPENED_A_FRAME
    for look in looks:
        sharp = patient or tile_art.at_hand(look, size)
        if allowance > 0 and not (sharp or camera.zooming) and look in _made:
            # Reading a layer, or putting the layers together, is all that this frame has time for.
            allowance = 0
            if tile_art.load_a_layer(look):
                continue
            sharp = True
        elif allowance <= 0 and look in _made and not patient:
            continue
        allowance -= 1
        source = tile_art.picture_of(look, size) if sharp else tile_art.rough_picture_of(look, size)
        _made[look] = _finished(look, source, size), sharp


@lru_cache(maxsize=2)
def _scratch(size: int, flags: int) -> Surface:
    return Surface((size, size), flags, 32)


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
