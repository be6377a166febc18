"""The mountain's outside and its three kinds of rock: folded sandstone, wet limestone and violet basalt."""

from collections.abc import Iterator
from math import cos, pi, sin
from random import Random

import numpy as np
from painting.canvas import Canvas, Field, coloured, ramp, rgb
from painting.svg import disc, fill, line, oval, polygon, through
from pictures.boulders import Heap, Stone
from pictures.layers import AMETHYST, AQUAMARINE
from pictures.rock import paint_crystals
from skin.materials import PAPER
from skin.shader import Art

from mountain.room import lay_art
from mountain.things import tent
from subterra_game.screens.escape.descent.section import BOUNDARIES, CHAMBERS, HEIGHT, TENT, WIDTH

_RIDGE = (
    (0, 40, 200, 270, 390, 520, 640, 725, 835, 945, 1040, 1200, 1400, 1620, 1920),
    (470, 448, 448, 370, 270, 190, 84, 122, 26, 136, 100, 214, 290, 400, 520),
)
_SKY = {0: "#070d24", 0.4: "#16294e", 0.75: "#3c5274", 1: "#c08a6c"}
_BEDS = "#744426", "#562c1c", "#80522e", "#623420", "#46261e", "#78462a", "#8a603c"
_MOON = 1290, 110
_CRYSTALS = (
    (760, 1190), (90, 1500), (1330, 1480), (700, 1740), (1560, 1300), (1760, 1650),
    (720, 1990), (1270, 2350), (130, 2330), (210, 2780), (1600, 2200), (1480, 2720), (1790, 2500),
)  # fmt: skip


def paint(canvas: Canvas) -> Field:
    """Returns where the land is."""
    ridge = np.interp(canvas.x[0], *_RIDGE) + canvas.noise(70, 5)[0] * 12 * ramp(canvas.x[0], 190, 280)
    depth = (canvas.y - ridge).astype(np.float32)
    _paint_sky(canvas, ridge)
    heap = Heap(canvas, _stones(), 2)
    level = canvas.y - _dip(canvas.x) + canvas.noise(160, 3, 2, 3) * 20
    second, third = (ramp(level, at - 1, at + 1)[..., None] for at in BOUNDARIES)
    own = _sandstone(canvas) * (1 - second) + rgb("#2c4262") * (second - third) + rgb("#33204f") * third
    moon = heap.moon()
    colour = own * (0.25 + 0.75 * heap.tone) * (0.52 + 0.62 * moon)
    for it in CHAMBERS.values():
        lamp = heap.lamp((it.x, it.floor - it.height / 2), 26, max(it.reach, 0.6 * it.height) + 150)
        colour += heap.tone * lamp * np.array(it.light, np.float32) / 255 * 0.5
    for at, lip in zip(BOUNDARIES, ("#46301c", "#1e3450"), strict=True):
        colour *= 1 - 0.75 * (ramp(level, at + 60, at) * ramp(level, at - 2, at))[..., None]
        colour += ramp(abs(level - at + 4), 4, 0)[..., None] * rgb(lip)
    snow = ramp(depth + canvas.noise(34, 7, 2) * 34 - (215 - ridge) * 0.5, 2, 0) * (ridge < 215)
    colour += (rgb("#8a9cc8") * (0.75 + 0.8 * moon) - colour) * snow[..., None]
    turf = ramp(depth + canvas.noise(12, 8, octaves=2) * 8, 15, 12) * (ridge >= 215)
    colour += (rgb("#24452c") * heap.tone - colour) * turf[..., None]
    canvas.lay(colour, land := ramp(depth, 0, 1.5))
    _paint_veins(canvas, third[..., 0])
    _paint_finds(canvas)
    canvas.colour *= (1 - 0.42 * ramp(abs(canvas.x - 760), 520, 1200) * land)[..., None]
    return land


def _dip(x: Field) -> Field:
    return np.asarray(-np.sin(x / 330 + 1) * 22 + (x - 760) * 0.03, np.float32)


