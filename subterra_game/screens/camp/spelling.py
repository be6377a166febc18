"""Spelling a name with a pad, on a slip small enough that six people can do so at once."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text import words
from subterra_game.engine.text.letters import shortened
from subterra_game.engine.text.styles import STRONG
from subterra_game.engine.text.typed import LONGEST_NAME, without_the_last
from subterra_game.engine.theme import Colour

#: Capitals and small letters. `lower` would get the Turkish i wrong.
_ALPHABETS = {
    "en": ("ABCDEFGHIJKLMNOPQRSTUVWXYZÉÜÖÑ-'.", "abcdefghijklmnopqrstuvwxyzéüöñ-'."),
    "tr": ("ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZQWX-", "abcçdefgğhıijklmnoöprsştuüvyzqwx-"),
    "fa": ("آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",) * 2,
}
_COLUMNS, _ROWS = 7, 5
_DONE = _COLUMNS * _ROWS - 1
HEIGHT = _ROWS * 40


class Spelling:
    def __init__(self, text: str) -> None:
        self.text = text
        self._cell = 0

    @property
    def _keys(self) -> str:
        capitals, small = _ALPHABETS.get(words.language(), _ALPHABETS["en"])
        return (small if self.text[-1:].strip() else capitals) + " "

    def move(self, across: int, down: int) -> None:
        row, column = divmod(self._cell, _COLUMNS)
        self._cell = (row + down) % _ROWS * _COLUMNS + (column + across) % _COLUMNS

    def press(self) -> bool:
        """Writes the letter pointed at. Returns whether the name is finished instead."""
        self.text = shortened(self.text + self._keys[self._cell : self._cell + 1], LONGEST_NAME)
        return self._cell == _DONE

    def erase(self) -> None:
        self.text = without_the_last(self.text)

    def draw(self, ui: Ui, box: Box, colour: Colour) -> None:
        cells, keys = box.grid(_COLUMNS, _ROWS), self._keys
        style = STRONG._replace(size=round(26 / ui.settings.text_size))  # The slip cannot grow.
        for index, cell in enumerate(cells):
            if index == self._cell:
                ui.panel(cell.inset(-1), theme.inked(colour), None, radius=10)
            if index == _DONE:
                ui.icon(Icon.CHECK, cell.inset(5))
            elif index < len(keys):
                ui.text(keys[index].strip() or "_", cell, style, align=Align.MIDDLE)
