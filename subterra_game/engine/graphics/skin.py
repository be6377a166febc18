"""The things that the interface is made of, baked by `build/skin`. Scenes draw them through `Ui`:

    ui.frame(Frame.STRAP, box)                    # grows to any box, and mirrors with the language
    ui.frame(Frame.POUCH, box, edge=theme.LAMP)   # outlined: lit, or in a seat's colour
    ui.frame(Frame.NOTE, box)                     # text and icons drawn on paper turn to ink by themselves
    ui.prop(Prop.GEM, box)                        # keeps its shape, as large as fits
    ui.rope((x, y), (x, y))

`widgets` builds on them: `button` (a brass stud if it has only an icon), `pinned_note`, `portrait`, `pips`.
A thing fills its box, and its shadow falls outside. With high contrast, frames are flat and outlined.
"""

import math
from enum import StrEnum, auto

import pygame
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.cache import Pool, cached, keep_latest
from subterra_game.engine.graphics.images import load_image
from subterra_game.engine.graphics.shapes import Size, filled
from subterra_game.engine.graphics.slices import grown
from subterra_game.engine.theme import Colour
from subterra_game.resources import asset

BAKED_SCALE = 2
"""Pixels to a design unit in the baked files, which is what a 4K screen shows."""
MARGIN = 16
"""The design units round each baked thing, for its shadow."""
ROPE_TWIST = 22


class Frame(StrEnum):
    """What words are written on."""

    PATCH = auto()  # Stitched leather: a plain button.
    CASE = auto()  # Dark leather in a brass rim: a panel.
    WELL = auto()  # Sunken and nearly black: a field, a key, a gauge.
    STRAP = auto()  # Leather, pointed at its end: a name.
    TAG = auto()  # The same in paper: the one in force.
    POUCH = auto()  # Hangs from a belt.
    PLATE = auto()  # Brass with a dark face: a weighty button.
    AMBER = auto()  # Brass with an amber face: the one thing to press. At most one on a screen.
    SLAB = auto()  # Stone.
    NOTE = auto()  # Torn paper.
    PAGE = auto()  # The leaves of a book, bound at their start.
    COVER = auto()  # What they are bound in.
    BOARD = auto()  # Wood with iron corners, to pin notes on.
    PLANK = auto()


class Prop(StrEnum):
    """What keeps its shape."""

    GEM = auto()  # An action point.
    GEM_EMPTY = auto()
    HEART = auto()
    HEART_EMPTY = auto()
    STUD = auto()  # A round brass button.
    RING = auto()  # Round a portrait.
    ENAMEL = auto()  # Just inside the ring. It is white, to be tinted.
    KNOB = auto()
    PIN = auto()
    POINTER = auto()  # Points down.
    ARROW = auto()  # Points right.
    LANTERN = auto()
    LANTERN_OUT = auto()
    ROPE = auto()
    LASHING = auto()  # Ties a plank to a rope.


#: Those that are written on in ink.
PALE = frozenset({Frame.AMBER, Frame.TAG, Frame.NOTE, Frame.PAGE})
#: Those whose ends differ.
HANDED = frozenset({Frame.STRAP, Frame.TAG, Frame.PAGE})

#: Their ends are scaled to their height, so that a point stays a point.
_SCALED_TO_HEIGHT = frozenset({Frame.STRAP, Frame.TAG, Frame.PLATE, Frame.AMBER})
_LARGEST_ENDS = 1.3
#: How far in from its edge a frame is unlike its middle.
_CORNERS = {Frame.COVER: 68, Frame.BOARD: 68, Frame.PAGE: 60}
_CORNER = 38
_OUTLINE = 5
_SHADOW_OPACITY = 190
_LARGE = 400_000


def frame_picture(
    frame: Frame,
    size: Size,
    scale: float,
    *,
    flipped: bool = False,
    edge: Colour | None = None,
    flat: bool = False,
) -> Surface:
    """To be centred on a rectangle of that size. `scale` is the pixels to a design unit."""
    # A few large ones would push every button out of the pool, in every frame.
    paint = _large_frame if size[0] * size[1] > _LARGE else _small_frame
    return paint(frame, (max(size[0], 2), max(size[1], 2)), scale, flipped, edge, flat)


