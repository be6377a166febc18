"""The nightmare: a bone mask under antlers, on a shroud of smoke that walks on long, clawed arms."""

import math
from dataclasses import dataclass, replace
from random import Random

from pictures.svg import Point, disc, fill, limb, line, moved, oval, tendril

from figures.sketch import gradient_stops, halo
from figures.timing import keyed, wave

_HIDE, _FAR_HIDE, _DARK = "#241246", "#160b2e", "#0a0514"
_VIOLET, _FIRE, _WHITE_HOT = "#a24dff", "#ff4fd8", "#ffe9ff"


@dataclass(frozen=True)
class Posture:
    """Places are in hundredths of its height from the ground below it, with y down."""

    body_x: float = -4
    body_y: float = -56
    head_x: float = 9
    head_y: float = -60
    tilt: float = 0
    head_size: float = 1
    jaw: float = 0.15
    eyes: float = 1
    #: How far the mane stands on end.
    bristle: float = 1
    left_x: float = -42
    left_y: float = -8
    right_x: float = 47
    right_y: float = -10
    #: From 0, hands flat on the ground, to 1, claws raised and spread.
    claws: float = 0
    #: How far it is below the ground.
    sunk: float = 0
    pool: float = 1


_REST = Posture()
_ROAR = Posture(
    0, -66, 3, -76, -3, 1.36, 1, 1.5, 1.5, left_x=-58, left_y=-84, right_x=60, right_y=-86, claws=1, pool=1.25
)


def nightmare(pose: str, share: float) -> str:
    """The drawing, with the ground at the origin."""
    posture = _POSTURES[pose](share)
    ground = _pool(posture.pool, share)
    creature = _creature(posture, share, stride=pose == "crawl")
    if posture.sunk > 0:
        above = '<clipPath id="above"><path d="M-100-150H100V0H50A50 8 0 0 1-50 0H-100z"/></clipPath>'
        creature = f'{above}<g clip-path="url(#above)">{creature}</g>'
    if pose == "dissolve":
        return _PAINTS + ground + _dissolving(creature, share) if share < 1 else ""
    extra = ""
    if pose == "emerge":
        extra = _eyes_in_the_pool(share) + _shock((share - 0.52) / 0.4)
    elif pose == "strike":
        extra = _slashes((share - 0.4) / 0.42)
    return _PAINTS + ground + creature + extra


def _lurk(share: float) -> Posture:
    return replace(
        _REST, body_y=-56 - 2.2 * wave(share), head_y=-60 - 3 * wave(share, 0.12), head_x=9 + 3 * wave(share, 0.3),
        tilt=8 * wave(share, 0.4), jaw=0.25 + 0.2 * wave(share, 0.1), eyes=1 + 0.15 * wave(2 * share),
        bristle=1 + 0.08 * wave(share),
    )  # fmt: skip


def _crawl(share: float) -> Posture:
    swing, lift = wave(share), wave(share, -0.25)
    return Posture(
        -4, -50 - 2 * wave(2 * share), 17, -50 - 3 * wave(2 * share, 0.15), -8 + 5 * swing, jaw=0.4,
        left_x=-30 + 17 * swing, left_y=-8 - 15 * max(lift, 0), right_x=48 - 14 * swing, right_y=-10 - 15 * max(-lift, 0),
    )  # fmt: skip


def _emerge(share: float) -> Posture:
    hidden = replace(
        _REST, sunk=145, pool=0.05, left_x=-22, right_x=24, left_y=42, right_y=42, claws=1, jaw=0
    )
    reaching = replace(hidden, sunk=100, pool=1.15, left_x=-34, right_x=36, left_y=-34, right_y=-40)
    heaving = replace(_REST, sunk=32, pool=1.2, jaw=0, tilt=14, bristle=0.6)
    return keyed(
        share, (0, hidden), (0.16, replace(hidden, pool=1)), (0.3, reaching), (0.45, heaving), (0.59, _ROAR),
        (0.8, replace(_ROAR, tilt=5, head_size=1.44)), (1, _lurk(0)),
    )  # fmt: skip


