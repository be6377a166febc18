"""The unexplored: the backdrop and the back of a tile."""

import numpy as np
from scipy import ndimage

from terrain import drawings
from terrain.dressing import drawn, stack
from terrain.fields import (
    INSET,
    RADIUS,
    Field,
    Ground,
    blend,
    gradient,
    ramp,
    rgb,
    seeded,
    wrapping_noise,
    wrapping_plates,
)
from terrain.relief import Relief

BACKDROP_PIXELS = 1024


def backdrop() -> Field:
    """Terraces of rock that step down into blue mist, with glow-worms. It wraps both ways."""
    size = BACKDROP_PIXELS
    plates, grain = wrapping_plates(size, 26), wrapping_noise(size, 30, 3)
    land = wrapping_noise(size, 2.5, 4, 3.4)
    # Each plate stands at one height, which breaks the contours into cliffs.
    labels = np.unique(plates.lot, return_inverse=True)[1]
    land = ndimage.mean(land, labels, np.arange(labels.max() + 1))[labels].astype(np.float32)
    mist = gradient(wrapping_noise(size, 2, 5, 2.6), {-2: "070a14", 2: "0f1a2c"})
    picture = mist
    for level, nearness in ((-0.9, 0.25), (-0.3, 0.5), (0.35, 0.75), (1, 1)):
        top = (land > level).astype(np.float32)
        tone = plates.lot * top
        cliff = blend(mist, rgb("030408"), np.full_like(top, nearness))
        for drop in range(54, 0, -2):
            face = cliff * (1 + 0.7 * np.roll(tone, drop, 0))[..., None]
            picture = blend(picture, face, np.roll(top, drop, 0) * 0.3 * (1 - drop / 56) ** 2)
        rim = np.clip(top - np.roll(top, (-2, 2), (0, 1)), 0, 1)
        texture = 0.88 + plates.lot * 0.2 + grain * 0.035 + rim * 0.35 - ramp(plates.edge, 0.004, 0) * 0.16
        picture = blend(
            picture, blend(mist, rgb("11151f") * texture[..., None], np.full_like(top, nearness)), top
        )
    picture = ndimage.gaussian_filter(picture, (1.1, 1.1, 0), mode="wrap")
    random = seeded("glow-worms")
    worms = (
        random.random((size, size)) < 0.0005 * ramp(wrapping_noise(size, 3, 6, 3), 0.4, 2)
    ) * random.random((size, size))
    glow = sum(
        ndimage.gaussian_filter(worms, width, mode="wrap") * gain for width, gain in ((1, 2.4), (5, 9))
    )
    return np.dstack([picture + rgb("50c8d8") * np.asarray(glow, np.float32)[..., None], np.ones_like(grain)])


def tile_back() -> Field:
    slate = Relief(Ground(0))
    slate.colour = gradient(RADIUS, {0: "46506c", 0.7: "242a3c"})
    slate.cover[:] = 1
    slate.bumps = ramp(INSET, -0.02, 0.035) * 0.025
    slate.weather()
    return stack(slate.lit(), drawn(drawings.emblem()))
