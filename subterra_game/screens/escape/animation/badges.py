"""The marks by which a tile is known from afar: its badge, its die faces and its barred side."""

import pygame
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.effects.glows import stepped
from subterra_game.engine.effects.lettering import BADGE_INK, disc
from subterra_game.engine.graphics.cache import Pool, cached, keep_latest
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import rounded
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import OFFSET, Kind, Side, Tile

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


def leave_room(size: int, scale: float) -> bool:
    """Whether the marks keep to the corners of a tile `size` pixels across."""
    return _badge_size(size, scale) <= 0.25 * size


def _badge_size(size: int, scale: float) -> int:
    return stepped(min(0.37 * size, max(0.19 * size, 36 * scale)))


@keep_latest(512)
def marks_of(tile: Tile, leaking: bool, size: int, scale: float) -> tuple[Mark, ...]:
    """For a tile `size` pixels across. They shrink less than the tile does."""
    badge = badge_of(tile.kind)
    if badge is None or size < SMALLEST_MARKED:
        return ()
    across = _badge_size(size, scale)
    inset = size // 20
    marks = [_barrier(side, size) for side in map(Side, tile.barred) if tile.bars(side)]
    icon, colour = badge
    in_force = tile.flooded or tile.rubble or tile.kind is Kind.EXIT or (leaking and tile.kind is Kind.GAS)
    icon = Icon.SWIM if tile.flooded else Icon.DIG if tile.rubble else Icon.ROPE if tile.rope else icon
    faces = tile.faces if not tile.rubble else ()
    die = min(round(0.9 * across), (size - inset) // max(1, len(faces)) - 1)
    dice_left = size - inset - len(faces) * (die + 1)
    marks += [(_die(face, die), dice_left + index * (die + 1), inset) for index, face in enumerate(faces)]
    # On a small tile the faces take the whole top, and are badge enough.
    if dice_left >= inset + across:
        marks.append((disc(icon, colour, across, in_force), inset, inset))
    return tuple(marks)


@cached(Pool.TEXT)
def _die(face: int, size: int) -> Surface:
    return pygame.transform.smoothscale(_large_die(face), (size, size))


@cached(Pool.TEXT)
def _large_die(face: int) -> Surface:
    picture = rounded((96, 96), 20, (255, 248, 232), BADGE_INK, 5).copy()
    for x, y in _PIPS[face]:
        pygame.draw.aacircle(picture, (110, 24, 8), (48 + 23 * x, 48 + 24 * y), 15 if face == 1 else 10)
    return picture


def _barrier(side: Side, size: int) -> Mark:
    picture = _striped_bar(stepped(max(16, 0.46 * size)), side in (Side.E, Side.W))
    east, south = OFFSET[side]
    reach = size / 2 - min(picture.size) / 2
    place = picture.get_rect(center=(size / 2 + east * reach, size / 2 + south * reach))
    return picture, place.x, place.y


@cached(Pool.TEXT)
def _striped_bar(length: int, upright: bool) -> Surface:
    bar = Surface((240, 44), pygame.SRCALPHA)
    bar.fill((250, 244, 230))
    for left in range(-30, 240, 56):
        pygame.draw.polygon(bar, (226, 52, 48), [(left, 44), (left + 26, 0), (left + 54, 0), (left + 28, 44)])
    bar.blit(rounded(bar.size, 14, (255, 255, 255), None, 0), special_flags=pygame.BLEND_RGBA_MULT)
    bar.blit(rounded(bar.size, 14, None, BADGE_INK, 6))
    bar = pygame.transform.smoothscale(bar, (length, max(7, length // 6)))
    return pygame.transform.rotate(bar, 90) if upright else bar
