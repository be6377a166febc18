"""The floor of each kind of tile. Every one turns into the same sand before it reaches a border."""

import math
from collections.abc import Callable

import numpy as np
from scipy import ndimage

from terrain import solids
from terrain.fields import (
    INSET,
    RADIUS,
    RESOLUTION,
    SIZE,
    Field,
    Ground,
    Random,
    X,
    Y,
    blend,
    blur,
    gradient,
    ramp,
    rgb,
    seeded,
    toward,
)
from terrain.relief import Relief

Painter = Callable[[Relief, Random], None]


def floor(ground: Ground, name: str, painter: Painter) -> Field:
    relief = Relief(ground)
    _sand(relief)
    # The states of a kind share their seed, so that nothing jumps when the state changes.
    painter(relief, seeded(name.split("_")[0], ground.variant))
    relief.weather()
    return relief.lit()


def _sand(relief: Relief) -> None:
    ground = relief.ground
    flags, grit = ground.plates(7), ground.noise(50, 8, 0.8)
    relief.colour = gradient(ground.noise(1.5, 9), {-2.5: "9a7550", 0: "b58f62", 2.5: "c9a677"})
    bare = ramp(ground.swell(1.5, 10) + (flags.lot - 0.5) * 1.6, -0.1, 0.6)
    stone = ramp(flags.edge + ground.noise(14, 3, 1.4) * 0.0007, 0.002, 0.008)
    relief.paint(gradient(flags.lot, {0: "a08568", 1: "c4a884"}), bare * stone * 0.85)
    relief.paint("6b4f3a", bare * (1 - stone) * 0.42)
    ripples = np.sin((X + 2 * Y) * math.tau * 9 + ground.swell(2, 11) * 4) * ramp(ground.swell(2, 3), -1, 1)
    relief.bumps += bare * stone * 0.0028 + (1 - bare) * ripples * 0.0006
    relief.bumps += ground.noise(4, 12, 2.1) * 0.0017 + grit * 0.00009
    relief.colour *= (1 + grit * 0.016 - ramp(ground.noise(36, 4, 3), 2.1, 2.7) * 0.25)[..., None]


def patch(relief: Relief, radius: float, softness: float = 0.05) -> Field:
    """1 within a ragged circle, and always 0 at the borders."""
    ragged = RADIUS + relief.ground.noise(3, 13, 2.2) * 0.018
    return ramp(ragged, radius + softness, radius - softness) * ramp(INSET, 0.01, 0.06)


def pebbles(
    relief: Relief, random: Random, count: int, near: float, far: float, code: str = "9a9088"
) -> None:
    for x, y in solids.scatter(random, count, near, far):
        relief.add(solids.pebble(random, x, y, 0.005 + 0.016 * random.random() ** 3, code))


