"""The things that words are written on. The game repeats their middles, so those are evenly lit."""

from collections.abc import Callable
from functools import partial

from painting.svg import box, fill, line, moved, polygon

from skin.materials import AMBER, BRASS, LEATHER, OXBLOOD, PAPER, SOOT, STEEL, STONE, WOOD, Material
from skin.shader import Art
from subterra_game.engine.graphics.skin import Frame


def _corners(width: float, height: float, inset: float = 0) -> list[tuple[float, float]]:
    return [(inset, inset), (width - inset, inset), (width - inset, height - inset), (inset, height - inset)]


def _patch() -> Art:
    art = Art(380, 160).part(fill(box(1, 1, 378, 158, 11)), LEATHER, 6, grain=0.9, lift=-0.03, fall=0)
    return art.stitches(box(7, 7, 366, 146, 6), lift=-0.06)


def _case() -> Art:
    """Small, since the title waits for it."""
    art = Art(260, 200).part(fill(box(1, 1, 258, 198, 12)), BRASS, 3, grain=1.6, lift=-0.1, fall=0)
    art.part(fill(box(6, 6, 248, 188, 7)), LEATHER, 5, 1.2, grain=0.7, lift=-0.21, fall=0)
    return art.rivets(*_corners(260, 200, 7), radius=4.5)


def _well() -> Art:
    art = Art(320, 160).part(fill(box(1, 1, 318, 158, 8)), BRASS, 2, 1.2, lift=-0.05, fall=0)
    return art.part(fill(box(4, 4, 312, 152, 5)), SOOT, 1, 1, grain=0.6, lift=-0.24, fall=0)


def _strap(material: Material, lift: float) -> Art:
    art = Art(420, 72).part(fill("M1 1H398L419 36L398 71H1z"), material, 5, grain=0.7, lift=lift, fall=0.1)
    return art.stitches("M4 7H394L411 36L394 65H4") if material is LEATHER else art


def _pouch() -> Art:
    art = Art(200, 120)
    art.part(fill("M1 1H199V98Q197 118 176 119H24Q3 118 1 98z"), LEATHER, 8, 2, lift=-0.02, fall=0)
    return art.stitches("M9 24V96Q10 110 26 111H174Q190 110 191 96V24").rivets((12, 12), (188, 12))


def _plate(face: Material, lift: float) -> Art:
    def outline(inset: float) -> str:
        left, top, right, bottom = inset, inset, 440 - inset, 96 - inset
        return fill(
            f"M{left + 24} {top}H{right - 24}q6 13 24 18V{bottom - 18}q-18 5 -24 18"
            f"H{left + 24}q-6 -13 -24 -18V{top + 18}q18 -5 24 -18z"
        )

    art = Art(440, 96).part(outline(1), BRASS, 6, 2, grain=1.6, lift=0.06)
    return art.part(outline(10), face, 4, 1.6, grain=0.5, lift=lift).rivets((6, 48), (434, 48), radius=3.4)


def _slab() -> Art:
    art = Art(480, 300, seed=4)
    outline = art.jagged(
        [(9, 1), (470, 2), (479, 12), (478, 290), (468, 299), (10, 298), (1, 288), (2, 10)], 38, 1.3
    )
    return art.part(polygon(outline), STONE, 10, 2.2, chisel=True, facets=70, lift=-0.07, fall=0)


def _note() -> Art:
    """Small, since the first screen waits for it."""
    art = Art(340, 240, seed=2)
    outline = art.jagged(_corners(340, 240, 1), 9, 0.9)
    return art.part(polygon(outline), PAPER, 2, 1.2, grain=0.5, lift=0.2, fall=0).aged(7)


def _page() -> Art:
    art = Art(560, 440, seed=5)
    for leaf in (3, 2, 1):
        sheet = fill(box(0, 0, 548 + 4 * leaf, 431 + 3 * leaf, 5))
        art.part(sheet, PAPER, 1.5, 0.6, lift=-0.05 * leaf, fall=0, drop=0.3)
    art.part(fill(box(0, 0, 548, 431, 4)), PAPER, 2, 0.6, grain=0.55, lift=0.2, fall=0, drop=0.3)
    return art.aged(14, 0.3).flat(fill(box(0, 4, 12, 424)), "#3a2008", 0.6, 8)


def _corner_pieces(art: Art, shape: str) -> str:
    turns = (1, 1), (-1, 1), (-1, -1), (1, -1)
    places = zip(_corners(art.width, art.height), turns, strict=True)
    return "".join(
        moved(f"translate({x} {y}) scale({across} {down})", shape) for (x, y), (across, down) in places
    )


def _cover() -> Art:
    art = Art(520, 400)
    tooling = line(box(11, 11, 498, 378, 8), 1.4)
    art.part(fill(box(1, 1, 518, 398, 14)), OXBLOOD, 7, 2, carve=tooling, lift=-0.04, fall=0)
    art.part(_corner_pieces(art, fill("M-1 12Q-1 -1 12 -1H62L52 14H22L14 22V52L-1 62z")), BRASS, 4, fall=0)
    return art.rivets(*_corners(520, 400, 10), radius=3.5)


def _board() -> Art:
    art = Art(640, 440)
    art.part(fill(box(8, 8, 624, 424)), WOOD, 2, lift=-0.28, fall=0)
    for x in (0, 620):
        art.part(fill(box(x, 0, 20, 440, 2)), WOOD, 4, lift=0.04, fall=0)
    for y in (0, 420):
        art.part(fill(box(0, y, 640, 20, 2)), WOOD, 4, lift=0.08, fall=0)
    art.part(_corner_pieces(art, fill("M-2 -2H60V21H21V60H-2z")), STEEL, 3, grain=2, lift=-0.16, fall=0)
    heads = [(x + side * (1 if x < 320 else -1), y) for x, y in _corners(640, 440, 10) for side in (0, 39)]
    return art.rivets(*heads, *[(x, y + (39 if y < 220 else -39)) for x, y in _corners(640, 440, 10)])


def _plank() -> Art:
    art = Art(560, 160).part(fill(box(1, 1, 558, 158, 4)), WOOD, 4, 2, lift=-0.09, fall=0)
    return art.rivets(*_corners(560, 160, 11), radius=3.2)


FRAMES: dict[Frame, Callable[[], Art]] = {
    Frame.PATCH: _patch,
    Frame.CASE: _case,
    Frame.WELL: _well,
    Frame.STRAP: partial(_strap, LEATHER, -0.05),
    Frame.TAG: partial(_strap, PAPER, 0.2),
    Frame.POUCH: _pouch,
    Frame.PLATE: partial(_plate, SOOT, -0.14),
    Frame.AMBER: partial(_plate, AMBER, 0.12),
    Frame.SLAB: _slab,
    Frame.NOTE: _note,
    Frame.PAGE: _page,
    Frame.COVER: _cover,
    Frame.BOARD: _board,
    Frame.PLANK: _plank,
}
