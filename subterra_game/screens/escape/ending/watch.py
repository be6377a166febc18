"""A game of Escape, watched again."""

from itertools import islice

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.intents import Command, Intent, Press
from subterra_game.engine.text.styles import HEADING, LABEL, SMALL
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    pips,
)
from subterra_game.engine.widgets.things import FACE_SHARE, portrait
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import HazardDrawn
from subterra_game.rules.escape.pieces import Caver
from subterra_game.screens.context import Context
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.feelings import feeling_of
from subterra_game.screens.escape.figure_art import Feeling
from subterra_game.screens.escape.names import hazard_look, role_name, rounds_of_light
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.play.board_marks import steer_camera
from subterra_game.screens.play.panels.log import draw_latest
from subterra_game.screens.play.watch import WatchScene
from subterra_game.table.table import AnyTable

_LOG_LINES = 12
_FACE = 80


class EscapeWatchScene(WatchScene):
    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context, table)
        self.stage = Stage(table.opening_view, context.audio)
        self._shown: list[Event] = []
        self.milestones = [
            (position, hazard_look(event.card.hazard)[1])
            for position, step in enumerate(self.table.steps, start=1)
            for event in step.events
            if isinstance(event, HazardDrawn)
        ]

    @property
    def animating(self) -> bool:
        return self.stage.busy

    def animate(self, seconds: float) -> None:
        self._shown += self.stage.update(seconds, self.context.settings)

    def present(self) -> None:
        self.stage.play(self.table.steps[self.position - 1].events, self.table.view_at(self.position))

    def jump(self) -> None:
        self.stage.show(self.table.view_at(self.position))
        self._shown = [event for step in self.table.steps[: self.position] for event in step.events]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.command is Command.WHOLE_CAVE:
            self.stage.camera.show_all()
        steer_camera(self.stage.camera, intent)

    def draw_board(self, ui: Ui, room: Box) -> None:
        side, cave = room.cut_start(ui.grown(330, 0.6), 20)
        self.stage.draw(ui, ui.pixels(cave))
        ui.raise_layer()
        view = self.stage.view
        ui.rope((side.x + _FACE / 2, 0), (side.x + _FACE / 2, side.y + (len(view.cavers) + 1) * _FACE))
        sign, rest = side.cut_top(ui.line(HEADING) + ui.line(SMALL) + 24, 10)
        ui.frame(Frame.PLANK, sign)
        heading, light = sign.inset(20, 10).cut_top(ui.line(HEADING))
        ui.text(tr("Round {number}", number=view.round), heading, HEADING, theme.LAMP, Align.MIDDLE)
        left = rounds_of_light(view.hazards.left)
        ui.text(left, light, SMALL, theme.QUIET, Align.MIDDLE)
        for caver in view.cavers:
            row, rest = rest.cut_top(max(_FACE, ui.line(LABEL) + 42), 4)
            _draw_caver(ui, caver, row, caver == view.active, feeling_of(view, caver))
        draw_latest(ui, rest.cut_top(10)[1], islice(newest_first(self._shown), _LOG_LINES))


def _draw_caver(ui: Ui, caver: Caver, box: Box, active: bool, feeling: Feeling) -> None:
    role, (face, words) = caver.role, box.cut_start(_FACE, 8)
    ui.frame(Frame.TAG if active else Frame.STRAP, box.cut_start(_FACE / 2)[1].inset(0, 3))
    picture = figure_art.portrait(role, ui.px(_FACE * FACE_SHARE), feeling)
    portrait(ui, face.centred(_FACE, _FACE), picture, CAVER_COLOURS[role])
    name, hearts = words.inset(0, 7).cut_end(24)[1].cut_top(ui.line(LABEL))
    ui.text(role_name(role), name, LABEL, theme.TEXT if caver.conscious else theme.QUIET)
    pips(ui, hearts.cut_top(26)[0], Prop.HEART, caver.health, role.max_health)
