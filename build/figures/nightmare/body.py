"""Draws the nightmare in a posture."""

import math
from random import Random

from painting.svg import Point, disc, fill, limb, line, moved, tendril

from figures.nightmare.postures import Posture
from figures.sketch import gradient_stops, halo
from figures.timing import wave

_HIDE, _FAR_HIDE, DARK = "#0b0616", "#07030f", "#040208"
VIOLET, FIRE, WHITE_HOT = "#8a34f0", "#d24fff", "#fff0ff"


def _relief(name: str, depth: float) -> str:
    """A filter that rounds a flat shape: lit from above, and from the pool below, in a dark outline."""

    def lit(result: str, x: float, y: float, blur: float, colour: str, opacity: float) -> str:
        return (
            f'<feOffset in="SourceAlpha" dx="{x}" dy="{y}"/>'
            + (f'<feGaussianBlur stdDeviation="{blur}"/>' if blur else "")
            + '<feComposite in="SourceAlpha" operator="out" result="rim"/>'
            f'<feFlood flood-color="{colour}" flood-opacity="{opacity}"/>'
            f'<feComposite in2="rim" operator="in" result="{result}"/>'
        )

    lights = lit("top", depth * 0.5, depth, depth * 0.6, "#3c2478", 0.55)
    lights += lit("under", -0.8, -0.2, 0, "#a87a6a", 0.55) + lit("edge", 0.5, 0.7, 0, "#9a5cf0", 0.8)
    nodes = "".join(f'<feMergeNode in="{layer}"/>' for layer in ("SourceGraphic", "top", "under", "edge"))
    shadow = f'<feDropShadow dx="0" dy="0.6" stdDeviation="1.3" flood-color="{DARK}"/>'
    return f'<filter id="{name}">{lights}<feMerge>{nodes}</feMerge>{shadow}</filter>'


_BONE = gradient_stops([(0, "#b5a2b0", 1), (0.4, "#7c6a8c", 1), (0.8, "#3e3058", 1), (1, "#241a3a", 1)])
_MAW = gradient_stops([(0, FIRE, 1), (0.4, "#5a1490", 1), (1, DARK, 1)])
PAINTS = (
    _relief("bulk", 6) + _relief("thin", 2.2)
    + f'<radialGradient id="bone" cx=".66" cy=".25" r=".8">{_BONE}</radialGradient>'
    + f'<radialGradient id="maw">{_MAW}</radialGradient>'
)  # fmt: skip


def filtered(name: str, *parts: str) -> str:
    return f'<g filter="url(#{name})">{"".join(parts)}</g>'


def draw_creature(posture: Posture, share: float, stride: bool) -> str:
    x, y = posture.body_x, posture.body_y + posture.sunk
    legs = ""
    for side in (-1, 1):
        step = wave(share, 0.25 + side / 4) * stride
        foot = (side * 54 - 2 + 7 * step, posture.sunk - 8 - 7 * max(step, 0))
        knee = (x + side * 45 + 4 * step, y - 26 + 3 * wave(share, side / 5))
        legs += limb([(x + side * 12, y), knee], [11, 5.5], _FAR_HIDE)
        legs += tendril(knee, (knee[0] + side * 20, knee[1] + 20), foot, 7, _FAR_HIDE)
        legs += tendril(knee, (knee[0], knee[1] - 7), (knee[0] - side * 3, knee[1] - 13), 5, _FAR_HIDE)
    arms = _arm((x - 19, y - 3), (posture.left_x, posture.left_y), -1, posture.claws, share)
    arms += _arm((x + 24, y - 4), (posture.right_x, posture.right_y), 1, posture.claws, share)
    return (
        _mist(share, x, y)
        + filtered("thin", legs)
        + moved(f"translate({x} {y})", _shroud(posture, share))
        + arms
        + moved(head_place(posture), _head(posture))
        + _embers(share, x, y)
    )


def head_place(posture: Posture) -> str:
    place = f"translate({posture.head_x} {posture.head_y + posture.sunk})"
    return f"{place} rotate({posture.tilt}) scale({posture.head_size * 0.9})"


