"""The shapes of light. Those of a headlamp shine east from the middle of their picture."""

import math
from collections.abc import Iterator

import numpy as np
from scipy import ndimage

from terrain.dressing import wash
from terrain.fields import RADIUS, Field, Ground, ramp, rgb, seeded, toward

_PIXELS = 256
_GLOWS = {"den": ("7828e0", 0.22), "start": ("f09838", 0.3)}


def _streaks(places: Field, count: int, width: float) -> Field:
    """Noise of deviation 1 along one axis, which runs from -1 to 1."""
    noise = ndimage.gaussian_filter(seeded("streaks", count).standard_normal(count), width)
    return np.asarray(np.interp(places, np.linspace(-1, 1, count), noise / noise.std()), np.float32)


def shapes() -> Iterator[tuple[str, Field]]:
    y, x = np.indices((_PIXELS, _PIXELS), np.float32) / (_PIXELS - 1) * 2 - 1
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    aside = abs(angle)
    cone = (ramp(aside, 0.66, 0.48) * 0.55 + ramp(aside, 0.32, 0.1) * 0.45) * ramp(radius, 1, 0.25)
    beam = (ramp(aside, 0.32, 0.26) * 0.55 + ramp(aside, 0.25, 0) * 0.4) * ramp(radius, 1, 0)
    beam *= (1 + 0.17 * _streaks(angle / math.pi, 260, 0.8)) * (0.55 + 0.45 * np.exp(-radius * 5))
    # It leans on its way down to the lower left.
    across = (x + 0.36 * y) / (0.33 - 0.05 * y)
    shaft = ramp(abs(across), 1, 0.2) * ramp(y, 1, 0.5) * ramp(y, -1, -0.1)
    shaft *= 0.64 + 0.19 * _streaks(across, 120, 2.2)
    for name, light in {
        "pool": ramp(radius, 1, 0.1) ** 1.5,
        "cone": cone * ramp(radius, 0, 0.1),
        "beam": beam,
        "shaft": shaft,
    }.items():
        yield name, np.dstack([light] * 4)


def glow(name: str) -> Field:
    """What the place of that name sheds on the rock round it, if anything."""
    colour, strength = _GLOWS.get(name, ("000000", 0.0))
    return wash(
        colour, ramp(RADIUS + Ground(0).swell(3, 3) * 0.03, 0.56, 0.2) * ramp(RADIUS, 0.05, 0.26) * strength
    )


def draught(ground: Ground, side: str) -> Field:
    """The pale mist that blows in through an open end on that side of an empty cell."""
    along, across = toward(side)
    spread = np.hypot(across * 1.05, (along - 0.17) * 0.9) + ground.noise(3, 15, 2.8) * 0.018
    mist = (ramp(spread, 0.46, 0.0) ** 1.4 * ramp(along, 0.5, 0.3) * 0.9)[..., None]
    return np.dstack([rgb("a8dce8") * mist, mist])
