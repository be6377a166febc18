"""The leaper: a starved, long-eared skull between two great folded legs. It crouches, and springs."""

import math
from dataclasses import dataclass, replace

from painting.svg import Point, disc, fill, limb, line, moved, oval, tendril

from figures.nightmare.body import DARK, PAINTS, WHITE_HOT, both, filtered
from figures.nightmare.effects import dark_pool, dissolving, rising, slashes
from figures.sketch import gradient_stops, halo
from figures.timing import keyed, wave

GLARE = "#ff3c8c"
_HIDE, _FAR_HIDE, _MIST, _BONE = "#150a1e", "#0a0512", "#d0289c", "#c9b6c6"
_SKULL = gradient_stops([(0, "#d2bcbc", 1), (0.45, "#a088a0", 1), (0.85, "#55385e", 1), (1, "#2c1a3a", 1)])
_MAW = gradient_stops([(0, GLARE, 1), (0.45, "#7a1048", 1), (1, DARK, 1)])
_PAINTS = (
    PAINTS.replace("#9a5cf0", "#f060c0").replace("#3c2478", "#64286e")
    + f'<radialGradient id="skull" cx=".62" cy=".22" r=".85">{_SKULL}</radialGradient>'
    + f'<radialGradient id="gullet">{_MAW}</radialGradient>'
)


@dataclass(frozen=True)
class Crouch:
    """Places are in hundredths of a nightmare's height from the ground below it, with y down."""

    hips: Point = (-16, -30)
    head: Point = (20, -29)
    tilt: float = 8
    jaw: float = 0.2
    #: From 0, laid back, to 1, pricked up.
    ears: float = 0.6
    eyes: float = 1
    #: From 0, the legs folded, to 1, stretched out behind.
    spring: float = 0
    #: Where the nearer hand is.
    hand: Point = (42, -3)
    #: How far it is below the ground.
    sunk: float = 0
    pool: float = 0.8


_REST = Crouch()
_COILED = Crouch((-22, -20), (10, -18), -4, 0.05, 0.1, 1.3, hand=(32, -2))
_FLYING = Crouch((-8, -54), (32, -60), -14, 1, 0, 1.4, 1, (62, -44), pool=0.4)
_LANDED = Crouch((-12, -34), (26, -19), 18, 0.6, 0.3, 1.2, 0.15, (50, -2))
_SHRIEKING = Crouch((-12, -28), (10, -56), -12, 1, 1, 1.5, hand=(38, -30), pool=1)


def _lurk(share: float) -> Crouch:
    """It pants, and cocks its head in jerks, as a bird does."""
    jerk = math.tanh(5 * wave(share))
    return replace(
        _REST, hips=(-16, -30 - 1.2 * wave(3 * share)), head=(20 + 1.5 * jerk, -29 - wave(3 * share, 0.2)),
        tilt=4 + 13 * jerk, jaw=0.25 + 0.15 * wave(3 * share), ears=0.6 + 0.2 * jerk,
    )  # fmt: skip


def _leap(share: float) -> Crouch:
    return keyed(share, (0, _COILED), (0.3, _FLYING), (0.6, _FLYING), (0.85, _LANDED), (1, _COILED))


def _emerge(share: float) -> Crouch:
    hidden = replace(_COILED, sunk=95, pool=0.05, ears=1)
    peering = replace(hidden, sunk=9, pool=1, tilt=16)
    return keyed(
        share, (0, hidden), (0.14, replace(hidden, pool=1)), (0.3, peering),
        (0.45, replace(peering, tilt=-14)), (0.6, _SHRIEKING), (0.8, replace(_SHRIEKING, tilt=6)),
        (1, _lurk(0)),
    )  # fmt: skip


def _strike(share: float) -> Crouch:
    bitten = replace(_LANDED, head=(34, -28), jaw=0, hand=(62, -10))
    return keyed(share, (0, _lurk(0)), (0.22, _COILED), (0.45, _FLYING), (0.66, bitten), (1, _lurk(0)))


