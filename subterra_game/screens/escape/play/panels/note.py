"""The paper note, which explains what is pointed at."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.fonts import Face
from subterra_game.engine.text.styles import LABEL, SMALL, STRONG, Style
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import GAP, Look, button, hang_prompt
from subterra_game.engine.widgets.things import pinned_note, pips
from subterra_game.rules.escape.pieces import Cell, Tile
from subterra_game.screens.escape.tile_art import tile_surface
from subterra_game.screens.play.panels.advice import Aside

_TITLE = Style(40, Face.DISPLAY)
_LONGEST_TITLE = 26  # A longer one is a sentence, and is written smaller.
#: A note that has no room at the first width is tried at the second.
WIDTHS = 410, 270
_MARGINS = 48, 36
_SIGN, _GEM, _TILE = 36, 32, 130


class Row(NamedTuple):
    text: str
    colour: Colour = theme.TEXT
    icon: Icon | None = None
    #: Written at the row's end.
    figure: str = ""


class Note(NamedTuple):
    title: str
    rows: tuple[Row, ...] = ()
    #: In AP, after the title.
    cost: int = 0
    colour: Colour = theme.TEXT
    #: What it hangs beside: a cell, or the key of a control.
    subject: Cell | str | None = None
    #: Of several, the first is the one to press.
    buttons: tuple[Aside, ...] = ()
    #: Pictured under the rows.
    tile: Tile | None = None

    @property
    def words(self) -> "Note":
        """Without what its buttons do, so that two frames' notes compare equal."""
        return self._replace(buttons=tuple(each._replace(press=object) for each in self.buttons))


def note_size(ui: Ui, note: Note, widest: float) -> tuple[float, float]:
    needs = [
        ui.text_width(note.title, _style_of(note)) + _beside_title(note),
        *(ui.text_width(row.text, _row_style(row)) + _beside_row(ui, row) for row in note.rows),
    ]
    buttons = sum(_button_width(ui, each) + GAP for each in _labelled(note))
    longest_word = max(ui.text_width(word, _style_of(note)) for word in note.title.split())
    width = max(min(max(needs) + 2, ui.grown(widest)), buttons, longest_word + _beside_title(note) + 2)
    if _closes(note):  # The cross leaves a narrow note's title too little room.
        width = max(width, min(needs[0] + 2, ui.grown(WIDTHS[0])))
    height = _title_height(ui, note, width) + sum(_row_height(ui, row, width) for row in note.rows)
    height += (_TILE + GAP) * bool(note.tile)
    return width + _MARGINS[0], height + _MARGINS[1] + (TARGET + GAP if buttons else 0)


def draw_note(ui: Ui, box: Box, note: Note) -> None:
    """The pointer goes through one that has no buttons."""
    pinned_note(ui, box)
    key = "pinned note" if note.buttons else "note"
    ui.add(Control(key, ui.pixels(box), focusable=False, see_through=not note.buttons))
    rest = box.inset(_MARGINS[0] / 2, _MARGINS[1] / 2)
    head, rest = rest.cut_top(_title_height(ui, note, rest.width))
    width = min(head.width - _beside_title(note), ui.text_width(note.title, _style_of(note)) + 2)
    title, after = head.cut_start(width, 8)
    ui.text(note.title, title, _style_of(note), note.colour)
    pips(ui, after.centred(after.width, _GEM), Prop.GEM, note.cost)
    for row in note.rows:
        place, rest = rest.cut_top(_row_height(ui, row, rest.width))
        _draw_row(ui, place, row)
    if note.tile:
        size = ui.px(_TILE)
        picture = pygame.transform.smoothscale(tile_surface(note.tile, (0, 0)), (size, size))
        ui.image(round_crop(picture, ui.px(8)), rest)
    _draw_buttons(ui, box, rest.cut_bottom(TARGET)[0], note)


def _draw_row(ui: Ui, box: Box, row: Row) -> None:
    if row.icon:
        sign, box = box.cut_start(_SIGN)
        ui.icon(row.icon, sign.cut_top(ui.line(SMALL))[0].cut_start(_SIGN - 8)[0], row.colour)
    if row.figure:
        figure, box = box.cut_end(ui.text_width(row.figure, LABEL), GAP)
        ui.text(row.figure, figure, LABEL, row.colour, Align.END, top=True)
    ui.text(row.text, box, _row_style(row), row.colour, top=True)


def _draw_buttons(ui: Ui, paper: Box, foot: Box, note: Note) -> None:
    for each in note.buttons:
        look = Look.MAIN if each is note.buttons[0] and len(note.buttons) > 1 else Look.PLAIN
        if not each.label:
            place = paper.inset(4).cut_top(TARGET)[0].cut_end(TARGET)[0]
        elif look is Look.MAIN:
            place = foot.cut_start(_button_width(ui, each))[0]
        else:
            place = foot.cut_end(_button_width(ui, each))[0]
        button(ui, each.key, place, each.label, each.press, icon=each.icon, look=look, style=LABEL)
        if not each.label:
            hang_prompt(ui, each.shortcut, place.right - 22, place.y - 14)


def _labelled(note: Note) -> Sequence[Aside]:
    return [each for each in note.buttons if each.label]


def _button_width(ui: Ui, aside: Aside) -> float:
    return min(ui.text_width(aside.label, LABEL) + 96, 260)


def _style_of(note: Note) -> Style:
    return _TITLE if len(note.title) <= _LONGEST_TITLE and not note.buttons else STRONG


def _row_style(row: Row) -> Style:
    return SMALL if row.colour in (theme.TEXT, theme.QUIET) else LABEL


def _closes(note: Note) -> bool:
    return any(not each.label for each in note.buttons)


def _beside_title(note: Note) -> float:
    return (note.cost and note.cost * _GEM + 8) + (TARGET - 12) * _closes(note)


def _beside_row(ui: Ui, row: Row) -> float:
    return _SIGN * bool(row.icon) + (ui.text_width(row.figure, LABEL) + GAP if row.figure else 0)


def _title_height(ui: Ui, note: Note, width: float) -> float:
    height = ui.text_height(note.title, width - _beside_title(note), _style_of(note))
    return max(height, (TARGET - 12) * _closes(note))


def _row_height(ui: Ui, row: Row, width: float) -> float:
    return ui.text_height(row.text, width - _beside_row(ui, row), _row_style(row)) + 2
