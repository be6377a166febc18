"""The cards and the small pieces. They carry no words or numbers: the game writes those."""

import numpy as np
from pictures.canvas import Canvas, Palette, coloured, ramp, rgb
from pictures.cards import HEIGHT, WIDTH, paint_chamber, paint_edge, paint_icon
from pictures.emblems import GOLD, embossed
from pictures.rock import floor, paint_rock
from pictures.svg import disc, fill, line, moved, oval, render
from PIL import Image

from tunnels_art.pen import SHADES, halo, shape, token

_SCALE = 0.9
_PLATE_TOP = 480
_NIGHT = "#0b0d15"
_STAR = "M50 6L63 34L94 38L71 60L77 91L50 76L23 91L29 60L6 38L37 34z"

#: Each pile's colour and icon.
PILES = {
    "tunnels": ("#e8a860", "dig"),
    "rooms": ("#78d890", "room"),
    "specials": ("#c898ff", "special"),
    "deck": ("#ffc24b", "tiles"),
}
#: By seat, so that no owner is known by colour alone: a sun, a drop, a heart and a fir.
EMBLEMS = (
    disc(50, 50, 15) + "".join(moved(f"rotate({n * 45} 50 50)", line("M50 20V26", 7)) for n in range(8)),
    fill("M50 17Q74 48 72 60A22 21 0 0 1 28 60Q26 48 50 17z"),
    fill("M50 79Q20 58 22 41C24 24 44 23 50 38C56 23 76 24 78 41Q80 58 50 79z"),
    fill("M50 18L70 48H61L76 69H55V81H45V69H24L39 48H30z"),
)


def _palette(light: str) -> Palette:
    def toned(share: float, white: float = 0) -> str:
        mixed = rgb(light) * share * (1 - white) + white + rgb("#04040c") * (1 - share)
        return "#" + bytes(np.clip(mixed * 255, 0, 255).astype(np.uint8)).hex()

    return {0: toned(0.02), 0.2: toned(0.14), 0.45: toned(0.46), 0.75: light, 1: toned(1, 0.8)}


def illustrated(body: str, light: str, pile: str) -> Image.Image:
    """A drawing, standing in a cave that is lit in its own colour."""
    canvas = Canvas(WIDTH, HEIGHT, _SCALE)
    air = paint_chamber(canvas, _palette(light), (250, 250), 0.7)
    paint_rock(canvas, canvas.mask(floor([(-20, 350), (250, 325), (520, 350)])), air, 0.4, 30)
    canvas.shine(light, canvas.spot((250, 390), 220, 70) * 0.7)
    colours, cover = canvas.drawing(SHADES, moved("translate(-5 20) scale(5.1)", body))
    canvas.lay(rgb("#0a0612"), np.roll(canvas.blur(ramp(cover, 0.8, 1), 8), 10, 0) * 0.6)
    canvas.lay(colours, cover)
    return _framed(canvas, pile)


def tunnel(tile: Image.Image, body: str) -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, _SCALE)
    side = canvas.shape[1]
    canvas.colour[:side] = (
        np.asarray(tile.convert("RGB").resize((side, side), Image.Resampling.LANCZOS)) / 255
    )
    canvas.cover[:] = 1
    canvas.draw(SHADES, moved("scale(5)", body))
    canvas.shine("#ffb050", canvas.spot((250, 250), 150) * 0.2)
    return _framed(canvas, "tunnels")


def _framed(canvas: Canvas, pile: str) -> Image.Image:
    colour = PILES[pile][0]
    canvas.lay(rgb(_NIGHT) + rgb(colour) * 0.1, ramp(canvas.y, _PLATE_TOP - 2, _PLATE_TOP))
    canvas.draw(line(f"M14 {_PLATE_TOP}H{WIDTH - 14}", 6, colour))
    paint_edge(canvas, colour)
    return canvas.image()


def back(pile: str) -> Image.Image:
    """Strata in the pile's colour, round its sign."""
    colour, icon = PILES[pile]
    canvas = Canvas(WIDTH, HEIGHT, _SCALE)
    layers = (canvas.y + canvas.x * 0.25 + canvas.noise(190, 3, octaves=3) * 60) / 62
    tone = (
        0.3
        + 0.07 * np.sin(np.floor(layers) * 2.4)
        - 0.08 * (layers % 1)
        + 0.25 * canvas.spot((250, 300), 230)
    )
    canvas.lay(coloured(tone, _palette(colour)), np.ones(canvas.shape, np.float32))
    canvas.draw(disc(250, 300, 150, _NIGHT))
    ring = canvas.mask(line(oval(250, 300, 150), 16))
    canvas.lay(coloured(0.65 + 0.45 * embossed(canvas, canvas.blur(ring, 3) * 10), GOLD), ring)
    paint_icon(canvas, icon, (250, 300), 190, colour)
    paint_edge(canvas, colour)
    return canvas.image()


def _piece(*parts: str) -> Image.Image:
    return render(SHADES + "".join(parts), 100, 100, 1.6)


def energy() -> Image.Image:
    return _piece(moved("translate(50 50) scale(4.9)", token()))


def star() -> Image.Image:
    return _piece(line(_STAR, 10, "#3a2004"), line(_STAR, 3, "#ffe9a8"), shape(_STAR, "#ffc83c", 0))


def seal() -> Image.Image:
    """The blank on which a card's cost is written."""
    return _piece(
        disc(50, 50, 49, "#062430"),
        disc(50, 50, 45, "#8ff6ff"),
        disc(50, 50, 39, "#0a6482"),
        halo(42, 38, 14, "#30c8e8", 0.5),
    )


def emblem(seat: int) -> Image.Image:
    """White, for the game to tint."""
    sign = EMBLEMS[seat].replace("#fff", "#14100c")
    return _piece(disc(50, 50, 49, "#14100c"), disc(50, 50, 43), sign)
