"""The floor of each kind of tile. Every one turns into the same sand before it reaches a border."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy import ndimage

from terrain import solids
from terrain.fields import (
    ANGLE,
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


def _patch(relief: Relief, radius: float, softness: float = 0.05) -> Field:
    """1 within a ragged circle, and always 0 at the borders."""
    ragged = RADIUS + relief.ground.noise(3, 13, 2.2) * 0.018
    return ramp(ragged, radius + softness, radius - softness) * ramp(INSET, 0.01, 0.06)


def _pebbles(
    relief: Relief, random: Random, count: int, near: float, far: float, code: str = "9a9088"
) -> None:
    for x, y in solids.scatter(random, count, near, far):
        relief.add(solids.pebble(random, x, y, 0.005 + 0.016 * random.random() ** 3, code))


def _sink(relief: Relief, hole: Field, stops: dict[float, str]) -> Field:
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
    _pebbles(relief, random, 46, 0.27, 0.43)
    _pebbles(relief, random, 7, 0.05, 0.27, "b09a80")


def _water(relief: Relief, depth: Field, stops: dict[float, str]) -> None:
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
    depth = 0.245 - np.hypot(X * 0.92, (Y - 0.015) * 1.1) + relief.ground.swell(2, 14) * 0.021
    _water(relief, depth, {0: "7fd0bc", 0.07: "3cb4c0", 0.2: "1f86b4"})
    _pebbles(relief, random, 30, 0.29, 0.42)
    shore = np.argwhere(abs(depth + 0.008) < 0.003)
    for row, column in random.choice(shore, 13):
        relief.add(
            solids.pebble(random, X[row, column], Y[row, column], random.uniform(0.012, 0.03), "8c98a4")
        )


def water_flooded(relief: Relief, random: Random) -> None:
    depth = 0.462 - (X**4 + Y**4) ** 0.25 + np.clip(relief.ground.swell(4, 14), -2, 2) * 0.007
    _water(relief, depth, {0: "5cbcc8", 0.06: "2488c4", 0.18: "155aa8", 0.42: "0b2c6c"})
    swirl = np.sin(ANGLE * 3 + RADIUS * 46 + relief.ground.swell(3, 3) * 0.9)
    relief.paint("8fd4ff", ramp(swirl, 0.8, 1) * ramp(abs(RADIUS - 0.2), 0.2, 0.03) * 0.26)


def _vents(relief: Relief, random: Random) -> tuple[Field, Field]:
    """A sulphur crust with craters. Returns its cracks and the craters' throats."""
    crust, scales = _patch(relief, 0.33), relief.ground.plates(13)
    colour = gradient(
        relief.ground.noise(5, 4, 2.3) + scales.lot * 2, {-1.5: "66782e", 1: "8fa03c", 3.5: "b8b84c"}
    )
    relief.paint(colour, crust * 0.92)
    relief.bumps = relief.bumps * (1 - crust * 0.7) + crust * ramp(scales.edge, 0, 0.012) * 0.002
    cracks = ramp(relief.ground.plates(7).edge, 0.007, 0.002) * _patch(relief, 0.28)
    throats = np.zeros_like(cracks)
    for x, y in solids.scatter(random, 4, 0.15, 0.23):
        size = random.uniform(0.075, 0.11)
        lumps = relief.ground.noise(7, 1, 2.3) * 0.045
        cone = np.hypot(X - x, (Y - y) * 1.15) / size + lumps
        mouth = np.hypot(X - x, (Y - y + size * 0.22) * 1.3) / size + lumps * 0.6
        mound = ramp(cone * 0.6 + mouth * 0.4, 1.15, 0.3)
        relief.bumps += (mound - ramp(mouth, 0.5, 0.15) * 0.6) * size * 0.42
        relief.height += mound * size * 0.3
        relief.paint(gradient(mouth, {0.4: "f4ec80", 0.62: "c8b83c", 1: "77702c"}), ramp(mound, 0, 0.25))
        cracks *= ramp(mound, 0.3, 0)
        throats = np.maximum(throats, ramp(mouth, 0.4, 0.3))
    relief.paint("232c14", np.maximum(cracks * 0.7, throats))
    _pebbles(relief, random, 30, 0.32, 0.42, "a0a070")
    return cracks * (1 - relief.cover), throats


def gas(relief: Relief, random: Random) -> None:
    relief.shine("243c08", _vents(relief, random)[1] * 0.5)


def gas_leaking(relief: Relief, random: Random) -> None:
    cracks, throats = _vents(relief, random)
    relief.paint("3c6c1c", _patch(relief, 0.38) * 0.55)
    relief.shine("90f030", cracks * 0.7 + throats * 0.85)


