"""What lies in the earth before anyone digs: landmarks, crystals and boulders."""

import math

import numpy as np
from painting.svg import disc, fill, line, moved, polygon
from PIL import Image
from skin.materials import AMBER, PAPER, RED, TAN, WHITE

from tunnels_art.pen import (
    ICE,
    LEAF,
    PINE,
    ROCK,
    VIOLET,
    Pen,
    dyed,
    egg,
    round_about,
    shard,
    slab,
)

_BOULDER = dyed((150, 122, 104))
#: For each look, every crystal's foot, height, lean and width.
_CLUSTERS = (
    ((68, 34, -38, 8), (102, 38, 36, 9), (77, 52, -14, 10), (91, 66, 8, 12)),
    ((104, 30, 44, 7), (92, 48, 22, 10), (76, 68, -12, 13), (66, 26, -48, 7)),
    ((70, 54, -24, 11), (100, 58, 20, 11), (85, 38, -2, 9)),
)


def _grotto(pen: Pen, light: str) -> None:
    corners = [(16, 126), (12, 62), (34, 18), (85, -4), (138, 18), (158, 62), (154, 126)]
    cave = polygon(pen.art.jagged(corners, 14, 1.6))
    pen(cave, dyed((22, 70, 84)), 16, 2.5, facets=20, chisel=True, lift=0)
    pen.glow(85, 70, 42, light)
    drips = ((48, 16, 16), (66, 6, 24), (104, 6, 18), (124, 16, 22))
    pen("".join(fill(f"M{x - 6} {y}h12l-6 {length}z") for x, y, length in drips), ROCK, 3, 1, lift=-0.05)


def _lake(pen: Pen) -> None:
    _grotto(pen, "#38b8d8")
    pen(line("M84 86V36", 3), PINE, 2)
    pen(fill("M88 38Q112 56 114 78H88z") + fill("M80 48Q64 62 60 78H80z"), PAPER, 6, lift=0.22)
    pen(fill("M50 84H122Q114 104 100 104H70Q56 102 50 84z"), PINE, 5, carve=line("M56 93H116", 1))
    pen(fill("M14 99q12-5 24 0t24 0t24 0t24 0t24 0t22 0L154 126Q85 142 16 126z"), ICE, 3, 1, fall=0.5, lift=0)
    pen.art.flat(line("M34 110h18M70 114h30M116 109h20M52 122h16M104 123h14", 1.6), "#d0fcff", 0.7)


def _geode(pen: Pen) -> None:
    pen.glow(85, 62, 50, "#a050f0")
    pen(polygon(pen.art.jagged(round_about(85, 62, 64, 10), 30, 2)), ROCK, 8, facets=24, chisel=True, lift=0)
    pen(disc(85, 62, 50), WHITE, 3, 1, lift=0)
    pen(disc(85, 62, 46), VIOLET, 2, 1, lift=-0.3)
    for ring in (0, 1):
        points = (
            moved(
                f"rotate({36 * step + 18 * ring} 85 62)", shard(85, 107, 27 + step * 7 % 12 - 10 * ring, 0, 7)
            )
            for step in range(10)
        )
        pen.gem("".join(points), VIOLET, 6, 0.12 + 0.16 * ring)


def _fossil(pen: Pen) -> None:
    corners = [(24, 32), (68, 0), (130, 10), (154, 66), (132, 122), (56, 126), (18, 88)]
    pen(polygon(pen.art.jagged(corners, 24, 2)), TAN, 9, facets=30, chisel=True, lift=-0.02)
    for turn in np.arange(3.4, 15.6, 0.42):
        reach = 2.9 * math.exp(0.165 * turn)
        place = f"translate(88 60) rotate({math.degrees(turn)})"
        pen(moved(place, egg(reach, 0, reach * 0.52, reach * 0.3)), PAPER, max(1.5, reach / 4), 0.7, drop=0.2)


def _ruin(pen: Pen) -> None:
    _grotto(pen, "#70d0a0")
    columns = slab(40, 54, 15, 60) + slab(80, 54, 15, 60) + fill("M118 114V84L124 90L133 78V114z")
    pen(columns, WHITE, 6, lift=0, carve=line("M45 54V112M50 54V112M85 54V112M90 54V112", 0.8))
    pen(fill("M32 54V46L70 24L96 39L92 45L104 48V54z"), WHITE, lift=0, carve=disc(69, 41, 5))
    pen(slab(24, 113, 122, 10, 2), WHITE, lift=-0.1)
    pen("".join(egg(38 + y * 5 % 13, y, 4.5, 3) for y in range(48, 104, 7)), LEAF, 3, 0.8)


def _mushrooms(pen: Pen) -> None:
    _grotto(pen, "#30e0c0")
    for x, y, size, cap in ((64, 60, 30, ICE), (116, 78, 24, RED), (36, 102, 13, AMBER), (88, 102, 14, ICE)):
        place = f"translate({x} {y}) scale({size})"
        pen(fill(f"M{x - size / 6} {y}h{size / 3}L{x + size / 3} 124h{-size / 1.5}z"), PAPER, 5)
        pen(moved(place, fill("M-1 0Q-1-.9 0-.9T1 0Q0 .3-1 0z")), cap, size / 2, lift=0.2)
        pen.art.flat(
            moved(place, disc(-0.45, -0.3, 0.14), disc(0.1, -0.58, 0.12), disc(0.5, -0.22, 0.15)), "#fff6dc"
        )


_DRAWINGS = {
    "lake": _lake,
    "geode": _geode,
    "fossil": _fossil,
    "ruin": _ruin,
    "mushrooms": _mushrooms,
}
NAMES = tuple(_DRAWINGS)


def find(name: str) -> Image.Image:
    pen = Pen()
    _DRAWINGS[name](pen)
    return pen.picture()


def crystal(look: int) -> Image.Image:
    """In a pocket that is smaller than a landmark's grotto, and has no floor."""
    pen = Pen(mirrored=look == 1, seed=look)
    pocket = pen.art.jagged(round_about(85, 68, 47, 7 + look), 16, 3)
    pen(polygon(pocket), dyed((30, 62, 110)), 12, 2.5, facets=16, chisel=True, lift=0)
    pen.glow(85, 70, 36, "#20a8d0")
    for x, y in pocket[look::4]:
        inwards = math.degrees(math.atan2(85 - x, y - 68))
        pen.gem(shard(x, y, 13, inwards, 4), ICE, 4, 0.05)
    for x, height, turn, width in _CLUSTERS[look]:
        pen.gem(shard(x, 104, height, turn, width), ICE, width, 0.16)
    pen(fill("M54 108L64 98L86 102L106 96L118 108L86 117z"), ROCK, 5, chisel=True)
    return pen.picture()


def boulder(look: int) -> Image.Image:
    pen = Pen(mirrored=look == 1, seed=look)
    for x, y, size in ((85, 60, 61), (38, 104, 23), (132, 108, 18)):
        outline = polygon(pen.art.jagged(round_about(x, y, size, 7), size, size / 11))
        pen(outline, _BOULDER, size * 0.45, 2, facets=size * 0.5, chisel=True, lift=0.08, fall=0.25)
    return pen.picture()
