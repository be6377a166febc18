"""The layered pictures behind the title and the four outcomes."""

from dataclasses import dataclass
from random import Random

import numpy as np

from pictures import cast
from pictures.canvas import Canvas, coloured, ramp, rgb
from pictures.cast import LAMPLIGHT, Caver
from pictures.rock import (
    Air, Lamp, crag, dripstone, floor, fringe, paint_crystals, paint_mist, paint_rock, paint_water, pillar, rim, roof,
)
from pictures.svg import disc, line, moved

WIDTH, HEIGHT = 1920, 1080
LAKE = 790

DEEP = {0: "#03040a", 0.1: "#080d1d", 0.25: "#0f2440", 0.45: "#17566f", 0.68: "#3fa9ac", 0.86: "#aeeadb", 1: "#f6fff0"}
AMETHYST = {0: "#1b0b3a", 0.55: "#8a45f0", 1: "#f3d9ff"}
AQUAMARINE = {0: "#04202e", 0.55: "#1fb5d6", 1: "#dcfff8"}


@dataclass(frozen=True)
class Layer:
    """`nearness` sets how far the layer drifts, and `life` how the game animates it."""

    name: str
    canvas: Canvas
    nearness: float
    life: str = "still"


def title(scale: float) -> list[Layer]:
    far = Canvas(WIDTH, HEIGHT, scale)
    opening = (1010, 40)
    haze = 0.1 + 0.36 * far.spot((1130, 520), 620, 470) + 0.3 * far.spot((1060, 330), 230, 480)
    air = Air(opening, haze + 0.025 * far.noise(300, 1), DEEP)
    eyes = _paint_cavern(far, air)

    team = [
        Caver(cast.WATCHING, (835, 842), 196, "#ff6868"),
        Caver(cast.LIGHTING, (960, 826), 178, "#46dcaa"),
        Caver(cast.POINTING, (1100, 812), 192, "#ff8c3a"),
        Caver(cast.KNEELING, (1215, 806), 178, "#48b0ff"),
    ]
    lantern = team[1].point((29, -60))
    ledge = far.blank()
    top = [(-20, 900), (330, 905), (600, 868), (800, 838), (1000, 820), (1120, 800), (1290, 803)]
    rock = crag(*top, roughness=0.03) + crag(*top, (1262, 846), (1150, 905), (1075, 985), (1090, 1100), (-20, 1100), roughness=0.06)
    rock += fringe([(1130, 900), (1275, 825)], 7, 90) + fringe([(330, 915), (730, 860)], 12, -130)
    lamps = [Lamp(lantern, "#ff9a3c", 215, 2.6), Lamp((690, 830), "#1fb5d6", 80, 1.4)]
    paint_rock(ledge, ledge.mask(rock), air, 0.1, lamps=lamps)
    paint_crystals(ledge, [(690, 872, 62), (735, 866, 30)], AQUAMARINE)
    drawing = "".join(caver.outline() for caver in team)
    cast.paint_against(ledge, drawing, [((900, 100), "#8fe6dc"), ((1500, 560), "#a8641f")], 0.2, 1.1)
    ledge.shine("#ff9a3c", ledge.spot(lantern, 120) * ledge.cover * 0.4)

    beams = far.blank()
    cast.paint_headlamps(beams, [team[2], team[3], team[0]], 1.25)
    beams.shine(LAMPLIGHT, beams.spot(lantern, 7, 10) * 12 + beams.spot(lantern, 32) + beams.spot(lantern, 110) * 0.3)

    near = far.blank()
    frame = roof([(-20, 240), (200, 90), (520, 20), (800, -30)], 24, 170)
    frame += roof([(1330, -30), (1600, 15), (1820, 90), (1940, 300)], 18, 210)
    frame += floor([(1330, 1100), (1560, 1030), (1780, 960), (1940, 800)], 13, 250)
    frame += floor([(-20, 760), (120, 960), (420, 1040), (760, 1100)], 12, 210)
    paint_rock(near, near.mask(frame), air, 0, 70, [Lamp((1660, 960), "#8a45f0", 170, 1.6)])
    paint_crystals(near, [(1670, 1030, 135), (1570, 1055, 66)], AMETHYST)
    return [
        Layer("far", far, 0.15, "ripple"),
        Layer("eyes", eyes, 0.15, "blink"),
        Layer("ledge", ledge, 0.5),
        Layer("lamps", beams, 0.5, "flicker"),
        Layer("near", near, 1),
    ]


