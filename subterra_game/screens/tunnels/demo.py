"""The kiosk's demonstration of Tunnels."""

from collections.abc import Sequence

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.rules.contract import Event
from subterra_game.screens.context import Context
from subterra_game.screens.play.demo import Demo
from subterra_game.screens.tunnels import log as tunnels_log
from subterra_game.screens.tunnels.animation.stage import Stage
from subterra_game.screens.tunnels.panels.seats import draw_seats


class TunnelsDemo(Demo):
    game, head_start = "tunnels", 120
    stage: Stage

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stage = Stage(self.flow.view(None), context.audio)

    def comment_on(self, shown: Sequence[Event]) -> None:
        if line := next(tunnels_log.newest_first(shown, self.table.seats), None):
            self.commentary, self.colour = line.text, line.colour

    def draw(self, ui: Ui, room: Box) -> None:
        stage, view = self.stage, self.stage.view
        header, board = room.inset(12, 0).cut_top(ui.grown(80, 0.4), 22)
        stage.draw_board(ui, ui.pixels(board))
        row = header.centred(min(header.width, 410 * len(view.players)), header.height)
        ui.remember(
            "seats", (view, stage.struck, row), lambda: draw_seats(ui, row, stage, view, self.table.seats)
        )
        stage.draw_flights(ui)
