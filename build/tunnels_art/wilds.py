"""What fills the earth and means nothing: trinkets in undug cells, and animals' dens beyond the board."""

import math
from collections.abc import Iterator

from painting.svg import disc, fill, line, moved, oval, polygon
from PIL import Image
from skin.materials import AMBER, BRASS, HEMP, PAPER, RED, SOOT, TAN, WHITE

from tunnels_art.furniture import lantern
from tunnels_art.pen import BRICK, CLAY, LEAF, PINE, Pen, dyed, egg, round_about, slab, spiked

_PINK, _FUR, _FOX = dyed((236, 140, 130)), dyed((120, 112, 128)), dyed((240, 124, 44))
_DARK = "#140a06"


def _bones(pen: Pen) -> None:
    ribs = "".join(f"M{x} 62q-9 12 -2 {28 - abs(x - 70) * 0.5}" for x in range(52, 96, 10))
    spine = line("M16 84Q30 58 66 60T108 52", 5) + line(ribs, 3.4)
    skull = fill("M104 44Q116 32 134 40L152 50L150 57H126L146 66L142 71L108 62z")
    pen(spine + skull, HEMP, 3, lift=0.02, carve=disc(120, 47, 4))


def _fish(pen: Pen) -> None:
    ribs = "".join(
        f"M{x - 4} {70 - tall}l4 {tall}l-4 {tall}" for x, tall in ((68, 9), (78, 13), (88, 15), (98, 15))
    )
    ends = fill("M106 54Q128 58 132 70Q128 82 106 86zM58 70L42 56L46 70L42 84z")
    pen(moved("rotate(-14 85 70)", line(f"M54 70H108{ribs}", 3), ends), HEMP, 3, lift=0)


def _worm(pen: Pen) -> None:
    pen.art.flat(line("M24 92Q40 60 60 76T76 62", 11), _DARK, 0.45, 1)
    pen(line("M76 62q10-20 21-3t21 0t16-12", 9), _PINK, 5, lift=0, carve=line("M86 48v12M108 60v12", 1))
    pen.art.flat(disc(134, 45, 1.5), _DARK)


def _pebbles(pen: Pen) -> None:
    for x, y, size in ((98, 86, 19), (126, 98, 11), (72, 100, 9), (44, 30, 11), (60, 38, 6)):
        pen(
            polygon(pen.art.jagged(round_about(x, y, size, 6), 20, 1.4)),
            CLAY,
            size / 2,
            chisel=True,
            lift=0.2,
        )


def _crock(pen: Pen) -> None:
    place = "translate(70 64) rotate(62) scale(1.8) translate(-52 -44)"
    jug = fill("M44 28H60L57 34Q70 44 60 58H44Q34 44 47 34z") + line("M59 34q12 2 5 12", 2.5)
    pen(moved(place, jug), BRICK, 12, lift=0, carve=moved(place, line("M40 44H64M41 49H63", 0.8)))
    for x, y in ((108, 62), (118, 73), (106, 79), (130, 84)):
        pen(egg(x, y, 6, 4.5), BRASS, 3, 1, lift=-0.04)


def _key(pen: Pen) -> None:
    key = line(oval(60, 70, 10) + "M70 70H112v11M100 70v9", 5)
    pen(moved("rotate(20 85 70)", key), BRASS, 2, lift=-0.1)


def _boot(pen: Pen) -> None:
    boot = fill("M64 34H92V64Q120 68 120 86H64z") + slab(62, 84, 60, 7, 2)
    laces = line("M82 44h10M82 52h10M84 60h10M62 84h60", 1.2)
    pen(moved("rotate(-18 85 64)", boot), TAN, 8, lift=-0.1, carve=moved("rotate(-18 85 64)", laces))


def _ants(pen: Pen) -> None:
    nest = line("M30 20Q60 30 62 54T108 70Q126 76 120 98M62 54Q50 80 44 88", 8)
    pen.art.flat(nest + egg(120, 102, 20, 11) + egg(42, 92, 16, 10), _DARK, 0.7, 0.8)
    pen("".join(egg(x, 106 - x % 5, 4, 2.8) for x in (110, 118, 127)), PAPER, 2, 0.5, lift=-0.05)
    for x, y in ((46, 28), (84, 70), (42, 95)):
        pen(disc(x - 5, y, 2.8) + disc(x, y, 2) + disc(x + 4.5, y - 1, 2.4), BRICK, 2, 0.5, lift=0.25)


def _ore(pen: Pen) -> None:
    pen.art.flat(line("M22 96L52 78L74 82L104 52L146 38M74 82L96 98", 7), _DARK, 0.4, 1.5)
    for x, y, size in ((34, 89, 5), (54, 78, 8), (78, 78, 6), (102, 54, 9), (124, 45, 5), (93, 96, 4)):
        pen.gem(polygon(pen.art.jagged(round_about(x, y, size, 5), 20, 1)), BRASS, size, -0.04)


