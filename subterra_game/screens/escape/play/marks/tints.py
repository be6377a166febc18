"""A tint in the shape of a tile's floor. It gathers along the walls, so it draws them and hides no art."""

from collections.abc import Mapping
from functools import partial

import pygame
from pygame import BLEND_RGB_MAX, BLEND_RGBA_ADD, BLEND_RGBA_MULT, Surface

from subterra_game.engine.graphics.cache import Pool, SurfaceCache, cached
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.cave import Cave
from subterra_game.rules.escape.pieces import Cell
from subterra_game.screens.escape import tile_art

_GRAIN = 96
_ROCK = 235  # What is less opaque than this is only the rock's shadow.
#: How opaque the tint is at the wall, and how many points of the grain it takes to fade from there.
_EDGE, _FADE = 255, 2
_WASH = 5
_MADE_A_FRAME = 2
_tints = SurfaceCache(Pool.LIGHTS)


def draw_tints(surface: Surface, camera: Camera, cave: Cave, colours: Mapping[Cell, Colour]) -> None:
    """They spread over a few frames, and are left out of a zoom, since each takes a millisecond to make."""
    if camera.zooming:
        return
    allowance = _MADE_A_FRAME
    for cell, colour in colours.items():
        place = camera.cell_rect(cell)
        if place.colliderect(surface.get_rect()):
            key = tile_art.wall_layers(cave, cell), colour, place.width
            allowance -= key not in _tints
            if key in _tints or allowance >= 0:
                surface.blit(_tints.get(key, partial(_tint, *key)), place)


def _tint(walls: tuple[str, ...], colour: Colour, size: int) -> Surface:
    shape = _shape(walls).copy()
    shape.fill(colour, special_flags=BLEND_RGB_MAX)
    return pygame.transform.smoothscale(shape, (size, size))


@cached(Pool.SMALL_TILES)
def _shape(walls: tuple[str, ...]) -> Surface:
    """Black, and as opaque as the tint is."""
    rock = pygame.mask.from_surface(tile_art.cut_out(walls, _GRAIN), _ROCK)
    # Rounded off, since a line round every pebble would be a scribble.
    floor = pygame.mask.from_surface(_blurred(rock, 0, 255, 3), 127)
    shape = _blurred(floor, _WASH, _EDGE, _FADE)
    for _ in range(2):
        shape.blit(shape.copy(), special_flags=BLEND_RGBA_ADD)
    shape.blit(_blurred(floor, 255, 0, 1), special_flags=BLEND_RGBA_MULT)
    return shape


def _blurred(mask: pygame.Mask, inside: int, outside: int, radius: int) -> Surface:
    sharp = mask.to_surface(setcolor=(0, 0, 0, inside), unsetcolor=(0, 0, 0, outside))
    return pygame.transform.box_blur(sharp, radius)
