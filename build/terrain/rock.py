"""The walls for each set of open sides.

A boulder that touches a border is seeded by that border, so the tiles on both sides draw the same one.
"""

import math
from collections.abc import Iterator
from enum import StrEnum

import numpy as np

from terrain import solids
from terrain.fields import INSET, PERIOD, STEPS, Field, Ground, Random, X, Y, blur, ramp, rgb, seeded, toward
from terrain.relief import Relief, Solid

PASSAGE = 0.165  # Half its width.
CORNERS = {"NW": (-1, -1), "NE": (1, -1), "SW": (-1, 1), "SE": (1, 1)}


class Form(StrEnum):
    """What is hollowed out of a cell."""

    CHAMBER = "chamber"  # A room, for a hazard.
    GALLERY = "gallery"  # Little more than its passages.
    SQUEEZE = "squeeze"
    SOLID = "solid"  # Only the mouths of its passages.


def _room(ground: Ground, x: Field, y: Field, sides: str, form: Form) -> Field:
    """The signed distance from the middle's wall. No two have the same bays and buttresses."""
    if form is Form.SOLID:
        return np.ones_like(x)
    if form is Form.SQUEEZE:
        return np.asarray(np.hypot(x, y) - 0.1, np.float32)
    random, angle = seeded("room", ground.variant, sides, form.value), np.arctan2(y, x)
    waves = sum(
        depth * np.cos(count * angle + random.uniform(0, math.tau))
        for count, depth in ((2, 0.04), (3, 0.042), (5, 0.022))
    )
    radius = np.minimum(0.365 + waves, 0.385) if form is Form.CHAMBER else 0.235 + waves * 0.8
    return np.asarray((abs(x) ** 3.4 + abs(y) ** 3.4) ** (1 / 3.4) - radius, np.float32)


def _into_rock(ground: Ground, x: Field, y: Field, sides: str, form: Form) -> Field:
    """The signed distance from the wall: negative on the floor."""
    distance = _room(ground, x, y, sides, form)
    for side in sides:
        east, south = STEPS[side]
        along, across = x * east + y * south, x * abs(south) + y * abs(east)
        width: Field | float = PASSAGE
        if form is Form.SQUEEZE:
            width = 0.05 + (PASSAGE - 0.05) * ramp(along, 0.28, 0.46)
            across = across + 0.03 * np.sin(along * 15) * (east + south) * ramp(along, 0.45, 0.3)
        end = 0.24 if form is Form.SOLID else 0
        distance = np.minimum(distance, np.hypot(across, np.minimum(along - end, 0)) - width)
    return np.asarray(distance, np.float32)


def _block(random: Random, x: float, y: float, radius: float, height: float) -> Solid:
    # The higher it stands, the further it is from the lamps.
    colour = solids.shade_of(random, "6f7b93", 0.11) * np.interp(height, (0.04, 0.19), (1.14, 0.6))
    return solids.boulder(random, x, y, radius, height, colour.astype(np.float32))


def _border_blocks(ground: Ground, sides: str) -> Iterator[Solid]:
    column, row = ground.cell

    def shared(east: int, south: int) -> Random:
        return seeded("border", (2 * column + east) % (2 * PERIOD), (2 * row + south) % (2 * PERIOD))

    for east, south in CORNERS.values():
        random = shared(east, south)
        for x, y in solids.scatter(random, 4, 0.06, 0.11):
            size = random.uniform(0.085, 0.125), random.uniform(0.14, 0.2)
            yield _block(random, east / 2 + x, south / 2 + y, *size)
    for side, (east, south) in STEPS.items():
        random = shared(east, south)
        for along in (-0.3, 0.3, -0.225, 0.225, *(() if side in sides else (-0.13, -0.04, 0.05, 0.13))):
            jamb = abs(along) == 0.225
            for rank in (-1, 1):
                radius = random.uniform(0.055, 0.075) if jamb else random.uniform(0.06, 0.092)
                height = random.uniform(0.06, 0.1) if jamb else random.uniform(0.085, 0.15)
                across, place = rank * random.uniform(0.005, 0.05), along + random.normal(0, 0.01)
                x, y = (place, south / 2 + across) if south else (east / 2 + across, place)
                yield _block(random, x, y, radius, height)


def _inner_blocks(ground: Ground, sides: str, form: Form) -> Iterator[Solid]:
    """Fill the rock with blocks, the large ones first, that stay clear of the borders."""
    random = seeded("inner", ground.variant, sides)
    placed: list[tuple[float, float, float]] = []
    for radius in (0.12, 0.09, 0.07, 0.052, 0.038, 0.026):
        xs, ys = random.uniform(-1, 1, (2, 500)).astype(np.float32) * (0.465 - radius)
        for x, y, depth in zip(xs, ys, _into_rock(ground, xs, ys, sides, form), strict=True):
            fits = radius * 0.6 < depth if radius > 0.04 else 0 < depth < radius * 1.2
            if fits and all(math.hypot(x - a, y - b) > (radius + other) * 0.62 for a, b, other in placed):
                placed.append((x, y, radius))
                height = (radius * 0.75 + min(depth, 0.14) * 0.55) * random.uniform(0.8, 1.25)
                yield _block(random, x, y, radius, height)


