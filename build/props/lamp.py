"""The lamp. Its flame and its glow are apart, for the game to shrink."""

from collections.abc import Callable

from painting.svg import box, disc, fill, line, moved, oval
from PIL import Image
from skin.materials import BRASS, SOOT, STEEL
from skin.shader import Art

from subterra_game.screens.escape.props import EscapeProp


def _lamp() -> Image.Image:
    art = Art(110, 260, "translate(-20 0)").part(line("M75 -30V8", 5), STEEL, 2)
    art.part(line(oval(75, 24, 17), 5), BRASS, 2.5).part(fill("M52 52Q54 38 75 36Q96 38 98 52z"), BRASS, 8)
    art.part(fill("M48 54H102L108 112H42z"), BRASS, 22, lift=0.04)
    art.part("".join(fill(box(x, 66, 5, 22, 2.5)) for x in (55, 66, 78, 90)), SOOT, 1, 1.2)
    art.part(fill(box(42, 49, 66, 8, 3)), BRASS, 4).flat(fill(box(41, 116, 68, 92)), "#1c1008", 0.94)
    art.part(fill(box(68, 194, 14, 14, 2)), BRASS, 4, 1).flat(line("M51 128V190", 3.5), "#ffffff", 0.35, 1)
    art.part(line("M39 116V208M111 116V208", 5), BRASS, 2.5).part(fill(box(31, 108, 88, 12, 4)), BRASS, 5)
    art.part(fill("M36 212H114L120 250H30z"), BRASS, 15, carve=line("M34 224H116M32 240H118", 1.2), lift=0.1)
    art.part(fill(box(31, 203, 88, 11, 4)), BRASS, 5, lift=0.12)
    return art.part(fill(box(24, 247, 102, 10, 4)), BRASS, 5).picture()


def _flame() -> Image.Image:
    flame = fill("M20 2C24 22 36 38 36 56C36 70 28 76 20 76C12 76 4 70 4 56C4 38 18 24 20 2z")
    art = Art(40, 78).flat(flame, "#ff9020", 1, 4).flat(flame, "#ffd870", 1, 0.8)
    return art.flat(moved("translate(6.6 24) scale(.67)", flame), "#ffffff", 1, 1.5).picture(0)


def _glow() -> Image.Image:
    return Art(100, 100).flat(disc(50, 50, 24), "#ffa030", 0.8, 14).picture(0)


def _lit_glass() -> Image.Image:
    art = Art(64, 84).flat(fill(box(0, 0, 64, 84)), "#b8500c", 0.9, 0.6)
    return art.flat(fill(box(10, 8, 44, 72, 20)), "#ffb03a", 1, 7).picture(0)


LIGHTS: dict[EscapeProp, Callable[[], Image.Image]] = {
    EscapeProp.LAMP: _lamp,
    EscapeProp.FLAME: _flame,
    EscapeProp.GLOW: _glow,
    EscapeProp.GLASS: _lit_glass,
}
