"""The convex bodies that the cave is built from."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from terrain.fields import Field, Random, rgb
from terrain.relief import LEAN, Solid

Plane = tuple[float, float, float, float]  # A normal of any length, and its product with a point on it.


def _solid(x: float, y: float, radius: float, height: float, planes: list[Plane], colour: Field) -> Solid:
    table = np.array(planes, np.float32)
    table /= np.linalg.norm(table[:, :3], axis=1, keepdims=True)
    return Solid(float(x), float(y), radius, height, table[:, :3], table[:, 3], colour)


def _bearings(random: Random, count: int, jitter: float = 0.28) -> Iterator[tuple[float, float]]:
    start = random.random()
    for index in range(count):
        angle = (start + index + random.uniform(-jitter, jitter)) * math.tau / count
        yield math.cos(angle), math.sin(angle)


def scatter(random: Random, count: int, near: float, far: float) -> Iterator[tuple[float, float]]:
    """Places spread round the centre of the tile."""
    for east, south in _bearings(random, count, 0.45):
        distance = math.sqrt(random.uniform(near * near, far * far))
        yield east * distance, south * distance


def shade_of(random: Random, code: str, spread: float = 0.13) -> Field:
    warmth = random.normal(0, 0.025)
    tint = np.array([1 + warmth, 1, 1 - warmth], np.float32)
    return rgb(code) * tint * random.uniform(1 - spread, 1 + spread)


def boulder(random: Random, x: float, y: float, radius: float, height: float, colour: Field) -> Solid:
    """A block with steep flanks and a chipped top, whose picture is centred on x, y."""
    planes: list[Plane] = [(random.normal(0, 0.11), random.normal(0, 0.11), 1, height)]
    for east, south in _bearings(random, 7):
        planes.append((east, south * 1.12, random.uniform(0.06, 0.24), radius * random.uniform(0.86, 1.04)))
    for east, south in _bearings(random, 5, 0.4):
        slope = random.uniform(0.45, 1.1)
        planes.append((east * slope, south * slope, 1, height + slope * radius * random.uniform(0.3, 0.62)))
    block = _solid(x, y + height * LEAN * 0.4, radius, height + radius * 0.3, planes, colour)
    return replace(block, bevel=0.0016 + radius * 0.012)


def pebble(random: Random, x: float, y: float, radius: float, code: str) -> Solid:
    stone = boulder(random, x, y, radius, radius * 0.85, shade_of(random, code, 0.2))
    return replace(stone, bevel=radius * 0.13, wear=0.4)


def spike(
    random: Random,
    x: float,
    y: float,
    radius: float,
    height: float,
    colour: Field,
    *,
    faces: int = 5,
    tilt: tuple[float, float] = (0, 0),
) -> Solid:
    """A pyramid whose tip stands `tilt` away from its foot."""
    planes = [
        (east, south, (radius - east * tilt[0] - south * tilt[1]) / height, radius)
        for east, south in _bearings(random, faces, 0.15)
    ]
    return replace(_solid(x, y, radius + math.hypot(*tilt), height, planes, colour), bevel=0.001, wear=0.4)


def stalagmite(random: Random, x: float, y: float, height: float) -> list[Solid]:
    colour = shade_of(random, "b4aea8", 0.08)
    foot = spike(random, x, y, height * 0.27, height * 0.5, colour * 0.85, faces=11)
    column = spike(random, x, y, height * 0.19, height * 1.15, colour, faces=11)
    return [replace(part, bevel=0.003, wear=0.5) for part in (foot, column)]


def crystals(random: Random, x: float, y: float, size: float, code: str, base: float) -> Iterator[Solid]:
    """A fan of pointed six-sided prisms."""
    for lean, share in ((0, 1), (-0.5, 0.72), (0.45, 0.8), (-1, 0.42), (1, 0.45)):
        height, width = size * share, size * (0.07 + 0.07 * share)
        lean_east, lean_south = lean * 0.8 + random.normal(0, 0.1), abs(lean) * random.uniform(-0.1, 0.4)
        planes: list[Plane] = []
        for east, south in _bearings(random, 6, 0.05):
            drift = -east * lean_east - south * lean_south
            planes += [(east, south, drift, width), (east, south, drift + 0.6, 0.6 * height)]
        prism = _solid(x + lean * size * 0.16, y + abs(lean) * 0.006, size * 0.6, height, planes, rgb(code))
        yield replace(prism, bevel=0.0006, wear=0, glow=0.3, base=base)


def toadstools(random: Random, x: float, y: float, code: str, base: float) -> Iterator[Solid]:
    for east, south, size in ((0, 0, 0.024), (0.032, 0.014, 0.016), (-0.028, 0.018, 0.013)):
        cap: list[Plane] = [(0, 0, 1, size * 0.75)]
        stem: list[Plane] = [(0, 0, 1, size * 1.9)]
        for a, b in _bearings(random, 10, 0):
            cap += [(a, b, 0.3, size), (a, b, 1.2, size * 1.35)]
            stem.append((a, b, 0.03, size * 0.3))
        stalk = _solid(x + east, y + south, size, size * 1.9, stem, rgb("e6f0dc"))
        yield replace(stalk, wear=0.3, glow=0.15, base=base)
        head = _solid(x + east, y + south, size, size, cap, rgb(code))
        yield replace(head, wear=0, glow=0.42, base=base + size * 1.8)


def slab(x: float, y: float, size: tuple[float, float, float], angle: float, colour: Field) -> Solid:
    """A box, given by its half length, half width and height, and turned by `angle`."""
    length, width, height = size
    east, south = math.cos(angle), math.sin(angle)
    planes: list[Plane] = [(0, 0, 1, height)]
    for sign in (1, -1):
        planes += [(sign * east, sign * south, 0.02, length), (-sign * south, sign * east, 0.02, width)]
    return replace(_solid(x, y, length + width, height, planes, colour), wear=0.5, bevel=0.002)
