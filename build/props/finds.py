"""What the variants put in the cave: caches, nests and charges. They are larger, to stand at the camp too."""

import math
from collections.abc import Callable

from painting.svg import box, disc, fill, line, moved, oval, tendril
from skin.materials import AMBER, BRASS, GREEN, HEMP, LEATHER, RED, SOOT, STEEL, WHITE, Material
from skin.shader import Art

from subterra_game.screens.escape.props import EscapeProp

_DEAL = Material(("#1c0f08", "#5a3618", "#a06c30", "#d4a05a", "#ffe2a8"), fibrous=True)
_SLIME = Material(("#040208", "#10071f", "#26123f", "#4a2478", "#b070f0"), glossy=True)
_EGG = Material(("#1c0638", "#5a18a0", "#a44cf0", "#e4a8ff", "#ffffff"), glossy=True)
_ASH = Material(("#060508", "#18151c", "#38323c", "#665c64", "#b0a49c"))
#: Across, down, radius and lean, from the back to the front.
_EGGS = ((38, 44, 13, -14), (62, 42, 14, 12), (22, 62, 11, -28), (79, 61, 11, 26), (50, 60, 16, 0))


def _large() -> Art:
    return Art(150, 150, "scale(1.5)")


def _crate(*contents: tuple[str, Material]) -> Art:
    """Open, and lit from within. In the cave the game lays an item in it."""
    art = _large().flat(fill(oval(50, 36, 40, 26)), "#ffc850", 0.75, 9)
    art.part(fill("M12 40L18 8H84L90 40z"), _DEAL, 4, 2.2, carve=line("M16 19H86M14 30H88", 1.2), lift=-0.14)
    art.part(fill("M5 50L13 38H89L96 50z"), AMBER, 3, 2.2, lift=0.34)
    for shape, material in contents:
        art.part(shape, material, 8, 1.8, lift=0.16)
    art.part(fill(box(5, 49, 91, 45, 3)), _DEAL, 5, 2.4, carve=line("M5 64H96M5 79H96", 1.4), lift=0.08)
    art.part(fill(box(14, 48, 11, 47, 1) + box(76, 48, 11, 47, 1)), STEEL, 3, 1.6, lift=0.02)
    art.rivets(*((x, y) for x in (19.5, 81.5) for y in (56, 87)), radius=2.4)
    return art.part(fill("M41 49H60V64L50.5 71L41 64z"), BRASS, 5, 1.6, carve=disc(50.5, 59, 2.8), lift=0.2)


def _cache() -> Art:
    return _crate(
        (line(oval(30, 44, 12, 14), 6), HEMP),
        (moved("rotate(16 70 40)", fill(box(64, 20, 13, 36, 4))), RED),
        (fill("M47 22h8v9q7 4 7 20H40q0-16 7-20z"), GREEN),
    )


def _roots() -> str:
    """The mat of a nest."""
    turns = [step * math.tau / 13 for step in range(13)]
    roots = (
        tendril(
            (50 + 24 * math.cos(turn), 70 + 10 * math.sin(turn)),
            (50 + 46 * math.cos(turn + 0.25), 72 + 22 * math.sin(turn + 0.25)),
            (50 + 53 * math.cos(turn), 70 + 29 * math.sin(turn)),
            14,
        )
        for turn in turns
    )
    return "".join(roots) + fill(oval(50, 70, 38, 19))


def _nest() -> Art:
    art = _large().flat(fill(oval(50, 54, 44, 36)), "#9a3cf8", 0.7, 8).part(_roots(), _SLIME, 7, 2, lift=0.1)
    horns = (((16, 68), (0, 40), (16, 16)), ((84, 68), (100, 38), (84, 12)), ((50, 50), (44, 22), (52, 4)))
    art.part("".join(tendril(*horn, 12) for horn in horns), _SLIME, 6, 2, lift=0.2)
    for x, y, size, lean in _EGGS:
        place = f"translate({x} {y}) rotate({lean}) scale({size / 10})"
        art.part(moved(place, fill("M0-15C8-14 11-2 10 3A10 10 0 0 1-10 3C-11-2-8-14 0-15z")), _EGG, 18, 2)
        art.flat(moved(place, fill("M-7-1Q-3-2-1 3Q-6 4-7-1zM7-1Q3-2 1 3Q6 4 7-1z")), "#fff0ff", 0.95, 0.3)
    cords = line("M12 70Q30 72 36 80M88 68Q72 72 64 80M28 78Q50 70 72 78", 5)
    return art.part(cords + fill("M12 72Q50 92 88 72Q80 90 50 90Q20 90 12 72z"), _SLIME, 5, 1.6, lift=0.16)


def _ruin() -> Art:
    art = _large().part(_roots(), _ASH, 7, 2, facets=14, lift=-0.08).part(fill(oval(50, 70, 26, 11)), SOOT, 3)
    for x, y, size, lean in _EGGS[2:]:
        shell = fill("M-10 0L-6-6L-3 0L1-7L4-1L8-5L10 1A10 9 0 0 1-10 0z")
        art.part(
            moved(f"translate({x} {y + 12}) rotate({2 * lean}) scale({size / 12})", shell), _ASH, 8, lift=0.2
        )
    return art.flat(
        "".join(disc(x, y, 2) for x, y in ((36, 66), (64, 80), (66, 64), (30, 82))), "#ff8a28", 1, 1
    )


def _charge() -> Art:
    art = Art(150, 150, "scale(1.5) rotate(-8 50 50)")
    art.part(line("M50 30Q44 8 60 10Q72 12 76 4", 3.4), HEMP, 3, 1.6, lift=0.22)
    for x, top in ((12, 36), (70, 36), (26, 30), (56, 30), (41, 26)):
        art.part(fill(box(x, top, 19, 64, 5)), RED, 14, 2, grain=0.6, lift=0.05 - abs(x - 41) / 260)
    art.part(fill(box(10, 45, 81, 9, 2) + box(10, 77, 81, 9, 2)), LEATHER, 4, 1.8, lift=0.1)
    art.part(disc(50, 65, 21), BRASS, 8, 2, lift=0.12)
    art.part(disc(50, 65, 16), WHITE, 2, 1.4, carve=line("M50 50v3M50 77v3M35 65h3M62 65h3", 1.8), lift=0.1)
    art.flat(fill("M50 65V50A15 15 0 0 0 37 57.5z"), "#d8342c")
    return art.flat(line("M50 54V65L58 69", 2.6), "#1c1418")


FINDS: dict[EscapeProp, Callable[[], Art]] = {
    EscapeProp.CACHE: _cache,
    EscapeProp.NEST: _nest,
    EscapeProp.RUIN: _ruin,
    EscapeProp.CHARGE: _charge,
    EscapeProp.CRATE: _crate,
}
