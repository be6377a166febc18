"""Short messages that come and go over any scene. Nothing waits for them."""

from dataclasses import dataclass

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY
from subterra_game.engine.widgets.things import pinned_note

_MOST = 3
_SECONDS_A_LETTER = 0.06
_SLIDE_SECONDS = 0.15
_WIDEST, _LOWEST = 820, 76
#: The width of the icon and the margins.
_SIGN = 96


@dataclass
class Toast:
    text: str
    icon: Icon
    #: Whether it answers a press that did nothing, and so is stale once another has worked.
    refusal: bool = False
    age: float = 0.0

    @property
    def life(self) -> float:
        return 2.0 + len(self.text) * _SECONDS_A_LETTER


class Toasts:
    def __init__(self) -> None:
        self.showing: list[Toast] = []

    def show(self, text: str, icon: Icon = Icon.HINT, *, refusal: bool = False) -> None:
        """A new message takes the place of an older one of its kind."""
        others = [toast for toast in self.showing if (toast.icon, toast.refusal) != (icon, refusal)]
        self.showing = [*others, Toast(text, icon, refusal)][-_MOST:]

    def forget_refusals(self) -> None:
        self.showing = [toast for toast in self.showing if not toast.refusal]

    def update(self, seconds: float) -> None:
        for toast in self.showing:
            toast.age += seconds
        self.showing = [toast for toast in self.showing if toast.age < toast.life]

    def draw(self, ui: Ui, align: Align, over: Box | None = None) -> None:
        """In the top row, or at eye level if upright. With `over`, the newest alone covers that box."""
        if over and self.showing and not ui.upright:
            toast = self.showing[-1]
            height = max(over.height, ui.text_height(toast.text, over.width - _SIGN, BODY) + 20)
            _draw_toast(ui, over._replace(y=over.bottom - height, height=height), toast)
            return
        room = ui.screen.inset(18)
        if ui.upright:
            room, align = room.cut_top(room.height / 8)[1], Align.MIDDLE
        for toast in self.showing:
            width = min(_WIDEST, ui.text_width(toast.text, BODY))
            row, room = room.cut_top(max(_LOWEST, ui.text_height(toast.text, width, BODY) + 20), 10)
            box = row.cut_start(width + _SIGN)[0]
            _draw_toast(ui, box.moved((row.width - box.width) * align.value, 0), toast)


def _draw_toast(ui: Ui, box: Box, toast: Toast) -> None:
    arriving = 0 if ui.settings.reduced_motion else max(0, 1 - toast.age / _SLIDE_SECONDS)
    box = box.moved(0, -16 * arriving**2)
    ui.raise_layer()
    pinned_note(ui, box)
    ui.icon(toast.icon, box.inset(22, 0).cut_start(36)[0], theme.LAMP)
    ui.text(toast.text, box.inset(24, 0).cut_end(box.width - _SIGN)[0], BODY)
