"""The moments with light in them: the fall into the cave, a rescue, and finding the Exit."""

import math
from collections.abc import Sequence
from functools import partial

import pygame
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import overshoot, part, slow_down
from subterra_game.engine.effects.glows import Shape
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import BLACK, WHITE, mix
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.figure_art import Feeling, Pose
from subterra_game.screens.escape.moments.moment_player import Moment, Words
from subterra_game.screens.escape.moments.scenery import OPENING, SHAFT_HEIGHT, Cutout
from subterra_game.screens.escape.moments.shot import Shot, prepare_busts
from subterra_game.screens.escape.names import role_name

#: The seconds at which the team lands, the first lamp is lit and each next one, and a patient wakes.
LANDING, FIRST_LAMP, NEXT_LAMP, WAKING = 2.0, 2.7, 0.16, 0.9

_GLOOM = (104, 116, 170)
_SUN = (255, 240, 190)


def fall(team: Sequence[Role], line: str) -> Moment:
    prepare_busts(team, Feeling.WARY)
    words = (
        Words(0.15, tr("The ground gives way"), theme.TEXT),
        Words(LANDING, "", theme.TEXT),
        Words(FIRST_LAMP, tr("Find the way out"), theme.LAMP, line),
    )
    return Moment(4.9, partial(_fall, team), words)


def _fall(team: Sequence[Role], shot: Shot) -> None:
    if shot.time < LANDING:
        _plunge(team, shot)
        return
    lit = shot.over(FIRST_LAMP - 0.2, FIRST_LAMP + NEXT_LAMP * len(team))
    shot.cutout(Cutout.COLD)
    shot.shade(mix(BLACK, WHITE, lit))
    shot.drift(Shape.GLOW, _SUN, 18, 20, (14, 50), 0.6 * lit)
    # Something has heard them land.
    shot.shape(Shape.EYES, (236, 150, 255), 84, 330, -150, shot.over(3.9, 4.3))
    for index, role, x in _in_a_row(team, 0, 1000):
        start = FIRST_LAMP + NEXT_LAMP * index
        sunk = 14 + 70 * (1 - shot.moved(start, start + 0.5, slow_down))
        on = shot.over(start, start + 0.2)
        shot.lamp(shot.bust(role, Feeling.WARY, x, sunk, size=370, opacity=on, turned=x > 0), on, beam=False)


def _plunge(team: Sequence[Role], shot: Shot) -> None:
    fallen = 0 if shot.calm else part(shot.time, 0, LANDING) ** 1.6
    shot.cutout(Cutout.SHAFT, 0, (SHAFT_HEIGHT - OPENING.height) * (0.5 - fallen))
    shot.drift(Shape.ROCK, (120, 140, 170), 64, 12, (0, -620))
    for index, role, x in _in_a_row(team, 0, 760):
        entered = shot.moved(0.07 * index - 0.2, 0.07 * index + 0.7, slow_down)
        y = lerp(-460, 70 if index % 2 else -60, entered) + 22 * shot.sway(3, 2 * index)
        y += 0 if shot.calm else 500 * part(shot.time, LANDING - 0.4, LANDING) ** 2
        angle = 50 * math.sin(2.4 * index) + (0 if shot.calm else 75 * shot.time * (-1) ** index)
        shot.put(pygame.transform.rotozoom(shot.figure(role, Pose.HURT, 0, 200), angle, 1), x, y)
    shot.drift(Shape.DROP, (190, 210, 230), 110, 14, (0, -1900), 0.35)
    shot.shade(mix(WHITE, BLACK, shot.over(1.2, LANDING)))


def rescue(patient: Role, helper: Role, line: str, take: int) -> Moment:
    prepare_busts([patient], Feeling.HURT, Feeling.GLAD)
    prepare_busts([helper], Feeling.GLAD)
    words = Words(WAKING, tr("The {caver} is back", caver=role_name(patient)), theme.GOOD, line)
    return Moment(2.7, partial(_rescue, patient, helper), (words,), flipped=take % 2 == 1)


def _rescue(patient: Role, helper: Role, shot: Shot) -> None:
    warmth, awake = shot.over(0.4, WAKING + 0.4), shot.time - WAKING
    shot.sets(Cutout.COLD, Cutout.WARM, warmth)
    feeling = Feeling.GLAD if awake > 0.5 else Feeling.HURT if awake > 0 else Feeling.OUT_COLD
    sunk = 100 - 80 * shot.moved(WAKING, WAKING + 0.5, overshoot)
    woken = shot.bust(patient, feeling, 210, sunk, turned=True)
    shot.shade(mix(_GLOOM, WHITE, warmth))
    x = lerp(-640, -210, shot.moved(0, 0.7, slow_down))
    lamp = shot.bust(helper, Feeling.GLAD if awake > 0.3 else Feeling.WARY, x, 18 + 4 * shot.sway(6))
    shot.lamp(lamp, 0.8 - 0.4 * warmth)
    shot.lamp(woken, shot.over(WAKING, WAKING + 0.2), beam=False)
    shot.drift(Shape.GLOW, _SUN, 30, 22, (20, -170), warmth)


def daylight(team: Sequence[Role], line: str) -> Moment:
    prepare_busts(team, Feeling.GLAD)
    return Moment(3.2, partial(_daylight, team), (Words(0.8, tr("Daylight!"), theme.LAMP, line),))


def _daylight(team: Sequence[Role], shot: Shot) -> None:
    dawn = shot.over(0.2, 1.4)
    shot.cutout(Cutout.DAY)
    # The foremost first, so that no pack hides the face behind it.
    for index, role, x in reversed(_in_a_row(team, -130, 760)):
        start = 0.5 + 0.1 * (len(team) - index)
        sunk = 20 - 16 * abs(shot.sway(6, index)) + 160 * (1 - shot.moved(start, start + 0.4, overshoot))
        size = 350 if len(team) > 2 else 460
        shot.bust(role, Feeling.GLAD, x, sunk, size=size, opacity=shot.over(start, start + 0.15))
    shot.shade(mix((26, 32, 56), WHITE, dawn))
    shot.shape(Shape.GLOW, _SUN, 520, 360, -120, 1 - 0.6 * dawn)
    shot.drift(Shape.STAR, _SUN, 30, 22, (-70, 46), dawn)


def _in_a_row(team: Sequence[Role], middle: float, widest: float) -> list[tuple[int, Role, float]]:
    apart = min(270, widest / max(1, len(team) - 1))
    return [(index, role, middle + apart * (index - (len(team) - 1) / 2)) for index, role in enumerate(team)]