def _shell(pen: Pen) -> None:
    for place in ("translate(66 78) rotate(-24)", "translate(114 54) rotate(30) scale(.6)"):
        ribs = "".join(
            f"M0 10L{26 * math.sin(turn / 3)} {6 - 30 * math.cos(turn / 3)}" for turn in range(-2, 3)
        )
        shell = fill("M-7 14V8L-22-6Q-18-24 0-24T22-6L7 8V14z")
        pen(moved(place, shell), HEMP, 6, lift=-0.04, carve=moved(place, line(ribs, 1)))


def trinkets() -> Iterator[Image.Image]:
    """Dull and unlit, so that nobody takes one for something to dig for."""
    for draw in (_bones, _pebbles, _worm, _crock, _ore, _key, _fish, _ants, _boot, _shell):
        draw(pen := Pen())
        yield pen.picture()


def _mole(pen: Pen) -> None:
    lantern(pen, 116, 44)
    pen(slab(38, 50, 24, 60, 10) + slab(38, 92, 58, 20, 7), RED, 8)
    pen(egg(72, 80, 20, 24) + egg(78, 54, 17, 14), _FUR, 14)
    pen(egg(96, 56, 6, 4.5) + egg(92, 102, 8, 5), _PINK, 4, 1)
    pen.art.flat(line(oval(83, 50, 5), 1.6), "#ffe8a0").flat(disc(83, 50, 1.4), _DARK)
    pen(moved("rotate(16 100 78)", slab(88, 66, 22, 24, 2)), PAPER, 2, lift=0.2)


def _rabbit(pen: Pen) -> None:
    pen(egg(68, 90, 26, 20) + disc(42, 96, 8), WHITE, 14, lift=0.02)
    ears = moved("rotate(-18 88 66)", egg(84, 42, 6, 20)) + moved("rotate(10 92 66)", egg(94, 42, 6, 20))
    pen(ears + egg(94, 70, 17, 14), WHITE, 8, lift=0.08)
    pen.art.flat(disc(99, 67, 2.2), _DARK).flat(disc(110, 72, 2.6), "#e07878")
    pen(line("M126 92l8-12M126 92l12-4", 3.5), LEAF, 2, 0.8, lift=0.25)
    pen(fill("M96 110L120 88Q130 90 129 99z"), _FOX, 5, lift=0.2)


def _fox(pen: Pen) -> None:
    pen(egg(88, 88, 38, 22), _FOX, 18)
    pen(fill("M46 82L44 56L58 68H68L82 58L80 84L62 98z"), _FOX, 8, lift=0.22)
    pen(fill("M126 90Q128 114 84 112V98Q112 102 126 90z"), _FOX, 7, lift=0.22)
    pen(fill("M86 98V112Q68 112 60 106Q72 98 86 98z"), WHITE, 5, 1)
    pen.art.flat(line("M52 81q3 3 6 0M68 81q3 3 6 0", 1.5) + disc(62, 95, 2.6), _DARK)


def _mouse(pen: Pen) -> None:
    pen(line("M52 104Q26 104 36 80", 3), _PINK, 2, 0.8)
    pen(egg(66, 92, 17, 19) + disc(58, 56, 11) + fill("M60 62Q80 52 96 72Q76 84 60 76z"), _FUR, 10, lift=0.26)
    pen(disc(58, 56, 6.5) + disc(96, 72, 3.2), _PINK, 3, 0, drop=0)
    pen.art.flat(disc(80, 66, 2), _DARK)
    pen(fill("M88 111V94L136 78V111z"), AMBER, 3, lift=0.26, carve=disc(104, 101, 4) + disc(124, 94, 5))


def _hedgehog(pen: Pen) -> None:
    lantern(pen, 62, 42)
    outline = [(x, min(y, 110)) for x, y in spiked(76, 88, 33, 23, 15)]
    pen(polygon(outline), CLAY, 8, chisel=True, lift=0.3)
    pen(fill("M94 80Q112 84 126 100Q110 112 90 108z"), PAPER, 8)
    pen(disc(126, 99, 3.5) + disc(107, 93, 2), SOOT, 2, 0)
    pen(disc(84, 60, 8), RED, 7, lift=0.2)


def dens() -> Iterator[Image.Image]:
    for seed, draw in enumerate((_mole, _rabbit, _mouse, _fox, _hedgehog)):
        pen = Pen(seed=seed)
        corners = [(24, 114), (16, 70), (38, 24), (85, 8), (132, 24), (154, 70), (146, 114), (85, 120)]
        pen.art.flat(egg(85, 66, 70, 56), _DARK, 0.7, 4)
        pen(polygon(pen.art.jagged(corners, 16, 2)), CLAY, 2, 2, lift=-0.16)
        pen.glow(85, 66, 40, "#ffb040")
        pen(line("M30 112Q85 120 140 112", 7), HEMP, 3, 1, grain=3)
        pen(line("M22 116Q8 40 60 16Q84 4 112 16Q162 40 148 116", 8), PINE, 4, grain=3, lift=0.1)
        pen(
            "".join(egg(x, y, 7, 4) for x, y in ((44, 22), (54, 13), (36, 32), (130, 28), (138, 40))),
            LEAF,
            3,
            0.8,
        )
        draw(pen)
        yield pen.picture()
