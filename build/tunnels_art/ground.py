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
from subterra_game.screens.tunnels.scenery import COTTAGE, SKY_SIZE, TURF
from tunnels_art.fields import image, ramp

_EARTH_PIXELS = 240


#: Each stratum's colour, and how far down it begins, in cells.
_STRATA = (
    ((0.31, 0.18, 0.12), 0.0),
    ((0.47, 0.28, 0.14), 0.8),
    ((0.55, 0.37, 0.19), 1.4),
    ((0.43, 0.2, 0.135), 1.75),
    ((0.5, 0.29, 0.16), 2.7),
    ((0.33, 0.2, 0.21), 3.4),
    ((0.25, 0.2, 0.26), 4.05),
    ((0.31, 0.18, 0.12), 4.65),
)


def earth() -> list[Image.Image]:
    """Strata of clods with seams of pebbles, in a picture that repeats, cut into cells row by row."""
    across, down = EARTH_REPEAT
    shape, chance = (_EARTH_PIXELS * down, _EARTH_PIXELS * across), np.random.default_rng(2)

    def noise(size: float | tuple[float, float]) -> Field:
        waves = ndimage.fourier_gaussian(np.fft.fft2(chance.standard_normal(shape)), size)
        smooth = np.fft.ifft2(waves).real
        return np.asarray(smooth / smooth.std())

    places = np.dstack([axis + noise(7) * 2.2 for axis in np.indices(shape)]) * (1, 0.6)
    span, count = np.array(shape) * (1, 0.6), 30 * across * down
    distances, clod = KDTree(chance.random((count, 2)) * span, boxsize=span).query(places % span, 2)
    depth = np.indices(shape)[0] / _EARTH_PIXELS + 0.13 * noise((130, 100)) + 0.012 * noise(8)
    colour, seams = np.zeros((*shape, 3)) + _STRATA[0][0], np.zeros(shape)
    for stratum, top in _STRATA[1:]:
        colour += (stratum - colour) * ramp(depth, top - 0.015, top + 0.015)[..., None]
        seams += np.exp(-(((depth - top) / 0.06) ** 2))
    pebbles = ramp(noise(4.5) + 1.5 * seams, 2.25, 2.7)
    height = 4 * ramp(distances[..., 1] - distances[..., 0], 0, 12) + noise(5) * 0.7 + noise(1.3) * 0.13
    height += 5 * pebbles
    slope = height - np.roll(height, (2, 1), (0, 1))
    tone = chance.uniform(0.9, 1.08, count)[clod[..., 0]] * (0.8 + 0.04 * height + 0.15 * slope)
    tone *= (1 + 0.06 * noise((8, 150))) * (1 - 0.16 * seams)
    colour += pebbles[..., None] * (0.08, 0.13, 0.14)
    whole, side = image(tone[..., None] * colour, np.ones(shape)).convert("RGB"), _EARTH_PIXELS
    corners = ((x * side, y * side) for y in range(down) for x in range(across))
    return [whole.crop((x, y, x + side, y + side)) for x, y in corners]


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
            fill(f"M{COTTAGE - 50 - size} {TURF}a{size} {size} 0 0 1 {2 * size} 0z", "#fff0b0", 0.03)
            for size in range(60, 130, 4)
        ),
        disc(COTTAGE - 50, TURF - 34, 28, "#fff4c0"),
        _skyline(TURF - 32, 8, 2, TURF, "#7a3a52"),
        _skyline(TURF - 15, 5, 0, TURF, "#44243a"),
        fill(f"M{COTTAGE} {TURF}v-50h-8l36-32l14 12v-12h8v19l14 13h-8v50z", "#28141a"),
        fill(f"M{COTTAGE + 9} {TURF - 45}h12v12h-12zm24 0h13v30h-13z", "#ffcc58"),
    ]
    fence = "".join(f"M{x} {TURF}v-27" for x in range(COTTAGE - 124, COTTAGE - 10, 14))
    parts.append(line(f"{fence}M{COTTAGE - 128} {TURF - 21}h124", 3, "#28141a"))
    for x in (890, 560, 1090, 1132, 1370, 150, 1790):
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
