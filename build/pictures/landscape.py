"""The sky and the hills outside the cave, at each hour."""

from dataclasses import dataclass
from random import Random

import numpy as np
from painting.canvas import Canvas, Palette, coloured, ramp, rgb
from painting.svg import Point, disc, polygon

from pictures.layers import WIDTH
from pictures.rock import jagged

_HORIZON = 470


@dataclass(frozen=True)
class Hour:
    """`sky` runs from overhead to the horizon, and `land` from near to far."""

    sky: Palette
    land: Palette
    grass: Palette
    light: str
    cloud: str
    lining: str
    sun: Point
    #: How much light reaches the ground, up to 1.
    day: float
    stars: int = 0
    haunted: bool = False


MORNING = Hour(
    {0: "#123f86", 0.45: "#3585c4", 0.8: "#a5d6dc", 1: "#ffeab8"},
    {0: "#07170f", 0.3: "#1d5233", 0.6: "#3f8570", 1: "#93bccb"},
    {0: "#0a1c0c", 0.5: "#3c7a28", 1: "#b4d858"},
    "#ffdf94", "#8fb0d8", "#fffdf2", (300, 190), 1,
)  # fmt: skip
EVENING = Hour(
    {0: "#191a4a", 0.45: "#63377a", 0.78: "#dd6a62", 1: "#ffc772"},
    {0: "#0c0714", 0.3: "#2c1738", 0.6: "#58294f", 1: "#a0506e"},
    {0: "#0c0c10", 0.5: "#3e4622", 1: "#d0a04c"},
    "#ffa552", "#6a3470", "#ffbf8a", (300, 235), 0.8, 50,
)  # fmt: skip
NIGHT = Hour(
    {0: "#040818", 0.5: "#0e2048", 0.85: "#24507a", 1: "#4b84a0"},
    {0: "#02050b", 0.3: "#081629", 0.6: "#14304f", 1: "#315d82"},
    {0: "#03080e", 0.5: "#123236", 1: "#3c7c78"},
    "#6f9fd8", "#101f40", "#5078a8", (300, 170), 0.55, 420,
)  # fmt: skip
STORM = Hour(
    {0: "#040210", 0.5: "#1a0c38", 0.85: "#44207c", 1: "#7440a8"},
    {0: "#020208", 0.3: "#0c081e", 0.6: "#1c1238", 1: "#382462"},
    {0: "#03030a", 0.5: "#16182e", 1: "#403c6c"},
    "#7a58c8", "#120a28", "#54388c", (300, 190), 0.3, 90, haunted=True,
)  # fmt: skip


def paint_sky(canvas: Canvas, hour: Hour) -> None:
    canvas.flood(coloured(canvas.y / _HORIZON, hour.sky))
    random = Random(1)
    stars = (
        disc(
            random.uniform(0, WIDTH),
            random.triangular(0, 400, 40),
            random.uniform(0.5, 1.3) ** 2,
            opacity=0.8,
        )
        for _ in range(hour.stars)
    )
    canvas.glow("#cfe0ff", canvas.mask(*stars), 5, 0.8)
    canvas.shine(hour.light, canvas.spot(hour.sun, 110) * 1.3 + canvas.spot(hour.sun, 380, 280) * 0.55)
    seas = ramp(canvas.noise(30, 3), 0, 0.6) * 0.16 * (hour.day < 0.6)
    canvas.lay(
        rgb("#b8a0e0" if hour.haunted else "#fffbea") - seas[..., None],
        canvas.blur(canvas.mask(disc(*hour.sun, 46)), 1),
    )
    billows = canvas.noise(300, 11, tall=0.3, octaves=6) + abs(canvas.noise(70, 12, 0.5, 5)) * 0.4
    billows += 0.2 * canvas.spot((1500, 220), 500, 140) - 1.3 * canvas.spot(hour.sun, 150)
    sunward = canvas.warped(billows, canvas.x - 16, canvas.y + (hour.sun[1] - 250) / 9)
    lit = ramp((billows - sunward) * 2.2 + canvas.spot(hour.sun, 650) * 0.5 - billows * 0.3, -0.9, 0.7)
    colour = rgb(hour.cloud) + (rgb(hour.lining) - rgb(hour.cloud)) * lit[..., None]
    canvas.lay(colour, ramp(billows, 0.25, 0.95) * ramp(canvas.y, -20, 200) * 0.92)


def paint_land(canvas: Canvas, hour: Hour) -> None:
    random = Random(5)
    # Each ridge: its distance, its level, the height of its peaks and of its trees.
    for far, level, peaks, trees in (
        (1, 410, 170, 0),
        (0.8, 450, 110, 0),
        (0.58, 480, 50, 18),
        (0.38, 510, 40, 42),
        (0.2, 535, 30, 120),
    ):
        summits = [
            (x, level - peaks * random.uniform(0.5, 1) * (step % 2 + abs(x - 860) / 1300) * 0.7)
            for step, x in enumerate(range(-100, 2200, 215))
        ]
        edge = jagged(summits, 0.05 if trees else 0.13)
        pines = (
            _pine(x, y, trees * random.uniform(0.4, 1))
            for x, y in edge
            if trees and random.random() < 18 / trees and abs(x - 960) > 12 * (trees - 60)
        )
        mask = canvas.mask(polygon([(-100, 1200), *edge, (2100, 1200)]), *pines)
        gullies = abs(canvas.noise(130, level, 1.5, 5)) * -34 + canvas.blur(mask, 22) * 60
        sunward = np.clip(-canvas.slope(gullies)[0], 0, 1) * ramp(canvas.y, level + 30, level - peaks)
        colour = coloured(far - 0.2 + 0.3 * ramp(canvas.y, level - peaks, level + 70), hour.land)
        canvas.lay(colour, mask)
        glare = sunward * (0.12 if trees else 0.6) + canvas.spot(hour.sun, 420) * 0.5 * far
        canvas.shine(hour.light, glare * mask)


def _pine(x: float, y: float, height: float) -> str:
    tiers = ((1 - tier * 0.15, 0.07 + tier * 0.04) for tier in range(6))
    return "".join(
        polygon(
            [
                (x, y - height * top),
                (x + height * reach, y - height * (top - 0.32)),
                (x - height * reach, y - height * (top - 0.32)),
            ]
        )
        for top, reach in tiers
    )
