"""The measures of a cell seen from the side, and a pen that models things in it with the skin's shader."""

import math
from typing import Any

import numpy as np
from painting.svg import box, fill, moved, oval, polygon
from PIL import Image
from skin.materials import Material
from skin.shader import Art

from subterra_game.engine.graphics.skin import BAKED_SCALE, MARGIN
from subterra_game.engine.theme import Colour

#: In design units.
CELL, FLOOR = 160, 140
PIXELS = CELL * BAKED_SCALE
#: The sign of energy.
BOLT = fill("M2.2-7L-4.3 1.3H-.6L-2.2 7L4.3-1.6H.6z")


def _material(colours: str, fibrous: bool = False) -> Material:
    return Material(tuple(f"#{colour}" for colour in colours.split()), fibrous=fibrous)


PINE = _material("120904 40240f 7a4c24 b07a40 f0c888", fibrous=True)
VIOLET = _material("14062a 3c1478 7a3cd0 bc8cff ffffff")
ICE = _material("04202e 0a5a78 22a8c8 84ecf6 ffffff")
LEAF = _material("08160a 1c4416 45842a 8cc448 eaffb0")
BRICK = _material("1a0a06 56241a 9a4a2e c87850 f0c098")
ROCK = _material("0a0a0e 2a2628 5c5554 948a80 ddd2bc")
CLAY = _material("0c0604 2c1a10 54361f 86603c c8a070")


def dyed(colour: Colour) -> Material:
    full = np.array(colour)
    shades = full * 0.08, full * 0.32, full * 0.68, full, full * 0.27 + 185
    return Material(tuple("#" + shade.astype("u1").tobytes().hex() for shade in shades))


def slab(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    return fill(box(x, y, width, height, radius))


def egg(x: float, y: float, across: float, down: float) -> str:
    return fill(oval(x, y, across, down))


def shard(x: float, y: float, height: float, turn: float, width: float) -> str:
    foot, shoulder = width * 0.7, -height * 0.72
    corners = (-foot, 0.0), (-width, shoulder), (0.0, -height), (width, shoulder), (foot, 0.0)
    return moved(f"translate({x} {y}) rotate({turn})", polygon(corners))


def round_about(x: float, y: float, radius: float, count: int) -> list[tuple[float, float]]:
    turns = (math.tau * step / count for step in range(count))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def spiked(x: float, y: float, outer: float, inner: float, spikes: int) -> list[tuple[float, float]]:
    """The corners of a star."""
    rings = round_about(x, y, outer, 2 * spikes), round_about(x, y, inner, 2 * spikes)
    return [rings[step % 2][step] for step in range(2 * spikes)]


def dome(reach: float, height: float) -> str:
    """Standing on the floor, in the middle of the cell."""
    x, top, wall, bend = CELL / 2, FLOOR - height, FLOOR - 0.42 * height, FLOOR - 0.86 * height
    return fill(
        f"M{x - reach} {FLOOR}V{wall}C{x - reach} {bend} {x - 0.55 * reach} {top} {x} {top}"
        f"C{x + 0.55 * reach} {top} {x + reach} {bend} {x + reach} {wall}V{FLOOR}z"
    )


def without_margin(art: Art, shadow: float = 0.5) -> Image.Image:
    picture, margin = art.picture(shadow), MARGIN * BAKED_SCALE
    return picture.crop((margin, margin, picture.width - margin, picture.height - margin))


def piled(*pictures: Image.Image) -> Image.Image:
    whole = pictures[0].convert("RGBA")
    for picture in pictures[1:]:
        whole.alpha_composite(picture)
    return whole


class Pen:
    """Draws in a cell. To it the middle is at x = 85 and the floor at y = 122."""

    def __init__(self, mirrored: bool = False, seed: int = 0) -> None:
        self._lamps: list[tuple[float, float, float, str]] = []
        across = -1 if mirrored else 1
        self._place = f"translate(80 {FLOOR}) scale({across} 1) translate(-85 -122)"
        self.art = Art(CELL, CELL, self._place, seed)

    def __call__(
        self, shape: str, material: Material, bevel: float = 3, ink: float = 1.3, **finish: Any
    ) -> None:
        finish.setdefault("lift", 0.12)
        self.art.part(shape, material, bevel, ink, **finish)

    def gem(self, shape: str, material: Material, bevel: float, lift: float = 0.22) -> None:
        self(shape, material, bevel, 1, chisel=True, grain=0.2, lift=lift)

    def glow(self, x: float, y: float, radius: float, colour: str = "#ffd070") -> None:
        self.art.flat(egg(x, y, radius, radius), colour, 0.6, radius / 2)

    def lamp(self, x: float, y: float, radius: float, colour: str = "#ffb440") -> None:
        """A glow that also brightens whatever is drawn after it."""
        self.glow(x, y, radius, colour)
        self._lamps.append((x, y, radius, colour))

    def picture(self) -> Image.Image:
        for x, y, radius, colour in self._lamps:
            light = Art(CELL, CELL, self._place).flat(egg(x, y, radius, radius), colour, 1, radius / 2).colour
            self.art.colour *= 1 + light * (0.9, 0.6, 0.2)
            self.art.colour += light * self.art.cover[..., None] * 0.16
        return without_margin(self.art)
