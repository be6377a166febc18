"""The rooms' furniture, the specials and the landmarks. Each serves the board and its card."""

from collections.abc import Callable
from math import cos, sin

from pictures.svg import box, disc, fill, line, oval, through

from tunnels_art.pen import (
    BRASS,
    DARK_WOOD,
    INK,
    IRON,
    PALE_WOOD,
    WOOD,
    at,
    barrel,
    cluster,
    crate,
    halo,
    lantern,
    rod,
    shape,
    sparkle,
    toadstool,
    token,
)

_MARBLE = "#e4dcc6"


def _flower(colour: str) -> str:
    petals = (
        shape(oval(3.3 * cos(n * 1.257), 3.3 * sin(n * 1.257) - 14, 2.7), colour, 0.6) for n in range(5)
    )
    leaves = shape("M0-1Q-9-2-8-9Q-1-8 0-1Q1-8 8-9Q9-2 0-1z", "#58c04a", 0.7)
    return rod("M0 0V-12", 1, "#3f9a3c") + leaves + "".join(petals) + shape(oval(0, -14, 2), "#ffe060", 0.6)


def _planter(x: float, y: float, width: float) -> str:
    return (
        shape(box(x, y - 9, width, 11, 2), PALE_WOOD)
        + fill(box(x + 2.5, y - 7, width - 5, 7, 2), "#40261a")
        + shape(box(x, y + 1, width, 8, 1.5), WOOD)
        + line(f"M{x + 1} {y + 5}h{width - 2}", 0.5, DARK_WOOD)
    )


def garden() -> str:
    crown = ((25, 31, 10), (45, 30, 10), (35, 21, 12), (35, 34, 10))
    fruit = ((26, 29), (36, 17), (45, 28), (34, 33), (41, 22))
    cabbage = shape(oval(0, -4, 7.5, 5.5), "#3f9a4c") + shape(oval(0, -5.5, 4.5, 4.2), "#a6e070", 0.7)
    return (
        fill(oval(50, 62, 37, 23), "#5aa83c")
        + rod("M35 53V36", 4, DARK_WOOD)
        + "".join(shape(oval(*ball), "#4cb448") for ball in crown)
        + "".join(shape(oval(x, y, 2.3), "#ff6048", 0.6) for x, y in fruit)
        + _planter(54, 47, 30)
        + at(62, 44, _flower("#ff7eb0"))
        + at(76, 44, _flower("#fff4e0"), scale=1.15)
        + _planter(21, 72, 58)
        + at(32, 71, cabbage)
        + at(68, 71, cabbage)
        + at(50, 70, _flower("#ffb030"), scale=1.1)
    )


def bedroom() -> str:
    patches = (
        fill(box(23 + 9 * x, 47 + 9 * y, 9, 9), "#ffd9a0", 0.75)
        for x in range(4)
        for y in range(3)
        if (x + y) % 2
    )
    return (
        shape(oval(66, 71, 19, 11), "#4a78c8")
        + line(oval(66, 71, 14, 7.5), 1.6, "#ffe2a0")
        + shape("M21 42V22Q41 8 61 22V42z", WOOD)
        + line("M27 25Q41 15 55 25", 1.2, DARK_WOOD)
        + shape(box(22, 31, 38, 44, 3), "#f6f0e4")
        + shape(box(28, 28, 26, 13, 6), "#fff")
        + shape(box(21, 44, 40, 31, 3), "#d8404c")
        + "".join(patches)
        + shape(box(20.5, 42, 41, 6, 2.5), "#fff0dc")
        + shape(box(20, 70, 42, 11, 2), WOOD)
        + rod("M20 68V82M62 68V82M20 19V40M62 19V40", 3.4, DARK_WOOD)
        + shape(box(67, 40, 17, 13, 1), WOOD)
        + shape(box(66, 34, 19, 8, 1.5), PALE_WOOD)
        + disc(75.5, 47.5, 1.2, BRASS)
        + at(75.5, 38, lantern(), scale=1.15)
    )


def storeroom() -> str:
    jars = ((56, "#78d0e8"), (65, "#f08050"), (74, "#a0dc60"))
    sack = shape("M-4-17Q-13-8-10-1Q0 3 10-1Q13-8 4-17L6-22Q0-20-6-22z", "#e6cf9c") + rod(
        "M-4-17H4", 1, "#c04030"
    )
    return (
        shape(box(49, 15, 35, 37, 1.5), DARK_WOOD)
        + "".join(shape(box(x - 2, 21, 7, 10, 2.5), colour, 0.7) for x, colour in jars)
        + "".join(
            shape(box(54 + 5 * n, 37, 5, 11), ("#c84848", "#4878c0", BRASS)[n % 3], 0.7) for n in range(5)
        )
        + rod("M49 32H84M49 49H84", 2.2, PALE_WOOD)
        + at(31, 62, crate(), scale=1.1)
        + at(32, 37, crate(), scale=0.8)
        + at(72, 79, barrel(), scale=1.2)
        + at(50, 82, sack, scale=1.05)
        + at(27, 82, lantern(), scale=1.1)
    )


