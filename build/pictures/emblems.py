"""The logo, the window's icon and the medals: shapes given relief and lit like metal or stone."""

from math import cos, pi, sin
from pathlib import Path

import numpy as np
from figures import scenes
from figures.characters import CAVERS
from figures.grading import lit
from figures.model import Mood
from figures.sketch import with_paints
from painting.canvas import Canvas, Field, coloured, ramp, rgb
from painting.svg import box, disc, fill, line, moved, oval, polygon, render
from PIL import Image, ImageDraw, ImageFont

from pictures.cast import paint_eyes
from pictures.icons import ICONS, STAR
from pictures.rock import crag, dripstone

TITLE_FACE = Path(__file__).resolve().parents[2] / "assets" / "fonts" / "Lalezar-Regular.ttf"

GOLD = {0: "#2a1204", 0.3: "#8f4a0c", 0.55: "#e89a22", 0.78: "#ffd469", 1: "#fffbe6"}
SILVER = {0: "#12161f", 0.3: "#4d586e", 0.55: "#9aa8bf", 0.78: "#dce5f2", 1: "#ffffff"}
BRONZE = {0: "#1e0b05", 0.3: "#632a12", 0.55: "#b05e2c", 0.78: "#e59c62", 1: "#ffe8cc"}
STONE = {0: "#0b0b12", 0.3: "#2b2a3a", 0.55: "#555468", 0.78: "#85839a", 1: "#c4c0d6"}

#: Each medal's metal, ribbon and stars.
MEDALS = {
    "gold": (GOLD, "#c8323c", 3),
    "silver": (SILVER, "#2f74d0", 2),
    "bronze": (BRONZE, "#23906a", 1),
    "failure": (STONE, "#4a3470", 0),
}


def embossed(canvas: Canvas, heights: Field) -> Field:
    """From about -1 to 1: how much the relief faces a light at the upper left."""
    across, down = canvas.slope(heights)
    return np.asarray((-0.5 * across - 0.86 * down) / np.sqrt(1 + across**2 + down**2), np.float32)


def window_icon() -> Image.Image:
    canvas = Canvas(256, 256, 1)
    night = {0: "#070a16", 0.5: "#123a55", 1: "#3fa9ac"}
    canvas.flood(coloured(canvas.spot((128, 120), 135), night))
    canvas.lay(rgb("#12062a"), canvas.spot((190, 20), 130, 80))
    paint_eyes(canvas, "translate(178 50) rotate(-8) scale(2.7)", 9)
    bust = with_paints(moved("translate(100 158) scale(3)", scenes.bust(CAVERS["engineer"], Mood.USUAL)))
    pixels = np.asarray(lit(render(bust, 256, 256), 3), np.float32) / 255
    canvas.lay(pixels[..., :3], pixels[..., 3])
    canvas.trim(canvas.mask(fill(box(4, 4, 248, 248, 54))))
    return canvas.image()


def logo() -> Image.Image:
    canvas = Canvas(1200, 300, 1.25)
    letters = _lettering(canvas, "SUBTERRA", 256)
    # Dripstones hang from the letters' feet, wherever there is a foot to hang from.
    foot = float(canvas.y[letters > 0.5].max()) - 9
    solid = canvas.blur(letters, 5)[round((foot - 8) * canvas.scale)] > 0.93
    places = canvas.x[0][solid][14::61]
    lengths = np.random.default_rng(3).uniform(0.35, 1, len(places)) ** 2 * 62 + 14
    drips = [dripstone(x, foot, tall, 17 + tall * 0.3) for x, tall in zip(places, lengths, strict=True)]
    mask = np.maximum(letters, canvas.mask(*drips) * ramp(canvas.y, foot - 2, foot + 2))
    mask = canvas.warped(mask, canvas.x + canvas.noise(26, 1) * 2.2, canvas.y + canvas.noise(26, 2) * 2.2)

    border = ramp(canvas.blur(mask, 4.5), 0.04, 0.14)
    canvas.lay(rgb("#02030a"), canvas.blur(np.roll(border, 8, 0), 7) * 0.8)
    canvas.lay(rgb("#140a08"), border)
    across, down, cracks = canvas.facets(58, 1.2)
    bevel = canvas.blur(np.minimum(canvas.depth(mask), 8), 0.9)
    tone = 0.9 - 0.42 * ramp(canvas.y, 40, 270) + 0.5 * embossed(canvas, bevel + canvas.noise(14, 4) * 0.5)
    tone += 0.035 * (across + down) - 0.4 * np.clip(cracks, 0, 1) * ramp(canvas.noise(120, 7), -0.2, 0.4)
    canvas.lay(coloured(tone, GOLD), mask)
    _glint(canvas, 138, 62, 1)
    return canvas.image()


