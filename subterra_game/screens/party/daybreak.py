"""Draws the ceremony: teams gather under the hill by night, and the winners climb out into the dawn."""

import math
from collections.abc import Sequence

import pygame
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import arch, overshoot, part, slow_down
from subterra_game.engine.graphics import sprites
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, CAPTION, LABEL, SMALL, TITLE
from subterra_game.engine.text.words import labelled, listing, tr
from subterra_game.engine.widgets import GAP, MARGIN, draw_glow, pinned_note
from subterra_game.files.party import TEAM_SIZE
from subterra_game.screens.backdrops import Backdrop, draw_backdrop, height_on_screen
from subterra_game.screens.game_screens import Poses
from subterra_game.screens.hill import CAVE_FLOOR, MEADOW
from subterra_game.screens.medals import MEDAL_LANDS, draw_medal
from subterra_game.screens.party.awards import CLIMB, EACH, Award, Awards
from subterra_game.screens.party.confetti import draw_confetti
from subterra_game.screens.party.fireside import draw_name, name_width
from subterra_game.screens.pictures import medal_picture

_FIGURE, _MEDAL, _MOST_FIGURES, _OFF_STAGE = 205, 290, 6, 860
#: From the rope to the nearest figure on the meadow.
_CLEAR = 260
#: A narrower note has a second line for the names, and wears its medal on a corner.
_ROOMY = 480
#: In seconds.
_WALK_IN, _UP_THE_ROPE, _TO_THE_SPOT, _SUNRISE = 1.3, 1.3, 0.9, 0.9
_SUNLIGHT = (200, 160, 96)


def draw_daybreak(ui: Ui, awards: Awards, cast: Sequence[Poses], age: float, foot: float) -> None:
    """`foot` is the height that is left free at the bottom."""
    day = age - awards.dawn
    draw_backdrop(ui, Backdrop.DAYLIGHT if day >= 0 else Backdrop.MOONLIGHT)
    if glare := arch(part(day, -_SUNRISE, _SUNRISE)) ** 2:
        ui.surface.fill(theme.mix(theme.BLACK, _SUNLIGHT, glare), special_flags=pygame.BLEND_RGB_ADD)
    if day > 0:
        draw_confetti(ui, height_on_screen(ui, MEADOW), 5 if ui.settings.reduced_motion else day)
    _draw_others(ui, awards, cast, age, foot)
    for index, award in enumerate(awards.others):
        if 0 <= age - award.at < EACH:
            _draw_bow(ui, award, _cast_of(cast, index), age - award.at)
    if day > -CLIMB:
        _draw_winners(ui, awards.winners, cast, day)
    _draw_sign(ui, awards, age)


def _draw_figure(
    ui: Ui, poses: Poses, pose: str, feet: tuple[float, float], height: float, *, left: bool
) -> None:
    name, animation = poses[pose]
    share = ui.motion_time / animation.seconds + sum(name.encode()) * 0.37
    frame = sprites.frame(name, animation, share, ui.px(height), left != ui.mirrored)
    ui.stand(frame, ui.pixels(Box(*feet, 0, 0)).topleft)


def _cast_of(cast: Sequence[Poses], index: int) -> list[Poses]:
    """The figures of one of the other awards, which differ from its neighbour's."""
    return [cast[(4 + 3 * index + at) % len(cast)] for at in range(_MOST_FIGURES)]


