"""The small things that keep their shape."""

import math
from collections.abc import Callable
from functools import partial

from painting.svg import box, disc, fill, line, moved, oval

from skin.materials import AMBER, BLACK, BRASS, CLOTH, HEMP, RED, SOOT, STEEL, WHITE
from skin.shader import Art
from subterra_game.engine.graphics.skin import ROPE_TWIST, Prop

_HEART = "M24 45C8 33 1 25 1 15C1 3 17 -1 24 12C31 -1 47 3 47 15C47 25 40 33 24 45z"
_GEM = "M32 0L61 32L32 64L3 32z"
_FLAME = "M0 -13C2 -6 7 -2 7 4C7 9 3 11 0 11C-3 11 -7 9 -7 4C-7 -2 -1 -5 0 -13z"


def _gem(full: bool) -> Art:
    art, stone = Art(64, 64).part(fill(_GEM), BRASS, 3, 2), fill("M32 7L55 32L32 57L9 32z")
    if full:
        return art.part(stone, AMBER, 13, 1.2, grain=0.2, chisel=True, lift=0.14)
    return art.part(stone, BLACK, 2, 1.2)


def _ring() -> Art:
    rivets = [(56 + 51 * math.cos(turn), 56 + 51 * math.sin(turn)) for turn in (0.8, 2.35, 3.9, 5.5)]
    return Art(112, 112).part(line(oval(56, 56, 51), 9), BRASS, 4.5, 2, lift=0.06).rivets(*rivets, radius=2.6)


def _lantern(lit: bool) -> Art:
    art, lift = Art(120, 200, "scale(2.5)"), 0.16 if lit else 0.02
    art.part(line(oval(24, 9, 7), 2.6), BRASS, 3, 2, lift=lift)
    art.part(
        fill(box(9, 26, 30, 40, 7)), AMBER if lit else CLOTH, 22, 1.2, grain=0.2, lift=0 if lit else -0.18
    )
    if lit:
        art.flat(disc(24, 47, 13), "#ffe9a0", 0.9, 4)
        art.flat(moved("translate(24 48)", fill(_FLAME)), "#ffffff", 1, 0.5)
    else:
        art.flat(line("M15 34V52", 2.4), "#9fb0d0", 0.4, 0.6).flat(line("M24 64V56", 2.4), "#8a7a66")
    art.part(line("M8 27V66M40 27V66", 3), BRASS, 3.6, 2, lift=lift)
    art.part(fill("M5 28Q8 16 24 14Q40 16 43 28z"), BRASS, 11, 2.4, lift=lift)
    return art.part(fill("M6 65H42L45 79H3z"), BRASS, 11, 2.4, lift=lift)


def _lashing() -> Art:
    art = Art(40, 96)
    for start, end in ((8, 32), (32, 8)):
        for beside in (-4, 4):
            twists = line(
                "".join(
                    f"M{start + beside + (end - start) * step / 11 - 4} {2 + 8.4 * step}l8 5"
                    for step in range(12)
                ),
                1.1,
            )
            art.part(
                line(f"M{start + beside} 3L{end + beside} 93", 7.5), HEMP, 3.7, 1.1, carve=twists, lift=0.06
            )
    return art


def _rope() -> Art:
    """It runs out of the picture at both ends, and the game repeats a few twists from the middle."""
    art = Art(16, 6 * ROPE_TWIST)
    for first, lift in ((0, 0.02), (ROPE_TWIST // 2, -0.06)):
        tops = range(first - 2 * ROPE_TWIST, 8 * ROPE_TWIST, ROPE_TWIST)
        strands = "".join(f"M4.5 {top + 12}L11.5 {top}" for top in tops)
        art.part(line(strands, 8.4), HEMP, 4, 1.1, grain=0.6, lift=lift, fall=0)
    return art


PROPS: dict[Prop, Callable[[], Art]] = {
    Prop.GEM: partial(_gem, True),
    Prop.GEM_EMPTY: partial(_gem, False),
    Prop.HEART: lambda: Art(48, 48).part(fill(_HEART), RED, 11, 2.2, grain=0.3, lift=0.17),
    Prop.HEART_EMPTY: lambda: (
        Art(48, 48).part(fill(_HEART), BLACK, 3).part(line(_HEART, 3), STEEL, 1.5, 1, lift=0.2)
    ),
    Prop.STUD: lambda: (
        Art(80, 80).part(disc(40, 40, 39), BRASS, 6).part(disc(40, 40, 32), SOOT, 2, 1, lift=-0.1)
    ),
    Prop.RING: _ring,
    Prop.ENAMEL: lambda: Art(112, 112).part(line(oval(56, 56, 44.5), 5), WHITE, 2.5, 0.8, lift=0.12),
    Prop.KNOB: lambda: Art(40, 40).part(
        disc(20, 20, 19), BRASS, 12, lift=0.16, carve=line(oval(20, 20, 11), 1)
    ),
    Prop.PIN: lambda: Art(24, 24).part(disc(12, 12, 11), RED, 11, 1.4, grain=0.2, lift=0.08),
    Prop.POINTER: lambda: Art(44, 44).part(
        fill("M2 2L22 10L42 2L22 43z"), AMBER, 8, 2.2, grain=0.1, chisel=True, lift=0.15
    ),
    Prop.ARROW: lambda: Art(36, 44).part(
        fill("M2 2L35 22L2 42L9 22z"), AMBER, 7, 2.4, grain=0.1, chisel=True, lift=0.12
    ),
    Prop.LANTERN: partial(_lantern, True),
    Prop.LANTERN_OUT: partial(_lantern, False),
    Prop.ROPE: _rope,
    Prop.LASHING: _lashing,
}
