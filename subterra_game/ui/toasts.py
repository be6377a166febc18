"""Short messages that come and go over any scene. Nothing waits for them."""

from dataclasses import dataclass

from subterra_game.ui import theme
from subterra_game.ui.box import Box
from subterra_game.ui.icons import Icon
from subterra_game.ui.text import BODY
from subterra_game.ui.ui import Ui

_MOST = 3
_SECONDS_A_LETTER = 0.06
_SLIDE_SECONDS = 0.15


@dataclass
class Toast:
    text: str
    icon: Icon
    age: float = 0.0

    @property
    def life(self) -> float:
        return 2.0 + len(self.text) * _SECONDS_A_LETTER


class Toasts:
    def __init__(self) -> None:
        self.showing: list[Toast] = []

    def show(self, text: str, icon: Icon = Icon.HINT) -> None:
        """A new message takes the place of an older one with the same icon."""
        self.showing = [*(toast for toast in self.showing if toast.icon is not icon), Toast(text, icon)][
            -_MOST:
        ]

    def update(self, seconds: float) -> None:
        for toast in self.showing:
            toast.age += seconds
        self.showing = [toast for toast in self.showing if toast.age < toast.life]

    def draw(self, ui: Ui) -> None:
        top = 120.0
        for toast in self.showing:
            width = min(1000, ui.text_width(toast.text, BODY))
            height = ui.text_height(toast.text, width, BODY)
            arriving = 0 if ui.settings.reduced_motion else max(0, 1 - toast.age / _SLIDE_SECONDS)
            box = Box(0, top - 24 * arriving**2, ui.screen.width, height + 28).centred(
                width + 96, height + 28
            )
            ui.raise_layer()
            ui.panel(box, theme.VOID, theme.LAMP, radius=16)
            ui.icon(toast.icon, box.inset(22, 0).cut_start(36)[0], theme.LAMP)
            ui.text(toast.text, box.inset(24, 0).cut_end(width)[0], BODY)
            top += box.height + 10
