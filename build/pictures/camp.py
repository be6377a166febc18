"""The camp behind the setup and the menus. It is dark enough in the middle to be written on."""

import numpy as np
from figures.model import Mood

from pictures import cast
from pictures.canvas import Canvas, coloured, ramp, rgb
from pictures.cast import LAMPLIGHT, Actor, acting
from pictures.layers import AQUAMARINE, DEEP, HEIGHT, WIDTH, Layer, mist, paint_glow_worms, soft_canvas
from pictures.rock import Air, Lamp, floor, paint_crystals, paint_mist, paint_rock, pillar, roof
from pictures.svg import box, disc, fill, line, oval, tendril

_FIRE = 1690, 940
_LANTERN = 500, 770
_CANVAS = {0: "#140808", 0.3: "#5c1f10", 0.6: "#d0661e", 0.85: "#ffc24b", 1: "#fff3c8"}


def camp(scale: float) -> list[Layer]:
    far = Canvas(WIDTH, HEIGHT, scale)
    air = Air((960, 620), 0.11 + 0.21 * far.spot((960, 640), 760, 400) + 0.02 * far.noise(300, 1), DEEP)
    far.flood(coloured(air.haze, DEEP))
    distant = roof([(-20, 420), (960, 330), (1940, 420)], 70, 190) + floor(
        [(-20, 760), (960, 830), (1940, 760)], 50, 200
    )
    paint_rock(far, far.mask(distant, pillar(720, 330, 850, 120), pillar(1260, 330, 850, 150)), air, 0.75, 26)
    paint_mist(far, air, 830, 60, 0.6)
    lamps = [Lamp((_FIRE[0], _FIRE[1] - 70), "#ff7a2c", 270, 1.5), Lamp(_LANTERN, "#ff9a3c", 190, 1)]
    walls = roof([(-20, 330), (400, 170), (960, 110), (1500, 170), (1940, 330)], 60, 210)
    walls += pillar(90, 200, 960, 520) + pillar(1850, 200, 960, 560) + pillar(380, 150, 950, 170)
    paint_rock(far, far.mask(walls), air, 0.3, lamps=lamps)
    paint_glow_worms(far, [(330, 230), (640, 170), (1000, 150), (1320, 180), (1600, 240)])
    _paint_ground(far)
    paint_crystals(far, [(1330, 925, 44), (690, 922, 28)], AQUAMARINE)
    _paint_tent(far)
    _paint_gear(far)
    resting = [
        Actor("diver", acting("diver", "heal", mood=Mood.BLINK), (1540, 976), 235),
        Actor("climber", acting("climber", "idle"), (1830, 980), 235, mirrored=True),
    ]
    cast.paint_actors(far, resting, "#a87860")
    far.draw(line("M1642 972l92-24M1648 948l90 26", 15, "#2a1209"))
    far.draw(
        *(fill(oval(1630 + 24 * step, 982 - abs(step - 2.5) * 3, 15, 10), "#1a1216") for step in range(6))
    )

    glow = soft_canvas()
    glow.shine("#ff8a3c", glow.spot((_FIRE[0], _FIRE[1] - 30), 150) * 0.5 + glow.spot(_FIRE, 45) * 1.2)
    near = far.blank()
    frame = floor([(-20, 990), (200, 1060), (600, 1100)], 9, 130) + roof(
        [(-20, 150), (160, 30), (520, -40)], 14, 170
    )
    frame += roof([(1450, -40), (1780, 30), (1940, 170)], 14, 190)
    paint_rock(near, near.mask(frame), air, 0, 70)
    return [
        Layer("far", far),
        mist(850, "#4f8fb0", 0.22),
        Layer("glow", glow, life="flicker"),
        Layer("flames", _flames(far, 1)),
        Layer("tongues", _flames(far, -1), life="leap"),
        Layer("near", near, 12),
    ]


def _paint_ground(canvas: Canvas) -> None:
    across, down, cracks = canvas.facets(90, 0.16)
    relief = (0.75 + 0.1 * down + 0.05 * across + 0.3 * canvas.noise(30, 2, 0.2)) * (
        1 - np.clip(cracks, 0, 0.6)
    )
    pools = canvas.spot((_FIRE[0], 975), 300, 85) * 1.1 + canvas.spot((380, 975), 330, 75) * 0.8
    colour = coloured(pools * relief * 0.85, _CANVAS) * ramp(pools, 0, 0.25)[..., None]
    colour += rgb("#0c1526") * (relief * ramp(canvas.y, 1200, 880))[..., None]
    canvas.lay(colour, canvas.mask(floor([(-20, 925), (500, 912), (960, 925), (1400, 912), (1940, 925)])))


def _paint_tent(canvas: Canvas) -> None:
    folds = np.sin(np.arctan2(canvas.x - 290, canvas.y - 690) * 26 + canvas.noise(90, 3) * 4) * 0.035
    side = canvas.mask(fill("M290 715Q190 752 90 742Q60 860 -10 940L150 968L300 900z"))
    front = canvas.mask(fill("M290 715Q240 860 150 968H440Q345 860 290 715z"))
    door = canvas.mask(fill("M291 770Q280 890 232 968H356Q305 890 291 770z"))
    canvas.lay(coloured(0.22 + 0.4 * canvas.spot((190, 900), 150) + folds, _CANVAS), side)
    canvas.lay(coloured(0.4 + 0.36 * canvas.spot((290, 920), 140) + folds, _CANVAS), front)
    canvas.lay(coloured(0.8 + 0.2 * canvas.spot((292, 940), 70), _CANVAS), door)
    canvas.draw(
        line("M290 716L470 985M90 742L-20 850", 1.6, "#d9c08a", 0.6),
        line("M290 696v24M90 726v18", 5, "#2a1209"),
    )
    canvas.shine("#ff9a3c", canvas.spot((292, 920), 130) * 0.3)


def _paint_gear(canvas: Canvas) -> None:
    x, y = _LANTERN
    gear = line(f"M{x + 42} 965V{y - 52}H{x}v26", 6, "#7a5a3a") + fill(
        box(x - 15, y - 26, 30, 48, 7), "#343846"
    )
    gear += fill(box(560, 905, 92, 68, 4), "#8a6238") + line("M566 912l80 54M566 966l80-54", 6, "#5a3c20")
    gear += "".join(line(oval(500, 975 - turn * 7, 36, 9), 6, "#d9c08a") for turn in range(3))
    colour, cover = canvas.drawing(gear)
    canvas.lay(colour * rgb("#ffc890") * (0.25 + 0.6 * canvas.spot(_LANTERN, 200))[..., None], cover)
    canvas.shine(
        LAMPLIGHT, canvas.mask(fill(box(x - 10, y - 16, 20, 30, 5))) * 6 + canvas.spot(_LANTERN, 50) * 0.8
    )


def _flames(like: Canvas, lean: int) -> Canvas:
    canvas, (x, y) = like.blank(), _FIRE
    shapes = ((-22, 58, -16), (-6, 104, 20), (12, 82, -14), (26, 50, 14))
    tongues = (
        tendril(
            (x + at * lean, y + 8), (x + (at + bend) * lean, y - tall / 2), (x + at * lean / 2, y - tall), 34
        )
        for at, tall, bend in shapes
    )
    mask = canvas.blur(canvas.mask(*tongues, disc(x, y, 20)), 1.5)
    canvas.lay(coloured(0.5 + 0.52 * canvas.blur(mask, 8) * ramp(canvas.y, y - 130, y), _CANVAS), mask)
    return canvas
