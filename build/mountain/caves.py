"""Each expedition's chamber: its own outline, and what the expedition is about."""

from collections.abc import Callable
from math import cos, sin

import numpy as np
from figures.nightmare.postures import Posture
from painting.canvas import coloured, ramp, rgb
from painting.svg import box, disc, fill, line, moved, oval, polygon, through
from pictures.boulders import Stone
from pictures.cast import Nightmare
from pictures.layers import AQUAMARINE
from pictures.rock import dripstone, paint_crystals
from skin.materials import AMBER, CLOTH, GREEN, HEMP, RED, STEEL, STONE

from mountain import things
from mountain.room import Room
from mountain.things import LEAF, TIMBER

_WATER = {0: "#8aeef6", 0.3: "#1a8ab0", 0.7: "#0c4a78", 1: "#06244a"}
_BAT = "M0-3L3-8L5-2Q14-12 27-5Q20-3 19 4Q13 0 10 7Q4 4 0 10Q-4 4-10 7Q-13 0-19 4Q-20-3-27-5Q-14-12-5-2L-3-8z"


def _first_light(room: Room) -> None:
    roof = (
        (-1, 0.3),
        (-0.8, 0.7),
        (-0.58, 0.86),
        (-0.72, 1.34),
        (-0.42, 1.34),
        (-0.28, 0.98),
        (0.3, 1),
        (0.8, 0.7),
    )
    room.hollow_out([*roof, (1, 0.3)], 0)
    room.wall((10, -50), 0.75)
    room.canvas.shine("#ffe9a8", room.canvas.beam(room.at(-112, -260), room.at(10, 0), 0.2, 420) * 1.9)
    room.shine("#ffd880", (10, -4), 90, 18, 1.4)
    art = room.art()
    roots = "".join(
        f"M{x} -180q-8 {long / 2} 2 {long}t-3 {long / 3}"
        for x, long in ((0, 40), (24, 26), (62, 52), (96, 48))
    )
    art.part(line(roots, 3), TIMBER, 2, 1)
    for x, size in ((-112, 56), (-66, 34), (72, 44), (122, 60)):
        things.fern(art, x, size)
    room.place(art)
    room.floor()


def _two_camps(room: Room) -> None:
    left = (-1, 0.3), (-0.88, 0.75), (-0.55, 1), (-0.2, 0.92)
    room.hollow_out([*left, (0, 0.7), *((-x, y) for x, y in left[::-1])], 6)
    room.wall((0, -24), 1.1)
    art = things.tent(things.tent(room.art(), 108, 0.42), -108, 0.42, turned=True)
    art.part(line("M-22 -2L16 -14M22 -2L-16 -14", 7), TIMBER, 3)
    flame = "M0-62C4-42 17-32 17-20C17-10 8-6 0-6C-8-6-17-10-17-20C-17-34-2-42 0-62z"
    room.place(
        art.flat(fill(flame), "#ff9a20", 1, 2).flat(moved("scale(0.66)", fill(flame)), "#fff0b0", 1, 1), 1.1
    )
    room.shine("#ff9a3c", (0, -24), 44, strength=1.2)
    room.floor()


def _old_depot(room: Room) -> None:
    room.hollow_out([(-1, 0.1), (-0.97, 0.92), (-0.8, 1), (0.8, 1), (0.97, 0.92), (1, 0.1)], 0, 0.02)
    room.wall((-14, -96), stone=(44, 20), spires=0)
    art = room.art().part(line("M-122 0V-150M138 0V-150M-122 -112L-86 -150M138 -112L102 -150", 12), TIMBER, 4)
    art.part(line("M-152 -152H152", 15), TIMBER, 4, lift=0.08)
    for x, y, size in ((100, 0, 54), (46, 0, 46), (82, -54, 40)):
        things.crate(art, x, y, size)
    art.part(line("M-84 -122L-58 -72", 5), TIMBER, 2, lift=0.2)
    art.part(line("M-104 -104Q-88 -128 -58 -130", 6), STEEL, 3)
    art.part("".join(line(oval(-22, -5 - 6 * turn, 22, 5), 5) for turn in range(3)), HEMP, 2, lift=0.1)
    room.place(things.lantern(things.keg(art, -82, 52), -14, -84, -146))
    room.shine("#ffc060", (-14, -98), 26, strength=1.5)
    room.floor()