def workshop() -> str:
    anvil = "M-20-22H15V-15Q6-14 6-8L12-2V0H-10V-2L-4-8Q-4-14-9-15Q-17-16-20-22z"
    bricks = "M52 28H82M50 37H58M76 37H84M50 46H55M79 46H84M62 20V28M72 20V28M67 28V32"
    return (
        rod("M19 38V52M45 38V52", 3, DARK_WOOD)
        + shape(box(17, 15, 30, 20, 1.5), DARK_WOOD)
        + rod("M26 33V20M39 33V21", 1.6, PALE_WOOD)
        + shape("M18 23Q26 14 34 23Q26 19 18 23z", "#dfe8f5", 0.7)
        + shape(box(34.5, 18, 9, 5, 1), "#dfe8f5", 0.7)
        + shape(box(15, 35, 34, 8, 1.5), PALE_WOOD)
        + shape("M49 56V34L58 19V12H76V19L85 34V56z", "#a8594a")
        + line(bricks, 0.7, "#5c2a28")
        + shape("M56 56V44Q67 26 78 44V56z", "#401008")
        + halo(67, 51, 13, "#ff8020", 0.95)
        + fill("M58 55Q57 47 62 43Q63 47 65 47Q64 41 69 37Q70 45 73 46L75 43Q78 50 76 55z", "#ffa828")
        + fill("M63 55Q62 50 67 45Q73 51 71 55z", "#fff4b0")
        + shape("M30 72V81Q43 87 56 81V72z", WOOD)
        + shape(oval(43, 72, 13, 4), PALE_WOOD)
        + at(42, 73, shape(anvil, "#66748f"), fill("M-17-21.2H14V-19H-15z", "#dfe8f5"))
        + halo(45, 49, 4, "#ffb040", 1)
        + rod("M39 49.5H51", 1.8, "#ffb040")
        + at(72, 78, rod("M0 4V-12", 2, PALE_WOOD), shape(box(-6, -17, 12, 7, 1.2), IRON), turn=35)
    )


def _column(height: float, colour: str = _MARBLE) -> str:
    return (
        shape(box(-4.5, -height, 9, height), colour)
        + line(f"M-1.5-3V{3 - height}M1.8-3V{3 - height}", 0.6, INK, 0.35)
        + shape(box(-6.5, -3, 13, 4.5, 1), colour)
        + shape(box(-6.5, -height - 3, 13, 4.5, 1), colour)
    )


def crystal_hall() -> str:
    pillars = (
        at(x, 56, _column(25, "#d8d0f0"), at(0, -28, cluster("#70dcff"), scale=0.38)) for x in (21, 79)
    )
    return (
        "".join(pillars)
        + shape("M20 68V73Q50 95 80 73V68z", "#6c58a8")
        + shape(oval(50, 68, 30, 13), "#b8a8e8")
        + line(oval(50, 68, 25, 10), 1.2, BRASS)
        + shape("M35 62V67Q50 77 65 67V62z", "#c89028")
        + shape(oval(50, 62, 15, 6), BRASS)
        + at(50, 62, cluster("#c070ff"), scale=1.4)
        + sparkle(38, 24, 5)
        + sparkle(64, 34, 4)
    )


def supply_crate() -> str:
    beads = ((36, 44, 1), (64, 43, 1), (50, 38, 1.2), (42, 22, 0.75), (63, 20, 0.6), (82, 79, 0.8))
    placed = [at(x, y, token(), scale=size, turn=x * 3 % 40 - 20) for x, y, size in beads]
    return (
        shape("M24 48L28 34H72L76 48z", "#402414")
        + halo(50, 36, 25, "#70f0ff", 0.85)
        + "".join(placed[:-1])
        + shape(box(23, 47, 54, 37, 2), WOOD)
        + shape(box(29, 53, 42, 25), DARK_WOOD, 0.8)
        + rod("M31 75L69 56M31 56L69 75", 4.5, WOOD)
        + "".join(shape(box(x, y, 9, 9, 1.5), IRON, 0.8) for x in (22, 69) for y in (46, 76))
        + placed[-1]
        + sparkle(26, 28, 5)
        + sparkle(76, 28, 4)
    )