def sink(relief: Relief, hole: Field, stops: dict[float, str]) -> Field:
    """Open a hole whose far wall shows, coloured by depth. Returns each pixel's depth."""
    inside = hole > 0.5
    rows = np.arange(SIZE)[:, None]
    below_rim = rows - np.maximum.accumulate(np.where(inside, 0, rows), 0)
    depth: Field = (np.minimum(below_rim, ndimage.distance_transform_edt(inside) * 2.6) / RESOLUTION).astype(
        np.float32
    )
    columns = relief.ground.plates(13)
    stretched = np.repeat(columns.lot[: SIZE // 3], 3, 0) * ramp(
        np.repeat(columns.edge[: SIZE // 3], 3, 0), -0.004, 0.005
    )
    wall = gradient(depth + (0.5 - stretched) * 0.04, stops) * (0.7 + 0.4 * stretched)[..., None]
    wall *= (1 + 0.1 * np.sin(depth * 170 + relief.ground.swell(5, 1) * 1.5))[..., None]
    relief.paint("f0d8ae", ramp(blur(hole, 0.005), 0, 0.5) * 0.5)
    relief.paint(wall, hole)
    relief.bumps *= 1 - blur(hole, 0.003)
    relief.glow *= (1 - hole)[..., None]
    return depth


def plain(relief: Relief, random: Random) -> None:
    pebbles(relief, random, 46, 0.27, 0.43)
    pebbles(relief, random, 7, 0.05, 0.27, "b09a80")


def fill_with_water(relief: Relief, depth: Field, stops: dict[float, str]) -> None:
    """Fill with water wherever `depth` is positive."""
    ground = relief.ground
    wet = ramp(depth, -0.002, 0.004)
    relief.paint("54463c", ramp(depth, -0.045, -0.005) * 0.6 * ramp(INSET, 0, 0.03))
    relief.paint(
        gradient(depth + ground.noise(4, 12, 2.1) * 0.008, stops), wet * (0.55 + 0.4 * ramp(depth, 0, 0.08))
    )
    relief.bumps *= 1 - wet * 0.75
    rows, columns = np.indices((SIZE, SIZE))
    wavy = [rows + ground.swell(7, 1) * 5, columns + ground.swell(7, 2) * 5]
    edge = ndimage.map_coordinates(ground.plates(9).edge, wavy, order=1, mode="nearest")
    caustics = np.exp(-edge / 0.0045) * ramp(ground.swell(3, 3), -1.6, 1.2)
    relief.paint("b6f4f4", caustics * wet * (0.55 - 0.3 * ramp(depth, 0.05, 0.25)))
    lapping = ramp(abs(depth - 0.024), 0.004, 0) * ramp(ground.swell(5, 1), -0.4, 0.6)
    relief.paint("e4fbf6", ramp(abs(depth - 0.003), 0.006, 0.001) * 0.7 + lapping * 0.35)
    relief.shine("0a2c44", wet * 0.3 * ramp(INSET, 0.03, 0.1))


def water(relief: Relief, random: Random) -> None:
    """One round pond, which Tunnels uses."""
    depth = 0.245 - np.hypot(X * 0.92, (Y - 0.015) * 1.1) + relief.ground.swell(2, 14) * 0.021
    fill_with_water(relief, depth, {0: "7fd0bc", 0.07: "3cb4c0", 0.2: "1f86b4"})
    pebbles(relief, random, 30, 0.29, 0.42)
    shore = np.argwhere(abs(depth + 0.008) < 0.003)
    for row, column in random.choice(shore, 13):
        relief.add(
            solids.pebble(random, X[row, column], Y[row, column], random.uniform(0.012, 0.03), "8c98a4")
        )


def water_flooded(relief: Relief, random: Random) -> None:
    depth = 0.462 - (X**8 + Y**8) ** 0.125 + np.clip(relief.ground.swell(5, 14), -2, 2) * 0.013
    fill_with_water(relief, depth, {0: "4ca0b4", 0.06: "1c7cb4", 0.18: "105490", 0.42: "08284c"})
    # Crests, which tell it from a pool without its colour.
    crests = np.sin((Y + abs(np.sin(X * 19 + np.floor(Y * 7 + 0.25) * 2)) * -0.035) * math.tau * 7)
    relief.paint(
        "d0f0ff",
        ramp(crests, 0.86, 1) * ramp(relief.ground.swell(4, 3), -0.9, 0.3) * ramp(depth, 0.03, 0.1) * 0.8,
    )


def ledge(side: str, relief: Relief, random: Random) -> None:
    along, across = toward(side)
    jag = (relief.ground.plates(13).lot - 0.5) * 0.05 + relief.ground.noise(7, 1, 2.3) * 0.003
    near, far = along + jag - 0.085 - across**2 * 0.55, along + jag * 0.6 - 0.41
    hole = ramp(near, 0, 0.004) * ramp(far, 0.004, 0) * ramp(abs(across), 0.46, 0.45)
    relief.paint(
        "4c382c",
        ramp(relief.ground.plates(7).edge, 0.005, 0.001) * ramp(abs(near), 0.16, 0) * ramp(INSET, 0.02, 0.1),
    )
    sink(relief, hole, {0: "a47c58", 0.04: "5c4a44", 0.11: "20243a", 0.22: "05070f"})
    for x, y in solids.scatter(random, 44, 0.15, 0.42):
        if not hole[np.hypot(X - x, Y - y) < 0.025].any():
            relief.add(solids.pebble(random, x, y, random.uniform(0.005, 0.014), "9a9088"))


def slide(side: str, relief: Relief, random: Random) -> None:
    """Polished flowstone that pours from the barred side into the chamber, lobe over lobe."""
    along, across = toward(side)
    ground = relief.ground
    plain(relief, random)
    width = 0.15 + 0.075 * ramp(along, 0.42, 0.05)
    pointed = along - np.hypot(across, 0.03) * 0.8 + ground.swell(7, 1) * 0.004
    chute = ramp(abs(across) - width + ground.swell(5, 1) * 0.005, 0.004, -0.004) * ramp(
        pointed, -0.2, -0.192
    )
    chute *= ramp(along + ground.swell(7, 2) * 0.006, 0.475, 0.44)
    lobes = (pointed + 0.2) / 0.135 % 1
    streaks = np.sin(across / width * 21 + ground.swell(3, 3)) * np.sin(across / width * 8.3 + 1)
    colour = gradient(lobes + streaks * 0.07, {0: "f0f4ea", 0.22: "b4d0cc", 0.8: "749ca4", 1: "44687c"})
    relief.paint(blend(colour, rgb("48606c"), ramp(abs(across) / width, 0.7, 1.1) * 0.6), chute)
    trough = (across / width) ** 2 * 0.022 + streaks * 0.0007
    relief.bumps = relief.bumps * (1 - chute) + chute * (
        trough + ramp(lobes, 0, 0.2) * ramp(lobes, 1, 0.2) * 0.005
    )
    relief.height = relief.height * (1 - chute) + chute * 0.018
    relief.normal = blend(relief.normal, np.array([0, 0, 1], np.float32), chute)
    relief.cover *= 1 - chute
    relief.gloss = chute * 0.3


def start(relief: Relief, random: Random) -> None:
    relief.paint("d4b07a", patch(relief, 0.24, 0.14) * 0.6)
    pebbles(relief, random, 36, 0.3, 0.43)


def meadow(relief: Relief, random: Random) -> None:
    blades, ground = relief.ground.noise(30, 5, 1.2), relief.ground
    grass = ramp(patch(relief, 0.38, 0.08) + blades * 0.1, 0.4, 0.6) * ramp(INSET, 0.01, 0.05)
    tone = ground.noise(5, 4, 2.3) * 0.5 + blades * 0.4 + (0.25 - RADIUS) * 7
    relief.paint(gradient(tone, {-2: "35702f", 0: "6cac3c", 2.2: "c0dc60"}), grass)
    relief.bumps = relief.bumps * (1 - grass) + grass * (0.003 + blades * 0.0005)
    for x, y in ((-0.17, 0.2), (-0.085, 0.155), (-0.09, 0.06)):
        relief.add(solids.boulder(random, x, y, 0.043, 0.012, rgb("e0d4b4")))
