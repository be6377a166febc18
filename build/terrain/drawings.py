"""SVG for the things that are not stone, in a tile 100 units across."""

import math

from terrain import solids
from terrain.fields import Random

INK = "#2a1a14"


def _line(path: str, colour: str, width: float, extra: str = "") -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {extra}/>'


def _shape(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{INK}" stroke-width=".45"/>'


def _oval(x: float, y: float, across: float, down: float, colour: str, extra: str = "") -> str:
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{across}" ry="{down}" fill="{colour}" {extra}/>'


def _placed(x: float, y: float, body: str, turn: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale:.2f})">{body}</g>'


def _cord(path: str, width: float = 1.7) -> str:
    twist = 'stroke-dasharray="1 1.7" stroke-linecap="butt"'
    return (
        _line(path, INK, width + 0.9)
        + _line(path, "#e8452f", width)
        + _line(path, "#ffe2a0", width, twist)
        + _placed(-0.25, -0.3, _line(path, "#fff", width * 0.25, 'opacity=".35"'))
    )


def camp() -> str:
    tent = (
        _line("M-7-11-17 5M9-13 18 0", "#e8dcc0", 0.35)
        + _shape("M-6-10 8-13 16 2 3 8Z", "#d9622b")
        + _line("M-1-11 7.5 6M4-12 12 4", "#a8431c", 0.4)
        + _shape("M-6-10Q-8-1-14 6L3 8Q-3 0-6-10Z", "#ffa040")
        + _shape("M-6-6Q-7 2-9.5 6.5L-1 7.5Q-5 2-6-6Z", "#4a2014")
        + _oval(-5.5, 5, 2, 1.6, "#ffd27a", 'opacity=".8"')
        + _line("M-6-10 8-13", "#ffd9a0", 0.7)
    )
    pack = (
        _shape("M-4.5 4Q-6-5-2-6H2Q6-5 4.5 4Q0 5.5-4.5 4Z", "#2f8c84")
        + _shape("M-4.4-2Q-4-6.4 0-6.4T4.4-2Q0 0-4.4-2Z", "#48b4a4")
        + _shape("M-2.6 1H2.6V4H-2.6Z", "#236c68")
        + _line("M-2-5.5V0M2-5.5V0", "#f0cc80", 0.7)
        + _shape("M-5-9H5Q7-7.4 5-5.8H-5Q-7-7.4-5-9Z", "#e0b040")
        + _line("M-3-9V-5.8M3-9V-5.8", INK, 0.5)
    )
    lantern = (
        _line("M-2-5Q0-10 2-5", INK, 0.6)
        + _shape("M-2-4Q-3.6-1-2 2H2Q3.6-1 2-4Z", "#ffe890")
        + _oval(0, -0.8, 1, 1.7, "#fff")
        + _shape("M-2.6-4-1-6H1L2.6-4ZM-2.4 2H2.4L3 3.8H-3Z", "#b03828")
    )
    coil = "".join(
        _cord(
            f"M{x - size} {y}a{size} {size * 0.66} 0 1 0 {2 * size} 0"
            f"a{size} {size * 0.66} 0 1 0 {-2 * size} 0"
        )
        for x, y, size in ((50, 54, 11), (49, 53, 8.4), (51.5, 52, 10), (50, 51, 7), (49, 50, 9))
    )
    tail = _cord("M41 51C36 44 43 38 36 35S27 38 26 31") + _line(
        "M26 31l-2-3M26 31v-3.6M26 31l2-3", "#ffe2a0", 0.6
    )
    return (
        coil
        + tail
        + _placed(73, 28, tent, 0, 1.05)
        + _placed(74, 71, pack, 8)
        + _placed(25, 68, lantern, 0, 1.15)
    )


