"""Bakes the scenery of Escape's staged moments: the rock round them, the sets, and the nightmare close up."""

from pathlib import Path

import numpy as np
from figures.grading import burning
from figures.nightmare import nightmare
from figures.nightmare.leaper import GLARE, leaper
from figures.sketch import rendered
from folders import emptied
from painting.canvas import Canvas, Palette, coloured, ramp
from pictures.rock import Air, crag, floor, fringe, paint_mist, paint_rock, pillar, roof
from PIL import Image

from subterra_game.screens.escape.figure_art import NightmarePose
from subterra_game.screens.escape.moments.scenery import MOUTH, OPENING, SHAFT_HEIGHT, Cutout

_WIDTH, _HEIGHT = OPENING.size
_COLD = {0: "#020308", 0.2: "#0a1428", 0.45: "#1c3d5c", 0.75: "#4f8aa6", 1: "#cfe9f0"}
_DREAD = {0: "#030108", 0.2: "#170830", 0.45: "#43167e", 0.75: "#9a48e0", 1: "#f0d4ff"}
_EMBER = {0: "#050102", 0.2: "#22080a", 0.45: "#661812", 0.75: "#c8481c", 1: "#ffd09a"}
_WARM = {0: "#050304", 0.2: "#24140e", 0.45: "#744016", 0.75: "#e09a34", 1: "#fff2c8"}
_DAY = {0: "#04070a", 0.2: "#12262a", 0.42: "#3f6650", 0.66: "#c4c474", 0.85: "#fff0b4", 1: "#fffff4"}
_BEAST_UNIT = 5.0


def bake(assets: Path) -> None:
    folder = emptied(assets / "moments")
    pictures = {
        Cutout.MOUTH: _mouth(),
        Cutout.COLD: _hall(_COLD, 0).image(),
        Cutout.WARM: _hall(_WARM, 0).image(),
        Cutout.DREAD: _hall(_DREAD, 0).image(),
        Cutout.EMBER: _hall(_EMBER, 90).image(),
        Cutout.DAY: _daylight(),
        Cutout.SHAFT: _shaft(),
        Cutout.BEAM: _beam(),
        Cutout.LURKING: _beast(NightmarePose.LURK, 0),
        Cutout.SHRIEKING: _beast(NightmarePose.EMERGE, 0.66),
        Cutout.LUNGING: _beast(NightmarePose.STRIKE, 0.3),
        Cutout.CROUCHING: _leaper(NightmarePose.LURK, 0.25),
        Cutout.LEAPING: _leaper(NightmarePose.CRAWL, 0.45),
    }
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.webp", quality=88)


def _mouth() -> Image.Image:
    """Near rock, with a toothed gap to look through. It covers the edges of a set, and fades outward."""
    canvas = Canvas(*MOUTH.size, 1)
    gap = OPENING.move(-MOUTH.x, -MOUTH.y)
    (left, top), (right, bottom), (x, y) = gap.topleft, gap.bottomright, gap.center
    upper = [(left + 20, y), (left + 70, top + 130), (left + 260, top + 40), (x, top + 22)]
    upper += [(right - 280, top + 36), (right - 60, top + 140), (right - 20, y)]
    lower = [(right - 70, bottom - 110), (right - 250, bottom - 34), (x, bottom - 26)]
    lower += [(left + 240, bottom - 36), (left + 60, bottom - 100), upper[0]]
    inside = (abs(canvas.x - x) < _WIDTH / 2 - 6) & (abs(canvas.y - y) < _HEIGHT / 2 - 6)
    hole = canvas.mask(crag(*upper, *lower, roughness=0.07)) * inside
    teeth = canvas.mask(fringe(upper[1:-1], 46, 84), fringe(lower[-2::-1], 16, -52))
    rock = np.maximum(1 - hole, teeth)
    haze = 0.62 * canvas.blur(1 - rock, 44) + 0.03
    paint_rock(canvas, rock, Air((x, y), haze, _COLD), 0.05, 34)
    across = ramp(abs(canvas.x - x), MOUTH.width / 2, _WIDTH / 2)
    canvas.trim(across * ramp(canvas.y, 0, top) * ramp(canvas.y, MOUTH.height, MOUTH.height - 110))
    return canvas.image()


def _hall(
    palette: Palette, shift: float, source: tuple[float, float] = (860, 270), glare: float = 0
) -> Canvas:
    canvas = Canvas(_WIDTH, _HEIGHT, 1)
    haze = 0.2 + 0.2 * canvas.spot((700, 340), 680, 280) + 0.3 * canvas.spot(source, 330, 260)
    air = Air(source, haze + glare * canvas.spot(source, 420) + 0.035 * canvas.noise(170, 1), palette)
    canvas.flood(coloured(air.haze, palette))
    for far, high, low, pillars in ((0.78, 170, 430, (470, 1160)), (0.5, 100, 490, (200, 1290))):
        ceiling = roof([(-20, high + 50), (700 + shift, high - 20), (1420, high + 30)], 46, 170)
        ground = floor([(-20, low - 20), (640 + shift, low + 16), (1420, low - 10)], 30, 130)
        columns = [pillar(x + shift, high, low + 30, 190 - 130 * far) for x in pillars]
        paint_rock(canvas, canvas.mask(ceiling, ground, *columns), air, far, 56 - 40 * far)
        paint_mist(canvas, air, low + 10, 46, 0.6)
    paint_rock(canvas, canvas.mask(floor([(-20, 520), (700, 536), (1420, 516)])), air, 0.25, 30)
    return canvas


