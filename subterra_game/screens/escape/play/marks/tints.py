"""A tint in the shape of a tile's floor. It gathers along the walls, so it draws them and hides no art."""

import pygame
from pygame import BLEND_RGB_MAX, BLEND_RGBA_ADD, BLEND_RGBA_MULT, Surface

from subterra_game.engine.graphics.cache import Pool, cached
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


def draw_tint(surface: Surface, camera: Camera, cave: Cave, cell: Cell, colour: Colour) -> None:
    """Left out of a zoom, which would scale it in every frame."""
    place = camera.cell_rect(cell)
    if not camera.zooming and place.colliderect(surface.get_rect()):
        surface.blit(_tint(tile_art.wall_layers(cave, cell), colour, place.width), place)


@cached(Pool.LIGHTS)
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