def rope_across(east: int, south: int) -> str:
    """A knotted rope, pegged in the chamber and at the mouth of the passage."""
    peg = _oval(0, 0.4, 2.6, 1.7, "#3a3030") + _shape("M-1 .5V-3H1V.5Z", "#9aa6b8")
    peg += _oval(0, -3.2, 2, 1.3, "#e8eef8", f'stroke="{INK}" stroke-width=".45"')

    def point(share: float) -> tuple[float, float]:
        along, sag = -2 + 47 * share, 14 * share * (1 - share)
        return 50 + east * along + sag * abs(south) * 0.6, 50 + south * along + sag * abs(east)

    path = "M" + " ".join("{:.2f} {:.2f}".format(*point(step / 20)) for step in range(21))
    outline = f'stroke="{INK}" stroke-width=".5"'
    knots = "".join(_oval(*point(step / 5), 3.6, 3.4, "#ffd890", outline) for step in range(1, 5))
    return _cord(path, 4.2) + knots + _placed(*point(0), peg) + _placed(*point(1), peg)


def bones() -> str:
    path = "M-4 0H4M-4.6-.7-4 0-4.6.7M4.6-.7 4 0 4.6.7"
    bone = _line(path, "#1c1028", 2) + _line(path, "#e4dccc", 1.2)
    places = ((27, 70, 35, 1), (29, 72, -40, 0.85), (75, 33, 60, 0.9), (70, 76, -20, 0.7))
    return "".join(_placed(x, y, bone, turn, scale) for x, y, turn, scale in places)


def _timber(x: float, y: float, length: float, turn: float, width: float = 6) -> str:
    """A squared baulk with a splintered end, lying along its own x."""
    half, edge = length / 2, width / 2
    outline = f"M{-half} {-edge}H{half}l-1.6 {edge * 0.7} 2 {edge * 0.5}-1.2 {edge * 0.8}H{-half}Z"
    grain = f"M{2 - half} -.4h{half * 0.9}m3 .7h{half * 0.6}M{5 - half} 1.2h{half * 0.5}"
    body = (
        _line(outline, INK, 1.4)
        + _shape(outline, "#c08040")
        + _line(f"M{0.8 - half} {0.8 - edge}H{half - 2}", "#f0c080", 1.1)
        + _line(f"M{0.8 - half} {edge - 0.8}H{half - 2}", "#70401c", 1.2)
        + _line(grain, "#80481c", 0.4)
    )
    return _placed(x, y, body, turn)


def props() -> str:
    """Pit props, whose lintel has cracked under the roof."""
    posts = _timber(23, 39, 42, -87) + _timber(77, 39, 42, -94)
    braces = _timber(30, 28, 19, -42, 4) + _timber(70, 28, 19, -138, 4)
    lintel = _timber(32.5, 19.5, 35, 9, 7) + _timber(67.5, 19.5, 35, 171, 7)
    nails = "".join(_oval(x, 18, 1, 1, "#38302c") for x in (24, 76))
    return braces + posts + lintel + nails


def broken_props() -> str:
    return _timber(31, 33, 34, -128) + _timber(69, 37, 32, -42) + _timber(62, 68, 30, 22)


def sky() -> str:
    return (
        '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#48a8f8"/>'
        '<stop offset=".55" stop-color="#c8ecff"/><stop offset=".8" stop-color="#fffbe0"/></linearGradient>'
        + _oval(75.5, 23, 15.5, 15, "url(#sky)")
        + _oval(80, 19, 6, 6, "#fffbe0", 'opacity=".5"')
        + _oval(80, 19, 3.8, 3.8, "#fffef4")
        + _line("M66 19H72M68 17.4H70", "#fff", 2.2)
        + '<path d="M61 27Q68 21 76 27T90 26L86 34H64Z" fill="#8cd060"/>'
    )


def _frond(random: Random) -> str:
    green = random.choice(["#3f9a3c", "#62b840", "#2c7c3c", "#8cd04c"])
    leaves = "".join(
        _placed(step * step * 0.05, -step * 1.4, _oval(1.3, 0, 1.5, 0.6, green), turn, 1.3 - step * 0.14)
        for step in range(1, 8)
        for turn in (-25, 205)
    )
    return leaves + _line("M0 0Q0-6 2.6-10.5", "#bce070", 0.3)