def _dissolve(share: float) -> Crouch:
    return keyed(share, (0, _lurk(0)), (0.3, _SHRIEKING), (1, replace(_SHRIEKING, pool=0.02, ears=0)))


_CROUCHES = {"emerge": _emerge, "lurk": _lurk, "crawl": _leap, "strike": _strike, "dissolve": _dissolve}


def leaper(pose: str, share: float) -> str:
    """The drawing, with the ground at the origin."""
    crouch = _CROUCHES[pose](share)
    ground = dark_pool(crouch.pool, share)
    creature = moved(f"translate(0 {crouch.sunk})", _body(crouch, share))
    if crouch.sunk > 0:
        creature = rising(creature)
    if pose == "dissolve":
        return _PAINTS + ground + dissolving(creature, share) if share < 1 else ""
    cuts = moved("translate(12 0) scale(.66)", slashes((share - 0.4) / 0.42)) if pose == "strike" else ""
    return _PAINTS + ground + creature + cuts


def _body(crouch: Crouch, share: float) -> str:
    (x, y), (head_x, head_y), (hand_x, hand_y) = crouch.hips, crouch.head, crouch.hand
    chest, hump = (head_x - 9, head_y - 1), ((x + head_x) / 2 - 4, (y + head_y) / 2 - 9)
    mist = halo(x - 6, y - 8, 44, _MIST, 0.5) + halo(head_x, head_y - 6, 42, _MIST, 0.5)
    flick = 7 * wave(2 * share) + 22 * crouch.spring
    tail = tendril((x, y), (x - 58, y + 20), (x - 44 - crouch.spring * 20, y - 30 + flick), 7, _FAR_HIDE)
    spines = ""
    for step in range(7):
        along = step / 6
        root = x - 5 + (chest[0] - x) * along, y + (chest[1] - y) * along - 5 - 11 * math.sin(along * math.pi)
        tip = root[0] - 8 + wave(3 * share, along), root[1] - 8 - 7 * math.sin(along * math.pi)
        spines += _boned_spike(root, (root[0], root[1] - 8), tip, 4.6)
    trunk = limb([(x, y), hump, chest], [15, 21, 22], _HIDE)
    ribs = halo(hump[0], hump[1] + 5, 13, GLARE, 0.5 + 0.15 * wave(3 * share))
    for rib in range(4):
        at, top = hump[0] - 8 + rib * 4.4, hump[1] - 5 + abs(rib - 1.5)
        ribs += tendril((at, top), (at - 4, top + 7), (at, top + 15), 2.2, "#b078b0")
    return "".join((
        mist, filtered("thin", tail),
        _leg((x + 12, y), 1, crouch.spring, _FAR_HIDE), _arm(chest, (hand_x + 6, hand_y - 5), _FAR_HIDE),
        spines, filtered("bulk", trunk), ribs,
        _leg((x, y + 2), -1, crouch.spring, _HIDE),
        _arm((chest[0] - 5, chest[1] + 4), (hand_x - 36 + 22 * crouch.spring, hand_y + 2), _HIDE),
        moved(f"translate({head_x} {head_y}) rotate({crouch.tilt}) scale(.88)", _head(crouch)),
    ))  # fmt: skip


def _boned_spike(root: Point, bend: Point, tip: Point, width: float) -> str:
    return tendril(root, bend, tip, width + 1.6, DARK) + tendril(root, bend, tip, width, _BONE)


def _claws(at: Point, degrees: float) -> str:
    claws = (_boned_spike((0, 0), (7, spread - 3), (11, spread * 1.3 + 2), 2.6) for spread in (-4, 0, 4))
    return moved(f"translate({at[0]} {at[1]}) rotate({degrees})", *claws)


