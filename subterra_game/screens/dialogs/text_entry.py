"""Typing a name or a number, on real keys or on a keyboard that a pad or a finger can use."""

import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command, DeviceKind, Erased, Intent, Typed
from subterra_game.engine.text import words
from subterra_game.engine.text.bidi import reads_right_to_left
from subterra_game.engine.text.fonts import can_draw
from subterra_game.engine.text.letters import letters, shortened
from subterra_game.engine.text.styles import Style
from subterra_game.engine.text.typed import LONGEST_NAME, one_line, without_the_last
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    dialog,
    row_height,
    stud,
)
from subterra_game.screens.context import Context, Scene


class Layout(NamedTuple):
    name: str
    rows: tuple[str, ...]
    #: The same keys with Shift, if the script has capitals. `upper` would get the Turkish i wrong.
    shifted: tuple[str, ...] = ()


_DIGITS = "1234567890"
LAYOUTS = {
    "en": Layout(
        "ABC",
        (_DIGITS, "qwertyuiop", "asdfghjkl'", "zxcvbnm-.é"),
        (_DIGITS, "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM-.É"),
    ),
    "tr": Layout(
        "ÇĞİ",
        (_DIGITS, "qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç."),
        (_DIGITS, "QWERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZXCVBNMÖÇ."),
    ),
    "fa": Layout("ابپ", ("۱۲۳۴۵۶۷۸۹۰", "ضصثقفغعهخحجچ", "شسیبلاتنمکگ", "ظطزرژذدپوآئ")),
    "signs": Layout(
        "ä!?",
        ("!?&#()-+«»", "áàâäåæçéèê", "ëíîïñóôöøœ", "úûüß،؟ءأؤة"),
        ("!?&#()-+«»", "ÁÀÂÄÅÆÇÉÈÊ", "ËÍÎÏÑÓÔÖØŒ", "ÚÛÜß،؟ءأؤة"),
    ),
}
_NUMBER_PAD = Layout("", ("12345", "67890"))
#: Parts the letters of one Persian word without a gap.
_HALF_SPACE = "\u200c"
_LONGEST_NUMBER = 18
_FIELD = Style(48)
_KEY = Style(40)
_KEY_HEIGHT = 86


def _on_a_pad(ui: Ui, shortcut: Command) -> Command | None:
    """Real keys have Enter and Backspace."""
    return shortcut if ui.devices.in_use.kind is DeviceKind.PAD else None


def _unmirrored(ui: Ui, box: Box) -> Box:
    """A keyboard is the same way round in every language."""
    return box._replace(x=ui.screen.width - box.right) if ui.mirrored else box


