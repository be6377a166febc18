"""Behind the ceremonies: the view from the cave's mouth at three hours, and the dark of a failure."""

from dataclasses import dataclass
from random import Random

import numpy as np

from pictures import cast
from pictures.canvas import Canvas, Palette, coloured, ramp, rgb
from pictures.cast import LAMPLIGHT
from pictures.layers import AMETHYST, HEIGHT, WIDTH, Layer, mist, rays, soft_canvas
from pictures.rock import Air, Lamp, floor, jagged, paint_crystals, paint_mist, paint_rock, pillar, rim, roof
from pictures.svg import Point, box, disc, fill, line, moved, oval, polygon, tendril

_HORIZON = 760
_STONE = {0: "#04050a", 0.4: "#232a3d", 1: "#8a93ad"}
_GLOOM = {0: "#020206", 0.15: "#090716", 0.35: "#1f1140", 0.7: "#5a2ca0", 1: "#d9b0ff"}


@dataclass(frozen=True)
class Hour:
    """`sky` runs from overhead to the horizon, and `land` from near to far."""

    sky: Palette
    land: Palette
    light: str
    cloud: str
    lining: str
    sun: Point
    stars: int = 0


MORNING = Hour(
    {0: "#123f86", 0.45: "#3585c4", 0.8: "#a5d6dc", 1: "#ffeab8"},
    {0: "#07170f", 0.3: "#1d5233", 0.6: "#3f8570", 1: "#93bccb"},
    "#ffdf94", "#8fb0d8", "#fffdf2", (390, 400),
)  # fmt: skip
EVENING = Hour(
    {0: "#191a4a", 0.45: "#63377a", 0.78: "#dd6a62", 1: "#ffc772"},
    {0: "#0c0714", 0.3: "#2c1738", 0.6: "#653159", 1: "#c9707a"},
    "#ffa552", "#6a3470", "#ffbf8a", (400, 560), 50,
)  # fmt: skip
NIGHT = Hour(
    {0: "#040818", 0.5: "#0e2048", 0.85: "#24507a", 1: "#4b84a0"},
    {0: "#02050b", 0.3: "#081629", 0.6: "#14304f", 1: "#315d82"},
    "#6f9fd8", "#101f40", "#5078a8", (400, 350), 520,
)  # fmt: skip


def outside(hour: Hour, scale: float) -> list[Layer]:
    far = Canvas(WIDTH, HEIGHT, scale)
    _paint_sky(far, hour)
    _paint_land(far, hour)
    near = far.blank()
    mouth = roof(
        [(20, 640), (130, 300), (340, 120), (900, 36), (1560, 100), (1790, 290), (1900, 660)], 44, 130
    )
    mouth += floor([(20, 520), (110, 850), (300, 975), (960, 1010), (1600, 975), (1810, 850), (1900, 540)])
    mouth += fill(box(0, 0, 36, HEIGHT) + box(WIDTH - 36, 0, 36, HEIGHT))
    air = Air((760, 520), np.full(near.shape, 0.3, np.float32), _STONE)
    paint_rock(near, near.mask(mouth), air, 0.02, 60, [Lamp(hour.sun, hour.light, 700, 0.42)])
    leaves = near.mask(_greenery())
    near.lay(coloured(0.1 + 0.3 * rim(near, leaves, hour.sun, 2), hour.land), leaves)
    near.shine(hour.light, rim(near, leaves, hour.sun, 0.9) * leaves * 0.4)
    beams = rays(hour.sun, (hour.sun[0] + 260, 1060), 1.3, 230, hour.light)
    return [Layer("far", far), mist(820, hour.sky[1], 0.5), *beams, Layer("near", near, 14)]


def _paint_sky(canvas: Canvas, hour: Hour) -> None:
    canvas.flood(coloured(canvas.y / _HORIZON, hour.sky))
    random = Random(1)
    stars = (
        disc(
            random.uniform(0, WIDTH),
            random.triangular(0, 620, 60),
            random.uniform(0.5, 1.3) ** 2,
            opacity=0.8,
        )
        for _ in range(hour.stars)
    )
    canvas.glow("#cfe0ff", canvas.mask(*stars), 5, 0.8)
    canvas.shine(hour.light, canvas.spot(hour.sun, 110) * 1.3 + canvas.spot(hour.sun, 380, 280) * 0.55)
    seas = ramp(canvas.noise(30, 3), 0, 0.6) * 0.16 * (hour is NIGHT)
    canvas.lay(rgb("#fffbea") - seas[..., None], canvas.blur(canvas.mask(disc(*hour.sun, 46)), 1))
    billows = canvas.noise(300, 11, tall=0.3, octaves=6) + abs(canvas.noise(70, 12, 0.5, 5)) * 0.4
    billows += 0.2 * canvas.spot((1500, 380), 500, 200) - 0.4 * canvas.spot(hour.sun, 150)
    sunward = canvas.warped(billows, canvas.x - 16, canvas.y + (hour.sun[1] - 450) / 9)
    lit = ramp((billows - sunward) * 2.2 + canvas.spot(hour.sun, 650) * 0.5 - billows * 0.3, -0.9, 0.7)
    colour = rgb(hour.cloud) + (rgb(hour.lining) - rgb(hour.cloud)) * lit[..., None]
    canvas.lay(colour, ramp(billows, 0.25, 0.95) * ramp(canvas.y, 40, 330) * 0.92)


