"""Cells' pictures at the size of the moment, with only so much work done in any one frame."""

import math
from collections.abc import Collection, Iterable, Sequence

import pygame
from pygame import Rect, Surface

from subterra_game.engine.effects.light import expose
from subterra_game.engine.graphics.cache import clear_with_caches, keep_latest
from subterra_game.engine.graphics.camera import Camera
from subterra_game.screens.escape import tile_art
from subterra_game.screens.escape.tile_art import Look

_SHARPENED_A_FRAME = 300_000  # Pixels.
_MOST_PIXELS = 2_600_000
_SEAM = (206, 206, 212)

#: A look, and how many times as bright as it was baked.
Exposed = tuple[Look, float]

#: The last picture made of each look, whatever its size, and the size up to which it is sharp.
#: No pool would do, since those on screen must stay whatever they add up to.
_made: dict[Exposed, tuple[Surface, int]] = {}
clear_with_caches(_made.clear)


def draw_cells(
    surface: Surface,
    cells: Sequence[tuple[Exposed, tuple[int, int]]],
    camera: Camera,
    *,
    patient: bool = False,
) -> bool:
    """Draws each look with its corner at a pixel. Unless `patient`, some may be rough for a few frames.

    Returns whether they were all sharp already.
    """
    size, zooming = camera.tile_size, camera.zooming
    # Those in the middle of the window are sharpened first.
    middle = camera.viewport.centerx - size / 2, camera.viewport.centery - size / 2
    if stale := [cell for cell in cells if _is_stale(cell[0], size, zooming)]:
        stale.sort(key=lambda cell: math.dist(cell[1], middle))
        _refresh(dict.fromkeys(look for look, _ in stale), camera, patient)
    placed = [(_made[look][0], corner) for look, corner in cells]
    surface.fblits([each for each in placed if each[0].width == size])
    window = surface.get_clip()
    for picture, corner in placed:
        if picture.width == size:
            continue
        if _opaque_like(picture, surface) and window.contains(corner, (size, size)):
            pygame.transform.scale(picture, (size, size), surface.subsurface(corner, (size, size)))
        elif seen := window.clip(corner, (size, size)):
            ratio = picture.width / size
            part = Rect([int(it * ratio) for it in seen.move(-corner[0], -corner[1])])
            part = part.move_to(size=(part.width or 1, part.height or 1))
            # Into a surface that is used again: a new one would cost more than the scaling.
            scratch = _scratch(size, picture.get_flags() & pygame.SRCALPHA).subsurface((0, 0), seen.size)
            surface.blit(pygame.transform.scale(picture.subsurface(part), seen.size, scratch), seen)
    return not stale and not zooming


def picture_now(look: Exposed, camera: Camera) -> Surface:
    """One look at the size of a tile. Outside a zoom it is sharp, however long that takes."""
    if _is_stale(look, camera.tile_size, camera.zooming):
        _refresh([look], camera, patient=not camera.zooming)
    picture, size = _made[look][0], camera.tile_size
    return picture if picture.width == size else pygame.transform.scale(picture, (size, size))


def _opaque_like(picture: Surface, surface: Surface) -> bool:
    same_format = (picture.get_masks(), picture.get_bitsize()) == (surface.get_masks(), surface.get_bitsize())
    return same_format and not picture.get_flags() & pygame.SRCALPHA


def _is_stale(look: Exposed, size: int, zooming: bool) -> bool:
    if look not in _made:
        return True
    picture, detail = _made[look]
    return detail < 0.7 * size if zooming else not picture.width == detail == size


def _refresh(looks: Iterable[Exposed], camera: Camera, patient: bool) -> None:
    size = max(camera.tile_size, camera.resting_tile_size)
    allowance, may_assemble = _SHARPENED_A_FRAME, not camera.zooming
    for look in looks:
        if look in _made and allowance <= 0 and not patient:
            continue
        detail = size if patient else tile_art.best_at_hand(look[0], size)
        if detail < size and may_assemble:
            # A frame has time to read one layer.
            may_assemble = False
            tile_art.load_a_layer(look[0], size)
            detail = tile_art.best_at_hand(look[0], size)
        before, known = _made.get(look, (None, 0))
        if (
            before is None
            or detail == size
            or detail > known
            or (before.width != size and not camera.zooming)
        ):
            allowance -= max(size, 80) ** 2
            if before and detail < min(size, known):
                _made[look] = pygame.transform.smoothscale(before, (size, size)), min(size, known)
            else:
                _made[look] = _finished(*look, detail, size), detail


@keep_latest(2)
def _scratch(size: int, flags: int) -> Surface:
    return Surface((size, size), flags, 32)


def forget_all_but(looks: Collection[Exposed]) -> None:
    """Only as many are forgotten as there is no room for."""
    pixels = sum(picture.width**2 for picture, _ in _made.values())
    for look in [look for look in _made if look not in looks]:
        if pixels > _MOST_PIXELS:
            pixels -= _made.pop(look)[0].width ** 2


def _finished(look: Look, exposure: float, detail: int, size: int) -> Surface:
    picture = pygame.transform.smoothscale(tile_art.picture_of(look, detail), (size, size))
    expose(picture, exposure)
    if not isinstance(look, tile_art.Fringe):
        # A faint seam, so that steps can be counted.
        for edge in ((0, 0, size, 1), (0, size - 1, size, 1), (0, 0, 1, size), (size - 1, 0, 1, size)):
            picture.fill(_SEAM, edge, pygame.BLEND_RGB_MULT)
    return picture
