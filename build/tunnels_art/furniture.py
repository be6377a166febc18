"""What stands in the burrows besides the rooms: lamps, doors, tools and pennants."""

from painting.svg import disc, fill, line, moved
from PIL import Image
from skin.materials import AMBER, BRASS, SOOT, STEEL, Material
from skin.shader import Art

from tunnels_art.pen import (
    BOLT,
    BRICK,
    ICE,
    LEAF,
    PINE,
    ROCK,
    Pen,
    egg,
    round_about,
    slab,
    without_margin,
)


def lantern(pen: Pen, x: float, y: float) -> None:
    pen.lamp(x, y, 21)
    pen(line(f"M{x} {y - 22}v12", 1.5), SOOT, 1, 0.4)
    pen(slab(x - 6, y - 8, 12, 16, 4), AMBER, 5, 1, lift=0.45)
    pen(fill(f"M{x - 9} {y - 7}l9-8l9 8z") + slab(x - 7, y + 7, 14, 3, 1), BRASS, 2, 1, lift=-0.1)


def clutter(look: int) -> Image.Image:
    """For a bare passage. It keeps clear of a ladder."""
    pen = Pen(mirrored=look == 1)
    lantern(pen, 113, 72)
    if look == 0:
        pen(disc(52, 100, 6) + disc(61, 97, 7) + disc(68, 101, 5), AMBER, 5, 1, chisel=True)
        pen(fill("M43 101H76L72 116H47z"), STEEL, lift=0)
        pen(disc(52, 118, 4.5) + disc(68, 118, 4.5), BRASS, 4)
    elif look == 1:
        pen(line("M50 121L60 86", 3.5), PINE, 2, lift=0.25)
        pen(fill("M46 87Q62 76 75 95Q62 86 46 87z"), STEEL, 2, lift=0.25)
    else:
        pen(fill("M49 104H69L66 122H52z"), STEEL, 4, carve=line("M50 110H68", 1))
        pen(line("M50 104Q59 90 68 104", 1.5), BRASS, 1, 0.7)
    return pen.picture()


def doorway() -> Image.Image:
    pen = Pen()
    joints = zip(round_about(85, 76, 38, 14), round_about(85, 76, 48, 14), strict=True)
    pen(disc(85, 76, 46), ROCK, 5, carve=line("".join(f"M{a} {b}L{x} {y}" for (a, b), (x, y) in joints), 1.4))
    pen(disc(85, 77, 37), PINE, 5)
    pen(slab(52, 115, 66, 7, 2), ROCK)
    for x in (28, 142):
        leaves = (moved(f"translate({x} 106) rotate({turn})", egg(0, -11, 3.5, 12)) for turn in (-30, 0, 30))
        pen("".join(leaves), LEAF, 3, 0.9, lift=0.2)
        pen(fill(f"M{x - 9} 106h18l-3 16h-12z"), BRICK, 4, lift=0.25)
    return pen.picture()


def door(paint: Material, emblem: str) -> Image.Image:
    pen = Pen()
    pen(disc(85, 77, 37), paint, 5, lift=0.2, carve=line("M63 48V106M78 40V114M92 40V114M107 48V106", 1.2))
    pen(line("M50 64H58M50 90H58", 4), SOOT, 2, 0.6)
    pen(disc(114, 80, 4), BRASS, 4, 0.8, lift=0.3)
    pen.art.flat(moved("translate(55 47) scale(.6)", emblem), "#20120a", 0.9)
    return pen.picture()


def ready() -> Image.Image:
    """The lamp that burns in a room until its ability has been used."""
    pen = Pen()
    pen.glow(85, 0, 13, "#60e0ff")
    pen(fill("M77-10L85-17L93-10z") + slab(80, 8, 10, 4, 1), BRASS, 2, 1)
    pen(disc(85, -1, 11), ICE, 10, 1.2, grain=0.2, lift=0.14)
    pen.art.flat(moved("translate(85 -1) scale(1.15)", BOLT), "#fffbe0")
    return pen.picture()


def pennant(cloth: Material, emblem: str) -> Image.Image:
    """Planted at a landmark by whoever has reached it."""
    art = Art(48, 64).part(line("M6 5V62", 3.5), PINE, 2, 1.2, lift=0.25)
    art.part(fill("M8 5Q26 1 46 6L39 20L46 35Q26 30 8 35z"), cloth, 4, 1.2, lift=0.24)
    return without_margin(art.flat(moved("translate(6 1) scale(.36)", emblem), "#20120a", 0.9), 0)
