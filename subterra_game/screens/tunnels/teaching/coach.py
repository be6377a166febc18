"""The note beside the board on which the lesson is written."""

from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.text.styles import LABEL, SMALL, STRONG
from subterra_game.engine.widgets import GAP, Look, button, pinned_note
from subterra_game.screens.play.panels.advice import Aside

_SIGN = 82


class Note(NamedTuple):
    icon: Icon
    title: str
    text: str
    #: Of several, the first is the one to press.
    buttons: tuple[Aside, ...] = ()


def _button_width(ui: Ui, aside: Aside) -> float:
    return min(ui.text_width(aside.label, LABEL) + 84, 260) if aside.label else TARGET


def _words_width(ui: Ui, width: float, note: Note) -> float:
    return width - _SIGN - GAP - sum(_button_width(ui, aside) + GAP for aside in note.buttons)


def coach_height(ui: Ui, width: float, note: Note) -> float:
    words = _words_width(ui, width, note)
    return ui.text_height(note.title, words, STRONG) + ui.text_height(note.text, words, SMALL) + 24


def draw_coach(ui: Ui, board: Box, note: Note) -> None:
    panel = board.cut_top(coach_height(ui, board.width, note))[0]
    pinned_note(ui, panel)
    ui.block("coach", panel)
    sign, rest = panel.inset(0, 12).cut_start(_SIGN)
    ui.icon(note.icon, sign.centred(48, 48), theme.GOOD)
    words, rest = rest.cut_start(_words_width(ui, board.width, note), GAP)
    ui.paragraph(note.text, ui.paragraph(note.title, words, STRONG, theme.GOOD), SMALL)
    for aside in note.buttons:
        place, rest = rest.cut_start(_button_width(ui, aside), GAP)
        look = Look.MAIN if aside is note.buttons[0] and len(note.buttons) > 1 else Look.PLAIN
        place = place.centred(place.width, TARGET)
        button(ui, aside.key, place, aside.label, aside.press, icon=aside.icon, look=look, style=LABEL)
