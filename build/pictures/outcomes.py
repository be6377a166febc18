"""Behind the ceremonies: a hill cut open, with the sky above, the cave below, and a rope between them."""

from random import Random

import numpy as np
from figures.nightmare.postures import Posture
from painting.canvas import Canvas, coloured, ramp
from painting.svg import fill, line, oval, tendril

from pictures.cast import Nightmare
from pictures.emblems import embossed
from pictures.landscape import Hour, paint_land, paint_sky
from pictures.layers import AMETHYST, HEIGHT, WIDTH, Layer, rays, soft_canvas
from pictures.rock import Air, Lamp, crag, floor, fringe, paint_crystals, paint_rock, pillar, rim, roof
from subterra_game.screens.hill import CAVE_FLOOR, MEADOW, SHAFT

_GLOOM = {0: "#020206", 0.15: "#0a0818", 0.35: "#1f1442", 0.7: "#5a2ca0", 1: "#d9b0ff"}
_EARTH = {0: "#04050b", 0.25: "#101728", 0.45: "#283044", 0.65: "#4c3e3c", 0.82: "#74502e", 1: "#b08048"}
_TURF = MEADOW + 26


def hill(hour: Hour, scale: float) -> list[Layer]:
    far, glare = Canvas(WIDTH, HEIGHT, scale), []
    paint_sky(far, hour)
    if hour.haunted:
        giant = Nightmare(Posture(jaw=0.4, eyes=1.3), (1610, 570), 400, mirrored=True)
        giant.paint(far)
        giant.paint_glare(eyes := soft_canvas())
        glare = [Layer("eyes", eyes, life="blink")]
    paint_land(far, hour)
    _paint_cave(far, hour)
    _paint_earth(far, hour)
    _paint_meadow(far, hour)
    _paint_rope(far, hour)
    shaft = soft_canvas()
    beam = shaft.beam((SHAFT, MEADOW - 260), (SHAFT, HEIGHT), 0.17, 900, 0.6)
    within = ramp(shaft.y, MEADOW, _TURF + 40) * ramp(shaft.y, CAVE_FLOOR + 30, CAVE_FLOOR - 60)
    shaft.shine(hour.light, (beam * within * 0.8 + shaft.spot((SHAFT, CAVE_FLOOR), 150, 20) * 0.6) * hour.day)
    beams = rays(hour.sun, (hour.sun[0] + 260, MEADOW + 60), 1.3, 200, hour.light)
    return [Layer("far", far), *glare, *beams, Layer("shaft", shaft, life="flicker")]


def _paint_cave(canvas: Canvas, hour: Hour) -> None:
    cave = canvas.blank()
    haze = 0.2 + 0.24 * cave.spot((SHAFT, 800), 520, 150) + 0.04 * cave.noise(160, 1)
    air = Air((SHAFT, MEADOW), haze, _GLOOM)
    cave.flood(coloured(haze, _GLOOM))
    distant = roof([(200, 690), (1720, 690)], 60, 110) + floor([(200, 830), (1720, 830)], 46, 110)
    distant += "".join(pillar(x, 660, 850, 90) for x in (470, 720, 1230, 1480))
    daylight = Lamp((SHAFT, 600), hour.light, 130, 0.8 * hour.day)
    paint_rock(cave, cave.mask(distant), air, 0.55, 26, [daylight])
    pools = cave.spot((SHAFT, CAVE_FLOOR), 600, 60) * (1 + 0.5 * cave.noise(40, 2, 0.2))
    ground = cave.mask(floor([(0, CAVE_FLOOR - 50), (SHAFT, CAVE_FLOOR - 46), (WIDTH, CAVE_FLOOR - 50)]))
    cave.lay(coloured(0.2 + 0.3 * pools - 0.2 * np.clip(cave.facets(70, 0.2)[2], 0, 1), _EARTH), ground)
    canvas.lay(cave.colour, ramp(canvas.y, MEADOW - 6, MEADOW))


