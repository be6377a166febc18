"""Draws the ceremony: teams gather under the hill by night, and the winners climb out into the dawn."""

from collections.abc import Sequence

import pygame
from pygame import Rect
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import arch, overshoot, part, slow_down
from subterra_game.engine.effects.motes import Motes
from subterra_game.engine.graphics import sprites
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, CAPTION, LABEL, SMALL, TITLE
from subterra_game.engine.text.words import listing, tr
from subterra_game.engine.widgets import GAP, MARGIN, draw_glow, pinned_note
from subterra_game.screens.backdrops import Backdrop, draw_backdrop, placement_in
from subterra_game.screens.game_screens import Poses
from subterra_game.screens.hill import CAVE_FLOOR, MEADOW, SHAFT
from subterra_game.screens.medals import MEDAL_LANDS, draw_medal
from subterra_game.screens.party.fireside import draw_name, name_width
from subterra_game.screens.party.honours import CLIMB, Honour, Honours
from subterra_game.screens.pictures import medal_picture

_FIGURE, _MEDAL, _MOST_WINNERS = 205, 290, 6
#: In seconds.
_WALK_IN, _UP_THE_ROPE, _TO_THE_SPOT, _SUNRISE = 1.3, 1.3, 0.9, 0.9
_SUNLIGHT = (255, 226, 170)
_SPARKS = [
    Motes(Rect(120, MEADOW - 120, 1680, 120), 26, colour, (20, -420), 24, 3.4 + 0.5 * index)
    for index, colour in enumerate(((255, 190, 40), (255, 70, 130), (60, 255, 150)))
]


def draw_daybreak(ui: Ui, honours: Honours, cast: Sequence[Poses], age: float, foot: float) -> None:
    """`foot` is the height that is left free at the bottom."""
    day = age - honours.dawn
    draw_backdrop(ui, Backdrop.DAYLIGHT if day >= 0 else Backdrop.MOONLIGHT)
    if glare := arch(part(day, -_SUNRISE, _SUNRISE)) ** 2:
        ui.surface.fill(theme.mix(theme.BLACK, _SUNLIGHT, glare), special_flags=pygame.BLEND_RGB_ADD)
    _draw_others(ui, honours, cast, age, foot)
    if day > -CLIMB:
        _draw_winners(ui, honours.winners, cast, day)
    if day > 0:
        for sparks in _SPARKS:
            sparks.draw(ui.surface, placement_in(ui.surface.size), _time(ui))
    _draw_sign(ui, honours, age)


def _time(ui: Ui) -> float:
    return 0.0 if ui.settings.reduced_motion else ui.time


def _level(ui: Ui, y: float) -> float:
    """A height of the backdrop, in the screen's units."""
    return placement_in(ui.surface.size).pixel(SHAFT, y)[1] / ui.scale


def _draw_figure(
    ui: Ui, poses: Poses, pose: str, feet: tuple[float, float], height: float, *, left: bool
) -> None:
    name, animation = poses[pose]
    share = _time(ui) / animation.seconds + sum(name.encode()) * 0.37
    frame = sprites.frame(name, animation, share, ui.px(height), left != ui.mirrored)
    x, y = ui.pixels(Box(*feet, 0, 0)).topleft
    ui.blit(frame, (round(x - frame.width * sprites.FEET[0]), round(y - frame.height * sprites.FEET[1])))


def _draw_winners(ui: Ui, winners: Honour, cast: Sequence[Poses], day: float) -> None:
    names = winners.people[:_MOST_WINNERS]
    count, middle, meadow = len(names) or 4, ui.screen.middle[0], _level(ui, MEADOW)
    spread, tall = 330 if count <= 4 else 270, ui.line(CAPTION) + 14
    for index in range(count):
        # The first out walks the furthest, to leave room.
        side, place = (-1, 1)[index % 2], (count - 1 - index) // 2
        time = day + CLIMB - index * (CLIMB - _UP_THE_ROPE - _TO_THE_SPOT) / max(count - 1, 1)
        risen, walked = part(time, 0, _UP_THE_ROPE), part(time - _UP_THE_ROPE, 0, _TO_THE_SPOT)
        x = middle + side * (260 + place * spread) * walked
        y = lerp(_level(ui, CAVE_FLOOR), meadow + 4, risen) - 30 * arch(part(walked, 0, 0.3))
        pose = "climb" if risen < 1 else "walk" if walked < 1 else "cheer" if day > 0 else "idle"
        if time > 0:
            _draw_figure(ui, cast[index], pose, (x, y), _FIGURE, left=(side < 0) == (pose == "walk"))
        if names and day > 0:
            width = min(spread - GAP, name_width(ui, names[index]))
            draw_name(ui, Box(x - width / 2, meadow + 14, width, tall), names[index], theme.LAMP)


