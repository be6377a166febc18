"""Escape's own props, baked by `build/props`: the lamp, what hangs on the belt, and the floor's marks."""

from enum import StrEnum, auto

import pygame
from pygame import Surface

from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.images import load_image
from subterra_game.engine.graphics.skin import BAKED_SCALE, MARGIN
from subterra_game.engine.theme import Colour
from subterra_game.resources import asset


class EscapeProp(StrEnum):
    # On the belt. Each has the name of the icon that it stands in for.
    REVEAL = auto()
    RUN = auto()
    HEAL = auto()
    DIG = auto()
    ROPE = auto()
    HIDE = auto()
    EXERT = auto()
    DIVE = auto()
    DEMOLISH = auto()
    SPRINT = auto()
    REPEL = auto()
    DIRECT = auto()
    ROTATE = auto()
    TILES = auto()

    LAMP = auto()
    FLAME = auto()
    GLOW = auto()
    GLASS = auto()

    # Of the variants.
    CACHE = auto()
    NEST = auto()
    RUIN = auto()
    CHARGE = auto()
    SATCHEL = auto()
    CRATE = auto()
    CRAWL = auto()
    DRAG = auto()
    STRIKE = auto()

    # Items, by their ids.
    FIRST_AID = "first-aid"
    AIR_TANK = "air-tank"
    SALTS = auto()
    CHOCOLATE = auto()
    FLARE = auto()
    SMOKE = auto()
    LIFELINE = auto()
    LADDER = auto()
    SPADE = auto()
    DYNAMITE = auto()
    HELMET = auto()
    BOOTS = auto()

    # On the floor. All are white, to be tinted, and point right.
    REACH = auto()
    RISK = auto()
    WOUND = auto()
    CLAWS = auto()
    RING = auto()
    FOOTPRINT = auto()
    CHEVRON = auto()
    CROSS = auto()
    STRAND = auto()
    POINTER = auto()  # But this one points down.


@cached(Pool.PANELS)
def escape_prop(prop: EscapeProp, height: int, tint: Colour | None = None, degrees: int = 0) -> Surface:
    """`height` leaves out its shadow. It is turned clockwise, and is to be centred on its place."""
    baked = _baked(prop)
    factor = height / (baked.height - 2 * MARGIN * BAKED_SCALE)
    picture = pygame.transform.smoothscale(baked, [max(1, round(side * factor)) for side in baked.size])
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    if degrees:
        picture = pygame.transform.rotozoom(picture, -degrees, 1)
    # Evenly, so that its middle stays its middle.
    inked = picture.get_bounding_rect(3)
    spare = min(inked.left, picture.width - inked.right), min(inked.top, picture.height - inked.bottom)
    return picture.subsurface(picture.get_rect().inflate(-2 * spare[0], -2 * spare[1])).copy()


@cached(Pool.ORIGINALS)
def _baked(prop: EscapeProp) -> Surface:
    return load_image(asset("props", f"{prop}.webp"))
