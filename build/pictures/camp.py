"""The camp at the mouth of the cave. The game draws its flames and its people."""

from collections.abc import Iterator
from math import cos, pi, sin
from random import Random
from typing import Any

import numpy as np
from painting.canvas import Canvas, Field, coloured, ramp, rgb
from painting.svg import disc, fill, line, moved, polygon

from pictures.boulders import Heap, Stone
from pictures.cast import paint_eyes
from pictures.layers import HEIGHT, WIDTH, Layer, mist, soft_canvas
from subterra_game.screens.camp.ground import FIRE

_X, _Y = FIRE
_HORIZON = 590
_MOON = 200, 210
_SKY = {0: "#040814", 0.35: "#0a1830", 0.7: "#15364e", 1: "#2c5e6c"}
_CANVAS = {0: "#0c0a12", 0.3: "#4c1f14", 0.6: "#b8561e", 0.85: "#ffc24b", 1: "#fff3c8"}
_FIRELIGHT = np.array([1, 0.52, 0.17], np.float32)


def camp(blaze: float, scale: float) -> list[Layer]:
    """`blaze` is 1 for a fire that is burning. Embers leave it dark enough to be written on."""
    far = Canvas(WIDTH, HEIGHT, scale)
    _paint_sky(far)
    _paint_mouth(far, blaze)
    distance = np.hypot((far.x - _X) / 1150, (far.y - _Y + 15) / np.where(far.y < _Y, 290, 400))
    pool = (ramp(distance, 1.1, 0) ** 1.7 * 1.15 + ramp(distance, 0.34, 0) * 0.55)[..., None]
    pool = pool * _FIRELIGHT * blaze
    _paint_ground(far, pool)
    cliff = Heap(far, _cliff(), 1)
    firelight = cliff.lamp((_X, _Y - 30), 170, 1150) * rgb("#ff8030") * 1.2 * blaze
    cliff.paint(rgb("#06080f") + cliff.moon() ** 2 * rgb("#26456e") + firelight)
    _paint_tent(far)
    far.colour *= 1 - 0.7 * far.spot((_X, _Y + 16), 165, 50)[..., None]
    embers = far.spot((_X, _Y + 6), 85, 22) * ramp(far.noise(12, 4, 0.5, 2), -0.9, 0.6)
    far.shine("#ff5a14", embers * (0.5 + 2.5 * blaze))
    stones = Heap(far, [*_pebbles(), *_hearth()], 3)
    glare = stones.lamp((_X, _Y - 40), 6, 330) * blaze * _FIRELIGHT * 1.3
    pool = pool * (1 - 0.8 * far.spot((_X, _Y + 30), 230, 110))[..., None]
    stones.paint(
        rgb("#080c16") + stones.moon() * rgb("#0c1420") + pool * stones.lamp(FIRE, 60, 2500) * 0.8 + glare
    )
    rim = ramp(np.hypot((far.x - _X) / 1150, (far.y - 480) / 700), 0.65, 1.25)
    far.colour *= ((1 - 0.4 * rim) * (1 - 0.55 * ramp(far.y, 830, 1000)))[..., None]

    glow, eyes = soft_canvas(), far.blank()
    glow.shine("#ff7a24", (glow.spot((_X, _Y - 90), 210) * 0.4 + glow.spot(FIRE, 420, 110) * 0.2) * blaze)
    paint_eyes(eyes, f"translate({_X + 4} 408) scale(2.1)", 12)
    watching = [Layer("eyes", eyes, life="blink")] if blaze == 1 else []
    return [Layer("far", far), *watching, mist(600, "#4f7fb0", 0.16), Layer("glow", glow, life="leap")]


def _arch(x: Any, y: Any) -> Any:
    """Under 1 inside the cave's mouth."""
    return (abs((x - _X - (600 - y) * 0.05) / 290) ** 2.3 + (np.minimum(y - 600, 0) / 440) ** 2) ** 0.5


