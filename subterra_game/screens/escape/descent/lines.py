"""Notes whose lines each stand beside a mark."""

from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import LABEL, SMALL
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import note_height, pinned_note

_MARK, _BESIDE, _BETWEEN = 30, 10, 6


class Line(NamedTuple):
    """A short paragraph of a note, beside a mark."""

    icon: Icon
    text: str
    colour: Colour = theme.TEXT
    tint: Colour = theme.LAMP


def lines_height(ui: Ui, lines: Sequence[Line], width: float) -> float:
    return sum(ui.text_height(line.text, width - _MARK - _BESIDE, SMALL) + _BETWEEN for line in lines)


def draw_lines(ui: Ui, lines: Sequence[Line], box: Box) -> Box:
    """Returns the rest of the box."""
    for line in lines:
        row, box = box.cut_top(lines_height(ui, [line], box.width))
        mark, words = row.cut_start(_MARK, _BESIDE)
        ui.icon(line.icon, mark.cut_top(ui.line(SMALL))[0].inset(2), line.tint)
        ui.text(line.text, words, SMALL, line.colour, top=True)
    return box


def draw_note(ui: Ui, key: str, heading: str, lines: Sequence[Line], box: Box) -> None:
    """It is no taller than it needs, and scrolls if the box is too low."""

    def height(width: float) -> float:
        return ui.text_height(heading, width, LABEL) + _BETWEEN + lines_height(ui, lines, width)

    box = box.cut_top(note_height(box, height))[0]
    with ui.scrolling(key, pinned_note(ui, box), height, reading=True) as page:
        draw_lines(ui, lines, ui.paragraph(heading, page, LABEL, theme.LAMP, gap=_BETWEEN))
