"""The moving part of the ending: the medal comes down, and the team takes its places."""

import math

from pygame import Rect

from subterra_game.engine.effects.easing import overshoot, part, slow_down
from subterra_game.engine.effects.glows import dimmed
from subterra_game.engine.effects.light import Light, add_lights
from subterra_game.engine.effects.motes import Frame, Motes
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import SMALL, STRONG
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP
from subterra_game.rules.escape.pieces import Medal, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.escape.names import medal_colour, role_name
from subterra_game.screens.escape.standing import draw_standing
from subterra_game.screens.pictures import medal_picture

MEDAL_LANDS = 1.1
"""Seconds into the ceremony."""

_SPARKS = {Medal.GOLD: 44, Medal.SILVER: 26, Medal.BRONZE: 12, Medal.FAILURE: 0}


def draw_medal(ui: Ui, medal: Medal, box: Box, age: float) -> None:
    """It hangs from the top of the box."""
    size = min(box.width, box.height)
    still = ui.settings.reduced_motion
    drop = overshoot(part(age, 0.3, MEDAL_LANDS + 0.3))
    place = box.cut_top(size)[0].moved(
        0, (drop - 1) * (box.y + size) + (0 if still else 5 * math.sin(1.3 * ui.time) - 5)
    )
    if sparks := _SPARKS[medal]:
        disc = ui.pixels(place.moved(0, 0.14 * size)).center
        colour = dimmed(medal_colour(medal), 0.75)
        add_lights(ui.surface, [Light(disc, 0.95 * size * ui.scale, colour, part(age, MEDAL_LANDS - 0.3, 2))])
        if age > MEDAL_LANDS and not still:
            area = Rect(-size * 0.6, -size * 0.4, size * 1.2, size)
            motes = Motes(area, sparks, medal_colour(medal), (0, -70), size=22, seconds=2.6)
            motes.draw(ui.surface, Frame(*disc, ui.scale), ui.time)
    ui.image(medal_picture(medal, ui.px(size)), place)


def plinth_height(ui: Ui) -> float:
    return ui.line(STRONG) + ui.line(SMALL) + 14


def draw_team(ui: Ui, view: View, box: Box, age: float) -> None:
    """Each caver on a plinth. Those who got out hop up and cheer, unless the team failed."""
    cavers = sorted(view.cavers, key=lambda caver: not view.on_exit(caver))
    row = box.centred(min(box.width, len(cavers) * ui.grown(230)), box.height)
    for index, (caver, place) in enumerate(zip(cavers, row.columns(len(cavers), GAP), strict=True)):
        out = view.on_exit(caver)
        pose = Pose.LIE if not out else Pose.IDLE if view.medal is Medal.FAILURE else Pose.CHEER
        arrived = slow_down(part(age, 0.15 * index, 0.15 * index + 0.7))
        place = place.moved(0, (1 - arrived) * (ui.screen.height - place.y + 60))
        plinth, figure = place.cut_bottom(plinth_height(ui))
        draw_standing(
            ui, caver.role, figure.moved(0, (-0.03 if out else -0.16) * figure.height), pose, dim=not out
        )
        _draw_plinth(ui, caver.role, plinth, out)


def _draw_plinth(ui: Ui, role: Role, box: Box, out: bool) -> None:
    colour = theme.GOOD if out else theme.HEALTH
    ui.glass(box, edge=CAVER_COLOURS[role] if out else theme.EDGE)
    name, fate = box.inset(10, 7).cut_top(ui.line(STRONG))
    ui.text(role_name(role), name, STRONG, theme.TEXT if out else theme.QUIET, Align.MIDDLE)
    words = tr("Got out") if out else tr("Left behind")
    icon, fate = fate.centred(min(fate.width, ui.text_width(words, SMALL) + 32), fate.height).cut_start(24, 8)
    ui.icon(Icon.CHECK if out else Icon.CLOSE, icon, colour)
    ui.text(words, fate, SMALL, colour)
