"""One frame of a character: the posed body with its props, its shadow and what flies about it."""

import math
from dataclasses import replace

from painting.svg import disc, line, moved, oval

from figures import kit
from figures.model import HEMP, STEEL, Body, Character, Mood
from figures.motions import MOTIONS
from figures.rig import posed
from figures.sketch import INK, gradient_stops, halo, inked, mix, shade, sparkle, tint
from figures.timing import wave

_STAR = "M0-5L1.5-1.7L5-1.4L2.3 1L3.1 4.5L0 2.7L-3.1 4.5L-2.3 1L-5-1.4L-1.5-1.7z"
#: How a bust leans, nods and cocks its head.
_BEARINGS = {Mood.FEAR: (-8, 2, 3), Mood.WORN: (10, -5, -7), Mood.ASLEEP: (8, 8, -15), Mood.JOY: (-3, -4, 6)}


def caver(character: Character, pose: str, share: float) -> str:
    """The drawing, with the ground at the origin."""
    stance = MOTIONS[pose](character.rest, share)
    if pose == "swim":
        x, y, z = stance.shift
        sunk = character.build.legs + character.build.trunk * 0.25
        return _afloat(posed(character, replace(stance, shift=(x, y - sunk, z))), share)
    body = posed(character, stance)
    if pose == "climb":
        return body.whole.drawing()
    if pose in _PROPS:
        _PROPS[pose](body, share)
    width = (character.build.waist + 22 + 26 * stance.toppled) * (1 - stance.shift[1] / 50)
    shadow = halo(-3, 1 - 5 * stance.toppled, width + 4, "#000000", 0.88, 12 / width)
    return shadow + body.whole.drawing()


def bust(character: Character, mood: Mood) -> str:
    """The upper body, with the middle of a head of the usual size at the origin."""
    rest = character.rest
    lean, nod, cock = _BEARINGS.get(mood, (2, -2, rest.cock or character.face.frown * -0.3))
    stance = replace(
        rest, turn=26, look=0, lean=lean, nod=nod, cock=cock, armed=False, mood=mood,
        lamp=0.25 if mood is Mood.ASLEEP else 1,
    )  # fmt: skip
    body = posed(replace(character, build=replace(character.build, head=character.build.head * 1.08)), stance)
    x, y, _ = body.head.at(0, 1.5, 3)
    return moved(f"scale({1 / body.character.build.head}) translate({-x} {y})", body.whole.drawing())


def roundel(colour: str) -> tuple[str, str]:
    """What lies behind a round portrait of radius 50 about the origin, and the ring over it."""
    stops = gradient_stops([(0, shade(colour, 0.45), 1), (1, mix(colour, INK, 0.88), 1)])
    sky = f'<radialGradient id="sky" cy=".4" r=".62">{stops}</radialGradient>' + disc(0, 0, 48, "url(#sky)")
    return sky, line(oval(0, 0, 47.4), 4.8, INK) + line(oval(0, 0, 47.8), 3, colour)


def _afloat(body: Body, share: float) -> str:
    reach = body.character.build.chest + 17
    above = (
        f'<clipPath id="air"><path d="M-90-150H90V-2H{reach}A{reach} 9 0 0 1 {-reach}-2H-90z"/></clipPath>'
    )
    rings = halo(0, 0, reach + 16, "#0b3a66", 0.8, 0.36)
    for age in (share, (share + 0.5) % 1):
        rings += line(oval(0, -2, reach + age * 16, 9 + age * 5), 1.6, "#cdeeff", 0.8 * (1 - age))
    foam = "".join(
        disc(reach * math.cos(a), 9 * math.sin(a) - 2, 2.2 + 0.8 * wave(share, a * 1.7), "#e4f6ff")
        for a in (step * math.pi / 17 for step in range(18))
    )
    for drop in range(4):
        age = (share * 2 + drop / 4) % 1
        foam += disc(reach - 6 + drop * 3 + age * 7, -4 - 50 * age * (1 - age), 1.7 - age, "#e4f6ff")
    return f'{above}{rings}<g clip-path="url(#air)">{body.whole.drawing()}</g>{foam}'


def _dig(body: Body, share: float) -> None:
    (kit.shovel if body.character.tool is kit.shovel else kit.pick)(body.in_right, body.right_hand)
    if share >= 0.5:
        age = (share - 0.4) / 0.6
        chips = sparkle(44, -6, 11, "#ffd977") if share < 0.6 else ""
        for speed, rise in ((-12, 26), (4, 34), (13, 22)):
            place = (
                f"translate({44 + speed * age} {-4 - rise * 3 * age * (1 - age)}) rotate({speed * age * 30})"
            )
            chips += moved(place, inked("M-2.5-1L0-2.6L2.6-.6L1.4 2.2L-1.8 2z", "#b3a595"))
        body.whole.add(100, chips)


def _rope(body: Body, share: float) -> None:
    peg = body.ground.moved(0, 0, 52)
    kit.rod(body.whole, STEEL, peg, 0, 9, 1.6)
    slack = body.ground.at(-14, 12 + 2 * wave(share), 4)
    rope = [peg.at(y=7), body.left_hand.origin, body.right_hand.origin, slack, body.ground.at(-17, 1, 0)]
    body.in_right.cord(HEMP, rope, 2.2, 0, twisted=True)
    for turn in range(3):
        loop = [
            body.ground.at(-19 + 7 * math.cos(a / 3), turn * 2, -5 + 7 * math.sin(a / 3)) for a in range(20)
        ]
        body.whole.cord(HEMP, loop, 2.2, 40 + turn, twisted=True)


def _heal(body: Body, share: float) -> None:
    right, left = body.right_hand, body.left_hand
    body.in_right.cord("#ffffff", [right.at(0, 3, 3), left.origin], 3.4, -20)
    body.in_right.solid("#f4f1ea", *(right.lump(x, 4, 3, (1.5, 4, 4)) for x in (-3, 3)))
    for spark in range(3):
        age = (share + spark / 3) % 1
        x, y = left.origin[0] + 6 + spark * 5, -left.origin[1] - 4 - age * 26
        cross = halo(0, 0, 8, "#6ee0a0", 0.8) + line("M-3 0H3M0-3V3", 2.2, "#d8ffe8")
        body.whole.add(100, moved(f"translate({x} {y}) scale({0.2 + math.sin(age * math.pi)})", cross))


def _lie(body: Body, share: float) -> None:
    x, y, _ = body.head.origin
    for star in range(3):
        around = (share + star) * math.tau / 3
        place = f"translate({x + 4 + 16 * math.cos(around)} {-y - 31 + 4.5 * math.sin(around)})"
        body.whole.add(
            100, moved(f"{place} scale({0.85 + 0.2 * math.sin(around)})", inked(_STAR, "#ffd23f", 1))
        )


def _ability(body: Body, share: float) -> None:
    if 0.3 < share < 0.9:
        x, y, _ = body.left_hand.at(z=7)
        age, colour = (share - 0.3) / 0.6, body.character.colour
        ring = line(oval(x, -y, 6 + age * 12), 2.4 * (1 - age), tint(colour), 1 - age * 0.6)
        body.whole.add(100, ring + sparkle(x, -y, 13 - 8 * age, colour))


_PROPS = {"dig": _dig, "rope": _rope, "heal": _heal, "lie": _lie, "ability": _ability}