def _leg(hip: Point, side: int, spring: float, colour: str) -> str:
    """Folded, its knee stands high over the back, like a cricket's. The far leg's `side` is 1."""

    def between(folded: Point, stretched: Point) -> Point:
        (x, y), (to_x, to_y) = folded, stretched
        return x + (to_x - x) * spring, y + (to_y - y) * spring

    x, y = hip
    knee = between((x - 9 + 13 * side, y - 42), (x - 30, y - 4 - 7 * side))
    heel = between((x - 22 + 12 * side, -12 - 3 * side), (x - 52, y + 20 - 9 * side))
    toes = between((x - 14 + 12 * side, -3 - 3 * side), (x - 60, y + 30 - 9 * side))
    thigh = x + (knee[0] - x) * 0.35, y + (knee[1] - y) * 0.35
    leg = limb([hip, thigh, knee, heel, toes], [15, 17, 5.5, 3.6, 4], colour) + disc(*knee, 4.2, colour)
    for along in (0.3, 0.5, 0.7):
        at = knee[0] + (heel[0] - knee[0]) * along, knee[1] + (heel[1] - knee[1]) * along
        leg += tendril(at, (at[0] - 4, at[1]), (at[0] - 8, at[1] - 5), 4, colour)
    spur = _boned_spike(knee, (knee[0] - 1, knee[1] - 7), (knee[0] - 7, knee[1] - 12), 4)
    return spur + filtered("thin", leg) + _claws(toes, 130 * spring)


def _arm(shoulder: Point, hand: Point, colour: str) -> str:
    elbow = (shoulder[0] + hand[0]) / 2 - 9, (shoulder[1] + hand[1]) / 2 + 2
    return filtered("thin", limb([shoulder, elbow, hand], [8, 4, 3.6], colour)) + _claws(hand, 8)


def _head(crouch: Crouch) -> str:
    gape = 2 + 13 * crouch.jaw
    ear = "M0 0Q-9-14 0-40Q2-30 6-28L4-23L9-19Q11-8 6 1z"
    inner = fill("M2-3Q-4-14 0-31Q8-16 4-3z", "#8c1c68") + line("M2-3Q0-14 0-29", 0.7, GLARE)
    ears = moved(
        f"translate(11 -9) rotate({78 - 58 * crouch.ears}) scale(.86)",
        line(ear, 2.4, DARK) + line(ear, 1, "#f060c0") + fill(ear, _HIDE) + inner,
    )
    throat = f"M-18 3H16Q14 {9 + gape} 0 {11 + gape}Q-15 {9 + gape}-18 3z"
    chin = "M-16-7L-13-1L-11-8L-8.5 1L-6-6L-3.4 2L0-5L3 2L5.4-6L7.6 1L10-8L12-1L14.6-7Q13 5 0 8Q-14 5-16-7z"
    skull = (
        "M0 6L2.2 14L4 6.5L6.6 15L8.2 6L11.6 13.5L12.4 4.6L16 10L17 2Q22-2 20-9Q14-18 0-17"
        "Q-16-18-22-9Q-24-2-19 2L-18 10L-14 4.6L-13 13.5L-9.4 6L-7.6 15L-4.6 6.5L-2.4 14z"
    )
    sockets = fill("M2.6-1Q4-9 17.5-12Q21-2 14 1.6Q7 3 2.6-1z", DARK) + fill(oval(4.6, -12, 2.6), DARK)
    sockets += fill("M.7 1.6L2.4 4.6L.7 4.2z", DARK)
    eyes = halo(11, -4, 8 * crouch.eyes, GLARE, 0.5) + fill(oval(11.4, -3.8, 4.6, 4.1), GLARE)
    eyes += fill(oval(11.4, -3.8, 3.5, 3.1), WHITE_HOT) + fill(oval(11.2, -3.8, 0.9, 3), DARK)
    eyes += fill("M2-3Q6-11 19-13L18-8.4Q9-8 2-1z", DARK) + disc(4.6, -12, 1.4, GLARE)

    def boned(path: str) -> str:
        return line(path, 2.2, DARK) + fill(path, "url(#skull)")

    return (
        both(ears)
        + line(throat, 2, DARK)
        + fill(throat, "url(#gullet)")
        + moved(f"translate(0 {9 + gape})", boned(chin))
        + boned(skull)
        + both(sockets + eyes)
    )
