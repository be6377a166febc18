"""Bakes what the game stands in the camp: the flames, the stumps and the oil lamps."""

from collections.abc import Sequence
from math import tau
from pathlib import Path

import numpy as np
from folders import emptied
from painting.canvas import Canvas, coloured, ramp, side_by_side
from painting.svg import box, disc, fill, line, moved, oval
from PIL import Image
from skin.materials import AMBER, BRASS, CLOTH, GREEN, SOOT, TAN, WOOD, Material
from skin.shader import Art

from subterra_game.screens.camp.ground import FLAME_FOOT, FLAME_FRAMES, FLAME_SIZE, OIL_LEVELS

_HEAT = {0: "#e83c0a", 0.25: "#ff8a14", 0.5: "#ffbe38", 0.75: "#ffe888", 1: "#fffbe0"}
#: Each tongue's place, height and width.
_BEHIND = (0, 275, 62), (-38, 190, 42), (40, 215, 42), (-66, 115, 26), (68, 128, 26)
_BEFORE = (-4, 140, 32), (-38, 78, 19), (36, 90, 19)
_WICK = "M0 0C-10 0 -14 -8 -14 -17C-14 -30 -3 -38 0 -56C3 -38 14 -30 14 -17C14 -8 10 0 0 0z"


def bake(assets: Path) -> None:
    folder, logs = emptied(assets / "camp"), _logs()
    strips = {
        "flames": [_flames(index / FLAME_FRAMES, logs) for index in range(FLAME_FRAMES)],
        "stumps": [_stump(helmet) for helmet in (GREEN, CLOTH)],
        "lamps": [_lamp(level, lit) for lit in (False, True) for level in OIL_LEVELS],
    }
    for name, frames in strips.items():
        side_by_side(frames).save(folder / f"{name}.webp", quality=90)


def _flames(share: float, logs: Image.Image) -> Image.Image:
    picture = _tongues(_BEHIND, share)
    picture.alpha_composite(logs, ((picture.width - logs.width) // 2, picture.height - logs.height))
    picture.alpha_composite(_tongues(_BEFORE, share + 0.4))
    return picture


def _tongues(tongues: Sequence[tuple[int, int, int]], share: float) -> Image.Image:
    """Waves run up each tongue a whole number of times, so that the frames loop."""
    canvas = Canvas(*FLAME_SIZE, 1)
    x, y, time = canvas.x - canvas.width / 2, canvas.height - FLAME_FOOT + 12 - canvas.y, share * tau
    heat = np.zeros(canvas.shape, np.float32)
    for place, height, width in tongues:
        up = np.clip(y / (height * (1 + 0.1 * np.sin(time + place) + 0.05 * np.sin(3 * time - place))), 0, 1)
        wave = 9 * np.sin(y / 30 - 2 * time + place) + 3.5 * np.sin(y / 13 - 3 * time + x / 19)
        girth = width * abs(np.sin(np.pi * up**0.55)) ** 1.25 * (1 - 0.3 * up)
        inside = girth - abs(x - place * (1 + 0.25 * np.sin(up * 3)) + wave * (0.15 + 1.3 * up))
        heat = np.maximum(heat, np.clip(inside / 46, 0, 1) * (1.25 - 0.6 * up))
    canvas.lay(coloured(canvas.blur(heat, 2) * 1.15, _HEAT), ramp(heat, 0, 0.09))
    return canvas.image()


def _logs() -> Image.Image:
    art = Art(200, 100)
    for log in ("M16 88L108 22", "M186 88L92 18", "M58 96L104 12", "M146 97L96 22"):
        art.part(line(log, 21), WOOD, 9, 2, grain=2, lift=-0.05).flat(line(log, 3), "#ff6a14", 0.7, 1.5)
    return art.picture(0).reduce(2)


def _stump(helmet: Material) -> Image.Image:
    art = Art(170, 170, "translate(-20 -60)")
    trunk = "M46 134H164Q162 190 182 216Q160 222 146 216Q104 236 66 218Q46 224 28 216Q48 190 46 134z"
    bark = line(
        "M62 150Q64 190 54 214M84 156L82 218M108 156Q104 190 110 220M132 154L134 212M150 150L158 212", 2
    )
    art.part(fill(trunk), WOOD, 20, 2, grain=2, lift=0.06, carve=bark)
    art.part(fill(oval(105, 134, 60, 18)), TAN, 3, lift=0.1, carve=line(oval(105, 134, 48, 13), 1))
    art.part(fill("M58 122Q56 66 104 64Q150 66 150 122z"), helmet, 24, 2, grain=0.4, lift=0.12)
    art.part(line("M60 106Q104 116 148 106", 8), SOOT, 3, 1, lift=0.1)
    art.part(line("M52 123Q104 140 158 123", 9), helmet, 4, 2, grain=0.4, lift=0.12)
    art.part(disc(114, 98, 19), BRASS, 5, lift=0.1).part(disc(114, 98, 13), CLOTH, 12, 1, grain=0.2, lift=0.2)
    return art.picture()


def _lamp(oil: float, lit: bool) -> Image.Image:
    art, lift = Art(90, 184, "translate(-20 -4)"), 0.1 if lit else -0.08
    chimney = "M48 46H82Q94 76 84 104H46Q36 76 48 46z"
    tank = "M42 112H88Q108 120 108 146Q108 170 92 178H38Q22 170 22 146Q22 120 42 112z"
    art.part(line(oval(65, 20, 13), 4), BRASS, 2, lift=lift)
    art.part(fill("M44 44Q48 28 65 27Q82 28 86 44z"), BRASS, 7, lift=lift)
    art.flat(fill(chimney), "#d8862c" if lit else "#1a1620", 0.8).flat(line(chimney, 1.5), "#d8c8a8", 0.6)
    if lit:
        flame = moved(f"translate(65 102) scale({0.55 + 0.4 * oil})", fill(_WICK))
        art.flat(flame, "#ffd060", 1, 4).flat(flame, "#fffbe8", 1, 0.8)
    art.flat(line("M51 56Q46 74 50 90", 2.5), "#ffffff", 0.5, 0.6)
    art.part(
        line("M42 46Q24 76 38 110M88 46Q106 76 92 110", 4) + fill(box(39, 41, 52, 8, 3)), BRASS, 2, lift=lift
    )
    art.part(fill(tank), CLOTH, 14, 1.8, grain=0.1, lift=-0.2)
    level = f'<clipPath id="oil"><path d="{box(0, 177 - oil * 62, 130, 80)}"/></clipPath>'
    art.part(f'{level}<g clip-path="url(#oil)">{fill(tank)}</g>', AMBER, 10, 0, grain=0.1, lift=lift * 1.5)
    art.flat(line("M36 126Q28 140 32 156", 4), "#ffffff", 0.6, 0.8)
    art.part(fill(box(35, 102, 60, 12, 4)) + fill(box(28, 175, 74, 12, 4)), BRASS, 5, lift=lift)
    return art.picture(0.4)