def _paint_land(canvas: Canvas, hour: Hour) -> None:
    random = Random(5)
    # Each ridge: its distance, its level, the height of its peaks and of its trees.
    for far, level, peaks, trees in (
        (1, 690, 190, 0),
        (0.8, 760, 130, 0),
        (0.58, 830, 70, 20),
        (0.38, 915, 70, 46),
        (0.2, 1010, 70, 110),
    ):
        summits = [
            (x, level - peaks * random.uniform(0.5, 1) * (step % 2 + abs(x - 860) / 1300) * 0.7)
            for step, x in enumerate(range(-100, 2200, 215))
        ]
        edge = jagged(summits, 0.05 if trees else 0.13)
        pines = (
            _pine(x, y, trees * random.uniform(0.4, 1))
            for x, y in edge
            if trees and random.random() < 18 / trees
        )
        mask = canvas.mask(polygon([(-100, 1200), *edge, (2100, 1200)]), *pines)
        gullies = abs(canvas.noise(130, level, 1.5, 5)) * -34 + canvas.blur(mask, 22) * 60
        sunward = np.clip(-canvas.slope(gullies)[0], 0, 1) * ramp(canvas.y, level + 30, level - peaks)
        colour = coloured(far - 0.1 + 0.2 * ramp(canvas.y, level - peaks, level + 70), hour.land)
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


def _greenery() -> str:
    """Vines that hang in the cave's mouth, and grass on its floor."""
    random = Random(7)
    parts = []
    for x, length in (
        (150, 520),
        (215, 380),
        (300, 290),
        (560, 150),
        (1480, 190),
        (1640, 330),
        (1720, 270),
        (1790, 540),
    ):
        parts.append(line(f"M{x} 0V{length}", 2.5))
        for y in range(0, length, 13):
            turn = random.choice((-1, 1)) * random.uniform(25, 70)
            parts.append(moved(f"translate({x} {y}) rotate({turn})", fill("M0 0q12 14 0 30q-12-16 0-30z")))
    for _ in range(420):
        root = random.uniform(0, WIDTH)
        side = abs(root - 960) / 960
        foot, tall = 1035 - 55 * side - 110 * side**9, random.uniform(25, 50 + 110 * side**2)
        lean = random.uniform(-0.5, 0.5) * tall
        parts.append(tendril((root, foot), (root, foot - tall * 0.7), (root + lean, foot - tall), 6))
    return "".join(parts)


def dark(scale: float) -> list[Layer]:
    far = Canvas(WIDTH, HEIGHT, scale)
    haze = 0.17 + 0.25 * far.spot((700, 700), 800, 360) + 0.36 * far.spot((1600, 420), 360)
    air = Air((1600, 420), haze + 0.03 * far.noise(200, 1), _GLOOM)
    far.flood(coloured(air.haze, _GLOOM))
    distant = roof([(-20, 330), (960, 240), (1940, 200)], 70, 240) + floor([(-20, 790), (1940, 830)], 60, 240)
    paint_rock(far, far.mask(distant, pillar(620, 250, 850, 150), pillar(1180, 230, 850, 130)), air, 0.65, 26)
    arms = cast.claw((-150, 70), (-280, 90), (-260, 290), 80, 1)
    cast.paint_nightmare(far, (1620, 420), "rotate(-8) scale(1.1)", arms + moved("scale(-1 1)", arms), 980)
    paint_mist(far, air, 860, 70, 0.8)
    lamp = 348, 909
    close = floor([(-20, 930), (330, 942), (900, 950), (1940, 920)]) + pillar(40, 60, 960, 380)
    close += roof([(-20, 200), (600, 70), (1300, 30), (1940, 90)], 44, 210)
    paint_rock(far, far.mask(close), air, 0.12, lamps=[Lamp((480, 900), "#ff9a3c", 130, 1.2)])
    paint_crystals(far, [(1800, 940, 70), (1380, 945, 36)], AMETHYST)
    dropped = moved("translate(292 940) rotate(-3) scale(4.6)", cast.helmet("#ffd640"))
    cast.paint_against(
        far, dropped + line(oval(190, 950, 44, 8), 5, "#d9c08a"), [((520, 820), "#ff9a3c")], 0.22, 1.5
    )

    light = soft_canvas()
    light.shine(LAMPLIGHT, light.beam(lamp, (900, 880), 0.16, 230, 0.2) * 1.3 + light.spot(lamp, 12) * 7)
    layers = [Layer("far", far), Layer("lamp", light, life="flicker")]
    watchers = ((1620, 420, -8, 1.1), (300, 470, 10, 0.34), (470, 700, -6, 0.2))
    for index, (x, y, tilt, size) in enumerate(watchers):
        eyes = far.blank()
        cast.paint_eyes(
            eyes, moved(f"translate({x} {y}) rotate({tilt}) scale({size})", cast.nightmare_eyes()), 26 * size
        )
        layers.append(Layer(f"eyes-{index}", eyes, life="blink"))
    return [*layers, mist(900, "#7a48d0", 0.35)]