def _long_way_down(room: Room) -> None:
    left = (-1, 0.1), (-0.95, 0.38), (-0.55, 0.46), (-0.8, 0.62), (-0.62, 0.88), (-0.2, 1)
    room.hollow_out([*left, (0.45, 0.98), (0.62, 0.76), (0.34, 0.66), (0.85, 0.52), (1, 0.14)], 0, 0.12)
    room.wall((0, -120), 0.95, (20, 64), 0.3)
    room.canvas.shine("#ffe0c0", room.canvas.beam(room.at(16, -380), room.at(-6, 0), 0.13, 380) * 0.8)
    rungs = "".join(f"M{-10 - y / 40} {-y}h26" for y in range(30, 290, 19))
    art = room.art().part(line(rungs, 4), TIMBER, 2, 1, lift=0.15)
    art.part(line("M-10 -14L-17 -320M16 -14L9 -320", 3), HEMP, 2, 1, lift=0.1)
    for x, y, size, turn in (
        (-62, -226, 0.9, -15),
        (62, -150, 0.8, 14),
        (-66, -100, 0.6, -25),
        (46, -262, 0.55, 20),
    ):
        art.flat(moved(f"translate({x} {y}) rotate({turn}) scale({size})", fill(_BAT)), "#0a0508")
    room.place(art)
    room.floor()


def _bad_air(room: Room) -> None:
    bubbles = [
        (-cos(turn), 0.15 + sin(turn) ** 0.6 * (0.72 + 0.14 * cos(8 * turn)))
        for turn in np.linspace(0.05, 3.09, 30)
    ]
    room.hollow_out(bubbles, 4, 0.02)
    room.wall((10, -50), 0.8, (30, 28), 0)
    art, vents = room.art(), ((-128, 46), (-84, 26), (4, 20), (88, 62), (136, 32))
    for x, tall in vents:
        cone = f"M{x - 28} 2Q{x - 11} {-0.4 * tall} {x - 11} {-tall}h22Q{x + 11} {-0.4 * tall} {x + 28} 2z"
        art.part(fill(cone), STONE, 10, lift=0.2).part(fill(oval(x, -tall, 9, 3)), LEAF, 2, 1, lift=0.5)
    room.place(art)
    billows = ramp(room.canvas.noise(44, 3, 0.7), -0.5, 0.6)
    for x, tall in vents:
        plume = room.canvas.beam(room.at(x, 14 - tall), room.at(x + 14, -200), 0.42, 70, 0)
        room.canvas.shine("#a4f040", plume * billows * 2.2 * (room.y < -tall))
    room.floor()


def _drowned_gallery(room: Room) -> None:
    room.hollow_out(
        [(-1, 0.2), (-0.92, 0.7), (-0.66, 1), (-0.1, 0.94), (0.5, 0.9), (0.86, 0.6), (1, 0.25)], 12
    )
    room.wall((-110, -70))
    canvas, streaks = room.canvas, room.canvas.noise(5, 2, 14, 2)
    fall = ramp(abs(room.x + 150 + room.y * 0.05) + streaks * 4, 28 + room.y * 0.05, 17 + room.y * 0.04)
    canvas.lay(coloured(0.72 + 0.5 * streaks, AQUAMARINE), fall * 0.88)
    canvas.lay(
        coloured((room.y + 34) / 46 + canvas.noise(40, 5, 0.08, 2) * 0.3, _WATER),
        ramp(room.y, -35, -33) * ramp(room.x, 30, -10),
    )
    spray = (
        disc(-148 + room.between(-34, 34), -32 - room.between(0, 4) ** 2, room.between(1, 3))
        for _ in range(46)
    )
    canvas.glow("#b0f0ff", room.mask(*spray), 9, 0.8)
    room.pile(120, 130, 40, 22)
    room.floor(-0.62)


def _falling_roof(room: Room) -> None:
    room.hollow_out(
        [(-1, 0.2), (-0.92, 0.86), (-0.3, 0.9), (0, 1.12), (0.24, 0.84), (0.5, 1), (0.92, 0.8), (1, 0.2)],
        0,
        0.14,
    )
    room.wall((10, -80), stone=(34, 30), spires=0)
    art = room.art().part(line("M-140 0L-134 -146M148 0L136 -136M-132 -104L-96 -148", 13), TIMBER, 4)
    art.part(line("M-156 -148L-30 -158", 15), TIMBER, 4, lift=0.1)
    room.place(art.part(line("M146 -142L50 -92", 15), TIMBER, 4, lift=0.1))
    room.pile(40, 104, 66)
    room.heap(
        Stone(x, y, size, size * 0.9, 0, x)
        for x, y, size in ((4, -150, 13), (22, -116, 8), (-10, -104, 6), (-2, -180, 5))
    )
    room.floor()