def greenery(random: Random) -> str:
    parts = []
    for x, y in solids.scatter(random, 34, 0.12, 0.33):
        if x - y < 0.02 or y > 0.16:
            petal = random.choice(["#fff", "#ffe45c", "#ffa8c8"])
            flower = "".join(_placed(0, 0, _oval(0.8, 0, 0.65, 0.5, petal), 72 * turn) for turn in range(5))
            parts.append(_placed(50 + x * 100, 50 + y * 100, flower + _oval(0, 0, 0.45, 0.45, "#f09820")))
    for x, y in ((24, 33), (31, 25), (21, 74), (29, 81), (73, 80), (81, 72), (86, 41), (55, 27)):
        for tilt in (-75, 70, -40, 35, -5):
            parts.append(_placed(x, y, _frond(random), tilt + random.normal(0, 8), random.uniform(0.7, 1)))
    for _ in range(70):
        turn, reach = random.uniform(-0.4, 3.4), random.uniform(14, 19)
        leaf = _oval(0, 0, 1.5, 0.85, random.choice(["#3f9a3c", "#78c848", "#a8dc58"]))
        parts.append(
            _placed(75.5 + math.cos(turn) * reach, 23 - math.sin(turn) * reach, leaf, random.uniform(0, 180))
        )
    return "".join(parts)


def arrow() -> str:
    """Two chevrons in chalk, pointing east."""
    path = "M20 24Q32 38 44 50 31 61 21 77M52 22Q65 38 80 50 64 62 51 78"
    return (
        _line(path, "#0c2434", 21, 'opacity=".8"')
        + _line(path, "#f0fcff", 12)
        + _line(path, "#c4ecf4", 3, 'stroke-dasharray="9 7"')
    )


def tablet() -> str:
    """A whitewashed block of stone, for a die's face."""
    face = "M14 5 80 4 94 15 95 76 84 86 13 87 5 77 6 15Z"
    edge = _line(face, INK, 7) + f'<path d="{face}" fill="#80543c"/>'
    top = f'<path d="{face}" fill="#dcbc94"/>' + _line("M9 17 16 9 79 8", "#fff4dc", 4)
    return _placed(0, 9, edge) + _line(face, INK, 7) + top + _line("M95 40 87 44M34 87 37 80", "#a07858", 2)


def hurdle() -> str:
    """Two striped planks, crossed and staked. It lies between y = 31 and y = 69."""
    stakes = "".join(_oval(x, 50, 6, 15, "#8a5a30", f'stroke="{INK}" stroke-width="3"') for x in (10, 90))
    butt = 'stroke-linecap="butt" stroke-dasharray="13 12"'
    planks = "".join(
        _line(path, INK, 15) + _line(path, "#e8d0a0", 10) + _line(path, "#c83020", 10, butt)
        for path in ("M8 40 92 60", "M8 60 92 40")
    )
    return stakes + planks


def emblem() -> str:
    """A compass rose in a frame, for the back of a tile."""
    gold = "#e0a848"
    frame = f'<rect x="6" y="6" width="88" height="88" rx="5" fill="none" stroke="{gold}" stroke-width=".9"/>'
    ray = '<path d="M0-30 5-5 0 0Z" fill="#a06c28"/><path d="M0-30-5-5 0 0Z" fill="#ffd070"/>'
    rings = _oval(0, 0, 23, 23, "none", f'stroke="{gold}" stroke-width="1.2"')
    rings += _oval(0, 0, 34, 34, "none", f'stroke="{gold}" stroke-width="1.4" stroke-dasharray=".1 4.35"')
    rays = "".join(
        _placed(0, 0, ray, turn, 0.62 if turn % 90 else 1) for turn in (45, 135, 225, 315, 0, 90, 180, 270)
    )
    studs = "".join(_placed(x, y, _shape("M0-3 3 0 0 3-3 0Z", gold)) for x in (14, 86) for y in (14, 86))
    return frame + studs + _placed(50, 50, rings + rays + _oval(0, 0, 2.6, 2.6, "#fff0c0"))