def _daylight() -> Image.Image:
    sun = 1040, 190
    canvas = _hall(_DAY, 150, sun, 0.22)
    gap = canvas.mask(
        crag((900, 330), (935, 190), (1030, 85), (1150, 110), (1210, 240), (1200, 350), (900, 330))
    )
    sky = canvas.y / _HEIGHT + 0.06 * canvas.noise(90, 3, tall=0.35)
    canvas.lay(coloured(sky, {0.1: "#58b4f4", 0.36: "#aee0ff", 0.5: "#fff4c8"}), gap)
    hills = ramp(canvas.y + 26 * canvas.noise(170, 7, tall=9, octaves=2), 288, 291)
    canvas.lay(coloured(ramp(canvas.y, 280, 350), {0: "#9ccf6a", 1: "#4c9a36"}), gap * hills)
    slope = canvas.mask(crag((520, 620), (760, 450), (890, 335), (1210, 345), (1420, 420), (1420, 620)))
    paint_rock(canvas, slope, Air(sun, 0.3 + 0.6 * canvas.spot((1000, 340), 330, 190), _DAY), 0.4, 30)
    leaves = ramp(canvas.noise(22, 4) * 0.22 + canvas.blur(gap, 12), 0.72, 0.68) * ramp(
        canvas.blur(gap, 9), 0.1, 0.2
    )
    canvas.lay(coloured(0.5 + canvas.noise(9, 5), {0: "#17421c", 0.6: "#5da232", 1: "#d4ec6c"}), leaves)
    rays = canvas.beam((1190, 70), (480, 560), 0.3, 700, 0.7) * ramp(canvas.x, 1120, 960)
    canvas.shine("#ffe9a8", 1.1 * rays + 0.8 * canvas.blur(gap, 46) * (1 - 0.8 * gap))
    return canvas.image()


def _shaft() -> Image.Image:
    """From the daylight at its top down into the dark."""
    canvas = Canvas(_WIDTH, SHAFT_HEIGHT, 0.75)
    haze = (0.25 + 0.4 * canvas.spot((700, 0), 2000, 1100)) * (
        0.5 + 0.6 * np.exp(-(((canvas.x - 700) / 330) ** 2))
    )
    air = Air(
        (700, -200), haze + 0.5 * canvas.spot((700, 0), 300, 260) + 0.05 * canvas.noise(70, 2, 7), _COLD
    )
    canvas.flood(coloured(air.haze, _COLD))
    chance = np.random.default_rng(3)
    for far, reach in ((0.72, 480), (0.45, 330), (0.15, 190)):
        walls = []
        for edge, inward in ((-30, 1), (_WIDTH + 30, -1)):
            face = [
                (edge + inward * reach * chance.uniform(0.7, 1.15), y)
                for y in range(-60, SHAFT_HEIGHT + 200, 150)
            ]
            walls.append(crag((edge, -60), *face, (edge, SHAFT_HEIGHT + 200)))
        paint_rock(canvas, canvas.mask(*walls), air, far, 70 - 50 * far)
    canvas.shine("#ffe9b8", 1.6 * canvas.beam((700, -260), (700, 900), 0.2, 520, 0.8))
    return canvas.image().resize((_WIDTH, SHAFT_HEIGHT), Image.Resampling.BICUBIC)


def _beam() -> Image.Image:
    """From a headlamp at the middle of its left edge."""
    canvas = Canvas(760, 380, 1)
    beam = canvas.beam((0, 190), (760, 190), 0.2, 420, 0.25) * ramp(canvas.x, 760, 420)
    canvas.shine("#ffe2a8", 0.9 * beam * (1 + 0.3 * canvas.noise(90, 6)))
    return canvas.image()


def _beast(pose: NightmarePose, share: float) -> Image.Image:
    return _cut_close(burning(rendered(nightmare(pose, share), _BEAST_UNIT, below=5), _BEAST_UNIT))


def _leaper(pose: NightmarePose, share: float) -> Image.Image:
    return _cut_close(burning(rendered(leaper(pose, share), _BEAST_UNIT, below=5), _BEAST_UNIT, GLARE))


def _cut_close(picture: Image.Image) -> Image.Image:
    """Above and at the sides, with the feet at the bottom."""
    return picture.crop(picture.getchannel("A").point(lambda alpha: alpha > 3).getbbox())
