"""The hollow of a dug cell in layers: planks and floor, wallpaper, a ladder, and a kerb of stones."""

from functools import cache

import numpy as np
from painting.svg import line, moved, polygon, render
from PIL import Image
from scipy import ndimage
from scipy.spatial import KDTree
from skin.shader import Art, Field

from subterra_game.engine.graphics.skin import BAKED_SCALE
from subterra_game.engine.theme import Colour
from tunnels_art.fields import blur, covered, image, ramp
from tunnels_art.pen import CELL, CLAY, FLOOR, PINE, PIXELS, dome, piled, round_about, slab, without_margin

_ROOM, _PASSAGE = (70, 125), (44, 92)
_OPENINGS = {
    "N": slab(58, -40, 44, 120),
    "E": slab(80, FLOOR - 70, 120, 70),
    "S": slab(58, FLOOR - 10, 44, 80),
    "W": slab(-40, FLOOR - 70, 120, 70),
}
#: Where the rubble lies that closes each side.
_PLUGS = {
    "N": [(x, 1) for x in (64, 96, 80)],
    "E": [(159, y) for y in (76, 131, 95, 114)],
    "S": [(x, 162) for x in (64, 96, 80)],
    "W": [(1, y) for y in (76, 131, 95, 114)],
}
_KERB = 10
_STONE = 17
_Y, _X = np.indices((PIXELS, PIXELS), dtype="f4") / BAKED_SCALE
_POOL = ramp(np.hypot(_X - 80, _Y - 76), 104, 0)[..., None]
_LAMPLIGHT = np.array([0.4, 0.33, 0.38]) + _POOL * (1.05, 0.9, 0.56)
_BOARDS = (1 - 0.5 * ramp(_X % 20, 2, 0)) * (
    1 + 0.06 * np.sin(_X // 20 * 2.4) + 0.025 * np.sin(_X * 1.9 + _Y / 30)
)
#: Fades a shadow out at the cell's edges.
_INSIDE = ramp(np.minimum(np.minimum(_X, CELL - _X), np.minimum(_Y, CELL - _Y)), 0, 9)
#: By seat, so that no owner is known by colour alone: stripes, waves, dots and a trellis.
_PATTERNS = (
    np.sin(_X * 0.42),
    np.sin(_Y * 0.45 + np.sin(_X * 0.35) * 1.5),
    np.cos(_X * 0.4) + np.cos(_Y * 0.4) - 1.1,
    abs(np.sin((_X + _Y) * 0.15) * np.sin((_X - _Y) * 0.15)) * 4 - 0.9,
)


def _hollow(sides: str, chamber: bool) -> Field:
    shape = dome(*(_ROOM if chamber else _PASSAGE)) + "".join(_OPENINGS[side] for side in sides)
    return ramp(blur(covered(shape), 6), 0.46, 0.54)


def _shaded(wall: Field, hollow: Field) -> Field:
    return np.asarray(wall * _LAMPLIGHT * (0.4 + 0.6 * ramp(blur(hollow, 13), 0.45, 0.95))[..., None])


def cutting(sides: str, chamber: bool) -> Image.Image:
    hollow, art = _hollow(sides, chamber), Art(CELL, CELL)
    reach = (_ROOM if chamber else _PASSAGE)[0] + 8
    left, right = -12 if "W" in sides else 80 - reach, 172 if "E" in sides else 80 + reach
    spans = [(left, 62), (98, right)] if "S" in sides else [(left, right)]
    floor = "".join(slab(start, FLOOR, end - start, 10, 2) for start, end in spans)
    art.part(floor, PINE, 2.5, 1.2, lift=0.16, carve=line("M0 140v10M40 140v10M120 140v10M160 140v10", 1))
    walls = image(_shaded(_BOARDS[..., None] * np.array([0.66, 0.41, 0.19]), hollow), hollow)
    shadow = image(np.zeros((PIXELS, PIXELS, 3)), 0.75 * ramp(blur(hollow, 20), 0.02, 0.3) * _INSIDE)
    return piled(shadow, walls, without_margin(art), *(ladder(side) for side in sides if side in "NS"))


@cache
def ladder(side: str) -> Image.Image:
    top, foot = (-16, FLOOR) if side == "N" else (FLOOR - 6, CELL + 14)
    rungs = "".join(f"M68 {y}H92" for y in range(-8, CELL + 14, 16) if top < y < foot)
    art = Art(CELL, CELL).part(line(rungs, 3.4), PINE, 2, 1, lift=0.25, fall=0)
    return without_margin(
        art.part(line(f"M68 {top}V{foot}M92 {top}V{foot}", 4), PINE, 2, 1, lift=0.28, fall=0)
    )


def wallpaper(seat: int, colour: Colour) -> Image.Image:
    hollow = _hollow("", True)
    paper = (np.array(colour) / 255 * (0.68, 0.72, 0.9) + (0.08, 0.04, 0.02)) * (
        1 - 0.14 * ramp(_PATTERNS[seat], -0.2, 0.2) - 0.5 * ramp(_Y, FLOOR - 35, FLOOR - 33)
    )[..., None]
    return image(_shaded(paper, hollow), hollow * (_Y < FLOOR - 31))


def kerb(sides: str, chamber: bool) -> Image.Image:
    """Grey, for the game to tint."""
    outside = blur(ndimage.distance_transform_edt(_hollow(sides, chamber) < 0.5), 1.5) / BAKED_SCALE
    band = (outside > 0.5) & (outside < _KERB) & (_Y < FLOOR)
    taken, middles, gap = np.zeros(band.shape, bool), [], _STONE * BAKED_SCALE
    for y, x in np.argwhere(band & (abs(outside - _KERB / 2) < 0.4)):
        if not taken[y, x]:
            taken[max(0, y - gap) : y + gap, max(0, x - gap) : x + gap] = True
            middles.append((y, x))
    stone = np.zeros(band.shape, int)
    stone[band] = KDTree(middles).query(np.argwhere(band))[1] + 1
    faces = blur(band & (ndimage.maximum_filter(stone, 4) == ndimage.minimum_filter(stone, 4)), 1)
    down, across = np.gradient(blur(faces, 2.6))
    tone = np.random.default_rng(len(middles)).uniform(0.72, 0.96, len(middles) + 1)[stone]
    grey = tone * (1 + 3.4 * down + 1.6 * across) * ramp(faces, 0.25, 0.8)
    return image(grey[..., None] * np.array([1, 0.95, 0.88]), np.clip(blur(band, 2.2) * 1.9, 0, 1))


def rubble(side: str) -> Image.Image:
    art = Art(CELL, CELL)
    for x, y in _PLUGS[side]:
        art.part(polygon(art.jagged(round_about(x, y, 12, 6), 20, 1.3)), CLAY, 6, 1.2, chisel=True, lift=0.22)
    return without_margin(art)


def arch(dashed: bool) -> Image.Image:
    """Marks a cell. It is white, for the game to tint."""
    dashes = 'stroke-dasharray="11 13"' if dashed else ""
    outline = dome(73, 132).replace('fill="#fff"', 'fill="none"')
    strokes = (
        f'<g stroke="{ink}" stroke-width="{width}" {dashes}>{outline}</g>'
        for ink, width in (("#140a06", 9), ("#fff", 5))
    )
    return render(moved("translate(0 4)", *strokes), CELL, CELL, BAKED_SCALE)


def site() -> Image.Image:
    """Lamplit earth under the mark of a cell that can be dug. It hides any trinket."""
    return image((0.2, 0.12, 0.07) + _POOL**2 * (0.5, 0.3, 0.05), 0.88 * blur(covered(dome(68, 124)), 7))