def _mist(share: float, x: float, y: float) -> str:
    """Without it, a black creature would be lost in the dark."""
    puffs = (
        halo(
            x + across + 4 * wave(share, across / 70),
            y + down + 3 * wave(share, down / 50),
            size,
            VIOLET,
            0.5,
        )
        for across, down, size in ((-20, -12, 44), (20, -16, 44), (-24, 34, 40), (26, 36, 40), (0, 14, 60))
    )
    return "".join(puffs)


def _shroud(posture: Posture, share: float) -> str:
    random, drop = Random(5), -posture.body_y
    mane = ["", ""]
    for lock in range(15):
        around = math.radians(-200 + lock * 15.7)
        out, up = math.cos(around), math.sin(around)
        length, flick = random.uniform(20, 31) * posture.bristle, 5 * wave(share, lock * 0.29)
        root = (out * 21, up * 19 - 2)
        bend = (root[0] + out * length * 0.75 - flick, root[1] + up * length * 0.4)
        tip = (root[0] + out * length * 0.65 + flick, root[1] + up * length * 0.75 - 9)
        mane[lock % 2] += tendril(root, bend, tip, 15, (_FAR_HIDE, _HIDE)[lock % 2])
    rags = ["", ""]
    for rag in range(9):
        x, drift = rag * 4.6 - 18, 7 * wave(share, rag * 0.23)
        tip = (x * 1.5 - posture.body_x - drift, drop + random.uniform(-2, 6))
        rags[rag % 2] += tendril(
            (x, 8), (x * -0.15 + drift, drop * 0.68), tip, 19, (_FAR_HIDE, _HIDE)[rag % 2]
        )
    bulk = fill("M-30-2Q-28-26 0-27Q30-26 32-2Q26 18 2 30Q-24 18-30-2z", _HIDE)
    ribs = halo(3, 20, 18, VIOLET, 0.3 + 0.12 * wave(2 * share))
    for rib in range(4):
        for side in (-1, 1):
            y, reach = 12 + rib * 5.5, side * (19 - rib * 3.6)
            ribs += tendril(
                (3 + side * 2, y + 3), (3 + reach * 0.7, y + 3), (3 + reach, y - 5), 2.2, "#8a5cb8"
            )
    return filtered("thin", mane[0], rags[0]) + filtered("bulk", mane[1], rags[1], bulk) + ribs


def _arm(shoulder: Point, wrist: Point, side: int, claws: float, share: float) -> str:
    (x, y), (to_x, to_y) = shoulder, wrist
    # The elbow stands above a hand that is on the ground, and hangs below one that is raised.
    elbow = ((x + to_x) / 2 + side * (14 + 6 * claws), (y + to_y) / 2 - 30 + 46 * claws)
    upper = (x + (elbow[0] - x) * 0.4, y + (elbow[1] - y) * 0.4 - 4)
    fore = [
        (elbow[0] + (to_x - elbow[0]) * at + side * bow, elbow[1] + (to_y - elbow[1]) * at)
        for at, bow in ((0.25, 3), (0.55, 3.2), (0.8, 1.6))
    ]
    arm = limb([shoulder, upper, elbow, *fore, wrist], [15, 12, 6, 10, 7, 4.6, 4.4], _HIDE)
    for at in fore[:2]:
        arm += tendril(
            at, (at[0] + side * 7, at[1] - 1), (at[0] + side * 11, at[1] - 9 + 16 * claws), 6, _HIDE
        )
    arm += disc(*elbow, 4.8, _HIDE) + disc(*wrist, 5, _HIDE)
    arm += tendril(
        elbow,
        (elbow[0] + side * 6, elbow[1] - 3),
        (elbow[0] + side * 9, elbow[1] - 14 + 24 * claws),
        6,
        _HIDE,
    )
    fingers = talons = ""
    for finger, spread in enumerate((-62, -22, 18, 58)):
        turn = spread + 5 * wave(share, finger * 0.2) - 165 * claws - 8
        hand = f"translate({to_x} {to_y}) scale({side} 1) rotate({turn})"
        curl = spread / 16 * (1 - claws) - 5 * claws
        fingers += moved(hand, limb([(0, 0), (0, 10)], [4.4, 3.4], _HIDE))
        talons += moved(hand, *(
            tendril((0, 10), (0, 16), (curl, 20 + 4 * claws + more), 3.4 + more, colour)
            for more, colour in ((1.4, DARK), (0, "#a898b4"))
        ))  # fmt: skip
    return filtered("thin", arm, fingers) + talons


