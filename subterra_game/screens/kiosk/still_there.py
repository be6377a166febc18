"""The countdown over an abandoned game."""

import math

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Intent
from subterra_game.engine.text.bidi import isolate
from subterra_game.engine.text.styles import TITLE, Style
from subterra_game.engine.text.words import number, speaking, tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    letter,
    row_height,
)
from subterra_game.screens.context import Scene
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.kiosk.languages import SHORTCUT
from subterra_game.screens.kiosk.waking import wakes
from subterra_game.screens.play.timer import ticks

_FIGURE = Style(150, TITLE.face)


class StillThere(Scene):
    overlay = True

    def __init__(self, kiosk: KioskHost, give_up: Action, start_afresh: Action) -> None:
        super().__init__(kiosk.context, "stay")
        self._give_up, self._start_afresh = give_up, start_afresh
        self._left = self._seconds = float(kiosk.config.countdown_seconds)
        self._first_language = kiosk.languages[0]
        self.context.audio.play(Cue.NOTICE)

    def update(self, seconds: float) -> None:
        before, self._left = self._left, self._left - seconds
        if self._left <= 0:
            self._give_up()
        elif ticks(before, self._left):
            self.context.audio.play(Cue.TICK)

    def receive(self, intent: Intent) -> None:
        if not wakes(intent):
            return
        control = self.focus.chosen_by(intent)
        if control and control.key == "new":
            self._start_afresh()
        else:
            self.back()

    def draw(self, ui: Ui) -> None:
        text = tr("Play on, or we tidy up for the next visitors.")
        width = min(ui.grown(960, 0.8), ui.screen.width - 160)
        height = ui.line(_FIGURE) + ui.text_height(text, width) + row_height(ui) + 70
        figure, rest = letter(ui, tr("Still there?"), width, height).cut_top(ui.line(_FIGURE))
        ui.text(number(math.ceil(self._left)), figure, _FIGURE, align=Align.MIDDLE)
        rail, rest = rest.cut_top(12, 28)
        # A fuse that burns down.
        spark = rail.cut_start(max(1, rail.width * self._left / self._seconds))[0].cut_end(0)[0]
        ui.rope((rail.x, rail.middle[1]), spark.middle)
        ui.prop(Prop.GEM, spark.centred(36, 36))
        row, rest = rest.cut_bottom(row_height(ui))
        ui.paragraph(text, rest, align=Align.MIDDLE)
        stay, new = row.columns(2, 2 * GAP)
        button(ui, "stay", stay, tr("Play on"), self.back, look=Look.MAIN)
        button(ui, "new", new, self._new_visitor(), self._start_afresh, look=Look.BRASS, shortcut=SHORTCUT)

    def _new_visitor(self) -> str:
        """Whoever comes next may not read the language of those who left."""
        with speaking(self._first_language):
            usual = tr("New visitor")
        return " · ".join(map(isolate, dict.fromkeys((tr("New visitor"), usual))))
