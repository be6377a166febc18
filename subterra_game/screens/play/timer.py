"""Draws the turn timer."""

import math

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import HEADING
from subterra_game.engine.text.words import digits
from subterra_game.table.timer import TurnTimer

_LAST_SECONDS = 5
_HURRY_SECONDS = 10


def ticks(before: float, left: float) -> bool:
    """Whether a countdown has just come to one of its last seconds."""
    return math.ceil(left) < math.ceil(before) and left <= _LAST_SECONDS


def draw_timer(ui: Ui, room: Box, timer: TurnTimer) -> None:
    """In the top end corner of the room."""
    colour = theme.HEALTH if timer.left <= _HURRY_SECONDS else theme.LAMP
    box = timer_box(ui, room)
    ui.raise_layer()
    ui.panel(box, theme.PANEL, colour, border=3)
    rail, face = box.inset(16, 12).cut_bottom(8, 0)
    icon, figure = face.moved(0, -4).cut_start(38, 6)
    ui.icon(Icon.CLOCK, icon, colour)
    minutes, seconds = divmod(math.ceil(timer.left), 60)
    ui.text(digits(f"{minutes}:{seconds:02}"), figure, HEADING, colour, Align.MIDDLE)
    draw_draining(ui, rail, timer.left / timer.limit, colour)


def timer_box(ui: Ui, room: Box) -> Box:
    return room.cut_end(timer_width(ui))[0].cut_top(ui.line(HEADING) + 30)[0]


def timer_width(ui: Ui) -> float:
    return ui.grown(190, 0.4)


def draw_draining(ui: Ui, rail: Box, share: float, colour: theme.Colour) -> None:
    """A bar that shows what share of some time is left."""
    ui.panel(rail, theme.RAISED, None, radius=rail.height / 2)
    if (width := rail.width * share) >= rail.height:
        ui.panel(rail.cut_start(width)[0], colour, None, radius=rail.height / 2)
