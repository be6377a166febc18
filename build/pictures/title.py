"""The title: a team on a ledge, and what watches them across the lake. The middle is left for the menu."""

from pictures import cast
from pictures.canvas import Canvas, coloured
from pictures.cast import LAMPLIGHT, Caver
from pictures.layers import (
    AMETHYST,
    AQUAMARINE,
    DEEP,
    HEIGHT,
    WIDTH,
    Layer,
    mist,
    paint_glow_worms,
    rays,
    soft_canvas,
)
from pictures.rock import (
    Air,
    Lamp,
    crag,
    dripstone,
    floor,
    fringe,
    paint_crystals,
    paint_mist,
    paint_rock,
    paint_water,
    pillar,
    roof,
)
from pictures.svg import line, moved

LAKE = 790

_SHAFT = (250, -300), (480, LAKE)
_WATCHER, _WATCHER_TILT = (1590, 450), "rotate(-11) scale(.95)"


def title(scale: float) -> list[Layer]:
    far = Canvas(WIDTH, HEIGHT, scale)
    haze = 0.13 + 0.27 * far.spot((760, 620), 760, 430) + 0.33 * far.spot((400, 400), 270, 520)
    air = Air((330, 20), haze + 0.025 * far.noise(300, 1), DEEP)
    _paint_cavern(far, air)
    eyes = far.blank()
    place = f"translate({_WATCHER[0]} {_WATCHER[1]}) {_WATCHER_TILT}"
    cast.paint_eyes(eyes, moved(place, cast.nightmare_eyes()), 26)

    team = [
        Caver(cast.WATCHING, (222, 842), 226, "#ff6868"),
        Caver(cast.LIGHTING, (332, 830), 204, "#46dcaa"),
        Caver(cast.POINTING, (470, 816), 220, "#ff8c3a"),
        Caver(cast.KNEELING, (588, 808), 200, "#48b0ff"),
    ]
    lantern = team[1].point((29, -60))
    ledge = far.blank()
    top = [(-20, 862), (200, 836), (350, 824), (490, 798), (540, 806), (668, 803)]
    underside = [(640, 846), (540, 905), (480, 985), (500, 1100), (-20, 1100)]
    rock = crag(*top, *underside, roughness=0.04) + fringe([(490, 960), (600, 870)], 5, 70)
    rock += fringe([(0, 870), (120, 855)], 5, -130)
    lamps = [Lamp(lantern, "#ff9a3c", 190, 2.2), Lamp((110, 830), "#1fb5d6", 70, 1.4)]
    paint_rock(ledge, ledge.mask(rock), air, 0.1, lamps=lamps)
    paint_crystals(ledge, [(105, 858, 70)], AQUAMARINE)
    drawing = "".join(caver.outline() for caver in team)
    cast.paint_against(ledge, drawing, [(air.source, "#8fe6dc"), ((1100, 560), "#a8641f")], 0.16, 1.1)
    ledge.shine("#ff9a3c", ledge.spot(lantern, 80) * ledge.cover * 0.3)

    beams = soft_canvas()
    cast.paint_headlamps(beams, [team[2], team[3], team[0]], 0.85)
    beams.shine(
        LAMPLIGHT, beams.spot(lantern, 7, 10) * 12 + beams.spot(lantern, 30) + beams.spot(lantern, 100) * 0.15
    )

    near = far.blank()
    frame = roof([(-20, 200), (70, 50), (170, -40)], 8, 190)
    frame += roof([(1130, -40), (1600, 10), (1820, 70), (1940, 260)], 24, 190)
    frame += floor([(1330, 1100), (1560, 1040), (1780, 980), (1940, 840)], 13, 210)
    frame += floor([(-20, 930), (120, 1010), (420, 1060), (760, 1100)], 12, 150)
    paint_rock(near, near.mask(frame), air, 0, 70, [Lamp((1690, 980), "#8a45f0", 160, 1.4)])
    paint_crystals(near, [(1700, 1045, 135), (1600, 1065, 66)], AMETHYST)
    return [
        Layer("far", far),
        Layer("eyes", eyes, life="blink"),
        *rays(*_SHAFT, 0.2, 760, "#b8f5e0"),
        Layer("climber", _climber(far, air), 3),
        mist(770, "#8fd6e0", 0.4),
        Layer("ledge", ledge, 7),
        Layer("lamps", beams, 7, "flicker"),
        Layer("near", near, 18),
    ]


def _paint_cavern(far: Canvas, air: Air) -> None:
    far.flood(coloured(air.haze, DEEP))
    distant = roof([(-20, 330), (500, 300), (950, 380), (1940, 360)], 80, 190)
    distant += floor([(-20, 740), (700, 765), (1050, 780), (1940, 730)], 70, 190)
    distant += pillar(800, 320, 790, 110) + pillar(1130, 350, 790, 90) + pillar(560, 280, 790, 80)
    paint_rock(far, far.mask(distant), air, 0.82, 26)
    paint_mist(far, air, 760, 70, 0.6)
    middle = roof([(-20, 240), (330, 130), (700, 230), (1000, 260), (1940, 230)], 70, 220)
    middle += floor([(-20, 690), (400, 760), (820, 795)], 16, 170) + pillar(1265, 220, 800, 190)
    middle += floor([(1130, 795), (1500, 750), (1940, 700)], 18, 170) + pillar(130, 190, 800, 200)
    paint_rock(far, far.mask(middle), air, 0.6, 26)
    far.shine("#6a2fd0", far.spot((1600, 470), 290, 300) * (1 + 0.3 * far.noise(140, 3)))

    arms = cast.claw((-150, 70), (-265, 20), (-290, 160), 82, 0.95)
    arms += cast.claw((160, 70), (280, 10), (250, 200), 100, 0.95)
    cast.paint_nightmare(far, _WATCHER, _WATCHER_TILT, arms, 880)
    paint_mist(far, air, 780, 40, 0.55)

    close = roof([(-20, 190), (150, 110), (205, 50), (235, -20)], 10, 200)
    close += roof([(400, -20), (460, 60), (760, 130), (1200, 120), (1940, 90)], 56, 170)
    close += pillar(-10, 120, 810, 260) + pillar(1935, 80, 810, 240)
    close += floor([(1400, 800), (1700, 770), (1940, 740)], 12, 110) + dripstone(1350, 800, -75, 56)
    far.shine("#6fe6d2", far.spot((316, 0), 120, 190) * 2.2)
    far.shine("#f0ffe6", far.spot((316, -10), 75, 80) * 5)
    paint_rock(far, far.mask(close), air, 0.3)
    paint_crystals(far, [(1470, 795, 36), (1745, 782, 52)], AMETHYST)
    paint_glow_worms(far, [(620, 250), (860, 300), (1120, 290), (1330, 190), (1780, 170)])

    far.shine("#b8f5e0", far.beam(*_SHAFT, 0.17, 760, 0.3) * (1 + 0.25 * far.noise(150, 6)) * 0.75)
    paint_water(far, air, LAKE)


def _climber(like: Canvas, air: Air) -> Canvas:
    canvas = like.blank()
    climber = Caver(cast.ABSEILING, (350, 450), 120, "#ffd640")
    x, y = climber.point((5, -89))
    canvas.draw(line(f"M{x - 6} -5L{x} {y}l-3 40q10 70 -2 120", 1.3, "#0c2530", 0.85))
    cast.paint_against(canvas, climber.outline(), [(air.source, "#b8f5e0")], 0.3, 0.7)
    cast.paint_headlamps(canvas, [climber], 0.5)
    return canvas
