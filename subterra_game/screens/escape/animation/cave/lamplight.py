"""What a lamp adds to the dark cave: the tiles' own colours, as far as its light gets, and a haze in the air.

Each lamp's patch is kept, and painted again only when the lamp, the cave or the zoom changes.
Its colours are premultiplied: warm light takes the place of the cold, so lamps that meet never glare.
"""

import math
from collections.abc import Hashable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import pygame
from pygame import (
    BLEND_PREMULTIPLIED,
    BLEND_RGB_ADD,
    BLEND_RGB_MULT,
    BLEND_RGBA_ADD,
    BLEND_RGBA_MULT,
    SRCALPHA,
    Rect,
    Surface,
    Vector2,
)

from subterra_game.engine.effects.glows import dimmed, stepped
from subterra_game.engine.effects.kept import Detail
from subterra_game.engine.effects.light import blit_stretched, expose
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Cell, Tile
from subterra_game.screens.escape import tile_art
from subterra_game.screens.escape.animation.cave import sight

Layers = Mapping[Cell, tuple[str, ...]]

_GRAIN = 32  # Light is worked out with this many points to a cell.
_RAYS = range(0, 360, 4)
_HALF_CONE = 40
_CHILL_TAKEN = 1.3  # A lamp takes away more cold light than it gives warm, so that the floor never burns out.
_MOST_A_FRAME = 2
_QUICK_PIXELS = 112  # The largest tile with which a lamp is painted while it moves.
#: How far into the rock light goes, in cells, and how much of it.
_INTO_ROCK = ((0.36, 50), (0.25, 120), (0.14, 215), (0.04, 255))


class Lamp(NamedTuple):
    at: Point
    colour: Colour
    #: In cells: the radius of the light all round it, and the length of its cone.
    pool: float
    throw: float = 0.0
    angle: int = 0
    #: Where its beam starts.
    helmet: Point = (0, 0)


#: Whose each lamp is, the lamp, and the share of its light that it gives.
Lamps = Sequence[tuple[Hashable, Lamp, float]]


class _Patch(NamedTuple):
    #: How many were painted before it.
    number: int
    lamp: Lamp
    layers: Layers
    tile_size: int
    sharp: bool
    #: Its place on the board, in points of the grain.
    box: Rect
    picture: Surface


class Lamplight:
    def __init__(self) -> None:
        self._patches: dict[Hashable, _Patch] = {}
        self._paintings = 0
        self._colours: list[Colour] = []

    def refresh(
        self, window: Rect, camera: Camera, cave: Mapping[Cell, Tile], layers: Layers, lamps: Lamps
    ) -> None:
        """Paints the few patches that a frame has time for, or at first all."""
        size, quick = camera.tile_size, min(_QUICK_PIXELS, stepped(camera.resting_tile_size))
        patches, spent, first = self._patches, 0, not self._paintings
        before, self._colours = self._colours, [lamp.colour for _, lamp, _ in lamps]
        if before != self._colours and not first:
            return  # A turn has begun or someone has fallen, so the panels take this frame's time.
        # The one that was painted longest ago comes first, so that each has its turn.
        turns = {owner: turn for turn, owner in enumerate(patches)}
        for owner, lamp, _ in sorted(lamps, key=lambda each: turns.get(each[0], -1)):
            patch, margin = patches.get(owner), 2 * max(lamp.pool, lamp.throw) * size
            if not window.inflate(margin, margin).collidepoint(camera.pixel(*lamp.at)):
                if patch and patch.lamp != lamp:
                    del patches[owner]
                continue
            if patch is None or patch.lamp != lamp or patch.layers is not layers:
                if patch and spent >= _MOST_A_FRAME and math.dist(patch.lamp.at, lamp.at) < 0.1:
                    continue
                # One that has not moved must not blur for a moment.
                stays = first or (patch and patch.lamp.at == lamp.at and patch.tile_size == size)
                wanted = size if stays else quick
                spent += _MOST_A_FRAME if stays or camera.zooming else 1
            elif spent or camera.zooming or (patch.sharp and patch.tile_size == size):
                continue
            else:
                wanted, spent = size, _MOST_A_FRAME
                if _load_a_layer(patch.box, layers, size):
                    continue
            patches.pop(owner, None)
            patches[owner] = _painted(self._paintings, lamp, cave, layers, wanted, patient=first)
            self._paintings += 1

    def details(self, lamps: Lamps) -> set[Detail]:
        """What `draw` would draw, and where."""
        details = set()
        for owner, _, share in lamps:
            if patch := self._patches.get(owner):
                box = patch.box
                edges = box.left / _GRAIN, box.top / _GRAIN, box.right / _GRAIN, box.bottom / _GRAIN
                details.add(Detail((patch.number, share), edges))
        return details

    def draw(self, surface: Surface, camera: Camera, lamps: Lamps) -> None:
        for owner, _, share in lamps:
            if patch := self._patches.get(owner):
                place = _in_pixels(patch.box, camera.tile_size).move(camera.pixel(0, 0))
                blit_stretched(surface, patch.picture, place, BLEND_PREMULTIPLIED, share)


def _in_pixels(box: Rect, size: int) -> Rect:
    return Rect([round(length * size / _GRAIN) for length in box])


def _cells_under(box: Rect, layers: Layers) -> list[Cell]:
    west, north, east, south = (round(edge / _GRAIN) for edge in (*box.topleft, *box.bottomright))
    return [cell for cell in product(range(west, east + 1), range(north, south + 1)) if cell in layers]


