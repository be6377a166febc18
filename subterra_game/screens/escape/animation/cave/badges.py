"""What a tile's art cannot tell: its die faces, its barred side and its open ends. And its icon in lists."""

import pygame
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.effects.glows import stepped, tinted
from subterra_game.engine.graphics.cache import Pool, cached, keep_latest
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import OFFSET, Kind, Side, Tile
from subterra_game.screens.escape import tile_art

#: A picture, and its corner measured from the tile's.
Mark = tuple[Surface, int, int]

SMALLEST_MARKED = 26  # Pixels across a tile.
_STONE: Colour = (200, 210, 228)
_BADGES: dict[Kind, tuple[Icon, Colour]] = {
    Kind.START: (Icon.START, theme.LAMP),
    Kind.EXIT: (Icon.EXIT, theme.GOOD),
    Kind.WATER: (Icon.FLOOD, theme.FLOOD),
    Kind.GAS: (Icon.GAS, theme.GAS),
    Kind.CAVE_IN: (Icon.CAVE_IN, theme.CAVE_IN),
    Kind.DEN: (Icon.NIGHTMARE, theme.NIGHTMARE),
    Kind.SQUEEZE: (Icon.SQUEEZE, _STONE),
    Kind.LEDGE: (Icon.LEDGE, _STONE),
    Kind.SLIDE: (Icon.SLIDE, _STONE),
    Kind.ROUGH: (Icon.ROUGH, theme.TREMOR),
}
_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def badge_of(kind: Kind) -> tuple[Icon, Colour] | None:
    """A plain tile has none."""
    return _BADGES.get(kind)


@keep_latest(128)
def marks_of(tile: Tile, size: int, scale: float) -> tuple[Mark, ...]:
    """All of a tile's own marks, for a picture of it `size` pixels across."""
    if size < SMALLEST_MARKED:
        return ()
    barriers = (_barrier(side, size) for side in map(Side, tile.barred) if tile.bars(side))
    return (*barriers, *faces_of(tile, size, scale))


def faces_of(tile: Tile, size: int, scale: float) -> tuple[Mark, ...]:
    """Painted stones at the foot of the tile, below where figures stand. They shrink less than it does."""
    if tile.rubble or not tile.faces:
        return ()
    die = min(stepped(min(0.34 * size, max(0.17 * size, 23 * scale))), size // len(tile.faces))
    inset = min(size // 10, size - die * len(tile.faces))
    return tuple(
        (_die(face, die), inset + index * die, size - size // 24 - die)
        for index, face in enumerate(tile.faces)
    )


def open_end_mark(side: Side, size: int, scale: float, colour: Colour = theme.WHITE) -> Mark:
    """A chalk arrow in the mist of an empty cell, pointing away from the passage on that side of it."""
    picture = _arrow(stepped(min(0.52 * size, max(0.27 * size, 48 * scale))), side, colour)
    east, south = OFFSET[side]
    place = picture.get_rect(center=(size * (0.5 + 0.25 * east), size * (0.5 + 0.25 * south)))
    return picture, place.x, place.y


@cached(Pool.TEXT)
def _arrow(size: int, side: Side, colour: Colour) -> Surface:
    turn = {Side.W: 0, Side.S: 90, Side.E: 180, Side.N: 270}[side]
    arrow = pygame.transform.smoothscale(tile_art.mark("arrow"), (size, size))
    return pygame.transform.rotate(tinted(arrow, colour), turn)


@cached(Pool.TEXT)
def _die(face: int, size: int) -> Surface:
    return pygame.transform.smoothscale(_large_die(face), (size, size))


@cached(Pool.TEXT)
def _large_die(face: int) -> Surface:
    picture = pygame.transform.smoothscale(tile_art.mark("tablet"), (96, 96))
    for x, y in _PIPS[face]:
        pygame.draw.aacircle(picture, (72, 16, 6), (48 + 22 * x, 44 + 22 * y), 15 if face == 1 else 10)
    return picture


def _barrier(side: Side, size: int) -> Mark:
    picture = _hurdle(stepped(max(16, 0.5 * size)), side in (Side.E, Side.W))
    east, south = OFFSET[side]
    reach = size / 2 - min(picture.size) / 2
    place = picture.get_rect(center=(size / 2 + east * reach, size / 2 + south * reach))
    return picture, place.x, place.y


@cached(Pool.TEXT)
def _hurdle(length: int, upright: bool) -> Surface:
    hurdle = pygame.transform.smoothscale(tile_art.mark("hurdle"), (length, length * 3 // 8))
    return pygame.transform.rotate(hurdle, 90) if upright else hurdle