class TextEntry(Scene):
    """Gives the text to `accept` on Done. Back leaves things as they were."""

    overlay = True

    def __init__(
        self,
        context: Context,
        title: str,
        text: str,
        accept: Callable[[str], object],
        *,
        digits: bool = False,
        secret: bool = False,
    ) -> None:
        super().__init__(context, "key-1-0" if context.devices.in_use.kind is DeviceKind.PAD else "done")
        self.typing = True
        self.title, self.text = title, text
        self._accept, self._digits, self._secret = accept, digits, secret
        self._layout = _NUMBER_PAD if digits else LAYOUTS.get(words.language(), LAYOUTS["en"])
        self._shift = not text

    def draw(self, ui: Ui) -> None:
        layout = self._layout
        keys = (len(layout.rows) + (not self._digits)) * (_KEY_HEIGHT + GAP)
        body = dialog(
            ui, self.title, ui.grown(660, 0.6) if self._digits else 1240, 120 + keys + 12 + row_height(ui)
        )
        field, body = body.cut_top(96, 24)
        self._draw_field(ui, field)
        foot, body = body.cut_bottom(row_height(ui))
        widest = max(map(len, layout.rows))
        for row, characters in enumerate(layout.shifted if self._shift and layout.shifted else layout.rows):
            line, body = body.cut_top(_KEY_HEIGHT, GAP)
            places = line.centred(line.width * len(characters) / widest, line.height).columns(
                len(characters), 10
            )
            for column, (key, place) in enumerate(zip(characters, places, strict=True)):
                self._draw_key(ui, f"key-{row}-{column}", _unmirrored(ui, place), key)
        if not self._digits:
            self._draw_space_row(ui, body.cut_top(_KEY_HEIGHT)[0])
        cancel, done = foot.centred(min(foot.width, ui.grown(700)), foot.height).columns(2, 2 * GAP)
        finish = _on_a_pad(ui, Command.MENU)
        button(ui, "back", cancel, tr("Cancel"), self.back, shortcut=Command.BACK)
        button(ui, "done", done, tr("Done"), self._finish, icon=Icon.CHECK, look=Look.MAIN, shortcut=finish)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Typed(text=text):
                self._write(text)
                self.focus.key = "done"  # So that Enter finishes.
            case Erased():
                self._erase()
            case _:
                super().handle(intent)

    def _shown(self, text: str) -> str:
        return words.digits(text) if self._digits else text

    def _draw_key(self, ui: Ui, name: str, box: Box, character: str) -> None:
        """Round, as on a typewriter."""
        ink = stud(ui, box, Control(name, ui.pixels(box), partial(self._press_key, character)))
        ui.text(self._shown(character), box, _KEY, ink, Align.MIDDLE)

    def _draw_field(self, ui: Ui, box: Box) -> None:
        erase, box = (_unmirrored(ui, part) for part in box.cut_end(120, GAP))
        shortcut = _on_a_pad(ui, Command.SECOND_CHOICE)
        button(ui, "erase", erase, "", self._erase, icon=Icon.BACKSPACE, shortcut=shortcut, tip=tr("Erase"))
        ui.frame(Frame.NOTE, box)
        inside = box.inset(24, 6)
        shown = "•" * len(self.text) if self._secret else self._shown(self.text)
        ui.text(shown, inside, _FIELD, align=Align.MIDDLE, may_cut=True)
        if ui.settings.reduced_motion or ui.time % 1.2 < 0.7:
            reach = min(inside.width, ui.text_width(shown, _FIELD)) / 2 + 4
            forwards = reads_right_to_left(shown, ui.mirrored and not self._digits) == ui.mirrored
            caret = inside.centred(4, 56).moved(reach if forwards else -reach, 0)
            ui.panel(caret, ui.ink(theme.LAMP, box), None, radius=2)

    def _draw_space_row(self, ui: Ui, box: Box) -> None:
        first, box = box.cut_start(ui.grown(220, 0.6), 10)
        layouts, space = box.cut_end(540, 10)
        first, space = _unmirrored(ui, first), _unmirrored(ui, space)
        if self._layout.shifted:
            look = Look.CHOSEN if self._shift else Look.PLAIN
            button(ui, "shift", first, "", self._toggle_shift, icon=Icon.SHIFT, look=look, tip=tr("Shift"))
        else:
            button(ui, "half-space", first, tr("Half space"), partial(self._press_key, _HALF_SPACE))
        button(ui, "space", space, tr("Space"), partial(self._press_key, " "))
        for (code, layout), place in zip(LAYOUTS.items(), layouts.columns(len(LAYOUTS), 10), strict=True):
            look = Look.CHOSEN if layout is self._layout else Look.PLAIN
            use = partial(self._use_layout, layout)
            button(ui, f"layout-{code}", _unmirrored(ui, place), layout.name, use, look=look)

    def _use_layout(self, layout: Layout) -> None:
        self._layout = layout

    def _toggle_shift(self) -> None:
        self._shift = not self._shift

    def _press_key(self, character: str) -> None:
        self._write(character)
        self._shift = character == " "

    def _write(self, text: str) -> None:
        if self._digits:
            digits = "".join(str(unicodedata.decimal(each)) for each in text if each.isdecimal())
            self.text = (self.text + digits)[:_LONGEST_NUMBER]
        else:
            typed = letters(shortened(one_line(text), LONGEST_NAME))
            if not all(map(can_draw, typed)):
                self.context.refuse(tr("No font on this computer has that letter."))
            self.text = shortened(self.text + "".join(filter(can_draw, typed)), LONGEST_NAME)
        self._shift = False

    def _erase(self) -> None:
        self.text = without_the_last(self.text)
        self._shift = not self.text

    def _finish(self) -> None:
        self.context.stack.pop()
        self._accept(self.text)