def survey() -> str:
    needle = fill("M0-10L3 0H-3z", "#e04040") + fill("M0 10L3 0H-3z", "#405070")
    return (
        shape("M12 26L37 19L62 26L87 19V72L62 79L37 72L12 79z", "#f2dfae")
        + fill("M37 19L62 26V79L37 72z", "#805020", 0.16)
        + line("M18 38Q26 28 34 35T52 36M66 34Q74 42 82 34M44 66Q50 60 57 68", 0.8, "#a07840")
        + fill(oval(27, 47, 7, 4.5), "#68b8d8")
        + '<path d="M20 68Q34 66 40 55T66 45" fill="none" stroke="#b83028" stroke-width="1.8" '
        'stroke-dasharray="2.5 3.5"/>'
        + line("M69 40L77 48M77 40L69 48", 2.6, "#b83028")
        + at(70, 72, shape(oval(0, 0, 15), BRASS), shape(oval(0, 0, 11.5), "#fffaf0", 0.7))
        + at(70, 72, needle, disc(0, 0, 1.6, INK), turn=35)
        + at(17, 86, lantern(), scale=1.5)
    )


def siphon() -> str:
    flask = "M-5-38V-27Q-17-22-17-12Q-17 0 0 0T17-12Q17-22 5-27V-38z"

    def vessel(liquid: str) -> str:
        rim = shape(box(-7, -41, 14, 5, 1.5), BRASS)
        return fill(flask, "#d0f4ff", 0.3) + liquid + line(flask, 1.2, "#e8fcff") + rim

    low = fill("M-14-5Q0-8 14-5Q10 0 0 0T-14-5z", "#30c8e8")
    full = fill("M-14-20Q0-23 14-20Q17-16 17-12Q17 0 0 0T-17-12Q-17-16-14-20z", "#30c8e8")
    return (
        halo(70, 68, 22, "#70f0ff", 0.85)
        + rod("M25 72V32Q25 14 47 14T70 30V40", 5, "#d8803c")
        + at(25, 82, vessel(low), scale=0.9)
        + at(70, 85, vessel(full), scale=1.2)
        + at(70, 72, token(), scale=0.95)
        + at(47, 14, halo(0, 0, 10, "#70f0ff"), token(), scale=0.8, turn=20)
        + sparkle(88, 48, 4)
    )


def sabotage() -> str:
    sticks = (
        shape(box(x, -24 + abs(x + 6) / 4, 12, 50, 3), "#e0382c")
        + line(f"M{x + 3} -18V20", 1.3, "#fff", 0.35)
        for x in (-17, 5, -6)
    )
    bands = "".join(shape(box(-18.5, y, 37, 5.5, 1.5), "#40343c") for y in (-11, 12))
    return (
        at(42, 58, rod("M0-24Q-2-40 10-42T24-46", 1.5, "#e8d8b0"), *sticks, bands, turn=20)
        + halo(80, 23, 12, "#ffb030", 1)
        + at(80, 23, sparkle(0, 0, 10), turn=45)
        + sparkle(80, 23, 15)
        + sparkle(91, 38, 3)
        + sparkle(66, 10, 3)
    )


def lake() -> str:
    """What floats on it. The water is the cave's own."""
    boat = shape("M-17-5Q0-1 17-7Q13 6 0 6T-17-5z", WOOD) + shape("M-17-5Q0-13 17-7Q0 2-17-5z", DARK_WOOD)
    return line(oval(52, 58, 21, 6), 0.9, "#fff", 0.6) + at(52, 54, boat, at(3, -4, lantern(), scale=0.9))


def geode() -> str:
    points = (
        shape(f"M-5.5 27L0 {14 - n * 7 % 5}L5.5 27z", ("#e0a8ff", "#a858f0")[n % 2], 0.5) for n in range(16)
    )
    teeth = (at(50, 50, point, turn=n * 22.5) for n, point in enumerate(points))
    return (
        shape("M14 40L28 17L54 11L79 22L89 48L80 76L53 89L25 80L12 60z", "#7c7488", 1.4)
        + shape(oval(50, 50, 32), "#f0e4ff")
        + shape(oval(50, 50, 28), "#38106c")
        + halo(50, 50, 13, "#ff90f0", 1)
        + "".join(teeth)
        + sparkle(50, 50, 10)
        + sparkle(70, 28, 6)
    )


def fossil() -> str:
    def place(turn: float, share: float = 1) -> tuple[float, float]:
        radius = 36 * 0.895 ** (14 - turn) * share
        return 48 + radius * cos(turn), 46 + radius * sin(turn)

    turns = [14 - step * 0.36 for step in range(44)]
    chambers = (
        shape(
            through([place(a), place(a - 0.18, 1.05), place(a - 0.36), place(a - 0.36, 0.5), place(a, 0.5)])
            + "z",
            colour,
            0.8,
        )
        for a, colour in zip(turns, ("#fff0cc", "#e8c488") * 22, strict=True)
    )
    return shape("M10 34L30 12L72 13L90 36L87 76L62 90L22 86L9 64z", "#94704c", 1.4) + "".join(chambers)