def _fold(x: float, y: float) -> float:
    """How far the beds are pushed up here. The fold that made the mountain dies away with depth."""
    return float(_folds(np.array(x), np.array(y)))


def _folds(x: Field, y: Field) -> Field:
    arch = 230 * np.exp(-(((x - 830) / 480) ** 2)) + 26 * np.sin(x / 120)
    return np.asarray(arch * np.clip(1.15 - y / 1250, 0, 1), np.float32)


def _sandstone(canvas: Canvas) -> Field:
    faults = 44 * (canvas.x - 0.45 * canvas.y > 1010) - 30 * (canvas.x + 0.3 * canvas.y < 420)
    level = canvas.y + _folds(canvas.x, canvas.y) + faults + canvas.noise(90, 4, 1, 3) * 9
    edges = np.cumsum(np.random.default_rng(11).uniform(14, 58, 110)) - 200
    bed = np.searchsorted(edges, level)
    # Each bed is a ledge: its top catches the light, and its foot lies in the shadow of the next.
    relief = 1 - 0.55 * ramp(edges[bed] - level, 7, 0) + 0.3 * ramp(level - edges[bed - 1], 6, 0)
    colours = np.array([rgb(code) for code in _BEDS])[bed % len(_BEDS)]
    return canvas.blur(colours * (relief * (1.08 - canvas.y / 3200))[..., None].astype(np.float32), 0.8)


def _stones() -> Iterator[Stone]:
    between, (second, third) = Random(3).uniform, BOUNDARIES
    for y in range(0, second + 20, 34):
        for x in range(-40, WIDTH + 80, 96):
            at, tilt = x + between(-40, 40), (_fold(x - 20, y) - _fold(x + 20, y)) / 40
            yield Stone(at, y + between(-8, 8), between(60, 110), between(24, 38), between(0, 7), tilt * 0.8)
    for y in range(second + 20, third + 30, 46):
        for x in range(-20, WIDTH + 60, 62):
            size, place = between(0.7, 1.5), (x + between(-26, 26), y + between(-18, 18))
            yield Stone(*place, 58 * size, 42 * size, between(-4, 8), between(-0.5, 0.5))
    for y in range(third + 70, HEIGHT + 80, 84):
        for x in range(-20, WIDTH + 40, 34):
            at, lean = x + between(-9, 9), (x - 920) / 2600 + between(-0.06, 0.06)
            yield Stone(at, y + between(-40, 40), between(22, 34), between(70, 110), between(4, 18), lean)


def _paint_sky(canvas: Canvas, ridge: Field) -> None:
    sky, between = Canvas(WIDTH, 560, canvas.scale), Random(2).uniform
    sky.flood(coloured(sky.y / 520 * (1.1 - sky.x / 5000), _SKY))
    sky.draw(
        *(
            disc(between(0, WIDTH), between(0, 300), between(0.6, 1.6), "#c8dcff", it)
            for it in np.linspace(0.2, 1, 220)
        )
    )
    sky.shine("#ff9a4c", sky.spot((60, 470), 460, 190) * 0.6)
    sky.shine("#7fb4d8", sky.spot(_MOON, 190) * 0.3)
    sky.lay(
        rgb("#e8f2ec"), sky.mask(disc(*_MOON, 34)) * (1 - sky.mask(disc(_MOON[0] + 15, _MOON[1] - 10, 30)))
    )
    sky.lay(rgb("#6a6080"), ramp(sky.noise(260, 5, 0.08, 3), 0.2, 0.9) * ramp(sky.y, 110, 260) * 0.55)
    crests = sky.noise(200, 6, 2)
    for row, (level, colour) in enumerate(((370, "#34405e"), (430, "#1c2842"))):
        sky.lay(rgb(colour), ramp(sky.y - level + abs(crests[-row]) * 130, 0, 1.5))
    pines = []
    for x in (*range(225, 470, 19), *range(1230, WIDTH, 17), 8, 26):
        foot, tall = float(ridge[round(x * canvas.scale)]) + 8, between(36, 84)
        for share in np.linspace(0, 1, 6).tolist():
            reach, low = tall * (0.05 + 0.2 * share), foot - tall * (0.8 - 0.85 * share)
            pines.append(polygon([(x, low - 0.26 * tall), (x + reach, low), (x - reach, low)], "#060e16"))
    sky.draw(*pines)
    canvas.flood(rgb("#000000"))
    canvas.colour[: sky.shape[0]] = sky.colour