@cached(Pool.PANELS)
def prop_picture(
    prop: Prop, size: Size, *, flipped: bool = False, tint: Colour | None = None, edge: Colour | None = None
) -> Surface:
    """As large as fits that size, and to be centred on it."""
    baked, margins = _baked(prop), 2 * MARGIN * BAKED_SCALE
    factor = min(size[0] / (baked.width - margins), size[1] / (baked.height - margins))
    picture = pygame.transform.smoothscale(baked, [max(1, round(side * factor)) for side in baked.size])
    picture = pygame.transform.flip(picture, flipped, False)
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return _outlined(picture, edge, _OUTLINE * BAKED_SCALE * factor) if edge else picture


@cached(Pool.PANELS)
def rope_picture(reach: tuple[int, int], thickness: int) -> Surface:
    """To be centred between two ends, the second of which is `reach` pixels from the first."""
    baked = _baked(Prop.ROPE)
    factor = thickness / (baked.width - 2 * MARGIN * BAKED_SCALE)
    twist = ROPE_TWIST * BAKED_SCALE
    twists = baked.subsurface(0, 2 * twist, baked.width, 4 * twist)
    twists = pygame.transform.smoothscale(twists, [max(1, round(side * factor)) for side in twists.size])
    rope = Surface((twists.width, max(1, round(math.hypot(*reach)))), pygame.SRCALPHA)
    rope.fblits([(twists, (0, top)) for top in range(0, rope.height, twists.height)])
    return pygame.transform.rotozoom(rope, math.degrees(math.atan2(*reach)), 1) if reach[0] else rope


def _paint_frame(
    frame: Frame, size: Size, scale: float, flipped: bool, edge: Colour | None, flat: bool
) -> Surface:
    if frame in _SCALED_TO_HEIGHT:
        baked = _baked(frame)
        factor = min(size[1] / (baked.height / BAKED_SCALE - 2 * MARGIN), _LARGEST_ENDS * scale)
        margin = round(MARGIN * factor)
        source = pygame.transform.smoothscale(
            baked, (round(baked.width * factor / BAKED_SCALE), size[1] + 2 * margin)
        )
    else:
        factor, margin, source = scale, round(MARGIN * scale), _scaled(frame, scale)
    whole = size[0] + 2 * margin, size[1] + 2 * margin
    corner = margin + round(_CORNERS.get(frame, _CORNER) * factor)
    picture = grown(source, whole, corner)
    if flipped:
        picture = pygame.transform.flip(picture, True, False)
    if flat:
        pale = frame in PALE
        face = theme.LAMP if frame is Frame.AMBER else theme.WHITE if pale else theme.BLACK
        picture = _outlined(_silhouette(picture, face), theme.BLACK if pale else theme.WHITE, 2 * scale)
    return _outlined(picture, edge, _OUTLINE * scale) if edge else picture


_small_frame = cached(Pool.PANELS)(_paint_frame)


@keep_latest(8)
def _large_frame(
    frame: Frame, size: Size, scale: float, flipped: bool, edge: Colour | None, flat: bool
) -> Surface:
    picture = _paint_frame(frame, size, scale, flipped, edge, flat)
    # Run-length coding copies the solid middle, in place of blending it.
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def _silhouette(picture: Surface, colour: Colour) -> Surface:
    """The thing in one colour, without its shadow."""
    shape = picture.copy()
    shape.blit(filled(shape.size, (255, 255, 255, _SHADOW_OPACITY)), special_flags=pygame.BLEND_RGBA_SUB)
    for _ in range(2):
        shape.blit(shape.copy(), special_flags=pygame.BLEND_RGBA_ADD)
    shape.blit(filled(shape.size, (*colour, 0)), special_flags=pygame.BLEND_RGBA_ADD)
    return shape


def _outlined(picture: Surface, colour: Colour, width: float) -> Surface:
    shape, outlined = _silhouette(picture, colour), filled(picture.size, (*colour, 0))
    for eighth in range(8):
        turn = eighth * math.tau / 8
        at = round(width * math.cos(turn)), round(width * math.sin(turn))
        outlined.blit(shape, at, special_flags=pygame.BLEND_RGBA_MAX)
    # The thing alone goes on top: its shadow would dull the line.
    body = picture.copy()
    body.blit(_silhouette(picture, theme.WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    outlined.blit(body)
    return outlined


@keep_latest(len(Frame))
def _scaled(frame: Frame, scale: float) -> Surface:
    """Kept out of the pools, since every new size of a note would else decode its file again."""
    return pygame.transform.smoothscale_by(_read(frame), scale / BAKED_SCALE)


def _read(thing: Frame | Prop) -> Surface:
    return load_image(asset("skin", f"{thing}.webp"))


_baked = cached(Pool.ORIGINALS)(_read)