def _grow_moss(relief: Relief) -> None:
    ground = relief.ground
    tufts = ground.noise(30, 5, 1.2)
    patches = ground.noise(2, 6, 2.0) + tufts * 0.22 - relief.height * 5
    moss = ramp(patches, 0.5, 0.85) * ramp(relief.normal[..., 2], 0.35, 0.8) * relief.cover
    relief.paint(rgb("4f7d5c") * (1 + tufts * 0.13 + ramp(patches, 0.8, 1.6) * 0.3)[..., None], moss * 0.9)
    relief.bumps += moss * (0.002 + tufts * 0.0005)


def _decorate(relief: Relief, sides: str, form: Form) -> None:
    """Set something different in each corner of the chamber."""
    random = seeded("decoration", relief.ground.variant, sides)
    things = random.permutation(["stalagmites", "crystals", "toadstools", "stalagmites", "", ""])
    for (east, south), thing in zip(CORNERS.values(), things, strict=False):
        shift = random.uniform(-0.035, 0.035)
        x, y = east * (0.285 + shift), south * (0.285 - shift) + 0.05
        under = float(np.median(relief.height[np.hypot(X - x, Y - y + 0.05) < 0.04]))
        if thing == "stalagmites" and form is Form.CHAMBER:
            for across, down, height in ((0, 0, 0.2), (-0.045, 0.035, 0.12), (0.04, 0.02, 0.15)):
                foot = x - east * 0.01 + across * east, y - south * 0.03 + down * -south
                relief.add(*solids.stalagmite(random, *foot, height * random.uniform(0.85, 1.1)))
        elif thing == "crystals":
            colour = str(random.choice(["5cc8e6", "6aa8f0"]))
            relief.add(*solids.crystals(random, x, y + under * 0.4, random.uniform(0.1, 0.13), colour, under))
        elif thing == "toadstools":
            colour = str(random.choice(["3fd6b4", "58c8d8"]))
            relief.add(*solids.toadstools(random, x, y + under * 0.3, colour, under))


def bare_walls(ground: Ground, sides: str, form: Form) -> Relief:
    relief = Relief(ground)
    depth = _into_rock(ground, X, Y, sides, form)
    relief.cover = ramp(depth, 0.035, 0.04)
    relief.height = ramp(depth, 0.035, 0.09) * 0.045
    relief.colour[:] = rgb("363c50")
    relief.owner = np.dstack([X, Y])
    relief.add(*_border_blocks(ground, sides), *_inner_blocks(ground, sides, form))
    return relief


def walls(ground: Ground, sides: str, form: Form) -> Field:
    relief = bare_walls(ground, sides, form)
    relief.weather()
    _grow_moss(relief)
    if form is not Form.SOLID:
        _decorate(relief, sides, form)
    return relief.cut_out()


def dead_end(ground: Ground, side: str) -> Field:
    """The boulders of a neighbour's wall, which stop up the passage on that side."""
    relief = Relief(ground)
    along, across = toward(side)
    relief.cover = ramp(along, 0.45, 0.455)
    relief.height = relief.cover * 0.045
    relief.colour[:] = rgb("363c50")
    relief.add(*_border_blocks(ground, ""))
    relief.weather()
    _grow_moss(relief)
    return relief.cut_out() * (ramp(abs(across), 0.24, 0.19) * ramp(along, 0.2, 0.25))[..., None]


def mouth_mask(side: str) -> Field:
    """The part of an empty cell that an open end on that side changes."""
    along, across = toward(side)
    return (ramp(abs(across), 0.3, 0.25) * ramp(along, -0.04, 0.03))[..., None]


def fringe_masks(ground: Ground) -> Iterator[tuple[str, Field]]:
    """For a tile on each side and corner of an empty cell: how much of the rock there still shows."""
    owner = bare_walls(ground, "", Form.SOLID).owner
    # Whole boulders sink into the dark, so that the outline is theirs.
    by_boulder = ramp(blur(INSET, 0.01), 0.0, 0.1) * 0.72
    x, y = X + (owner[..., 0] - X) * by_boulder, Y + (owner[..., 1] - Y) * by_boulder
    reach = 0.84 + np.clip(ground.swell(1.5, 7), -1.6, 1.6) * 0.09
    for name, (east, south) in (STEPS | CORNERS).items():
        distance = np.hypot((0.5 - x * east) * abs(east), (0.5 - y * south) * abs(south))
        yield name, np.repeat(ramp(distance / reach, 1, 0)[..., None], 4, -1)
