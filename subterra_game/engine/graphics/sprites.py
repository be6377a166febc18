"""Frames of the animations that build/figures bakes. Each surface is shared, so copy it before changing it.

A `height` is that of the figure standing upright, in pixels. Frames are cut close, so their size varies
with the pose, but the point on the ground is always at FEET.
"""

from typing import NamedTuple

import pygame
from pygame import Surface

from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.images import load_image, read_ahead
from subterra_game.engine.theme import Colour
from subterra_game.resources import asset

FEET = (0.5, 0.86)
"""Where a figure stands, as shares of its frame's width and height."""
SHEET_HEIGHT = 210
CLOSE_UP_HEIGHT = 400
_SHADOW_OPACITY = 215

_originals = SurfaceCache(Pool.SHEETS)
_scaled = SurfaceCache(Pool.FIGURES)
_stills = SurfaceCache(Pool.PORTRAITS)


class Animation(NamedTuple):
    frames: int
    seconds: float
    loops: bool = False
    #: Also baked at CLOSE_UP_HEIGHT, with a file for each frame: a sheet of those would crowd the cache.
    close_up: bool = False
    #: A file for each frame in place of the sheet, which would be too large to read between two frames.
    loose: bool = False

    def frame_at(self, share: float) -> int:
        if self.loops:
            return int(share % 1 * self.frames) % self.frames
        return min(max(int(share * self.frames), 0), self.frames - 1)


def sheet_file(name: str) -> str:
    return f"{name}.webp"


def frame_file(name: str, index: int) -> str:
    return f"{name}.{index}.webp"


def frame(
    name: str,
    animation: Animation,
    share: float,
    height: float,
    mirrored: bool = False,
    edge: Colour | None = None,
) -> Surface:
    """`edge` is the colour of a line round the figure."""
    index, pixels = animation.frame_at(share), round(height)

    def cut() -> Surface:
        if animation.close_up and pixels > SHEET_HEIGHT:
            picture = _resized(_loose_frame(name, animation, index), pixels / CLOSE_UP_HEIGHT)
        elif animation.loose:
            picture = _resized(_loose_frame(name, animation, index), pixels / SHEET_HEIGHT)
        else:
            sheet = _original(sheet_file(name))
            width = sheet.width // animation.frames
            picture = _resized(sheet.subsurface(index * width, 0, width, sheet.height), pixels / SHEET_HEIGHT)
        picture = _edged(picture, edge, max(2, pixels // 50)) if edge else picture
        return pygame.transform.flip(picture, True, False) if mirrored else picture

    return _scaled.get((name, index, pixels, mirrored, edge), cut)


def still(name: str, height: float, mirrored: bool = False) -> Surface:
    """A picture that does not move, `height` high in all."""
    pixels = round(height)

    def fit() -> Surface:
        picture = _original(sheet_file(name))
        return pygame.transform.flip(_resized(picture, pixels / picture.height), mirrored, False)

    return _stills.get((name, pixels, mirrored), fit)


def prepare(name: str, *, loose: bool = False) -> None:
    """Starts to read an animation that will soon be shown."""
    _prepare(frame_file(name, 0) if loose else sheet_file(name))


def _prepare(file_name: str) -> None:
    if file_name not in _originals:
        read_ahead(asset("sprites", file_name))


def _loose_frame(name: str, animation: Animation, index: int) -> Surface:
    """Also starts to read the one that follows it."""
    picture = _original(frame_file(name, index))
    _prepare(frame_file(name, (index + 1) % animation.frames))
    return picture


def _original(file_name: str) -> Surface:
    return _originals.get(file_name, lambda: load_image(asset("sprites", file_name)))


def _edged(picture: Surface, colour: Colour, width: int) -> Surface:
    body, plain = picture.copy(), Surface(picture.size, pygame.SRCALPHA)
    plain.fill((0, 0, 0, _SHADOW_OPACITY))
    body.blit(plain, special_flags=pygame.BLEND_RGBA_SUB)
    for _ in range(3):
        body.blit(body.copy(), special_flags=pygame.BLEND_RGBA_ADD)
    # Now only the figure has any opacity, without its shadow or its mist.
    plain.fill((0, 0, 0, 255))
    body.blit(plain, special_flags=pygame.BLEND_RGBA_MIN)
    line = body.copy()
    plain.fill((*colour, 0))
    line.blit(plain, special_flags=pygame.BLEND_RGBA_ADD)
    body.blit(picture, special_flags=pygame.BLEND_RGB_ADD)
    edged = picture.copy()
    edged.fblits([(line, pygame.Vector2(width, 0).rotate(angle)) for angle in range(0, 360, 45)])
    edged.blit(body)
    return edged


def _resized(picture: Surface, scale: float) -> Surface:
    return pygame.transform.smoothscale(picture, [max(round(side * scale), 1) for side in picture.size])
