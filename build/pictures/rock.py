"""The outlines of a cave seen from the side, and how light falls on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np
from painting.canvas import Canvas, Field, Palette, coloured, ramp, rgb
from painting.svg import Point, moved, polygon

_SHORTEST_BREAK = 18


def jagged(points: Sequence[Point], roughness: float = 0.13) -> list[Point]:
    """The same line, broken at every scale."""
    random = Random(repr(points))

    def between(start: Point, end: Point) -> list[Point]:
        across, down = end[0] - start[0], end[1] - start[1]
        if abs(across) + abs(down) < _SHORTEST_BREAK:
            return [end]
        along, aside = random.uniform(0.3, 0.7), random.uniform(-roughness, roughness)
        middle = start[0] + across * along - down * aside, start[1] + down * along + across * aside
        return between(start, middle) + between(middle, end)

    return [points[0], *(point for start, end in pairwise(points) for point in between(start, end))]


def crag(*points: Point, roughness: float = 0.13) -> str:
    return polygon(jagged(points, roughness))


def dripstone(x: float, y: float, length: float, width: float, *, rooted: bool = False) -> str:
    """A stalactite, or with a negative length a stalagmite."""
    random = Random(f"{x} {y}")
    left, right = [], []
    steps = max(5, round(abs(length) / 13))
    for step in range(-2, steps + 1):
        share = step / steps
        girth = width / 2 * (0.55 * (1 - share) ** 4 + 0.45 * (1 - share) ** 0.75)
        x += random.uniform(-1, 1) * width * 0.012
        left.append((x - girth * random.uniform(0.85, 1.15), y + length * share))
        right.append((x + girth * random.uniform(0.85, 1.15), y + length * share))
    # A long root, so that the broad end is buried however the rock slopes.
    root = [(left[0][0] + width * 0.3, y - length * 0.9), (right[0][0] - width * 0.3, y - length * 0.9)]
    return polygon([root[0], *left, *right[::-1], root[1]] if rooted else left + right[::-1])


def pillar(x: float, top: float, bottom: float, width: float) -> str:
    reach = (bottom - top) * 0.85
    return dripstone(x, top, reach, width * 1.25, rooted=True) + dripstone(x, bottom, -reach, width)


def fringe(edge: Sequence[Point], count: int, length: float) -> str:
    """Dripstones along an edge that runs from left to right: many small and a few large."""
    random = Random(repr(edge))
    xs, ys = zip(*edge, strict=True)
    stones = []
    for _ in range(count):
        x, reach = random.uniform(xs[0], xs[-1]), length * (0.18 + 0.82 * random.random() ** 3)
        root = float(np.interp(x, xs, ys)) - reach * 0.12 - (14 if length > 0 else 0)
        stones.append(
            dripstone(x, root, reach, abs(reach) * random.uniform(0.25, 0.42) + 6, rooted=length > 0)
        )
    return "".join(stones)


def roof(edge: Sequence[Point], count: int, length: float) -> str:
    outline = [(edge[0][0], -60), *jagged(edge, 0.07), (edge[-1][0], -60)]
    return polygon(outline) + fringe(edge, count, length)


def floor(edge: Sequence[Point], count: int = 0, length: float = 0) -> str:
    outline = [(edge[0][0], 1200), *jagged(edge, 0.07), (edge[-1][0], 1200)]
    return polygon(outline) + fringe(edge, count, -length)


@dataclass(frozen=True)
class Air:
    """The light in a cave: where it comes from, how bright the haze is at each pixel, and its colours."""

    source: Point
    haze: Field
    palette: Palette


@dataclass(frozen=True)
class Lamp:
    at: Point
    colour: str
    reach: float
    strength: float = 1


def facing(canvas: Canvas, slope: tuple[Field, Field], light: Point) -> Field:
    """How much a surface leans toward a light."""
    across, down = light[0] - canvas.x, light[1] - canvas.y
    return np.asarray((slope[0] * across + slope[1] * down) / (np.hypot(across, down) + 1), np.float32)


def rim(canvas: Canvas, mask: Field, light: Point, width: float) -> Field:
    """The bright line on the edges that face a light."""
    return np.clip(facing(canvas, canvas.slope(canvas.blur(mask, width)), light) * width * 3, 0, 1)


def paint_rock(
    canvas: Canvas, mask: Field, air: Air, far: float, grain: float = 46, lamps: Sequence[Lamp] = ()
) -> None:
    """Paints one plane of rock. `far` runs from 0, black and close, to 1, lost in the haze."""
    large, small = canvas.facets(grain, 2.1), canvas.facets(grain / 2.7, 1.5)
    bulge = canvas.blur(mask, grain * 0.6) * grain * 1.5 + canvas.blur(mask, grain * 0.13) * grain * 0.3
    bulge += canvas.noise(grain * 1.3, round(far * 100), tall=4, octaves=5) * grain * 0.16
    across, down = canvas.slope(bulge)
    slope = across + 0.17 * large[0] + 0.08 * small[0], down + 0.17 * large[1] + 0.08 * small[1]
    whole = 1 - np.clip(large[2] * 0.9 + small[2] * 0.25, 0, 0.7)

    lit = ramp(facing(canvas, slope, air.source), -0.25, 1.3) * whole
    lit = lit * 0.8 + rim(canvas, mask, air.source, 1.4) * 0.6
    value = air.haze * (far + (1 - far) * lit * (0.75 + far * 0.5)) + 0.07 * (1 - far) * lit
    colour = coloured(value, air.palette)
    for lamp in lamps:
        reached = canvas.spot(lamp.at, lamp.reach) * 0.7 + canvas.spot(lamp.at, lamp.reach * 2) * 0.3
        caught = (
            ramp(facing(canvas, slope, lamp.at), -0.5, 1.1) * whole + rim(canvas, mask, lamp.at, 1.4) * 0.6
        )
        colour += (1 - colour) * (
            1 - np.exp(-(reached * caught * lamp.strength)[..., None] * rgb(lamp.colour))
        )
    canvas.lay(colour, mask)


def paint_mist(canvas: Canvas, air: Air, level: float, height: float, thickness: float) -> None:
    drift = canvas.noise(260, round(level), tall=0.22)
    band = np.exp(-(((canvas.y - level + drift * height * 0.5) / height) ** 2))
    canvas.lay(coloured(air.haze * 1.05 + 0.05, air.palette), band * thickness * (1 + 0.4 * drift))


def paint_water(canvas: Canvas, air: Air, level: float) -> None:
    """A lake that mirrors all that has been painted above it."""
    below = np.maximum(canvas.y - level, 0)
    receding = level + np.sqrt(below) * 17
    ripples = canvas.warped(canvas.noise(70, 5, tall=0.06, octaves=3), canvas.x, receding)
    x, y = canvas.x + ripples * (3 + below * 0.09), level - below * 1.25 + ripples * below * 0.12
    mirrored = canvas.warped(canvas.blur(canvas.colour, 1.5), x, y)
    water = ramp(canvas.y, level - 1, level + 2)
    canvas.lay(mirrored * (0.85 - ramp(below, 0, 400) * 0.35)[..., None], water)
    canvas.lay(coloured(air.haze * 1.5 + 0.1, air.palette), water * ramp(ripples, 0.55, 1) * air.haze)


def paint_crystals(canvas: Canvas, clusters: Sequence[tuple[float, float, float]], palette: Palette) -> None:
    """Glowing clusters, each given by its foot and its height."""
    shards = []
    for x, y, height in clusters:
        random = Random(x)
        for lean in (-52, 47, -27, 24, -3):
            tall = height * (1 - abs(lean) / 95) * random.uniform(0.8, 1.1)
            wide = tall * 0.14
            left = polygon([(0, 0), (-wide * 0.6, 0), (-wide, -tall * 0.76), (0, -tall)], "#555")
            right = polygon([(0, 0), (wide * 0.6, 0), (wide, -tall * 0.76), (0, -tall)], "#999")
            tip = polygon([(-wide, -tall * 0.76), (0, -tall), (wide, -tall * 0.76), (0, -tall * 0.7)], "#eee")
            place = f"translate({x + lean * height / 330} {y}) rotate({lean + random.uniform(-7, 7)})"
            shards.append(moved(place, left, right, tip))
    tones, mask = canvas.drawing(*shards)
    flaws = canvas.noise(9, 9, tall=2.5) * 0.13 + rim(canvas, mask, (canvas.width / 2, 0), 0.9) * 0.3
    canvas.lay(coloured(tones[..., 0] * 0.9 + flaws - 0.25 * canvas.blur(mask, 9) ** 3, palette), mask)
    canvas.shine(list(palette.values())[1], canvas.blur(mask, 7) * 0.5 + canvas.blur(mask, 32) * 1.3)