def _paint_veins(canvas: Canvas, within: Field) -> None:
    """Black roots that grow from the last cave."""
    heart, between, roots = CHAMBERS["heart"], Random(5).uniform, []
    for heading in np.linspace(-1.08 * pi, 0.08 * pi, 15).tolist():
        x, y, length, phase = heart.x, heart.floor - 120, round(between(55, 105)), between(0, 6)
        for step in range(length):
            turned = heading + 0.5 * sin(step / 7 + phase) + 5 * (step / length) ** 9
            to = x + 11 * cos(turned), y + 11 * sin(turned)
            roots.append(line(through([(x, y), to]), 2 + 40 * (1 - step / length) ** 1.3))
            x, y = to
    mask = canvas.mask(*roots) * within
    canvas.shine("#7a2ee0", canvas.blur(mask, 12) * within * 0.6)
    canvas.lay(rgb("#0c0616") + (1 - canvas.blur(mask, 2.5))[..., None] * rgb("#8a44f0"), mask)


def _paint_finds(canvas: Canvas) -> None:
    lay_art(canvas, tent(Art(170, 120, "translate(85 116)"), 0, 0.56), TENT[0] - 85, TENT[1] - 114)
    canvas.shine("#ff9a3c", canvas.spot((TENT[0] - 14, TENT[1] - 18), 60, 40) * 0.5)
    ribs = "".join(
        f"M{96 + 20 * at} {46 - 3 * sin(at)}q-14 22-4 {34 + 20 * sin(at * 0.6)}" for at in range(6)
    )
    bones = Art(300, 130, "rotate(-8)").part(
        line("M60 60Q140 26 210 56T290 76", 6) + line(ribs, 4), PAPER, 3, 1.2
    )
    bones.part(
        fill("M66 46Q40 40 8 70L12 76L40 72L20 88L58 80Q76 66 66 46z" + oval(46, 59, 6)), PAPER, 5, 1.2
    )
    lay_art(canvas, bones, 1120, 775, rgb("#b09474"))
    for x, y, size in ((520, 770, 32), (570, 850, 20), (90, 640, 26), (1560, 560, 34), (1720, 900, 26)):
        turns = np.linspace(0, 5 * pi, 60).tolist()
        coil = [
            (40 + size * (it / 16) ** 1.5 * cos(it), 40 + size * (it / 16) ** 1.5 * sin(it)) for it in turns
        ]
        rays = "".join(through([(40, 40), point]) for point in coil[-24::2])
        shell = Art(80, 80).part(polygon(coil[-25:]), PAPER, 9, carve=line(through(coil), 2) + line(rays, 1))
        lay_art(canvas, shell, x - 40, y - 40, rgb("#b09474"))
    for x, y in _CRYSTALS:
        patch = Canvas(180, 180, canvas.scale)
        paint_crystals(patch, [(90 + x % 7, 115, 34 + x % 23)], AQUAMARINE if y < BOUNDARIES[1] else AMETHYST)
        left, top = round((x - 90) * canvas.scale), round((y - 115) * canvas.scale)
        near = np.s_[top : top + patch.shape[0], left : left + patch.shape[1]]
        patch.trim(patch.spot((90, 95), 62) ** 0.8 * ramp(np.hypot(patch.x - 90, patch.y - 90), 90, 60))
        canvas.colour[near] = canvas.colour[near] * (1 - patch.cover[..., None]) + patch.colour