def _paint_earth(canvas: Canvas, hour: Hour) -> None:
    """The cut face: soil, then beds of stone that grow colder and darker."""
    half = [
        (58, MEADOW - 30),
        (72, 590),
        (66, 640),
        (150, 672),
        (380, 690),
        (560, 740),
        (680, 840),
        (620, 900),
    ]
    half.append((300, CAVE_FLOOR + 34))
    sides = [(SHAFT + x, y) for x, y in half] + [(SHAFT - x, y) for x, y in half[::-1]]
    stones = fringe([(440, 725), (790, 676)], 12, 70) + fringe([(1130, 676), (1480, 725)], 12, 70)
    hollow = canvas.mask(crag(*sides, roughness=0.09)) * (1 - canvas.mask(stones) * ramp(canvas.y, 600, 610))
    solid = (1 - hollow) * ramp(canvas.y, MEADOW - 2, MEADOW + 2)
    depth = canvas.y - MEADOW + canvas.noise(420, 3, 0.4) * 46
    beds = np.floor(depth / 74 + 0.25 * np.sin(depth / 50))
    across, down, cracks = canvas.facets(70, 0.5)
    stone = np.minimum(canvas.depth(1 - np.clip(cracks * 3, 0, 1)), 7)
    grit = canvas.facets(19, 0.7)
    relief = embossed(canvas, canvas.blur(stone, 0.8) * 0.8 + canvas.noise(16, 8) * 1.6)
    tone = 0.9 * np.exp(-np.maximum(beds, 0) / 5.5) + 0.035 * (across + down) + 0.17 * relief + 0.02 * grit[1]
    tone *= (
        (0.4 + 0.6 * ramp(stone, 0, 2.5)) * (0.72 + 0.28 * hour.day) * (0.4 + 0.6 * canvas.blur(solid, 14))
    )
    canvas.lay(coloured(tone * (0.6 + 0.4 * ramp(canvas.y, _TURF, _TURF + 26)), _EARTH), solid)
    near_shaft = canvas.spot((SHAFT, 600), 170, 200)
    canvas.shine(hour.light, rim(canvas, solid, (SHAFT, 600), 2) * near_shaft * hour.day * 1.2)
    canvas.shine(
        "#6a3cc0", rim(canvas, solid, (SHAFT, 800), 1.6) * (1 - near_shaft) * ramp(canvas.y, 600, 660) * 0.3
    )
    paint_crystals(canvas, [(385, 884, 52), (1545, 880, 64)], AMETHYST)


def _paint_meadow(canvas: Canvas, hour: Hour) -> None:
    random = Random(7)
    mouth = canvas.mask(fill(oval(SHAFT, MEADOW + 16, 66, 30)))
    top = MEADOW - 26 + canvas.noise(500, 5) * 8
    turf = ramp(canvas.y - top, -1, 1) * ramp(canvas.y + canvas.noise(14, 6, 3) * 12, _TURF + 2, _TURF - 2)
    tone = 0.95 - 0.6 * ramp(canvas.y, MEADOW - 20, _TURF + 8) + 0.2 * canvas.noise(24, 7, 0.3)
    canvas.lay(coloured(tone, hour.grass), turf * (1 - mouth))
    for foot, shade in ((MEADOW - 18, 0.8), (MEADOW + 2, 0.95), (_TURF - 4, 0.5)):
        roots = (x for _ in range(430) if abs((x := random.uniform(0, WIDTH)) - SHAFT) > 66)
        blades = (
            tendril(
                (x, foot), (x, foot - 12), (x + random.uniform(-9, 9), foot - random.uniform(10, 27)), 4.5
            )
            for x in roots
        )
        canvas.lay(coloured(shade + (foot - 14 - canvas.y) / 70, hour.grass), canvas.mask(*blades))


def _paint_rope(canvas: Canvas, hour: Hour) -> None:
    """It hangs from a tripod over the shaft."""
    apex = MEADOW - 215
    poles = "".join(f"M{SHAFT + 92 * side} {MEADOW + 6}L{SHAFT - 12 * side} {apex - 26}" for side in (-1, 1))
    lashing = f"M{SHAFT - 11} {apex - 4}h22m-22 8h22"
    rope = f"M{SHAFT} {apex}V{CAVE_FLOOR - 12}q0 16 34 14t30-8{lashing}"
    twist = f'<g stroke-dasharray="2 5" stroke-linecap="butt">{line(rope, 5, "#7a5a30")}</g>'
    wood = line(poles, 15, "#1c100a") + line(poles, 10, "#7a4e2a") + line(poles, 3, "#b07c48")
    colour, cover = canvas.drawing(wood, line(rope, 8, "#1c100a"), line(rope, 5, "#e0c488"), twist)
    canvas.lay(colour * (0.45 + 0.55 * hour.day), cover)