def _draw_others(ui: Ui, honours: Honours, cast: Sequence[Poses], age: float, foot: float) -> None:
    """They stand on either side of the rope, each over a note."""
    others = honours.others
    room = ui.screen.inset(MARGIN, 0).cut_bottom(foot)[1]
    room = room.centred(min(room.width, 1864), room.height).cut_bottom(room.bottom - _level(ui, MEADOW) - 86)[
        0
    ]
    half = -(-len(others) // 2)
    sides = room.columns(2, 150 if half < 3 else GAP)
    places = [place for side in sides for place in side.columns(half, GAP)]
    for index, (honour, place) in enumerate(zip(others, places, strict=False)):
        if age < honour.at:
            continue
        place = place.centred(min(place.width, ui.grown(600)), place.height)
        note, stage = place.cut_bottom(ui.line(CAPTION) + 2 * ui.line(SMALL) + 36, -6)
        come, left = slow_down(part(age - honour.at, 0, _WALK_IN)), index >= half
        count = min(len(honour.people), 5) or 4
        height = max(60, min(stage.height - 10, 170, 2.4 * stage.width / (count + 1)))
        draw_glow(ui, stage.centred(min(stage.width, 520), stage.height), theme.LAMP, 70)
        row = stage.centred(min(stage.width - 30, count * height * 0.7), stage.height)
        for at, spot in enumerate(row.columns(count)):
            start = ui.screen.right + 80 * (at + 1) if left else -80 * (count - at)
            pose = "walk" if come < 0.98 else "cheer" if age > honours.dawn else "idle"
            poses = cast[(4 + 3 * index + at) % len(cast)]
            _draw_figure(
                ui, poses, pose, (lerp(start, spot.middle[0], come), stage.bottom), height, left=left
            )
        _draw_note(ui, note.moved(0, (1 - come) * 340), honour)


def _draw_note(ui: Ui, box: Box, honour: Honour) -> None:
    words = pinned_note(ui, box).inset(-8, -3)
    if honour.medal and box.width > 400:
        badge, words = words.cut_start(92, 8)
        ui.image(medal_picture(honour.medal, ui.px(112)), badge)
    title, rest = words.cut_top(ui.line(CAPTION))
    first, second = rest.rows(2)
    heading = tr("{rank}: {name}", rank=honour.rank, name=honour.name) if honour.medal else honour.rank
    ui.text(heading, title, CAPTION, theme.LAMP, Align.MIDDLE, may_cut=True)
    ui.text(listing(honour.people), first, LABEL, align=Align.MIDDLE, may_cut=True)
    ui.text(honour.result, second, SMALL, theme.QUIET, Align.MIDDLE, may_cut=True)


def _draw_sign(ui: Ui, honours: Honours, age: float) -> None:
    """It drops anew for each honour."""
    named = [
        Honour("", tr("The ceremony"), (), tr("Gather round, everyone."), None, 0),
        Honour("", tr("And the winners are…"), (), "", None, honours.dawn - CLIMB),
        *honours.others,
        honours.winners,
    ]
    honour = max((each for each in named if each.at <= age), key=lambda each: each.at)
    since, won = age - honour.at, honour is honours.winners
    width, title = ui.grown(780, 0.5), TITLE.size * 1.4
    height = title + (bool(honour.rank) + bool(honour.result)) * ui.line(BODY) + 28
    sign = Box(
        ui.screen.middle[0] - width / 2, 22 + (overshoot(part(since, 0, 0.5)) - 1) * 300, width, height
    )
    if won and honour.medal:
        sign = sign.moved(_MEDAL * 0.4, 0)
        draw_medal(ui, honour.medal, Box(sign.x - _MEDAL, -40, _MEDAL, _MEDAL), since + MEDAL_LANDS / 4)
    for x in (sign.x + 70, sign.right - 70):
        ui.rope((x, sign.y - 110), (x, sign.y + 10), 10)
    ui.frame(Frame.SLAB, sign)
    rank, rest = sign.inset(28, 12).cut_top(bool(honour.rank) * ui.line(BODY))
    name, result = rest.cut_top(title)
    ui.text(honour.rank, rank, BODY, theme.QUIET, Align.MIDDLE)
    ui.text(honour.name, name, TITLE, theme.LAMP, Align.MIDDLE, may_cut=True)
    ui.text(honour.result, result, BODY, align=Align.MIDDLE, may_cut=True)