def _paint_sky(canvas: Canvas) -> None:
    random = Random(2)
    canvas.flood(coloured(canvas.y / 620, _SKY))
    stars = (
        disc(random.uniform(0, WIDTH), random.uniform(0, 400), random.uniform(0.6, 1.6), "#c8dcff", shine)
        for shine in np.linspace(0.2, 0.9, 260)
    )
    canvas.draw(*stars)
    canvas.shine("#7fb4d8", canvas.spot(_MOON, 230) * 0.22 + canvas.spot(_MOON, 75) * 0.45)
    canvas.lay(rgb("#1a334a"), ramp(canvas.noise(260, 5, 0.11, 3), 0.2, 0.9) * 0.6)
    seas = 1 - 0.14 * ramp(canvas.noise(26, 3, octaves=2), -0.1, 0.5)
    canvas.lay(rgb("#e4f0ee") * seas[..., None], canvas.mask(disc(*_MOON, 46)))
    crests = canvas.noise(220, 6, 2)
    for row, (level, colour) in enumerate(((370, "#12293d"), (440, "#0a1a2b"))):
        haze = ramp(canvas.y, level, level + 170)[..., None] * rgb("#0a1414")
        canvas.lay(rgb(colour) + haze, ramp(canvas.y - level + abs(crests[-row]) * 120, 0, 1.5))
    wood = (
        _pine(x + random.uniform(-9, 9), random.uniform(110, 200), "#06101a") for x in range(0, WIDTH, 24)
    )
    tall = ((36, 480), (140, 320), (300, 330), (1690, 330), (1800, 400), (1895, 520))
    canvas.draw(*wood, *(_pine(x, height, "#03070d") for x, height in tall))


def _pine(x: float, height: float, colour: str) -> str:
    random, top, boughs = Random(x), _HORIZON + 30 - height, []
    for share in np.linspace(0, 1, 11):
        reach, low = height * (0.035 + 0.19 * share), top + height * (share * 0.85 + 0.14)
        left, right = ((x + side * reach * random.uniform(0.8, 1.2), low) for side in (-1, 1))
        tip = x, top + height * (share * 0.8 - 0.03)
        boughs.append(polygon([tip, right, (x, low - height * 0.04), left], colour))
    return "".join(boughs)


def _paint_mouth(canvas: Canvas, blaze: float) -> None:
    hole, between = ramp(_arch(canvas.x, canvas.y), 1.22, 1.18), Random(5).uniform
    wisps = np.clip(0.6 + canvas.noise(170, 7, 0.3, 3) * 0.5, 0, 1)
    canvas.lay(rgb("#05030d"), hole)
    canvas.shine("#5c24b3", canvas.spot((_X, 430), 150, 130) * wisps * hole * (0.3 + 0.5 * blaze))
    lurker = "M-70 190Q-84 70 -44 26L-50 -8L-84 -66L-34 -30Q0 -44 34 -30L84 -66L50 -8L44 26Q84 70 70 190z"
    shape = canvas.blur(canvas.mask(moved(f"translate({_X + 4} 408)", fill(lurker))), 4)
    canvas.lay(rgb("#05030d"), shape * 0.85 * blaze)
    stones = []
    for size in (0.62, 0.76, 0.9, 1.05):
        for turn in np.linspace(-0.1, pi + 0.1, 24):
            x, y = _X + 15 * sin(turn) - 330 * size * cos(turn), 590 - 520 * size**0.7 * sin(turn)
            stones.append(Stone(x, y, between(45, 75) * size, between(40, 56) * size, size * 90, turn))
    for turn in np.linspace(0.9, 2.25, 9):
        x, y = _X - 260 * cos(turn), 590 - 440 * sin(turn)
        stones.append(Stone(x, y, between(10, 17), between(45, 90), 130, between(-0.06, 0.06)))
    throat = Heap(canvas, stones, 5)
    throat.paint(
        rgb("#05050c") + throat.lamp((_X, 420), -10, 520) * rgb("#5726a8") * (0.5 + 0.6 * blaze), hole
    )


