"""A game of Tunnels, watched again. People's hands are shown once the game is over, and a bot's never."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command, Intent, Press
from subterra_game.rules.contract import Event, visible
from subterra_game.rules.tunnels.events import RoomBuilt
from subterra_game.rules.tunnels.scoring import progress
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.play.board_marks import steer_camera
from subterra_game.screens.play.panels.advice import Advice
from subterra_game.screens.play.watch import WatchScene
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.animation.stage import Stage
from subterra_game.screens.tunnels.layout import lay_out
from subterra_game.screens.tunnels.log import newest_first
from subterra_game.screens.tunnels.panels.goals import draw_goals
from subterra_game.screens.tunnels.panels.note import draw_note
from subterra_game.screens.tunnels.panels.piles import draw_piles
from subterra_game.screens.tunnels.panels.seats import draw_seats
from subterra_game.table.table import AnyTable


class TunnelsWatchScene(WatchScene):
    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context, table)
        self.stage = Stage(table.public_view(0), context.audio)
        self._log: list[Event] = []
        self.milestones = [
            (position, seat_colour(event.player))
            for position, step in enumerate(table.steps, start=1)
            for event in step.events
            if isinstance(event, RoomBuilt)
        ]
        self.jump()

    @property
    def animating(self) -> bool:
        return self.stage.busy

    def animate(self, seconds: float) -> None:
        self._log += self.stage.update(seconds, self.context.settings)

    def present(self) -> None:
        viewer = self._viewer_at(self.position - 1)
        if viewer != self.stage.viewer:
            self.stage.show(self._view_at(self.position - 1, viewer), viewer)
        events = self.table.steps[self.position - 1].events
        self.stage.play(visible(events, viewer), self._view_at(self.position, viewer))

    def jump(self) -> None:
        viewer = self._viewer_at(self.position)
        self.stage.show(self._view_at(self.position, viewer), viewer)
        self._log = visible(self.table.events(self.position), None)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.command is Command.WHOLE_CAVE:
            self.stage.camera.show_all()
        steer_camera(self.stage.camera, intent)

    def draw_board(self, ui: Ui, room: Box) -> None:
        stage, view, seats = self.stage, self.stage.view, self.table.seats
        layout = lay_out(ui, room, view)
        stage.draw_board(ui, ui.pixels(layout.board))

        def paint() -> None:
            draw_seats(ui, layout.header, stage, view, seats)
            draw_piles(ui, layout, stage)
            if stage.viewer is not None:
                draw_goals(ui, layout.goals, progress(view, stage.viewer))
            if line := next(newest_first(self._log, seats), None):
                draw_note(ui, layout, Advice(Icon.LOG, line.text, colour=line.colour))

        ui.remember("panels", (view, len(self._log), stage.viewer, stage.struck), paint)
        stage.draw_hand(ui, layout.hand)
        stage.draw_flights(ui)

    def _viewer_at(self, position: int) -> int | None:
        steps = self.table.steps
        if not (steps and self.table.over):
            return None
        seat = steps[min(position, len(steps) - 1)].seat
        return None if self.table.seats[seat].bot else seat

    def _view_at(self, position: int, viewer: int | None) -> View:
        table = self.table
        view: View = table.public_view(position) if viewer is None else table.view_at(position, viewer)
        return view
