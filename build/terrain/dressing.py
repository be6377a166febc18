"""What is laid over the rock: camp gear, daylight, ropes, haze and scorch marks."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from painting.svg import render

from terrain import drawings, solids
from terrain.fields import (
    INSET,
    MARGIN,
    RADIUS,
    RESOLUTION,
    STEPS,
    Field,
    Ground,
    X,
    Y,
    blur,
    gradient,
    ramp,
    rgb,
    seeded,
    toward,
)
from terrain.relief import Relief


def stack(*layers: Field) -> Field:
    """Lay premultiplied pictures one over another, the lowest first."""
    picture = layers[0]
    for layer in layers[1:]:
        picture = layer + picture * (1 - layer[..., 3:])
    return picture


def wash(colour: str | Field, alpha: Field) -> Field:
    """A veil of colour that is gone before it reaches a border."""
    alpha = (alpha * ramp(INSET, 0, 0.07))[..., None]
    return np.dstack([(rgb(colour) if isinstance(colour, str) else colour) * alpha, alpha])


def drawn(body: str) -> Field:
    """A drawing, 100 units across the tile, with a soft shadow."""
    image = render(body, 100, 100, RESOLUTION / 100)
    picture = np.pad(
        np.asarray(image.convert("RGBa"), np.float32) / 255, ((MARGIN,) * 2, (MARGIN,) * 2, (0, 0))
    )
    shadow = np.roll(blur(picture[..., 3], 0.005), (6, 4), (0, 1))
    return stack(wash("140f22", shadow * 0.55), picture)


def marks() -> Iterator[tuple[str, Field]]:
    """What the game lays on a tile at a size of its own."""
    inside = np.s_[MARGIN:-MARGIN:2, MARGIN:-MARGIN:2]
    yield "arrow", drawn(drawings.arrow())[inside]
    yield "tablet", drawn(drawings.tablet())[inside]
    yield "hurdle", drawn(drawings.hurdle())[inside][75:165]


def camp() -> Field:
    lantern = np.exp(-((np.hypot(X + 0.25, Y - 0.17) / 0.13) ** 2))
    return stack(wash("ffc860", lantern * 0.6), drawn(drawings.camp()), wash("fff0b0", lantern**9 * 0.5))


def daylight() -> Field:
    """Steps that climb to an opening in the north-east corner, and the sun coming down them."""
    ground, random = Ground(0), seeded("daylight")
    stairs = Relief(ground)
    for step in range(6):
        size = (0.15 - step * 0.007, 0.04, 0.028 * (step + 1))
        colour = solids.shade_of(random, "e0cfa8", 0.03)
        stairs.add(solids.slab(0.06 + step * 0.034, 0.06 - step * 0.03, size, 0.33, colour))
    stairs.weather()
    arch = Relief(ground)
    for turn in np.linspace(-0.62, 3.45, 10):
        x, y = 0.255 + math.cos(turn) * 0.16, -0.275 - math.sin(turn) * 0.15
        block = solids.boulder(random, x, y, 0.045, 0.045, solids.shade_of(random, "b0ac98"))
        arch.add(block)
    arch.weather()
    away = np.hypot(X - 0.27, Y + 0.3)
    bearing = np.arctan2(Y + 0.48, 0.42 - X)
    beams = (0.62 + 0.38 * np.sin(bearing * 29) * np.sin(bearing * 11 + 1)) * ramp(
        abs(bearing - 0.88), 0.52, 0.15
    )
    sun = beams * ramp(away, 0.85, 0.1) * ramp(away, 0.03, 0.2) * 0.5 + ramp(away, 0.3, 0) * 0.22
    return stack(
        drawn(drawings.sky()),
        stairs.cut_out(),
        arch.cut_out(),
        drawn(drawings.greenery(random)),
        wash("fff4c0", sun),
    )


def bones() -> Field:
    return drawn(drawings.bones())


def shoring(*, fallen: bool) -> Field:
    return drawn(drawings.broken_props() if fallen else drawings.props())


def haze(*, thickness: float) -> Field:
    ground = Ground(0)
    curls = ground.noise(3, 15, 2.8)
    plumes = np.sin(X * 21 + np.sin(Y * 15) * 1.5 + curls * 0.5)
    cloud = ramp(RADIUS - 0.05 * plumes + ground.swell(3, 3) * 0.04, 0.54, 0.2) * thickness
    return wash(
        gradient(plumes + curls / 2, {-1: "48a020", 1.5: "c8f868"}),
        cloud * (0.08 + 0.56 * ramp(plumes, -0.3, 1)),
    )


def rope(side: str) -> Field:
    return drawn(drawings.rope_across(*STEPS[side]))


def blast(side: str) -> Field:
    ground, random = Ground(0), seeded("blast", side)
    along, across = toward(side)
    rays = np.sin(np.arctan2(across, 0.52 - along) * 17 + ground.swell(7, 1) * 0.6)
    spread = np.hypot(across * 0.85, along - 0.47) + rays * 0.028 + ground.noise(14, 3, 1.4) * 0.008
    debris = Relief(ground)
    east, south = STEPS[side]
    for x, y in solids.scatter(random, 14, 0.13, 0.22):
        x, y = x * (1 - 0.5 * abs(east)) + east * 0.35, y * (1 - 0.5 * abs(south)) + south * 0.35
        size = 0.008 + 0.018 * random.random() ** 2
        debris.add(replace(solids.pebble(random, x, y, size, "8a93a8"), bevel=0.001))
    # Only the jambs are scorched, and the floor between them is dusted pale: a dark breach looks shut.
    jambs = ramp(abs(across), 0.13, 0.19)
    soot = wash("18120f", ramp(spread, 0.4, 0.18) * jambs * 0.6)
    return stack(soot, wash("e8e0d4", ramp(spread, 0.3, 0.1) * (1 - jambs) * 0.3), debris.cut_out())
