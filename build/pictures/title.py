"""The title: a team on a ledge, and what watches them across the lake. The middle is left for the menu."""

from figures.model import Mood
from figures.nightmare.postures import Posture
from painting.canvas import Canvas, coloured, ramp
from painting.svg import line

from pictures import cast
from pictures.cast import Actor, Nightmare, acting
from pictures.layers import (
    AMETHYST,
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

LAKE = 790

_LAMPLIT = {0: "#070c16", 0.3: "#1c2c38", 0.6: "#74583c", 1: "#e8b068"}
_SHAFT = (250, -300), (480, LAKE)
_WATCHER = Nightmare(
    Posture(head_x=12, tilt=14, head_size=1.12, jaw=0.3, eyes=1.15), (1660, 830), 520, mirrored=True
)


def title(scale: float) -> list[Layer]:
    far = Canvas(WIDTH, HEIGHT, scale)
    haze = 0.13 + 0.27 * far.spot((760, 620), 760, 430) + 0.33 * far.spot((400, 400), 270, 520)
    air = Air((330, 20), haze + 0.025 * far.noise(300, 1), DEEP)
    _paint_cavern(far, air)
    eyes = soft_canvas()
    _WATCHER.paint_glare(eyes)

    pointing = acting("leader", "idle", left_hand=(0.1, 0.35, 0.98), nod=-6, turn=44, look=-4)
    team = [
        Actor("bodyguard", acting("bodyguard", "idle", nod=-8), (128, 846), 310, -10),
        Actor("leader", pointing, (345, 828), 305, -12),
        Actor("medic", acting("medic", "afraid"), (228, 880), 285, -4),
        Actor("scout", acting("scout", "afraid", crouch=0.3, lean=-4), (415, 872), 280, -8),
    ]
    ledge = far.blank()
    top = [(-20, 812), (200, 800), (350, 802), (480, 820), (590, 858)]
    brink = [(545, 890), (400, 912), (220, 916), (-20, 896)]
    rock = crag(*top, (545, 925), (470, 970), (430, 1020), (450, 1100), (-20, 1100), roughness=0.04)
    rock += fringe([(450, 985), (550, 910)], 5, 70)
    paint_rock(ledge, ledge.mask(rock), air, 0.1, lamps=[Lamp((420, 820), "#ff9a3c", 170, 1)])
    across, _, cracks = ledge.facets(80, 0.25)
    tone = 0.3 + 0.55 * ledge.spot((400, 860), 300, 70) + 0.04 * across + 0.14 * ledge.noise(22, 3, 0.3)
    ledge.lay(coloured(tone - 0.35 * cracks, _LAMPLIT), ledge.mask(crag(*top, *brink, roughness=0.05)))
    people = _sharp_canvas()
    cast.paint_actors(people, team, "#e4dcd8", "#6fe6d2")
    beams = soft_canvas()
    cast.paint_headlamps(beams, [team[1], team[3]], 1.1)
    cast.paint_headlamps(beams, [team[0], team[2]], 0.12)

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
        Layer("climber", _climber(), 3),
        mist(770, "#8fd6e0", 0.4),
        Layer("ledge", ledge, 7),
        Layer("team", people, 7),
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

    _WATCHER.paint(far, 0.2)
    billows = ramp(far.noise(170, 12, tall=0.45, octaves=5), -0.3, 0.9)
    far.shine("#7a3ce0", billows * far.spot((1650, 720), 330, 130) * 0.9)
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


def _sharp_canvas() -> Canvas:
    """For the people, whose outlines would blur if a 4K screen enlarged them."""
    return Canvas(WIDTH / 2, HEIGHT, 2)


def _climber() -> Canvas:
    canvas = _sharp_canvas()
    hands = {"right_hand": (-0.3, -0.35, 0.62), "left_hand": (-0.2, 0.55, 0.75)}
    stance = acting("climber", "climb", 0.2, turn=60, lean=-16, nod=22, mood=Mood.USUAL, **hands)
    climber = Actor("climber", stance, (330, 400), 190, 25)
    canvas.draw(
        line("M326-5L330 380q2 50-6 110", 4.5, "#16262c"), line("M326-5L330 380q2 50-6 110", 2.4, "#d8d0a0")
    )
    cast.paint_actors(canvas, [climber], "#c8ece4", "#b8f5e0", shadows=False)
    cast.paint_headlamps(canvas, [climber], 0.5)
    return canvas