def _low_road(room: Room) -> None:
    room.hollow_out([(-1, 0.3), (-0.8, 0.52), (-0.5, 0.94), (0, 1), (0.5, 0.94), (0.8, 0.5), (1, 0.3)], 22)
    room.wall((0, -30), 0.9, (60, 15), 0.8)
    chalk = "M-64 -62H-8M-22 -74L-6 -62L-22 -50M24 -76V-48M14 -76H34M14 -48H34"
    room.canvas.lay(
        rgb("#fffaf0"), room.mask(line(chalk, 4)) * (0.8 + 0.4 * room.canvas.noise(3, 1, octaves=1))
    )
    art = room.art().part(line("M84 -8H168M168 -8q16 0 18 -14", 5), TIMBER, 2, lift=0.15)
    art.part(fill(box(90, -30, 70, 20, 9)), RED, 9, carve=line("M108 -30v20M142 -30v20", 2))
    room.place(things.lantern(art.part(line("M84 -8Q40 -20 0 -2T-90 -4", 3), HEMP, 2, 1), -126, 0))
    room.shine("#ffc060", (-126, -14), 24, strength=1.4)
    room.floor()


def _broken_ground(room: Room) -> None:
    room.hollow_out(
        [(-1, 0.2), (-0.82, 0.8), (-0.55, 0.66), (-0.25, 1.04), (0.1, 0.8), (0.4, 1), (0.72, 0.62), (1, 0.3)],
        0,
        0.04,
    )
    room.wall((0, -60), stone=(22, 54), spires=0)
    cracks = "M-20 0l-16 -40l20 -26l-24 -44l10 -40M-16 -66l40 -22l10 -44M70 0l14 -34l-12 -26l26 -36"
    room.canvas.lay(rgb("#05060e"), room.mask(line(cracks, 4)))
    room.heap(
        Stone(x, -y, 40, 15, 4, tilt)
        for x, y, tilt in ((-70, 12, -0.5), (-10, 8, 0.4), (50, 14, -0.7), (150, 16, 0.6))
    )
    paint_crystals(
        room.canvas,
        [(*room.at(x, 2), tall) for x, tall in ((-132, 78), (112, 54))],
        {0: "#0a1650", 0.55: "#4a7cff", 1: "#e4f0ff"},
    )
    room.floor()


def _left_behind(room: Room) -> None:
    room.hollow_out([(-1, 0.25), (-0.84, 0.62), (-0.4, 0.82), (0.2, 1), (0.76, 0.94), (1, 0.4)], 8)
    room.wall((-30, -40), 0.6)
    room.pile(128, 76, 120)
    art = room.art()
    art.part(fill(box(-136, -40, 34, 42, 10)), CLOTH, 10, lift=0.15, carve=line("M-136 -26h34", 2))
    for x, material in ((-62, GREEN), (-2, AMBER), (52, RED)):
        things.helmet(art, x, material)
    room.place(art, 1.15)
    for x in (-62, -2, 52):
        room.canvas.shine(
            "#ffc860", room.canvas.beam(room.at(x + 14, -18), room.at(x + 60, -70 + x), 0.3, 60) * 1.3
        )
        room.shine("#ffb040", (x + 13, -18), 15, strength=1.5)
    room.floor()


def _deep_dark(room: Room) -> None:
    room.hollow_out([(-1, 0.2), (-0.96, 0.66), (-0.6, 0.96), (0, 1), (0.6, 0.94), (0.94, 0.6), (1, 0.2)], 14)
    room.wall((0, -40), 0.75, (18, 70))
    for colour, places, width in (("#0c3448", (-92, -24, 46, 104), 26), ("#050e1a", (-158, 152), 54)):
        pillars = (dripstone(x, -210, 170, width) + dripstone(x, 4, -150, width) for x in places)
        room.canvas.lay(rgb(colour), room.mask(*pillars))
    worms = [(room.between(-170, 170), room.between(-170, -96)) for _ in range(34)]
    threads = (disc(x, y, 1.3) + line(f"M{x} {y}V-200", 0.6, opacity=0.14) for x, y in worms)
    room.canvas.glow("#46d9ff", room.mask(*threads), 9, 1.2)
    room.floor()