def both(half: str) -> str:
    """With its mirror image, narrowed so that the face turns a little to the right."""
    return moved("scale(.9 1)", half) + moved("scale(-1.06 1)", half)


def _head(posture: Posture) -> str:
    gape = 3 + posture.jaw * 17

    def antler(more: float, colour: str) -> str:
        return (
            tendril((10, -14), (33, -20), (24, -50 - more), 8.5 + more, colour)
            + tendril((21, -22), (34, -22), (39, -35 - more), 4.6 + more, colour)
            + tendril((21, -25), (14, -30), (13, -40 - more), 3.8 + more, colour)
        )

    antlers = antler(2, DARK) + antler(0, "#3a2c54") + moved("translate(-.4 -.7)", antler(-2.2, "#9484a8"))
    throat = f"M-16 6H14Q13 {10 + gape} 0 {15 + gape}Q-14 {10 + gape}-16 6z"
    maw = line(throat, 2, DARK) + fill(throat, "url(#maw)")
    chin = "M-15-6L-12-1L-10-7L-7.5 1L-5-4.5L-2.6 2.4L0-3"
    chin += "L2.4 2.4L4.6-4.5L6.8 1L9-7L11-1L13.5-6Q12 6 0 12Q-13 6-15-6z"
    jaw = moved(f"translate(0 {12 + gape})", _boned(chin))
    half = "L2.2 13L5 19.5L7 11.5L10.5 19L12 8.5L15 13L16 5L22-1L18.5-5Q20-19 8-22L0-25"
    mask = _boned(
        "M0 18" + half + "L-9-22Q-23-19-21-5L-25-1L-18 5L-17 13L-13.5 8.5L-12 19L-8 11.5L-5.6 19.5L-2.5 13z"
    )
    sockets = fill("M1.6 1.6Q6-8 19.5-12.5Q20 2 12 4.5L10.5 10L9 4.8Q4 4.5 1.6 1.6z", DARK) + fill(
        "M2.5-9Q5-16 12-17.5Q11-11 2.5-9z", DARK
    )
    sockets += fill("M.8 5L3 9.5L.8 8.6z", DARK) + line(
        "M11 3l-1 3l1.4 2.5M20-1.5Q17 4 12 5.5", 0.7, "#1e1434"
    )
    crack = line("M-1-24l2 4l-2.4 3.4l1.4 4", 0.7, "#1e1434")
    return (
        both(antlers)
        + maw
        + halo(0, 12 + gape / 2, 6 + gape, FIRE, 0.5 * posture.jaw)
        + jaw
        + mask
        + crack
        + both(sockets + burning_eyes(posture.eyes))
    )


def _boned(path: str) -> str:
    return line(path, 2.2, DARK) + fill(path, "url(#bone)")


def burning_eyes(glare: float) -> str:
    """Those of one side."""
    eyes = fill("M4.8 .4Q8-5.6 16.4-8.2Q15.6 1.8 4.8 .4z", FIRE) + fill(
        "M5-10.8Q6.6-14.4 10.4-15.8Q9-12 5-10.8z", "#e08cff"
    )
    core = fill("M5.8 0Q8.8-5 15.6-7.4Q14.6 1 5.8 0z", WHITE_HOT)
    flare = (
        tendril((14, -6), (20, -8), (16 + 16 * glare, -8 - 6 * glare), 2.6, WHITE_HOT) if glare > 1.2 else ""
    )
    return halo(11, -3, 7 * glare, FIRE, 0.35) + eyes + core + flare


def _embers(share: float, x: float, y: float) -> str:
    random, embers = Random(9), ""
    for _ in range(9):
        age, across = (share + random.random()) % 1, random.uniform(-48, 48)
        size, rise = math.sin(age * math.pi), y + random.uniform(0, 30) - 46 * age
        embers += halo(x + across, rise, 4 * size, FIRE, 0.7) + disc(x + across, rise, 0.7 * size, "#e08cff")
    return embers
