"""The pictures on the special cards."""

from painting.svg import disc, fill, line, moved, oval, polygon
from PIL import Image
from skin.materials import AMBER, BRASS, HEMP, PAPER, RED, SOOT, STEEL, WHITE

from tunnels_art.pen import BOLT, BRICK, ICE, PINE, ROCK, Pen, round_about, slab, spiked


def _energy(pen: Pen, x: float, y: float, size: float = 14) -> None:
    pen(disc(x, y, size), ICE, size, grain=0.2, lift=0.16)
    pen.art.flat(moved(f"translate({x} {y}) scale({size / 10})", BOLT), "#fffbe0")


def _supply_crate(pen: Pen) -> None:
    for x, y in ((62, 56), (108, 56), (85, 46)):
        _energy(pen, x, y, 16)
    pen(slab(42, 64, 86, 58, 2), PINE, carve=line("M44 83H126M44 103H126", 1))
    pen(line("M52 114L118 72", 8), PINE, 2)
    pen(slab(40, 62, 10, 60, 1) + slab(120, 62, 10, 60, 1), BRASS, 2)


def _survey(pen: Pen) -> None:
    sheet = fill("M26 40L64 30L104 40L142 30V108L104 118L64 108L26 118z")
    pen(sheet, PAPER, 3, carve=line("M64 30V108M104 40V118", 0.8))
    pen.art.flat(line("M38 102q10-26 28-16t16-22M122 44l12 12m0-12l-12 12", 3), "#a02818")
    pen(line("M112 94L138 120", 9), PINE, 4)
    pen.art.flat(disc(96, 76, 22), "#c8f4ff", 0.5)
    pen(line(oval(96, 76, 23), 6), BRASS)


def _siphon(pen: Pen) -> None:
    pen(line("M50 84V50Q50 30 70 30H100Q120 30 120 50V58", 10), BRASS, 5)
    pen(slab(26, 80, 48, 42, 7), STEEL, 9, carve=line("M26 92H74M26 110H74", 1.4))
    pen(line(oval(85, 30, 11) + "M74 30H96M85 19V41", 3.5), RED, 2)
    _energy(pen, 120, 78, 11)
    _energy(pen, 120, 106, 15)


def _sabotage(pen: Pen) -> None:
    for place in (
        "rotate(-14 80 90) translate(-20 0)",
        "rotate(-14 80 90) translate(20 0)",
        "rotate(-14 80 90)",
    ):
        pen(moved(place, slab(70, 46, 21, 72, 5)), RED, 10, lift=0.18)
    pen(moved("rotate(-14 80 90)", slab(48, 76, 65, 12, 2)), SOOT, lift=0.3)
    pen(line("M70 47Q70 22 92 32T118 30", 3.5), HEMP, 2, lift=0.25)
    pen.glow(122, 28, 20)
    pen.gem(polygon(spiked(122, 28, 17, 7, 7)), AMBER, 4, 0.35)


def _toll(pen: Pen) -> None:
    pen(slab(30, 60, 18, 62, 2), BRICK, 5)
    pen(line("M30 74L142 34", 11), WHITE, 5)
    pen(
        "".join(moved("rotate(-19.6 30 74)", slab(x, 68.5, 14, 11)) for x in (52, 84, 116)), RED, 4, 0, drop=0
    )
    pen(disc(39, 71, 7), BRASS, 6)
    for x, y in ((92, 86), (122, 86), (107, 76)):
        _energy(pen, x, y, 12)
    pen(fill("M74 92H140L133 122H81z"), PINE, 5, carve=line("M77 107H137", 1.2))


def _tremor(pen: Pen) -> None:
    pen(fill("M6 0H164V22L128 34L106 22L90 44L72 22L40 36L6 24z"), ROCK, 7, facets=18, chisel=True)
    pen.art.flat(line("M52 44v18M64 42v12M116 42v14M130 40v22M88 56v18", 2.4), "#ffe8c0", 0.7)
    for x, y, size in ((54, 84, 17), (122, 78, 14), (88, 102, 21), (132, 112, 9), (42, 114, 8)):
        pen(polygon(pen.art.jagged(round_about(x, y, size, 6), 20, 1.5)), ROCK, size / 2, chisel=True)


_DRAWINGS = {
    "supply-crate": _supply_crate,
    "survey": _survey,
    "siphon": _siphon,
    "sabotage": _sabotage,
    "toll": _toll,
    "tremor": _tremor,
}
NAMES = tuple(_DRAWINGS)


def special(name: str) -> Image.Image:
    pen = Pen()
    _DRAWINGS[name](pen)
    return pen.picture()