def _strike(share: float) -> Posture:
    reared = replace(
        _ROAR, body_x=-12, head_x=-8, head_size=1, tilt=12, jaw=0.5, right_x=36, right_y=-102, pool=1
    )
    lunged = Posture(
        10, -50, 28, -54, -14, 1.3, 1, 1.5, 1.4, left_x=-8, left_y=-10, right_x=66, right_y=-18, claws=0.2
    )
    return keyed(
        share, (0, _lurk(0)), (0.28, reared), (0.45, lunged), (0.65, replace(lunged, jaw=0.1)), (1, _lurk(0))
    )


def _dissolve(share: float) -> Posture:
    shrieking = replace(_ROAR, head_size=1.05, tilt=18, pool=0.9)
    return keyed(
        share, (0, _lurk(0)), (0.3, shrieking), (1, replace(shrieking, pool=0.02, head_y=-84, body_y=-72))
    )


_POSTURES = {"emerge": _emerge, "lurk": _lurk, "crawl": _crawl, "strike": _strike, "dissolve": _dissolve}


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

    lights = lit("top", depth * 0.5, depth, depth * 0.6, "#7c58d8", 0.75)
    lights += lit("under", -0.8, -1.1, 0, "#e24fe0", 0.7) + lit("edge", 0.6, 0.9, 0, "#d6bcff", 0.9)
    nodes = "".join(f'<feMergeNode in="{layer}"/>' for layer in ("SourceGraphic", "top", "under", "edge"))
    shadow = f'<feDropShadow dx="0" dy="0.6" stdDeviation="1.3" flood-color="{_DARK}"/>'
    return f'<filter id="{name}">{lights}<feMerge>{nodes}</feMerge>{shadow}</filter>'


_BONE = gradient_stops([(0, "#fffaf0", 1), (0.45, "#d9cfe6", 1), (0.8, "#8f78b8", 1), (1, "#54397f", 1)])
_MAW = gradient_stops([(0, _WHITE_HOT, 1), (0.35, _FIRE, 1), (1, "#3a0a50", 1)])
_PAINTS = (
    _relief("bulk", 6) + _relief("thin", 2.2)
    + f'<radialGradient id="bone" cx=".42" cy=".2" r=".8">{_BONE}</radialGradient>'
    + f'<radialGradient id="maw">{_MAW}</radialGradient>'
)  # fmt: skip


def _filtered(name: str, *parts: str) -> str:
    return f'<g filter="url(#{name})">{"".join(parts)}</g>'


def _pool(size: float, share: float) -> str:
    """The darkness that it rises from and drags along."""
    random, ink = Random(2), fill(oval(0, 0, 38, 30), _DARK)
    for curl in range(14):
        flick, reach = 9 * wave(share, curl * 0.37), random.uniform(50, 62)
        ink += moved(f"rotate({curl * 360 / 14})", tendril((26, 0), (44, flick), (reach, -flick), 20, _DARK))
    rim = f'<g stroke="#c85cf0" stroke-width="3" opacity=".75">{ink}</g>'
    return moved(f"scale({size} {size * 0.24})", halo(0, 0, 72, _VIOLET), rim, ink)


