"""Watching a game again: play, pause, step, a timeline, and taking it up as practice."""

from abc import abstractmethod
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Command, Pixel
from subterra_game.engine.text.styles import LABEL
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    plate,
    row_height,
)
from subterra_game.screens.context import Context, Scene
from subterra_game.table.opening import practice_from
from subterra_game.table.table import AnyTable

_BETWEEN_MOVES = {"slow": 0.6, "normal": 0.25, "fast": 0.1, "instant": 0.15}
_JUMPS = 25  # So many presses of an arrow cross the timeline.


class WatchScene(Scene):
    """Each game supplies the board."""

    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context, "play")
        self.table = table
        #: How many moves have been made in the position that is shown.
        self.position = 0
        self.playing = True
        #: Positions to mark on the timeline.
        self.milestones: list[tuple[int, theme.Colour]] = []
        self._rested = 0.0

    @property
    @abstractmethod
    def animating(self) -> bool: ...

    @abstractmethod
    def animate(self, seconds: float) -> None: ...

    @abstractmethod
    def present(self) -> None:
        """Begin to show the move that leads to `position`."""

    @abstractmethod
    def jump(self) -> None:
        """Show `position` at once."""

    @abstractmethod
    def draw_board(self, ui: Ui, room: Box) -> None:
        """Fill the window, and keep what matters inside `room`."""

    @property
    def length(self) -> int:
        return len(self.table.steps)

    @property
    def lively(self) -> bool:
        return self.playing or self.animating

    def update(self, seconds: float) -> None:
        self.animate(seconds)
        if self.playing and not self.animating:
            self._rested += seconds
            self.playing = self.position < self.length
            if self._rested >= _BETWEEN_MOVES[self.context.settings.animation_speed]:
                self._advance()

    def draw(self, ui: Ui) -> None:
        bar, room = ui.screen.inset(20).cut_bottom(row_height(ui) + TARGET + 4 * GAP, GAP)
        bar = bar.centred(min(bar.width, ui.grown(1300)), bar.height)
        self.draw_board(ui, room)
        ui.raise_layer()
        ui.frame(Frame.PLANK, bar)
        ui.block("bar", bar)
        timeline, row = bar.inset(28, 18).cut_top(TARGET, GAP)
        back, keys, practice = row.columns(3, 60)
        button(ui, "back", back, tr("Back"), self.back, icon=Icon.LEFT, shortcut=Command.BACK)
        why_not = tr("The game is over here.") if self.position == self.length and self._ended else ""
        label = tr("Practise from here")
        button(ui, "practice", practice, label, self._practise, icon=Icon.FLAG, why_not=why_not)
        # Like any player's, these run left to right in every language.
        earlier, play, later = keys.columns(3, 8)[:: -1 if ui.mirrored else 1]
        step_back = partial(self._seek, self.position - 1)
        button(ui, "earlier", earlier, "", step_back, icon=Icon.STEP_BACK, tip=tr("One move back"))
        button(
            ui, "play", play, "", self._toggle, icon=Icon.PAUSE if self.playing else Icon.PLAY, look=Look.MAIN
        )
        button(ui, "later", later, "", self._step_on, icon=Icon.STEP_ON, tip=tr("One move on"))
        self._draw_timeline(ui, timeline)

    def _draw_timeline(self, ui: Ui, box: Box) -> None:
        label, rail = box.inset(30, 4).cut_end(ui.grown(210), 24)
        span = ui.pixels(rail.centred(rail.width, 8))

        def grab(at: Pixel) -> None:
            self._seek(round((at[0] - span.left) / span.width * self.length))

        def mark(position: int, width: float, height: float) -> Box:
            x = span.left + round(span.width * position / max(self.length, 1))
            return ui.box_of(span.move_to(left=x, width=0)).centred(width, height)

        jump = max(1, self.length // _JUMPS)
        control = Control(
            "timeline",
            ui.pixels(box),
            adjust=lambda by: self._seek(self.position + by * jump),
            tap=grab,
            drag=grab,
        )
        plate(ui, box, control, Look.PAPER)
        ui.text(
            tr("Move {move} of {moves}", move=self.position, moves=self.length), label, LABEL, align=Align.END
        )
        ui.rope(mark(0, 0, 0).middle, mark(max(self.length, 1), 0, 0).middle, 12)
        for position, colour in self.milestones:
            ui.panel(mark(position, 14, 28), colour, theme.INK, radius=5)
        ui.prop(Prop.KNOB, mark(self.position, 40, 40))

    @property
    def _ended(self) -> bool:
        return self.table.over and not self.table.conceded

    def _advance(self) -> None:
        self._rested = 0.0
        if self.position < self.length:
            self.position += 1
            self.present()

    def _step_on(self) -> None:
        if self.animating:
            self.jump()
        self.playing = False
        self._advance()

    def _seek(self, position: int) -> None:
        self.position, self.playing = max(0, min(position, self.length)), False
        self.jump()

    def _toggle(self) -> None:
        if not self.playing and self.position == self.length:
            self._seek(0)
        self.playing = not self.playing

    def _practise(self) -> None:
        table: AnyTable = self.context.table_for(practice_from(self.table.record, self.position))
        table.save()
        self.context.navigator.play(table)
