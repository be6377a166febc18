"""Poses a character's skeleton and hangs the body on it."""

import numpy as np

from figures.faces import draw_head
from figures.model import RUBBER, Body, Character, Stance
from figures.sketch import Sketch, shade, tint
from figures.space import SCREEN, Frame, Triple, ball, joint

#: The viewer looks down on the figures a little.
WORLD = SCREEN.turned(pitch=15)
_ANKLE = 5


def posed(character: Character, stance: Stance) -> Body:
    build, down = character.build, stance.toppled
    hip_height = _ANKLE + (build.legs - _ANKLE) * (1 - stance.crouch)
    pivot = WORLD.moved(*stance.shift).moved(18 * down, hip_height + (16 - hip_height) * down)
    ground = pivot.turned(roll=80 * down).turned(stance.turn).moved(y=-hip_height)
    ground = ground.scaled(stance.stretch**-0.5, stance.stretch)
    hips = ground.moved(y=hip_height).turned(0, stance.lean, stance.tip)
    chest = hips.moved(y=build.trunk - 7).turned(stance.twist)
    neck = chest.moved(y=8).turned(pitch=stance.nod - 9).turned(stance.look, roll=stance.cock)
    head = neck.scaled(build.head).moved(0, 16.5, 1.5)

    whole = Sketch()
    middle = (hips.depth + chest.depth) / 2
    on_trunk = whole.group(middle)
    on_back = whole.group(middle - 24 * chest.facing)
    on_head = whole.group(middle + 7)
    in_right, right_hand = _arm(whole, character, chest, -1, stance.right_hand)
    in_left, left_hand = _arm(whole, character, chest, 1, stance.left_hand)
    for side, foot in ((-1, stance.right_foot), (1, stance.left_foot)):
        _leg(whole, character, ground, hips, side, foot)
    right_hand = ground.placed(right_hand.origin).turned(0, stance.grip, stance.splay)
    body = Body(
        character, stance, ground, hips, chest, head, right_hand, left_hand,
        whole, on_trunk, on_back, on_head, in_right, in_left,
    )  # fmt: skip
    seat = hips.lump(0, 1, 0, (build.waist * 0.95, 7, build.waist * 0.75))
    whole.solid(character.trousers, seat, bias=-19 if hips.facing > 0 else -6)
    on_trunk.solid(
        character.jacket,
        hips.lump(0, 7, 0.5, (build.waist, build.waist * 0.5, build.waist * 0.82)),
        chest.lump(0, 0, 0, (build.chest, 8.5, build.chest * 0.76)),
        bias=-10,
    )
    draw_head(body)
    character.dress(body)
    if stance.armed and character.tool:
        character.tool(in_right, right_hand)
    return body


def _arm(whole: Sketch, character: Character, chest: Frame, side: int, reach: Triple) -> tuple[Sketch, Frame]:
    """Draws an arm. Returns the group for what it holds, and its hand."""
    build, (x, y, z) = character.build, reach
    shoulder = chest.moved(side * (build.chest - 0.5), 2.5)
    hand = shoulder.moved(side * x * build.arms, y * build.arms, z * build.arms)
    elbow = joint(shoulder.origin, hand.origin, build.arms, chest.axes @ np.array([side * 0.8, -0.4, -0.7]))
    cuff = elbow + (hand.origin - elbow) * 0.62
    depth = shoulder.depth * 0.5 + hand.depth * 0.5
    arm, thick = whole.group(depth), build.limbs
    sleeve = [ball(shoulder.origin, thick * 1.12), ball(elbow, thick), ball(cuff, thick * 0.95)]
    arm.chain(character.sleeves, *sleeve, bias=-40)
    arm.solid(tint(character.sleeves, 0.35), ball(cuff, thick * 1.02), bias=-30 + depth - cuff[2])
    held = arm.group(depth)
    thumb = hand.lump(-side * thick * 0.6, thick * 0.35, thick * 0.65, thick * 0.48)
    arm.cluster(character.gloves, ball(hand.origin, thick * 1.08), thumb, bias=30)
    return held, hand


def _leg(whole: Sketch, character: Character, ground: Frame, hips: Frame, side: int, step: Triple) -> None:
    build, (x, y, z) = character.build, step
    length, thick, apart = build.legs - _ANKLE, build.limbs * 1.12, build.waist * 0.5
    hip = hips.at(side * apart)
    foot = ground.moved(side * (apart + x * length), _ANKLE + y * length, z * length)
    foot = foot.turned(side * 12, min(max(y * 70 - z * 45, -25), 55))
    knee = joint(hip, foot.origin, length, ground.axes @ np.array([side * 0.25, 0.1, 1]))
    leg = whole.group(min(foot.depth, hips.depth) * 0.2 + hip[2] * 0.8 - 12)
    shin = foot.origin + (knee - foot.origin) * 0.42
    leg.chain(
        character.trousers, ball(hip, thick * 1.2), ball(knee, thick), ball(shin, thick * 0.9), bias=-40
    )
    boot = leg.group(foot.depth)
    if character.flippers:
        blade = [foot.lump(across, -3.6, 17, (3, 1.2, 2.5)) for across in (-4.5, 4.5)]
        boot.solid(character.boots, foot.lump(0, -1.5, 0, 3.8), *blade, bias=-20)
        for across in (-3.5, 0, 3.5):
            rib = [foot.at(across / 3, -0.5, 6), foot.at(across, -2.6, 16)]
            boot.cord(shade(character.boots, 0.1), rib, 0.1, foot.depth)
        return
    boot.solid(RUBBER, *(foot.lump(0, -3.6, ahead, (thick, 1.8, thick)) for ahead in (-0.5, 5)), bias=-30)
    toe = foot.lump(0, -1, 4.8, (thick * 0.95, 3.5, thick * 0.95))
    heel = foot.lump(0, -0.5, 0, (thick * 0.95, 3.8, thick * 0.95))
    boot.chain(character.boots, ball(shin, thick), heel, toe)