def _lettering(canvas: Canvas, text: str, size: float) -> Field:
    page = Image.new("L", canvas.shape[::-1])
    font = ImageFont.truetype(TITLE_FACE, size * canvas.scale, layout_engine=ImageFont.Layout.BASIC)
    ImageDraw.Draw(page).text((page.width / 2, page.height * 0.69), text, 255, font, "ms")
    return np.asarray(page, np.float32) / 255


def _glint(canvas: Canvas, x: float, y: float, size: float) -> None:
    cross = canvas.spot((x, y), 26 * size, 1.6) + canvas.spot((x, y), 1.6, 26 * size)
    canvas.shine("#fff2c8", cross * 2.5 + canvas.spot((x, y), 8 * size) * 2)


def medal(name: str) -> Image.Image:
    metal, cloth, stars = MEDALS[name]
    canvas = Canvas(400, 400, 1.6)
    _paint_ribbon(canvas, cloth)
    scallops = [
        disc(200 + 124 * cos(step * pi / 14), 250 + 124 * sin(step * pi / 14), 14) for step in range(28)
    ]
    mask = canvas.mask(disc(200, 250, 130), line(oval(200, 112, 24, 16), 9), *(scallops if stars else ()))
    ring = canvas.mask(line(oval(200, 250, 114), 9))
    design = canvas.mask(_honours(stars)) if stars else _snuffed_lamp(canvas)
    heights = canvas.blur(mask, 3) * 12 + canvas.blur(ring, 2) * 7 + canvas.blur(design, 1.1) * 4
    heights += canvas.blur(design, 3.5) * 5 + canvas.noise(9, 3) * (0.12 if stars else 0.9)
    sheen = np.cos(2 * np.arctan2(canvas.y - 250, canvas.x - 200) - 1.9)
    sunk = canvas.mask(disc(200, 250, 110)) * (1 - design)
    tone = 0.7 + 0.48 * embossed(canvas, heights) + 0.09 * sheen - (canvas.y - 250) / 1400
    tone -= sunk * (0.2 + 0.25 * canvas.blur(np.roll(np.maximum(design, ring), 5, 0), 3))
    if not stars:
        split = crag(
            (236, 110), (190, 205), (222, 262), (170, 395), (176, 395), (234, 262), (200, 205), (256, 110)
        )
        gap = canvas.mask(split, crag((290, 330), (345, 262), (350, 350), (290, 330)))
        tone += 0.5 * embossed(canvas, canvas.blur(1 - gap, 2) * 6) - 0.35 * np.clip(
            canvas.facets(60)[2], 0, 1
        )
        mask *= 1 - gap
    canvas.lay(rgb("#02030a"), canvas.blur(np.roll(mask, 5, 0), 3) * 0.75)
    canvas.lay(coloured(tone, metal), mask)
    for x, y, size in ((118, 166, 1.2), (300, 318, 0.7), (262, 146, 0.5))[:stars]:
        _glint(canvas, x, y, size)
    return canvas.image()


def _paint_ribbon(canvas: Canvas, cloth: str) -> None:
    band = polygon([(84, 2), (164, 2), (232, 104), (176, 112)], cloth)
    band += polygon([(116, 2), (132, 2), (210, 107), (198, 109)], "#f3efe6", 0.85)
    for side, shade in ((band, 0.72), (moved("matrix(-1 0 0 1 400 0)", band), 1.0)):
        colour, mask = canvas.drawing(side)
        folds = (
            1 + 0.05 * np.sin(canvas.y * 2.2) - 0.4 * ramp(canvas.y, 50, 115) + 0.15 * canvas.noise(30, 2, 3)
        )
        canvas.lay(colour * (folds * shade)[..., None], mask)


def _honours(stars: int) -> str:
    """The sun over the hills, in a wreath, with stars beneath."""
    rays = (
        moved(f"rotate({angle} 200 252)", fill("M194 212L200 166L206 212z")) for angle in range(-72, 73, 24)
    )
    sun = fill("M168 252a32 32 0 0 1 64 0z") + fill(
        "M134 284L166 256L184 270L204 256L224 272L238 260L266 284z"
    )
    leaf = fill("M200 346q-12-2-22-14q15 0 22 14zM200 346q-10 8-24 5q11-9 24-5z")
    branch = "".join(moved(f"rotate({angle} 200 250)", leaf) for angle in range(22, 125, 13))
    row = (
        moved(f"translate({182 + 36 * (index - (stars - 1) / 2)} 291) scale(1.5)", fill(STAR))
        for index in range(stars)
    )
    return "".join((*rays, sun, branch, moved("matrix(-1 0 0 1 400 0)", branch), *row))


def _snuffed_lamp(canvas: Canvas) -> Field:
    colour, cover = canvas.drawing(moved("translate(122 172) scale(6.5)", ICONS["lamp"]))
    return colour[..., 0] * cover