def cave_in(relief: Relief, random: Random) -> None:
    """Red stone, starred like a struck pane by what has already fallen."""
    zone, ground = _patch(relief, 0.34, 0.04), relief.ground
    turn = (ANGLE / math.tau + random.random()) * 9 + ground.noise(3, 13, 2.2) * 0.075
    wedge = np.floor(turn) % 9
    ring = (
        RADIUS * np.cos((turn % 1 - 0.5) * 0.9) * 8.5
        + np.sin(wedge * 7.3) * 0.35
        + ground.noise(7, 2, 2.3) * 0.03
    )
    edge = np.minimum((0.5 - abs(turn % 1 - 0.5)) * RADIUS * 0.7, (0.5 - abs(ring % 1 - 0.5)) / 6)
    lot = np.sin(wedge * 12.9 + np.floor(ring) * 4.7)
    relief.paint(gradient(lot + ground.noise(5, 4, 2.3) * 0.3, {-1.3: "a8522f", 1.3: "d4824c"}), zone * 0.92)
    relief.bumps = relief.bumps * (1 - zone * 0.5) + zone * ramp(edge, 0, 0.016) * (0.005 + lot * 0.002)
    relief.paint("2c1410", ramp(edge + RADIUS * 0.012, 0.01, 0.005) * _patch(relief, 0.36) * 0.9)
    _pebbles(relief, random, 44, 0.18, 0.42, "b87c5c")
    for x, y in solids.scatter(random, 4, 0.24, 0.3):
        size = random.uniform(0.03, 0.048)
        relief.add(solids.boulder(random, x, y, size, size, solids.shade_of(random, "b47858")))


def cave_in_rubble(relief: Relief, random: Random) -> None:
    cave_in(relief, random)
    relief.paint("3c2820", _patch(relief, 0.3) * 0.8)
    for count, near, far, size, base in (
        (26, 0.28, 0.37, 0.036, 0),
        (13, 0.21, 0.27, 0.068, 0),
        (7, 0.1, 0.16, 0.085, 0.03),
        (2, 0.02, 0.06, 0.1, 0.075),
    ):
        for x, y in solids.scatter(random, count, near, far):
            radius, colour = (
                size * random.uniform(0.8, 1.2),
                str(random.choice(["b87c58", "a8806a", "c4936c"])),
            )
            block = solids.boulder(random, x, y + base * 0.4, radius, radius, solids.shade_of(random, colour))
            relief.add(replace(block, base=base))


def den(relief: Relief, random: Random) -> None:
    ground, blight = relief.ground, _patch(relief, 0.37, 0.07)
    relief.paint(gradient(RADIUS, {0.2: "33204a", 0.4: "584460"}), blight * 0.94)
    veins = abs(np.sin(ANGLE * 6 + ground.noise(3, 13, 2.2) * 0.9 + RADIUS * 5)) * RADIUS
    relief.shine("a040f0", ramp(veins + RADIUS * 0.12, 0.07, 0.025) * _patch(relief, 0.33, 0.08) * 0.7)
    maw = np.hypot(X, (Y - 0.02) * 1.12) + (ground.plates(13).lot - 0.5) * 0.03
    hole = ramp(maw, 0.218, 0.212)
    depth = _sink(relief, hole, {0: "7c48a8", 0.05: "40206c", 0.13: "140828", 0.22: "020005"})
    relief.shine("7020c8", hole * ramp(depth, 0.07, 0) * 0.3)
    for x, y in solids.scatter(random, 13, 0.225, 0.245):
        size, colour = random.uniform(0.75, 1.2), solids.shade_of(random, "cdbfd4")
        fang = solids.spike(
            random, x, y * 0.9 + 0.03, 0.024 * size, 0.075 * size, colour, tilt=(-x * 0.4, -y * 0.36 + 0.02)
        )
        relief.add(fang)
    _pebbles(relief, random, 26, 0.3, 0.42, "6c6080")


def rough(relief: Relief, random: Random) -> None:
    zone, shards = _patch(relief, 0.36, 0.04), relief.ground.plates(13)
    relief.paint(gradient(shards.lot, {0: "54493f", 1: "85766a"}), zone * 0.9)
    relief.bumps += zone * np.minimum(shards.edge, 0.02) * 0.55
    _pebbles(relief, random, 70, 0.02, 0.42)
    for count, near, far in ((2, 0.05, 0.09), (8, 0.15, 0.22), (13, 0.26, 0.34)):
        for x, y in solids.scatter(random, count, near, far):
            for east, size in ((0, random.uniform(0.8, 1.3)), (random.choice([-0.035, 0.035]), 0.55)):
                colour, tilt = solids.shade_of(random, "d8cfc2"), (random.normal(0, 0.018), 0)
                relief.add(
                    solids.spike(
                        random,
                        x + east,
                        y + 0.03 + abs(east) / 2,
                        0.028 * size,
                        0.105 * size,
                        colour,
                        faces=4,
                        tilt=tilt,
                    )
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
    _sink(relief, hole, {0: "a47c58", 0.04: "5c4a44", 0.11: "20243a", 0.22: "05070f"})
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
    relief.paint("e4c08a", _patch(relief, 0.24, 0.14) * 0.6)
    _pebbles(relief, random, 36, 0.3, 0.43)


def meadow(relief: Relief, random: Random) -> None:
    blades, ground = relief.ground.noise(30, 5, 1.2), relief.ground
    grass = ramp(_patch(relief, 0.38, 0.08) + blades * 0.1, 0.4, 0.6) * ramp(INSET, 0.01, 0.05)
    tone = ground.noise(5, 4, 2.3) * 0.5 + blades * 0.4 + (0.25 - RADIUS) * 7
    relief.paint(gradient(tone, {-2: "35702f", 0: "6cac3c", 2.2: "c0dc60"}), grass)
    relief.bumps = relief.bumps * (1 - grass) + grass * (0.003 + blades * 0.0005)
    for x, y in ((-0.17, 0.2), (-0.085, 0.155), (-0.09, 0.06)):
        relief.add(solids.boulder(random, x, y, 0.043, 0.012, rgb("e0d4b4")))