def _spots(ui: Ui, award: Award) -> list[tuple[float, Box]]:
    """On the meadow: how far each stands from the rope, and the place for their name."""
    count = min(len(award.people), _MOST_FIGURES) or TEAM_SIZE
    spread, spots = min(330, (ui.screen.width / 2 - _CLEAR) / (math.ceil(count / 2) - 0.5)), []
    for index in range(count):
        # The first out walks the furthest, to leave room.
        away = (-1, 1)[index % 2] * (_CLEAR + (count - 1 - index) // 2 * spread)
        width = min(spread - GAP, name_width(ui, award.people[index])) if award.people else 0
        x = ui.screen.middle[0] + away - width / 2
        spots.append((away, Box(x, height_on_screen(ui, MEADOW) + 14, width, ui.line(CAPTION) + 14)))
    return spots


def _draw_bow(ui: Ui, award: Award, cast: Sequence[Poses], time: float) -> None:
    """They run on to the meadow, take their applause, and leave."""
    there = part(time, 0, _TO_THE_SPOT) - part(time, EACH - _TO_THE_SPOT, EACH)
    for index, (away, tag) in enumerate(_spots(ui, award)):
        x = ui.screen.middle[0] + away + math.copysign(_OFF_STAGE, away) * (1 - there)
        feet = x, height_on_screen(ui, MEADOW) + 4
        draw_glow(ui, Box(*feet, 0, 0).centred(420, 420).moved(0, -90), theme.LAMP, 70)
        left = (away > 0) == (there == 1 or time < EACH / 2)
        _draw_figure(ui, cast[index], "cheer" if there == 1 else "walk", feet, _FIGURE, left=left)
        if there == 1 and award.people:
            draw_name(ui, tag, award.people[index])


def _draw_winners(ui: Ui, winners: Award, cast: Sequence[Poses], day: float) -> None:
    spots = _spots(ui, winners)
    floor, meadow = height_on_screen(ui, CAVE_FLOOR), height_on_screen(ui, MEADOW)
    for index, (away, tag) in enumerate(spots):
        time = day + CLIMB - index * (CLIMB - _UP_THE_ROPE - _TO_THE_SPOT) / max(len(spots) - 1, 1)
        risen, walked = part(time, 0, _UP_THE_ROPE), part(time - _UP_THE_ROPE, 0, _TO_THE_SPOT)
        x = ui.screen.middle[0] + away * walked
        y = lerp(floor, meadow + 4, risen) - 30 * arch(part(walked, 0, 0.3))
        pose = "climb" if risen < 1 else "walk" if walked < 1 else "cheer" if day > 0 else "idle"
        if time > 0:
            _draw_figure(ui, cast[index], pose, (x, y), _FIGURE, left=(away < 0) == (pose == "walk"))
        if winners.people and day > 0:
            draw_name(ui, tag, winners.people[index], theme.LAMP)


def _draw_others(ui: Ui, awards: Awards, cast: Sequence[Poses], age: float, foot: float) -> None:
    """After their bow they stand on either side of the rope, each over a note."""
    others = awards.others
    room = ui.screen.inset(MARGIN, 0).cut_bottom(foot)[1]
    room = room.centred(
        min(room.width, 1864 if len(others) > 2 else ui.grown(1340, 0.7)), room.height
    ).cut_bottom(room.bottom - height_on_screen(ui, MEADOW) - 86)[0]
    half = math.ceil(len(others) / 2)
    sides = room.columns(2, 150 if half < 3 and not ui.upright else GAP)
    places = [place for side in sides for place in (side.rows if ui.upright else side.columns)(half, GAP)]
    for index, (award, place) in enumerate(zip(others, places, strict=False)):
        if age < award.at + EACH:
            continue
        place = place.centred(min(place.width, ui.grown(600)), place.height)
        note, stage = place.cut_bottom(
            ui.line(CAPTION) + (2 if place.width > _ROOMY else 3) * ui.line(SMALL) + 36, -6
        )
        come, left = slow_down(part(age - award.at - EACH, 0, _WALK_IN)), index >= half
        count = min(len(award.people), 5) or 4
        height = max(60, min(stage.height - 10, 170, 2.4 * stage.width / (count + 1)))
        draw_glow(ui, stage.centred(min(stage.width, 520), stage.height), theme.LAMP, 70)
        row = stage.centred(min(stage.width - 30, count * height * 0.7), stage.height)
        for at, spot in enumerate(row.columns(count)):
            start = ui.screen.right + 80 * (at + 1) if left else -80 * (count - at)
            pose = "walk" if come < 0.98 else "cheer" if age > awards.dawn else "idle"
            poses = _cast_of(cast, index)[at]
            _draw_figure(
                ui, poses, pose, (lerp(start, spot.middle[0], come), stage.bottom), height, left=left
            )
        _draw_note(ui, note.moved(0, (1 - come) * 340), award)


def _draw_note(ui: Ui, box: Box, award: Award) -> None:
    words, roomy = pinned_note(ui, box).inset(-12, -3), box.width > _ROOMY
    if award.medal and roomy:
        badge, words = words.cut_start(92, 8)
        ui.image(medal_picture(award.medal, ui.px(112)), badge)
    title, rest = words.cut_top(ui.line(CAPTION))
    result, people = rest.cut_bottom(ui.line(SMALL))
    if award.medal and not roomy:
        badge, title = title.cut_start(34, 2)
        ui.image(medal_picture(award.medal, ui.px(60)), badge.moved(0, -8))
    heading = labelled(award.rank, award.name) if roomy else award.name
    ui.text(heading if award.medal else award.rank, title, CAPTION, theme.LAMP, Align.MIDDLE, may_cut=True)
    ui.text(listing(award.people), people, LABEL, align=Align.MIDDLE, may_cut=True)
    ui.text(award.result, result, SMALL, theme.QUIET, Align.MIDDLE, may_cut=True)


def _draw_sign(ui: Ui, awards: Awards, age: float) -> None:
    """It drops anew for each award."""
    named = [
        Award("", tr("The ceremony"), (), tr("Gather round, everyone."), None, 0),
        Award("", tr("And the winners are…"), (), "", None, awards.dawn - CLIMB),
        *awards.others,
        awards.winners,
    ]
    award = max((each for each in named if each.at <= age), key=lambda each: each.at)
    since, won = age - award.at, award is awards.winners
    width, title = ui.grown(780, 0.5), TITLE.size * 1.4
    height = title + (bool(award.rank) + bool(award.result)) * ui.line(BODY) + 28
    sign = Box(
        ui.screen.middle[0] - width / 2, 22 + (overshoot(part(since, 0, 0.5)) - 1) * 300, width, height
    )
    if won and award.medal:
        sign = sign.moved(_MEDAL * 0.4, 0)
        draw_medal(ui, award.medal, Box(sign.x - _MEDAL, -40, _MEDAL, _MEDAL), since + MEDAL_LANDS / 4)
    for x in (sign.x + 70, sign.right - 70):
        ui.rope((x, sign.y - 110), (x, sign.y + 10), 10)
    ui.frame(Frame.SLAB, sign)
    rank, rest = sign.inset(28, 12).cut_top(bool(award.rank) * ui.line(BODY))
    name, result = rest.cut_top(title)
    ui.text(award.rank, rank, BODY, theme.QUIET, Align.MIDDLE)
    ui.text(award.name, name, TITLE, theme.LAMP, Align.MIDDLE, may_cut=True)
    ui.text(award.result, result, BODY, align=Align.MIDDLE, may_cut=True)