def ruin() -> str:
    return (
        shape(box(13, 74, 74, 12, 2), "#b8b098")
        + shape(box(18, 64, 64, 13, 2), _MARBLE)
        + halo(44, 50, 12, "#ffe090", 0.8)
        + at(28, 68, _column(36))
        + at(54, 68, _column(36))
        + at(75, 68, _column(17))
        + shape("M17 30V23L47 8L62 16L57 20L65 24V30z", _MARBLE)
        + line("M20 24H56", 0.8, INK, 0.5)
        + shape(oval(45, 18, 3), BRASS, 0.6)
        + line("M24 30Q33 38 25 46T29 62", 2.2, "#4ca848")
        + "".join(
            shape(oval(x, y, 3, 2), "#68c858", 0.5) for x, y in ((31, 36), (23, 47), (30, 56), (80, 76))
        )
    )


def mushrooms() -> str:
    caps = ((33, 60, 1.35, "#30d8b0"), (68, 64, 1.15, "#ff6890"), (50, 84, 0.95, "#ffa838"))
    small = ((23, 80, 0.5, "#ff6890"), (76, 83, 0.5, "#30d8b0"))
    return "".join(at(x, y, toadstool(colour), scale=size) for x, y, size, colour in (*caps, *small))


def shaft() -> str:
    rungs = "".join(f"M43 {y}H57" for y in range(34, 66, 7))
    spokes = "M43 17H57M50 10V24M45 12L55 22M55 12L45 22"
    return (
        shape(oval(50, 58, 25, 19), PALE_WOOD)
        + shape(oval(50, 58, 19, 13.5), "#140c18")
        + halo(50, 56, 9, "#ffd060", 0.6)
        + rod(rungs, 1.4, PALE_WOOD)
        + rod("M43 28V68M57 28V68", 1.8, WOOD)
        + rod("M23 60L33 22M77 60L67 22M28 23H72", 4, DARK_WOOD)
        + rod(spokes, 0.8, IRON)
        + rod(oval(50, 17, 8), 2, IRON)
    )


def railway(sides: str) -> str:
    """For a tunnel's card: a track through it, and a cart."""
    tracks = {"EW": ["M0 52H100"], "ES": ["M100 52H72Q50 52 50 74V100"], "NS": ["M50 0V100"]}
    tracks |= {"ESW": tracks["EW"] + tracks["ES"], "NESW": tracks["EW"] + tracks["NS"]}
    path = "".join(tracks[sides])
    stroke = f'<path d="{path}" fill="none" stroke-linecap="butt" stroke='
    between = (
        f'<mask id="rails">{stroke}"#fff" stroke-width="14.5"/>{stroke}"#000" stroke-width="10"/></mask>'
    )
    cart = (
        "".join(shape(oval(x, y, 5), "#9a90a8") for x, y in ((-7, -19), (7, -19), (0, -22)))
        + shape("M-14-19H14L11-3H-11z", "#5c7c9c")
        + shape(box(-15.5, -20, 31, 4, 1.5), IRON)
        + "".join(shape(oval(x, -2, 4), "#403848") + disc(x, -2, 1.3, BRASS) for x in (-7, 7))
    )
    return (
        f'{stroke}"{DARK_WOOD}" stroke-width="19" stroke-dasharray="3 7" opacity=".8"/>'
        + f'{between}<path d="{box(0, 0, 100, 100)}" fill="#485068" mask="url(#rails)"/>'
        + at(76 if sides == "ES" else 50, 55, cart)
        + at(17, 90, lantern(), scale=1.2)
    )


#: Each drawing, and the colour of its light.
ROOMS: dict[str, tuple[Callable[[], str], str]] = {
    "garden": (garden, "#8fe060"),
    "bedroom": (bedroom, "#ff9a80"),
    "storeroom": (storeroom, "#f0c060"),
    "workshop": (workshop, "#ff8038"),
    "crystal-hall": (crystal_hall, "#b880ff"),
}
SPECIALS: dict[str, tuple[Callable[[], str], str]] = {
    "supply-crate": (supply_crate, "#40c8e0"),
    "survey": (survey, "#6890ff"),
    "siphon": (siphon, "#40d8b0"),
    "sabotage": (sabotage, "#ff5868"),
}
LANDMARKS: dict[str, tuple[Callable[[], str], str]] = {
    "lake": (lake, "#58b7ff"),
    "geode": (geode, "#c080ff"),
    "fossil": (fossil, "#ffd898"),
    "ruin": (ruin, "#d8e8b0"),
    "mushrooms": (mushrooms, "#40e0c0"),
}
