"""The board's cells: packed earth, what is carved into it, and what lies on it."""

from functools import cache

import numpy as np
from terrain import floors, solids
from terrain.dressing import drawn, stack, wash
from terrain.fields import (
    INSET,
    RADIUS,
    RESOLUTION,
    SIZE,
    STEPS,
    Field,
    Ground,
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

from tunnels_art import drawings
from tunnels_art.pen import SHADES

_PASSAGE = 0.17  # Half its width.
_CHAMBER = 0.415
_WALL = round(0.06 * RESOLUTION)  # How much of the far wall shows, in pixels.


def earth(variant: int) -> Field:
    """Calm and dark, so that whatever is dug stands out."""
    ground, random = Ground(variant), seeded("earth", variant)
    relief = Relief(ground)
    plates = ground.plates(4)
    strata = np.sin(Y * np.pi * 6 + ground.swell(1, 3) * 1.6)
    tone = ground.noise(1.5, 9) * 0.5 + strata * 0.3 + (plates.lot - 0.5) * 1.1
    relief.colour = gradient(tone, {-2: "2c2a3a", 0: "3a3546", 2: "4c4250"})
    cracks = ramp(plates.edge + ground.noise(14, 3, 1.4) * 0.002, 0.009, 0)
    relief.paint("262230", cracks * 0.4)
    relief.bumps += np.minimum(plates.edge, 0.035) * 0.2 + ground.noise(5, 12, 1.9) * 0.0026
    for x, y in solids.scatter(random, 7, 0.1, 0.42):
        relief.add(solids.pebble(random, x, y, 0.012 + 0.022 * random.random() ** 2, "625c6c"))
    relief.bumps += ramp(INSET, 0, 0.03) * 0.007
    relief.paint("16141e", ramp(INSET, 0.016, 0.004) * 0.7)
    relief.weather()
    return relief.lit()


def _into_earth(sides: str, chamber: bool) -> Field:
    """The signed distance from the wall: negative on the floor."""
    distance = (abs(X) ** 4 + abs(Y) ** 4) ** 0.25 - _CHAMBER if chamber else RADIUS - _PASSAGE - 0.02
    for side in sides:
        along, across = toward(side)
        distance = np.minimum(distance, np.hypot(across, np.minimum(along, 0)) - _PASSAGE)
    ragged = Ground(0).noise(4, 13, 2.6) * 0.008 * ramp(INSET, 0, 0.08)
    return np.asarray(blur(distance.astype(np.float32), 0.018) + ragged, np.float32)


@cache
def _floor(name: str = "plain") -> Field:
    return floors.floor(Ground(0), name, {"plain": floors.plain, "water": floors.water}[name])[..., :3]


def _opaque(colour: Field, cover: Field) -> Field:
    return np.dstack([colour * cover[..., None], cover])


def cutting(sides: str, *, chamber: bool) -> Field:
    ground, depth = Ground(0), _into_earth(sides, chamber)
    hole = ramp(depth, 0.003, -0.003)
    lowered = np.vstack([np.repeat(hole[:1], _WALL, 0), hole[:-_WALL]])
    courses = ground.plates(11)
    wall = gradient(courses.lot, {0: "4a3028", 1: "7a5238"}) * ramp(courses.edge, -0.012, 0.008)[..., None]
    shade = (0.42 + 0.58 * ramp(blur(lowered * hole, 0.03), 0.35, 1))[..., None]
    # A room's floor is darker than its doorways, so that the furniture stands out.
    swept = ramp(INSET, 0.02, 0.16) * (0.62 if chamber else 0)
    inside = blend(wall, blend(_floor() * 1.05, _floor() * rgb("50506c"), swept * 1.4) * shade, lowered)
    return stack(_opaque(rgb("0e0a14"), ramp(depth, 0.075, 0.01) * 0.6), _opaque(inside, hole))


def edging(sides: str, *, chamber: bool) -> Field:
    """A white kerb round a cutting, which the game tints with its owner's colour."""
    ground, depth = Ground(0), _into_earth(sides, chamber)
    height = np.sqrt(np.clip(1 - ((depth - 0.014) / 0.027) ** 2, 0, 1))
    south, east = np.gradient(blur(height.astype(np.float32), 0.003) * 0.02, 1 / RESOLUTION)
    joints = ramp(ground.plates(7).edge, 0, 0.008)
    tone = np.clip((0.55 + 0.4 * height + 0.22 * (south + east)) * (0.72 + 0.28 * joints), 0, 1)
    outline = _opaque(rgb("000000"), ramp(abs(depth - 0.014), 0.038, 0.028) * 0.75)
    return stack(outline, _opaque(np.dstack([tone] * 3), ramp(height, 0, 0.35)))


def rock_face(side: str) -> Field:
    """The stones at an open side that leads nowhere yet."""
    relief, random = Relief(Ground(0)), seeded("face", side)
    east, south = STEPS[side]
    for far, radius, count in ((0.45, 0.047, 4), (0.4, 0.02, 3)):
        for aside in np.linspace(-0.12, 0.12, count) + random.normal(0, 0.008, count):
            x, y = east * far + abs(south) * aside, south * far + abs(east) * aside
            relief.add(solids.boulder(random, x, y, radius, radius, solids.shade_of(random, "7a7080")))
    relief.weather()
    along, across = toward(side)
    dark = ramp(along, 0.25, 0.48) * ramp(abs(across), _PASSAGE, _PASSAGE - 0.03) * 0.8
    return stack(_opaque(rgb("140f22"), dark), relief.cut_out())


def boulder(variant: int) -> Field:
    relief, random = Relief(Ground(variant)), seeded("boulder", variant)
    relief.add(solids.boulder(random, 0, -0.03, 0.32, 0.24, solids.shade_of(random, "8390aa", 0.04)))
    for x, y in solids.scatter(random, 8, 0.3, 0.35):
        radius = random.uniform(0.07, 0.125)
        relief.add(solids.boulder(random, x, y, radius, radius, solids.shade_of(random, "76839c")))
    relief.weather()
    return relief.cut_out() * ramp(INSET, 0, 0.02)[..., None]


def rim(east: int, south: int) -> Field:
    """The rocks round the board, which lies that way."""
    relief, random = Relief(Ground(0)), seeded("rim", east, south)
    row = [0.0] if east and south else np.linspace(-0.425, 0.425, 8)
    for inward, radius, code in ((0.3, 0.075, "2c3248"), (0.41, 0.085, "58647e")):
        for along in row:
            far = inward + random.normal(0, 0.012)
            x, y = east * far or along, south * far or along
            size = radius * random.uniform(0.9, 1.2)
            relief.add(solids.boulder(random, x, y, size, size * 0.8, solids.shade_of(random, code)))
    relief.weather()
    return relief.cut_out()


def crystal() -> Field:
    relief, random = Relief(Ground(0)), seeded("crystal")
    for x, y, size in ((0.0, 0.16, 0.44), (-0.2, 0.26, 0.2), (0.21, 0.25, 0.17)):
        relief.add(*solids.crystals(random, x, y, size, "38c4e4", 0))
    return stack(
        wash("30c0f0", ramp(RADIUS, 0.5, 0) * 0.35), relief.cut_out() * ramp(INSET, 0, 0.04)[..., None]
    )


def furnished(body: str, light: str) -> Field:
    return stack(wash(light.removeprefix("#"), ramp(RADIUS, 0.52, 0.15) * 0.42), drawn(SHADES + body))


def _pond() -> Field:
    """The cave's own pool, enlarged to fill the cell, with a strip of its shore."""
    rows, columns = ((np.indices(X.shape) - SIZE / 2) * 0.68 + SIZE / 2).astype(np.intp)
    shore = RADIUS + Ground(0).noise(3, 13, 2.2) * 0.012
    return _opaque(_floor("water")[rows, columns], ramp(shore, 0.48, 0.44))


def landmark(name: str) -> Field:
    draw, light = drawings.LANDMARKS[name]
    glow = wash(light.removeprefix("#"), ramp(RADIUS, 0.62, 0.2) * 0.5)
    under = [_pond()] if name == "lake" else []
    return stack(glow, *under, drawn(SHADES + draw()))
