"""The marks on the cave's floor. They differ in shape, so that no meaning rests on their colour."""

from collections.abc import Callable
from functools import partial

import numpy as np
from painting.svg import disc, fill, line, moved
from PIL import Image
from scipy import ndimage
from skin.materials import WHITE
from skin.shader import Art

from subterra_game.screens.escape.props import EscapeProp


def _chalk(width: int, height: int, shape: str, wash: float = 0) -> Image.Image:
    """A shape in crumbly white, over a pool as strong as `wash`."""
    art = Art(width, height).flat(shape, "#ffffff", 1, 0.4)
    grain = ndimage.gaussian_filter(np.random.default_rng(5).standard_normal(art.cover.shape), 1.1)
    art.colour *= np.clip(1 + 0.1 * grain / grain.std(), 0, 1)[..., None]
    # A dark edge keeps it plain on a floor that a lamp has made as bright as itself.
    edge = ndimage.gaussian_filter(ndimage.maximum_filter(art.cover, 9), 2)
    art.cover += (1 - art.cover) * 0.55 * edge
    chalked = art.picture(0.5)
    pool = Art(width, height).flat(disc(width / 2, height / 2, 0.4 * height), "#ffffff", wash, 0.07 * height)
    return Image.alpha_composite(pool.picture(0), chalked)


def _strand() -> Image.Image:
    return Art(16, 16).part(line("M3.5 12.5L12.5 3.5", 6.5), WHITE, 3.2, 1, lift=0.1, fall=0).picture(0.35)


def _pointer() -> Image.Image:
    shape = fill("M2 2L22 10L42 2L22 43z")
    return Art(44, 44).part(shape, WHITE, 8, 3, grain=0.1, chisel=True, lift=0.16).picture()


_CLAWS = "".join(
    fill(f"M{x + 12} {top}Q{x + 11} 36 {x - 12} {64 - top}Q{x - 5} 28 {x + 12} {top}z")
    for x, top in ((15, 8), (32, 1), (49, 8))
)
_BROKEN_HEART = (
    "M76 118C56 102 42 90 42 72C42 50 66 44 75 60L68 76L80 88L72 100z"
    "M84 118L81 101L90 87L78 75L85 59C95 44 119 50 119 72C119 90 104 102 84 118z"
)
_WARNING = line("M32 9L58 55H6z", 6) + line("M32 26V38", 6) + disc(32, 47, 3.4)
_RING = "M94 8C46 -2 6 32 7 81C9 126 46 153 84 152C127 149 154 114 152 76C150 38 120 10 68 17"
_FOOTPRINT = "M15 3Q30 -1 38 7Q41 13 34 16Q24 19 15 15zM3 5L11 4V15L4 15Q0 10 3 5z"

MARKS: dict[EscapeProp, Callable[[], Image.Image]] = {
    EscapeProp.REACH: partial(_chalk, 160, 160, disc(80, 80, 15), 0.12),
    EscapeProp.RISK: partial(_chalk, 64, 64, _WARNING),
    EscapeProp.WOUND: partial(_chalk, 64, 64, moved("translate(-30 -34) scale(.77)", fill(_BROKEN_HEART))),
    EscapeProp.CLAWS: partial(_chalk, 64, 64, _CLAWS),
    EscapeProp.RING: partial(_chalk, 160, 160, line(_RING, 7)),
    EscapeProp.FOOTPRINT: partial(_chalk, 40, 20, fill(_FOOTPRINT)),
    EscapeProp.CHEVRON: partial(_chalk, 48, 48, line("M15 5L36 24L14 43", 9)),
    EscapeProp.CROSS: partial(_chalk, 48, 48, line("M6 6L42 42M42 6L6 42", 9)),
    EscapeProp.STRAND: _strand,
    EscapeProp.POINTER: _pointer,
}