def _load_a_layer(box: Rect, layers: Layers, size: int) -> bool:
    """Reads one layer that the patch lacks at that size. Returns whether there was one."""
    for cell in _cells_under(box, layers):
        if tile_art.best_at_hand(layers[cell], size) < size:
            tile_art.load_a_layer(layers[cell], size)
            return True
    return False


def _painted(
    number: int, lamp: Lamp, cave: Mapping[Cell, Tile], layers: Layers, size: int, *, patient: bool
) -> _Patch:
    box, light = _light(lamp, cave)
    place, sharp = _in_pixels(box, size), True
    picture = pygame.transform.smoothscale(light, place.size)
    for x, y in _cells_under(box, layers):
        detail = size if patient else tile_art.best_at_hand(layers[x, y], size)
        sharp &= detail == size
        corner = x * size - size // 2 - place.x, y * size - size // 2 - place.y
        cell = (_kept_cell if size <= _QUICK_PIXELS else _cell)(layers[x, y], detail, size)
        picture.blit(cell, corner, special_flags=BLEND_RGB_MULT)
    spare = picture.copy()
    picture.blit(spare, special_flags=BLEND_RGB_ADD)
    haze = pygame.transform.smoothscale(_haze(lamp, cave, box, light), place.size, spare)
    picture.blit(haze, special_flags=BLEND_RGB_ADD)
    return _Patch(number, lamp, layers, size, sharp, box, picture)


def _cell(layers: tuple[str, ...], detail: int, size: int) -> Surface:
    return pygame.transform.smoothscale(tile_art.picture_of(layers, detail), (size, size))


_kept_cell = cached(Pool.LAMPLIT)(_cell)


def _light(lamp: Lamp, cave: Mapping[Cell, Tile]) -> tuple[Rect, Surface]:
    """The part of the board that the lamp reaches, and its light there."""
    middle, rays = Vector2(lamp.at) * _GRAIN, []
    for angle in _RAYS:
        in_cone = abs((angle - lamp.angle + 180) % 360 - 180) <= _HALF_CONE
        most = max(lamp.pool, lamp.throw if in_cone else 0)
        rays.append((Vector2(_GRAIN, 0).rotate(angle), sight.reach(cave, lamp.at, angle, most), most))
    outlines = [
        [middle + way * min(clear + depth, most) for way, clear, most in rays] for depth, _ in _INTO_ROCK
    ]
    xs, ys = [point.x for point in outlines[0]], [point.y for point in outlines[0]]
    box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(8, 8)
    if lamp.throw:
        box.union_ip(Rect(Vector2(lamp.helmet) * _GRAIN, (0, 0)).inflate(28, 28))
        box.union_ip(Rect(_beam_end(lamp, cave) * _GRAIN, (0, 0)).inflate(16, 16))
    seen = Surface(box.size, SRCALPHA, 32)
    for outline, (_, level) in zip(outlines, _INTO_ROCK, strict=True):
        pygame.draw.polygon(seen, (level,) * 4, [point - box.topleft for point in outline])
    light = Surface(box.size, SRCALPHA, 32)
    for shape in (_shape("pool", lamp.pool, 0, 140), _shape("cone", lamp.throw, lamp.angle, 100)):
        light.blit(shape, shape.get_rect(center=middle - box.topleft), special_flags=BLEND_RGBA_ADD)
    light.blit(pygame.transform.box_blur(seen, 2), special_flags=BLEND_RGBA_MULT)
    light.fill(
        (*lamp.colour, min(255, round(_CHILL_TAKEN * max(lamp.colour)))), special_flags=BLEND_RGBA_MULT
    )
    return box, light


def _beam_end(lamp: Lamp, cave: Mapping[Cell, Tile]) -> Vector2:
    """Where it has faded to nothing, which is a little past the wall that it meets."""
    clear = min(sight.reach(cave, lamp.at, lamp.angle, lamp.throw) + 0.6, lamp.throw)
    return Vector2(lamp.at) + Vector2(clear, 0).rotate(lamp.angle)


def _haze(lamp: Lamp, cave: Mapping[Cell, Tile], box: Rect, light: Surface) -> Surface:
    """The light that is seen in the air. It has twice the grain, for the streaks of the beam."""
    haze = pygame.transform.smoothscale_by(light, 2)
    expose(haze, 0.04)
    if lamp.throw:
        length, angle = (_beam_end(lamp, cave) - lamp.helmet).as_polar()
        beam = _shape("beam", round(8 * length) / 4, 3 * round(angle / 3), 255).copy()
        beam.fill(dimmed((255, 214, 150), 0.2 + lamp.colour[0] / 250), special_flags=BLEND_RGB_MULT)
        start = (Vector2(lamp.helmet) * _GRAIN - box.topleft) * 2
        haze.blit(beam, beam.get_rect(center=start), special_flags=BLEND_RGB_ADD)
    return haze


@cached(Pool.LIGHTS)
def _shape(name: str, radius: float, angle: int, level: int) -> Surface:
    across = math.ceil(2 * radius * _GRAIN) or 1
    shape = pygame.transform.smoothscale(tile_art.light_shape(name), (across, across))
    shape.fill((level,) * 4, special_flags=BLEND_RGBA_MULT)
    turned = pygame.transform.rotate(shape, -angle)
    return turned.subsurface(shape.get_rect(center=turned.get_rect().center).clip(turned.get_rect())).copy()
