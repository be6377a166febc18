"""Asking for the name of a seat, a team or a guest, in the way that the host allows."""

from collections.abc import Callable
from functools import partial

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import CAPTION
from subterra_game.engine.text.typed import tidy_name
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, Look, button, dialog, row_height
from subterra_game.files.kiosk.naming import Naming
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.text_entry import TextEntry
from subterra_game.screens.seats.made_up import is_made_up, made_up_names

_COLUMNS, _ROWS = 3, 3


def ask_name(context: Context, current: str, done: Callable[[str], object]) -> None:
    """`done` gets a name that is fit to store and to show, or an empty one."""

    def admit(typed: str) -> None:
        name = context.host.admit_name(typed)
        if name and name != tidy_name(typed):
            context.toasts.show(
                tr("Until the staff approve your name, you are {name}.", name=name), Icon.CLOCK
            )
        done(name)

    if context.host.typed_names:
        context.stack.push(TextEntry(context, tr("Name"), current, admit))
    elif context.host.naming is Naming.PICKED:
        context.stack.push(NamePicker(context, current, done))


class NamePicker(Scene):
    overlay = True

    def __init__(self, context: Context, current: str, done: Callable[[str], object]) -> None:
        super().__init__(context, "pick-0")
        self._done = done
        #: The present name comes first, so that one press keeps it.
        self._kept = [current] if is_made_up(current) else []
        self.names: list[str] = []
        self._shuffle()

    def draw(self, ui: Ui) -> None:
        tall = row_height(ui) + 24
        height = _ROWS * (tall + GAP) + 16 + row_height(ui)
        body = dialog(ui, tr("Pick a name"), ui.grown(1140, 0.8), height)
        foot, body = body.cut_bottom(row_height(ui), 28)
        for index, (name, place) in enumerate(zip(self.names, body.grid(_COLUMNS, _ROWS, GAP), strict=True)):
            pick = partial(self._pick, name)
            button(ui, f"pick-{index}", place, name, pick, look=Look.PAPER, style=CAPTION)
        cancel, more = foot.centred(ui.grown(800), foot.height).columns(2, 2 * GAP)
        button(ui, "back", cancel, tr("Cancel"), self.back)
        button(ui, "more", more, tr("Other names"), self._shuffle, icon=Icon.SHUFFLE, look=Look.BRASS)

    def _shuffle(self) -> None:
        fresh = made_up_names(_COLUMNS * _ROWS - len(self._kept), [*self._kept, *self.names])
        self.names = [*self._kept, *fresh]

    def _pick(self, name: str) -> None:
        self.context.stack.pop()
        self._done(name)
