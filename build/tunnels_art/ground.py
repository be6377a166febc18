"""The earth, and the evening over it."""

import math
import random

import numpy as np
from painting.svg import box, disc, fill, line, polygon, render
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree
from skin.shader import Field

from subterra_game.screens.tunnels.board import EARTH_REPEAT
from subterra_game.screens.tunnels.scenery import SKY_SIZE, TURF
from tunnels_art.fields import image, ramp
from tunnels_art.pen import PIXELS


def earth() -> list[Image.Image]:
    """Clods and pebbles in a square that repeats, cut into cells row by row."""
    side, chance = PIXELS * EARTH_REPEAT, np.random.default_rng(2)

    def noise(size: float | tuple[float, float]) -> Field:
        waves = ndimage.fourier_gaussian(np.fft.fft2(chance.standard_normal((side, side))), size)
        smooth = np.fft.ifft2(waves).real
        return np.asarray(smooth / smooth.std())

    places = np.dstack([axis + noise(9) * 3 for axis in np.indices((side, side))]) * (1, 0.6)
    span = np.array([side, side * 0.6])
    distances, clod = KDTree(chance.random((230, 2)) * span, boxsize=span).query(places % span, 2)
    height = 5 * ramp(distances[..., 1] - distances[..., 0], 0, 16) + noise(7) * 0.9 + noise(1.6) * 0.16
    pebbles = ramp(noise(5), 2.5, 3)
    height += 5 * pebbles
    slope = height - np.roll(height, (2, 1), (0, 1))
    tone = chance.uniform(0.88, 1.1, 230)[clod[..., 0]] * (0.8 + 0.04 * height + 0.13 * slope)
    tone *= 1 + 0.07 * noise((16, 200))
    colour = np.array([0.245, 0.135, 0.088]) + pebbles[..., None] * (0.06, 0.09, 0.09)
    whole = image(tone[..., None] * colour, np.ones((side, side))).convert("RGB")
    steps = range(0, side, PIXELS)
    return [whole.crop((x, y, x + PIXELS, y + PIXELS)) for y in steps for x in steps]


def _root(chance: random.Random, x: float, y: float, turn: float, width: float) -> str:
    if width < 1.1:
        return ""
    to = x + 13 * math.sin(turn), y + 13 * math.cos(turn)
    piece = line(f"M{x} {y}L{to[0]} {to[1]}", width, "#6a4426")
    if chance.random() < 0.4:
        piece += _root(chance, *to, turn + chance.choice((-1, 1)), width * 0.55)
    return piece + _root(chance, *to, turn * 0.8 + chance.uniform(-0.5, 0.5), width * 0.8)


def _skyline(level: float, swell: float, phase: float, foot: float, colour: str) -> str:
    width = SKY_SIZE[0]
    points = [
        (x, level + swell * (math.sin(x / 170 + phase) + math.sin(x / 71) / 2))
        for x in range(0, width + 9, 8)
    ]
    return polygon([*points, (width, foot), (0, foot)], colour)


def sky() -> Image.Image:
    """Sunset, a cottage and turf, with roots that hang into the earth."""
    chance, (width, height) = random.Random(4), SKY_SIZE
    stops = (0, "#1c1638"), (0.5, "#45295a"), (0.7, "#a04a5c"), (0.85, "#f08c4a"), (1, "#ffd078")
    parts = [
        '<linearGradient id="dusk" x2="0" y2="1">',
        *(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in stops),
        "</linearGradient>",
        fill(box(0, 0, width, TURF), "url(#dusk)"),
        *(disc(chance.uniform(0, width), chance.uniform(6, TURF * 0.6), 1.2, "#ffe", 0.7) for _ in range(70)),
        *(
            fill(f"M{890 - size} {TURF}a{size} {size} 0 0 1 {2 * size} 0z", "#fff0b0", 0.03)
            for size in range(60, 130, 4)
        ),
        disc(890, TURF - 34, 28, "#fff4c0"),
        _skyline(TURF - 32, 8, 2, TURF, "#7a3a52"),
        _skyline(TURF - 15, 5, 0, TURF, "#44243a"),
        fill(f"M930 {TURF}v-50h-8l36-32l14 12v-12h8v19l14 13h-8v50z", "#28141a"),
        fill(f"M939 {TURF - 45}h12v12h-12zM963 {TURF - 45}h13v30h-13z", "#ffcc58"),
    ]
    for x in (1040, 610, 1330, 1372, 150, 1790):
        crown = ((0, 52, 20), (-17, 40, 14), (17, 40, 15))
        parts += [disc(x + aside, TURF - up, size, "#28141a") for aside, up, size in crown]
        parts.append(line(f"M{x} {TURF}v-40", 6, "#28141a"))
    parts += [
        _root(chance, x + chance.uniform(-30, 30), TURF, chance.uniform(-0.4, 0.4), chance.uniform(3, 7))
        for x in range(20, width, 96)
    ]
    parts += [fill(box(0, TURF - 2, width, depth), "#100804", 0.12) for depth in range(8, 32, 4)]
    for level, colour in ((9, "#1e3c16"), (4, "#3c6c24"), (-1, "#6a9a34"), (-6, "#a8bc4c")):
        roots = ((x, TURF + level + 3 * math.sin(x / 90)) for x in range(0, width, 3))
        blades = (f"M{x} {y:.1f}l{chance.uniform(-4, 4):.1f} {-chance.uniform(2, 12):.1f}" for x, y in roots)
        parts.append(line("".join(blades), 3 if level > -6 else 1.6, colour))
    return render("".join(parts), width, height, 1.5)