def _paint_cavern(far: Canvas, air: Air) -> Canvas:
    """Returns the eyes of what lives there."""
    far.lay(coloured(air.haze, DEEP), np.ones(far.shape, np.float32))
    distant = roof([(-20, 380), (600, 330), (1150, 250), (1940, 360)], 70, 190)
    distant += floor([(-20, 740), (700, 750), (1150, 775), (1940, 730)], 60, 190)
    distant += pillar(880, 280, 790, 120) + pillar(1290, 250, 790, 100) + pillar(480, 300, 790, 130)
    paint_rock(far, far.mask(distant), air, 0.84, 26)
    paint_mist(far, air, 760, 70, 0.6)
    middle = roof([(-20, 300), (500, 250), (850, 170), (1200, 130), (1940, 230)], 60, 230)
    middle += floor([(-20, 690), (600, 740), (930, 795)], 20, 230) + pillar(700, 190, 800, 210)
    middle += floor([(1280, 795), (1500, 750), (1940, 700)], 16, 200)
    paint_rock(far, far.mask(middle), air, 0.62, 26)
    far.shine("#6a2fd0", far.spot((1580, 430), 300, 300) * (0.75 + 0.25 * far.noise(140, 3)))

    place = "translate(1575 385) rotate(-13) scale(.92)"
    arms = cast.claw((-150, 70), (-300, 10), (-305, 215), 78, 0.95) + cast.claw((160, 70), (300, -20), (290, 200), 100, 0.95)
    body = far.mask(moved(place, cast.nightmare(), arms))
    skin = rgb("#070512") + rgb("#3d8fa0") * rim(far, body, air.source, 1.6)[..., None] * 0.6
    skin += rgb("#2a1250") * (far.mask(moved(place, cast.nightmare_face())) * far.spot((1575, 385), 105))[..., None]
    far.lay(skin, body * ramp(far.y + far.noise(60, 4, tall=3) * 60, 830, 540) * 0.95)
    paint_mist(far, air, 775, 45, 0.55)

    close = roof([(-20, 210), (420, 170), (760, 110), (900, 50), (935, -20)], 36, 220)
    close += roof([(1095, -20), (1150, 50), (1400, 70), (1940, 120)], 30, 150)
    close += pillar(250, 120, 810, 380) + floor([(-20, 720), (420, 765), (640, 800)], 12, 170)
    close += pillar(1885, 80, 810, 300) + floor([(1480, 800), (1700, 760), (1940, 740)], 12, 130)
    close += dripstone(1400, 800, -95, 60) + dripstone(1440, 800, -50, 44)
    far.shine("#e6fff0", far.spot((1012, 0), 105, 120) * 4)
    paint_rock(far, far.mask(close), air, 0.3)
    paint_crystals(far, [(1560, 792, 36), (1745, 775, 52)], AMETHYST)
    paint_crystals(far, [(545, 792, 34)], AQUAMARINE)
    _paint_glow_worms(far)

    shaft = far.beam((965, -300), (1130, 790), 0.17, 760, 0.5) * (1 + 0.25 * far.noise(150, 6))
    far.shine("#b8f5e0", shaft * 1.25)
    paint_water(far, air, LAKE)
    far.shine("#b8f5e0", far.spot((1180, LAKE + 4), 260, 12) * 0.7)
    climber = Caver(cast.ABSEILING, (1046, 425), 92, "#ffd640")
    x, y = climber.point((5, -89))
    rope = line(f"M{x - 6} -5L{x} {y}l-3 40q10 90 -2 190", 1.3, "#0c2530", 0.85)
    far.draw(rope)
    cast.paint_against(far, climber.outline(), [(air.source, "#b8f5e0")], 0.22, 0.7)
    cast.paint_headlamps(far, [climber])

    eyes = far.blank()
    cast.paint_eyes(eyes, moved(place, cast.nightmare_eyes()), 26)
    return eyes


def _paint_glow_worms(canvas: Canvas) -> None:
    random = Random(2)
    worms = []
    for x, y in ((560, 260), (760, 200), (1300, 160), (380, 330), (1750, 150)):
        for _ in range(26):
            at = random.gauss(x, 75), random.gauss(y, 42)
            worms.append(disc(*at, random.uniform(0.6, 1.6), opacity=random.uniform(0.3, 1)))
            worms.append(line(f"M{at[0]} {at[1]}v{-random.uniform(8, 46)}", 0.6, opacity=0.08))
    canvas.glow("#46d9ff", canvas.mask(*worms), 9)