def _nest(room: Room) -> None:
    room.hollow_out([(-1, 0.3), (-0.86, 0.76), (-0.4, 1), (0.4, 1), (0.86, 0.76), (1, 0.3)], 15)
    room.wall((0, -40), spires=0.6)
    for side in (-1, 1):
        spokes = [
            (side * (176 - 120 * cos(turn)), -160 + 120 * sin(turn)) for turn in (0, 0.4, 0.8, 1.2, 1.57)
        ]
        corner = side * 176, -160
        rings = (
            [(corner[0] + (x - corner[0]) * at, corner[1] + (y - corner[1]) * at) for x, y in spokes]
            for at in (0.4, 0.6, 0.8)
        )
        web = "".join(through([corner, end]) for end in spokes) + "".join(map(through, rings))
        room.canvas.lay(rgb("#d8b8ff"), room.mask(line(web, 1)) * 0.55)
    art = room.art()
    for x, size in ((-58, 26), (62, 29), (0, 36), (-104, 18), (112, 19), (-28, 14), (36, 13)):
        things.egg(art, x, size)
    room.place(art)
    room.floor()


def _quick_shadows(room: Room) -> None:
    room.hollow_out(
        [(-1, 0.25), (-0.9, 0.72), (-0.5, 0.92), (-0.1, 0.84), (0.4, 1), (0.86, 0.82), (1, 0.3)], 7
    )
    room.wall((0, -70), 0.95, (44, 46), 0)
    leaper = (
        fill(oval(0, 0, 20, 9))
        + disc(22, -6, 8)
        + line("M-12 0L-26 -22L-50 8M-8 4L-24 -10L-40 20M12 4L24 18M26 -12q10 -18 28 -14", 3.4)
    )
    shadows = (
        moved(f"translate({x} {y}) rotate({turn}) scale({size})", leaper)
        for x, y, turn, size in ((-26, -70, -22, 1.25), (56, -112, 14, 0.7))
    )
    room.canvas.lay(rgb("#03100e"), room.canvas.blur(room.mask(*shadows), 0.8) * 0.88)
    art = room.art()
    for x, tall, lean in (
        (-138, 76, -8),
        (-100, 40, 8),
        (128, 90, 10),
        (92, 46, -10),
        (160, 30, 6),
        (-20, 16, 2),
        (6, 24, 4),
    ):
        things.mushroom(art, x, tall, lean)
    room.place(art, 1.1)
    room.floor()


def _short_fuse(room: Room) -> None:
    room.hollow_out(
        [(-1, 0.2), (-0.9, 0.6), (-0.5, 0.8), (0, 1), (0.5, 0.92), (0.9, 0.66), (1, 0.25)], 8, 0.13
    )
    room.wall((20, -40), 0.95, (30, 34))
    art = things.egg(things.keg(things.keg(room.art(), -132, 58), -88, 44), 122, 30)
    things.dynamite(things.dynamite(art, 92, 0), -132, -58)
    room.place(art.part(line("M92 -44q-10 -26 -34 -4T10 -10T-24 -30", 3), HEMP, 2, 1, lift=0.1), 1.1)
    sparks = "".join(f"M-24 -30l{room.between(-20, 20)} {room.between(-22, 14)}" for _ in range(12))
    room.canvas.glow("#ffd060", room.mask(line(sparks, 1.1)), 10)
    room.floor()


def _heart(room: Room) -> None:
    left = (-1, 0.12), (-0.98, 0.5), (-0.78, 0.86), (-0.45, 1), (-0.15, 0.96)
    room.hollow_out([*left, (0, 0.9), *((-x, y) for x, y in left[::-1])], 20)
    room.wall((0, -170), 1.1, (30, 80), 0.6)
    giant = Nightmare(
        Posture(head_x=0, tilt=4, head_size=1.2, jaw=0.3, eyes=1.25, left_x=-52, right_x=54),
        room.at(0, 50),
        310,
    )
    giant.paint(room.canvas)
    giant.paint_glare(room.canvas)
    art = room.art()
    for x, size in ((-270, 30), (-226, 20), (262, 34), (214, 18), (304, 16)):
        things.egg(art, x, size)
    room.place(art)
    # The spring that the nests have choked.
    room.canvas.glow("#46d9ff", room.mask(polygon([(-120, 0), (-60, -7), (70, -6), (130, 0)])), 16, 0.8)
    room.floor()


CAVES: dict[str, Callable[[Room], None]] = {
    "first-light": _first_light,
    "two-camps": _two_camps,
    "old-depot": _old_depot,
    "long-way-down": _long_way_down,
    "bad-air": _bad_air,
    "drowned-gallery": _drowned_gallery,
    "falling-roof": _falling_roof,
    "low-road": _low_road,
    "broken-ground": _broken_ground,
    "left-behind": _left_behind,
    "deep-dark": _deep_dark,
    "nest": _nest,
    "quick-shadows": _quick_shadows,
    "short-fuse": _short_fuse,
    "heart": _heart,
}