def _creature(posture: Posture, share: float, stride: bool) -> str:
    x, y = posture.body_x, posture.body_y + posture.sunk
    head = f"translate({posture.head_x} {posture.head_y + posture.sunk}) rotate({posture.tilt})"
    legs = ""
    for side in (-1, 1):
        step = wave(share, 0.25 + side / 4) * stride
        foot = (side * 58 - 4 + 7 * step, posture.sunk - 8 - 7 * max(step, 0))
        knee = (x + side * 45 + 4 * step, y - 26 + 3 * wave(share, side / 5))
        legs += limb([(x + side * 12, y), knee], [11, 5.5], _FAR_HIDE)
        legs += tendril(knee, (knee[0] + side * 20, knee[1] + 20), foot, 7, _FAR_HIDE)
        legs += tendril(knee, (knee[0], knee[1] - 7), (knee[0] - side * 3, knee[1] - 13), 5, _FAR_HIDE)
    arms = _arm((x - 19, y - 3), (posture.left_x, posture.left_y), -1, posture.claws, share)
    arms += _arm((x + 24, y - 4), (posture.right_x, posture.right_y), 1, posture.claws, share)
    return (
        halo(x, y - 4, 66, _VIOLET, 0.5, 0.85)
        + _filtered("thin", legs)
        + moved(f"translate({x} {y})", _shroud(posture, share))
        + arms
        + moved(f"{head} scale({posture.head_size * 0.9})", _head(posture))
        + _embers(share, x, y)
    )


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
        rags[rag % 2] += tendril((x, 8), (x * 0.5 + drift, drop * 0.7), tip, 19, (_FAR_HIDE, _HIDE)[rag % 2])
    bulk = fill("M-30-2Q-28-26 0-27Q30-26 32-2Q26 18 2 30Q-24 18-30-2z", _HIDE)
    ribs = halo(3, 20, 20, _FIRE, 0.55 + 0.2 * wave(2 * share))
    for rib in range(4):
        for side in (-1, 1):
            y, reach = 12 + rib * 5.5, side * (19 - rib * 3.6)
            ribs += tendril(
                (3 + side * 2, y + 3), (3 + reach * 0.7, y + 3), (3 + reach, y - 5), 2.4, "#f59bff"
            )
    return _filtered("thin", mane[0], rags[0]) + _filtered("bulk", mane[1], rags[1], bulk) + ribs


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
            for more, colour in ((1.4, _DARK), (0, "#e6dcf2"))
        ))  # fmt: skip
    return _filtered("thin", arm, fingers) + talons


def _both(half: str) -> str:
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

    antlers = antler(2, _DARK) + antler(0, "#8f78b8") + moved("translate(-.4 -.7)", antler(-1.6, "#e6dcf2"))
    maw = f'<path d="M-16 6H14Q13 {10 + gape} 0 {15 + gape}Q-14 {10 + gape}-16 6z" fill="url(#maw)" stroke="{_DARK}"/>'
    chin = "M-15-6L-12-1L-10-7L-7.5 1L-5-4.5L-2.6 2.4L0-3L2.4 2.4L4.6-4.5L6.8 1L9-7L11-1L13.5-6Q12 6 0 12Q-13 6-15-6z"
    jaw = moved(f"translate(0 {12 + gape})", _boned(chin))
    half = "L2.2 13L5 19.5L7 11.5L10.5 19L12 8.5L15 13L16 5L22-1L18.5-5Q20-19 8-22L0-25"
    mask = _boned(
        "M0 18" + half + "L-9-22Q-23-19-21-5L-25-1L-18 5L-17 13L-13.5 8.5L-12 19L-8 11.5L-5.6 19.5L-2.5 13z"
    )
    sockets = fill("M1.6 1.6Q6-8 19.5-12.5Q20 2 12 4.5L10.5 10L9 4.8Q4 4.5 1.6 1.6z", _DARK) + fill(
        "M2.5-9Q5-16 12-17.5Q11-11 2.5-9z", _DARK
    )
    sockets += fill("M.8 5L3 9.5L.8 8.6z", _DARK) + line(
        "M11 3l-1 3l1.4 2.5M20-1.5Q17 4 12 5.5", 0.7, "#54397f"
    )
    crack = line("M-1-24l2 4l-2.4 3.4l1.4 4", 0.7, "#54397f")
    return (
        _both(antlers)
        + maw
        + halo(0, 12 + gape / 2, 9 + gape, _FIRE, 0.6)
        + jaw
        + mask
        + crack
        + _both(sockets + _eyes(posture.eyes))
    )


