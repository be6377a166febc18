"""Those who got out climb into the daylight, and those left behind stay in the dark."""

import math
from typing import NamedTuple

from pygame.math import lerp

from subterra_game.engine.easing import arch, part, smooth
from subterra_game.engine.effects.light import Light, add_lights, flicker
from subterra_game.engine.effects.motes import Placement
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import WHITE, Colour, mix
from subterra_game.rules.escape.pieces import Caver
from subterra_game.rules.escape.state import View
from subterra_game.rules.grades import Medal
from subterra_game.screens.backdrops import placement_in
from subterra_game.screens.escape.figure_art import (
    NightmarePose,
    Pose,
    caver_frame,
    nightmare_frame,
    seconds_of,
)
from subterra_game.screens.escape.standing import shaded
from subterra_game.screens.hill import CAVE_FLOOR, MEADOW, SHAFT

_BELOW, _ABOVE, _NIGHTMARE = 160, 205, 150  # Heights. At 1080p, 205 is that of the sheets.
_QUEUE, _SPREAD, _ELBOW_ROOM = 78, 215, 45
#: In seconds: between climbers, and then each one's climb, leap from the rope and walk.
_APART, _CLIMB, _LEAP, _WALK = 0.62, 1.25, 0.3, 1.2
_FIRST_STARTS = 0.6
_CAVE_REACH = 400  # How far from the rope the lost lie, at most.
_DARK: Colour = (176, 160, 216)
_LIGHT_OUTSIDE: dict[Medal | None, Colour] = {
    Medal.SILVER: (255, 224, 204),
    Medal.BRONZE: (196, 210, 255),
    Medal.FAILURE: (176, 164, 224),
}
#: Where the lost lie, from the rope: clear of the queue at first, and of the panels later.
_RESTING = ((-290, -8), (300, 8), (-150, -44), (130, -40), (-150, 16), (150, 20), (-330, -50), (400, -30))


class Stance(NamedTuple):
    """A caver in the backdrop's units. `risen` is from 0, in the cave, to 1, outside."""

    x: float
    y: float
    pose: Pose
    mirrored: bool
    risen: float = 0.0


def seconds_to_climb(view: View) -> float:
    """Until the last one has left the rope."""
    out = sum(map(view.on_exit, view.cavers))
    return _FIRST_STARTS + (_APART * (out - 1) + _CLIMB + _LEAP if out else 1.2)


def stances(view: View, age: float, reach: float = math.inf) -> list[tuple[Caver, Stance]]:
    """Everyone, from the back to the front. Nobody goes further from the rope than `reach`."""
    out = [caver for caver in view.cavers if view.on_exit(caver)]
    left = [caver for caver in view.cavers if not view.on_exit(caver)]
    huddle = min(1, reach / _CAVE_REACH)
    lost = []
    for caver, (x, y) in zip(left, _RESTING, strict=False):
        pose = Pose.AFRAID if caver.conscious else Pose.LIE
        lost.append((caver, Stance(SHAFT + x * huddle, CAVE_FLOOR + y, pose, x > 0)))
    glad = not left or (view.medal is not Medal.FAILURE and age > seconds_to_climb(view))
    spread = min(_SPREAD, reach / max(1, math.ceil(len(out) / 2)))
    climbers = [(caver, _climbing(turn, len(out), age, glad, spread)) for turn, caver in enumerate(out)]
    return sorted(lost, key=lambda each: each[1].y) + climbers[::-1]


def _climbing(turn: int, count: int, age: float, glad: bool, spread: float) -> Stance:
    """They take turns from either side. The first out walks the furthest, to leave room."""
    side, time = (-1, 1)[turn % 2], age - _FIRST_STARTS - _APART * turn
    if time < 0:
        x = SHAFT + side * _QUEUE * (1 + turn // 2) * (1 - part(time, -_APART, 0))
        pose = Pose.IDLE if time < -_APART else Pose.WALK_W if side > 0 else Pose.WALK_E
        return Stance(x, CAVE_FLOOR + 10, pose, side > 0)
    if time < _CLIMB:
        return Stance(
            SHAFT, lerp(CAVE_FLOOR + 10, MEADOW, time / _CLIMB), Pose.CLIMB, side > 0, time / _CLIMB
        )
    leapt, walked = part(time - _CLIMB, 0, _LEAP), part(time - _CLIMB - _LEAP, 0, _WALK)
    spot = spread * (1 + (count - 1 - turn) // 2)
    x = SHAFT + side * lerp(95 * leapt, spot, walked)
    if walked < 1:
        return Stance(x, MEADOW + 4 - 34 * arch(leapt), Pose.WALK_E if side > 0 else Pose.WALK_W, False, 1)
    return Stance(x, MEADOW + 4, Pose.CHEER if glad else Pose.IDLE, side > 0, 1)


def draw_team(ui: Ui, view: View, age: float) -> None:
    hill, time = placement_in(ui.surface.size), ui.motion_time
    # A wide window has little sky, and the medal needs its share.
    team = stances(view, age, reach=ui.surface.width / 2 / hill.scale - _ELBOW_ROOM)
    above = _ABOVE * min(1, 1.1 * ui.scale / hill.scale)
    if not all(map(view.on_exit, view.cavers)):
        _draw_nightmare(ui, hill, age - seconds_to_climb(view) + 1.2, time)
    for caver, (x, y, pose, mirrored, risen) in team:
        # In steps, so that a climber is scaled a few times and not in every frame.
        height = lerp(_BELOW, above, round(smooth(risen) * 16) / 16)
        share = time / seconds_of(pose) + 0.37 * caver.role.rank
        frame = caver_frame(caver.role, pose, share, hill.px(height), mirrored=mirrored)
        lost = not view.on_exit(caver)
        outside = _LIGHT_OUTSIDE.get(view.medal, WHITE)
        light = _DARK if lost else mix(mix(_DARK, WHITE, 0.6), outside, risen)
        ui.stand(frame if light == WHITE else shaded(frame, light), hill.pixel(x, y))
        if pose is Pose.LIE:
            lamp = hill.pixel(x + (58 if mirrored else -58), y - 36)
            strength = 0.22 + 0.12 * flicker(time, caver.role.rank)
            add_lights(ui.surface, [Light(lamp, hill.px(70), (255, 170, 70), strength)])


def _draw_nightmare(ui: Ui, hill: Placement, age: float, time: float) -> None:
    """It comes as the last lamp leaves."""
    if age > 0:
        coming = age / seconds_of(NightmarePose.EMERGE)
        pose, share = (NightmarePose.EMERGE, coming) if coming < 1 else (NightmarePose.LURK, time / 3)
        frame = nightmare_frame(pose, share, hill.px(_NIGHTMARE), mirrored=True)
        ui.stand(frame, hill.pixel(SHAFT + 245, CAVE_FLOOR - 36))