def _paint_ground(canvas: Canvas, pool: Field) -> None:
    across, down = canvas.slope(canvas.noise(70, 8, 0.3, 5) * 3.4)
    x, y = _X - canvas.x, 2 * (_Y - canvas.y)
    relief = np.clip(1 + (across * x * 2 + down * y) / (np.hypot(x, y) + 60) * 1.1, 0.3, 1.7)
    relief *= 1 - ramp(canvas.y, 660, 560) * 0.75
    canvas.lay(
        (rgb("#0a111c") + pool * 0.74) * relief[..., None], ramp(canvas.y, _HORIZON - 30, _HORIZON + 8)
    )


def _cliff() -> Iterator[Stone]:
    between = Random(1).uniform
    for column in range(150, 1800, 78):
        for row in range(-60, 620, 62):
            x, y, size = column + between(-30, 30), row + between(-25, 25), between(0.7, 1.4)
            skyline = np.interp(
                x, (200, 380, 500, 700, 1250, 1480, 1620, 1760), (600, 330, 150, -90, -90, 170, 400, 600)
            )
            if y > skyline + 40 and _arch(x, y) > 1.3:
                yield Stone(
                    x, y, 92 * size, 58 * size, between(-12, 12), (x - _X) / 1600 + between(-0.2, 0.2)
                )
    for turn in np.linspace(0, pi, 24):
        y = 600 - 500 * abs(sin(turn)) ** 0.9
        x = _X - 345 * cos(turn) + (600 - y) * 0.05
        yield Stone(x, y, between(50, 76), between(42, 56), between(15, 35), turn + between(-0.3, 0.3))
    for _ in range(90):
        x, size = between(0, WIDTH), between(14, 42)
        if abs(x - _X) > 270:
            yield Stone(x, between(590, 630), size * 1.3, size, 70, between(-0.3, 0.3))


def _pebbles() -> Iterator[Stone]:
    random = Random(3)
    for _ in range(520):
        y = random.uniform(620, 1090)
        size = (2.5 + random.random() ** 7 * 10) * (y - 380) / 420
        yield Stone(random.uniform(0, WIDTH), y, size * 1.6, size * 0.8, 0, random.uniform(-0.2, 0.2))


def _hearth() -> Iterator[Stone]:
    between = Random(4).uniform
    for turn in np.linspace(0, 2 * pi, 15)[1:]:
        x, y = _X + 132 * cos(turn), _Y + 10 + 40 * sin(turn)
        yield Stone(x, y, between(28, 36), between(18, 24), 40 + sin(turn) * 30, between(-0.3, 0.3))


def _paint_tent(canvas: Canvas) -> None:
    folds = np.sin(np.arctan2(canvas.x - 1600, canvas.y - 450) * 26) * 0.025
    lamp = canvas.spot((1600, 630), 90)
    for shape, tone in (
        ("M1600 478Q1680 506 1760 498Q1784 590 1840 640L1700 660L1596 620z", 0.12 + 0.3 * lamp + folds),
        ("M1600 478Q1562 584 1490 656L1706 662Q1640 584 1600 478z", 0.24 + 0.3 * lamp + folds),
        ("M1600 524Q1590 604 1552 658L1646 660Q1610 604 1600 524z", 0.55 + 0.33 * lamp),
    ):
        canvas.lay(coloured(tone, _CANVAS), canvas.mask(fill(shape)))
    canvas.draw(
        line("M1600 480L1462 672M1760 498L1880 650", 1.4, "#a08a60", 0.5), line("M1600 462v18", 5, "#1a0c08")
    )
    canvas.shine("#ff9a3c", lamp * 0.14 + canvas.spot((1596, 672), 110, 18) * 0.3)