def _boned(path: str) -> str:
    return line(path, 2.2, _DARK) + fill(path, "url(#bone)")


def _eyes(glare: float) -> str:
    """Those of one side."""
    eyes = fill("M4.8 .4Q8-5.6 16.4-8.2Q15.6 1.8 4.8 .4z", _FIRE) + fill(
        "M5-10.8Q6.6-14.4 10.4-15.8Q9-12 5-10.8z", "#ffb0f4"
    )
    core = fill("M7-.4Q9.4-4.2 14.6-6.2Q13.4 .2 7-.4z", _WHITE_HOT)
    flare = (
        tendril((14, -6), (20, -8), (16 + 16 * glare, -8 - 6 * glare), 2.6, _WHITE_HOT) if glare > 1.2 else ""
    )
    return halo(11, -3, 7 * glare, _FIRE, 0.35) + eyes + core + flare


def _embers(share: float, x: float, y: float) -> str:
    random, embers = Random(9), ""
    for _ in range(9):
        age, across = (share + random.random()) % 1, random.uniform(-48, 48)
        size, rise = math.sin(age * math.pi), y + random.uniform(0, 30) - 46 * age
        embers += halo(x + across, rise, 4 * size, _FIRE, 0.7) + disc(
            x + across, rise, 0.9 * size, _WHITE_HOT
        )
    return embers


def _eyes_in_the_pool(share: float) -> str:
    if not 0.08 < share < 0.3:
        return ""
    return moved(f"translate(0 3) scale(1.2 {min((share - 0.08) * 8, 0.8)})", _both(_eyes(1.15)))


def _shock(age: float) -> str:
    if not 0 < age < 1:
        return ""
    rays = "".join(
        moved(
            f"rotate({turn})",
            tendril((0, -48 - 22 * age), (0, -56 - 18 * age), (0, -66 - 10 * age), 3, "#f0c4ff"),
        )
        for turn in (-104, -78, -52, -26, 0, 26, 52, 78, 104)
    )
    return f'<g opacity="{1 - age:.2f}">{moved("translate(2 -62)", rays)}</g>'


def _slashes(age: float) -> str:
    if not 0 < age < 1:
        return ""
    cut = "M52-96Q104-56 62-2Q90-54 52-96z"
    cuts = [
        moved(f"translate({-step * 10} {step * 3})", line(cut, 2.5, _FIRE, 0.6), fill(cut, _WHITE_HOT))
        for step in range(3)
    ]
    return f'<g opacity="{1 - age:.2f}">{"".join(cuts)}</g>'


def _dissolving(creature: str, share: float) -> str:
    """Holes with burning edges eat it away, and sparks rise from them."""
    eaten = 0.12 + share * 0.66

    def kept(result: str, beyond: float) -> str:
        alpha = f"30 0 0 0 {-30 * beyond:.2f}"
        return (
            f'<feColorMatrix in="noise" values="0 0 0 0 1 0 0 0 0 .55 0 0 0 0 1 {alpha}"/>'
            f'<feComposite in2="SourceGraphic" operator="in" result="{result}"/>'
        )

    burn = (
        '<filter id="burn"><feTurbulence type="fractalNoise" baseFrequency=".06 .04" numOctaves="2" seed="3" '
        f'result="noise"/>{kept("edge", eaten)}{kept("left", eaten + 0.035)}'
        '<feComposite in="SourceGraphic" in2="left" operator="atop"/><feComposite in2="edge"/></filter>'
    )
    random, sparks = Random(1), ""
    for _ in range(34):
        x, y = (
            random.gauss(0, 22) * (0.7 + share * 0.6),
            random.uniform(-88, -8) - share * random.uniform(15, 45),
        )
        size = max(math.sin(share**1.5 * math.pi), 0) * random.uniform(0.6, 1.7)
        sparks += halo(x, y, size * 4, _VIOLET, 0.8) + disc(x, y, size, _WHITE_HOT)
    return burn + _filtered("burn", creature) + sparks
