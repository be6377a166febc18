"""A game's log: its last lines beside the board, and the whole of it on a page."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.styles import BODY, CAPTION, SMALL
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import (
    GAP,
    page,
    pinned_note,
)
from subterra_game.screens.context import Context, Scene


class Line(NamedTuple):
    text: str
    colour: Colour = theme.QUIET


class LogPage(Scene):
    """The whole log, over the game. Each game paints its own."""

    overlay = True
    opened_by = Command.LOG

    def __init__(self, context: Context) -> None:
        super().__init__(context, "log")

    @abstractmethod
    def paint(self, ui: Ui, log: Box, rest: Box) -> None:
        """The `rest` of the page is for what the game counts."""

    def draw(self, ui: Ui) -> None:
        ui.remember("log", None, lambda: self.paint(ui, *self._parts(ui)))

    def _parts(self, ui: Ui) -> tuple[Box, Box]:
        body = page(ui, tr("The story so far"), self.back)
        return body.cut_top(body.height * 0.55, GAP) if ui.upright else body.cut_start(body.width * 0.43, GAP)


def draw_latest(ui: Ui, room: Box, newest_first: Iterable[Line]) -> None:
    """As many whole lines as fit."""
    lines, used = [], 20.0
    for line in newest_first:
        height = ui.text_height(line.text, room.width - 32, SMALL) + 4
        if used + height > room.height:
            break
        lines.append(line)
        used += height
    if lines:
        panel = room.cut_top(used)[0]
        ui.frame(Frame.NOTE, panel)
        ui.block("latest", panel)
        rest = panel.inset(16, 10)
        for line in lines:
            rest = ui.paragraph(line.text, rest, SMALL, line.colour, gap=4)


def draw_log(ui: Ui, box: Box, newest_first: Iterable[Line]) -> None:
    lines = list(newest_first)

    def height(width: float) -> float:
        return sum(ui.text_height(line.text, width) + 4 for line in lines)

    with ui.scrolling("log", titled(ui, box, tr("Log, newest first")), height, reading=True) as rest:
        for line in lines:
            rest = ui.paragraph(line.text, rest, BODY, line.colour, gap=4)


def titled(ui: Ui, box: Box, title: str) -> Box:
    """Draws a sheet with a title, and returns the room beneath that."""
    pinned_note(ui, box)
    return ui.paragraph(title, box.inset(24, 18), CAPTION, theme.LAMP, gap=GAP)
