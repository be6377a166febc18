"""The floors that can hurt. Each has an outline of its own, so that none is known by colour alone."""

import math
from dataclasses import replace

import numpy as np

from terrain import solids
from terrain.fields import ANGLE, INSET, RADIUS, Field, Random, X, Y, gradient, ramp
from terrain.floors import fill_with_water, pebbles, sink
from terrain.relief import Relief


def _turned(turn: float) -> tuple[Field, Field]:
    """How far each pixel lies along a line through the middle, and how far across it."""
    east, south = math.cos(turn), math.sin(turn)
    return X * east + Y * south, Y * east - X * south


def _spot(turn: float, along: float, across: float) -> tuple[float, float]:
    east, south = math.cos(turn), math.sin(turn)
    return along * east - across * south, along * south + across * east


def _slant(relief: Relief, random: Random) -> float:
    """Neighbours slant opposite ways."""
    return (-1 if sum(relief.ground.cell) % 2 else 1) * random.uniform(0.45, 0.9)


def _within() -> Field:
    return ramp(INSET, 0.02, 0.12)


def pools(relief: Relief, random: Random) -> None:
    """A winding pool, and the puddles that it spills into."""
    turn, ground = _slant(relief, random), relief.ground
    basins = ((-0.2, 0.06, 0.14), (-0.03, -0.06, 0.125), (0.13, -0.05, 0.1), (0.26, 0.05, 0.1))
    puddles = ((0.05, 0.21, 0.06), (-0.14, -0.25, 0.04), (0.17, -0.24, 0.03))
    swells = []
    for along, across, radius in (*basins, *puddles):
        x, y = _spot(turn, along, across)
        swells.append(np.exp(38 * (radius - np.hypot(X - x, (Y - y) * 1.15))))
    depth = np.log(sum(swells)) / 38 + ground.swell(5, 14) * 0.009
    fill_with_water(relief, depth, {0: "6cc0b8", 0.04: "2c9cb4", 0.13: "14608c"})
    pebbles(relief, random, 24, 0.3, 0.42)
    for row, column in random.choice(np.argwhere(abs(depth + 0.008) < 0.003), 16):
        size = random.uniform(0.01, 0.026)
        relief.add(solids.pebble(random, X[row, column], Y[row, column], size, "8c98a4"))


def _vents(relief: Relief, random: Random) -> tuple[Field, Field]:
    """Chimneys of sulphur along a fissure. Returns its cracks and the chimneys' throats."""
    ground, turn = relief.ground, _slant(relief, random)
    along, across = _turned(turn)
    away = abs(across + 0.05 * np.sin(along * 14) + ground.noise(5, 4, 2.3) * 0.012)
    scales = ground.plates(13)
    crust = ramp(away + (scales.lot - 0.5) * 0.16 + along**2 * 0.5, 0.2, 0.08) * _within()
    relief.paint(gradient(scales.lot - away * 4, {-0.6: "566e2c", 0.2: "86a034", 1: "c0c448"}), crust * 0.9)
    relief.bumps += crust * ramp(scales.edge, 0, 0.012) * 0.002
    cracks = (
        np.maximum(
            ramp(away + along**2 * 0.1, 0.02, 0.01),
            ramp(ground.plates(7).edge, 0.006, 0.002) * ramp(away, 0.17, 0.06),
        )
        * _within()
    )
    throats = np.zeros_like(cracks)
    spots = [
        (_spot(turn, *place), size)
        for *place, size in ((-0.24, 0, 0.12), (0.02, -0.12, 0.085), (0.25, 0.03, 0.135), (-0.02, 0.17, 0.07))
    ]
    for (x, y), size in sorted(spots, key=lambda spot: spot[0][1]):
        lumps = ground.noise(7, 1, 2.3) * 0.05
        cone = np.hypot(X - x, (Y - y) * 1.2) / size + lumps
        mouth = np.hypot(X - x, (Y - y + size * 0.42) * 1.4) / size + lumps * 0.6
        mound = ramp(cone * 0.55 + mouth * 0.45, 1.15, 0.3)
        relief.bumps += (mound - ramp(mouth, 0.5, 0.15) * 0.6) * size * 0.6
        relief.height += mound * size * 0.6
        relief.paint(gradient(mouth, {0.4: "f0f080", 0.62: "a8b038", 1.2: "485424"}), ramp(mound, 0, 0.2))
        cracks *= ramp(mound, 0.3, 0)
        throats = np.maximum(throats, ramp(mouth, 0.4, 0.3))
    relief.paint("18200c", np.maximum(cracks * 0.85, throats))
    pebbles(relief, random, 30, 0.25, 0.42, "a0a070")
    return cracks * (1 - relief.cover), throats


def gas(relief: Relief, random: Random) -> None:
    cracks, throats = _vents(relief, random)
    relief.shine("60c018", throats * 0.5 + cracks * 0.12)


def gas_leaking(relief: Relief, random: Random) -> None:
    cracks, throats = _vents(relief, random)
    relief.shine("90f030", cracks * 0.8 + throats)


def cave_in(relief: Relief, random: Random) -> None:
    """Red slabs that have come down already, and the floor that they broke."""
    ground = relief.ground
    slabs = ground.plates(7)
    zone = ramp(RADIUS + (slabs.lot - 0.5) * 0.42, 0.3, 0.22) * _within()
    relief.paint(gradient(slabs.lot, {0: "c07848", 1: "94502f"}), zone * 0.8)
    relief.bumps += zone * ramp(slabs.edge, 0, 0.016) * 0.005
    relief.paint("2c1410", ramp(slabs.edge + RADIUS * 0.02, 0.014, 0.007) * _within() * 0.9)
    pebbles(relief, random, 50, 0.08, 0.42, "b87c5c")
    for x, y in solids.scatter(random, 5, 0.17, 0.29):
        size = random.uniform(0.03, 0.06)
        relief.add(solids.boulder(random, x, y, size, size, solids.shade_of(random, "b47858")))


def cave_in_rubble(relief: Relief, random: Random) -> None:
    """A heap from wall to wall."""
    cave_in(relief, random)
    relief.paint("2c1c18", ramp(RADIUS, 0.4, 0.25) * 0.85)
    for count, near, far, size, base in (
        (24, 0.3, 0.42, 0.036, 0),
        (11, 0.22, 0.33, 0.08, 0),
        (6, 0.11, 0.19, 0.105, 0.03),
        (2, 0.02, 0.07, 0.125, 0.085),
    ):
        for x, y in solids.scatter(random, count, near, far):
            radius = size * random.uniform(0.7, 1.25)
            colour = solids.shade_of(random, str(random.choice(["c8845c", "b88c74", "d4a078"])))
            relief.add(replace(solids.boulder(random, x, y + base * 0.4, radius, radius, colour), base=base))


def den(relief: Relief, random: Random) -> None:
    """A rift like a pair of jaws, from which roots of blight creep out."""
    ground, turn = relief.ground, _slant(relief, random) * 0.45
    along, across = _turned(turn)
    gape = abs(across) - 0.16 * (1 - (along / 0.35) ** 2) + (ground.plates(13).lot - 0.5) * 0.035
    roots = abs(np.sin(ANGLE * 5.5 + ground.noise(3, 13, 2.2) * 0.7 + RADIUS * 4)) * RADIUS
    relief.paint("3c2458", ramp(gape + roots * 0.5, 0.27, 0.06) * _within() * 0.92)
    relief.shine("a040f0", ramp(roots + gape * 0.16, 0.045, 0.012) * _within() * 0.6)
    hole = ramp(gape, 0.003, -0.003)
    depth = sink(relief, hole, {0: "9450d0", 0.04: "48207c", 0.1: "140828", 0.18: "020005"})
    relief.shine("8828f0", hole * ramp(depth, 0.06, 0) * 0.5)
    for jaw in (-1, 1):
        for place in np.linspace(-0.26, 0.26, 6 + (jaw < 0)):
            x, y = _spot(turn, place, jaw * (0.175 * (1 - (place / 0.36) ** 2) + 0.005))
            size, colour = random.uniform(0.6, 1.5), solids.shade_of(random, "a890c8")
            lean = (-x * 0.1, 0.15 * size if jaw < 0 else -0.02)
            relief.add(solids.spike(random, x, y, 0.024 * size, 0.07 * size, colour, tilt=lean))
    pebbles(relief, random, 20, 0.3, 0.42, "6c6080")


def rough(relief: Relief, random: Random) -> None:
    """Ridges of blades, with scree between them."""
    turn, shards = _slant(relief, random) * 0.5, relief.ground.plates(13)
    zone = ramp(RADIUS + (shards.lot - 0.5) * 0.3, 0.38, 0.24) * _within()
    relief.paint(gradient(shards.lot, {0: "685440", 1: "a08464"}), zone * 0.6)
    relief.bumps += zone * np.minimum(shards.edge, 0.02) * 0.55
    pebbles(relief, random, 60, 0.02, 0.42)
    for across, count in ((-0.17, 4), (0.04, 5), (0.25, 4)):
        for along in np.linspace(-0.065, 0.065, count) * count:
            x, y = _spot(turn, along + random.normal(0, 0.015), across + random.normal(0, 0.025))
            for east, size in ((0, random.uniform(0.75, 1.45)), (random.choice([-0.045, 0.045]), 0.5)):
                colour, tilt = solids.shade_of(random, "e4e0dc"), (random.normal(0, 0.02), 0)
                foot = x + east, y + 0.03 + abs(east) / 2
                relief.add(solids.spike(random, *foot, 0.036 * size, 0.16 * size, colour, faces=4, tilt=tilt))
