"""The kiosk's demonstration of Tunnels."""

from collections.abc import Sequence

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import TITLE
from subterra_game.engine.text.words import number
from subterra_game.engine.widgets import draw_glow
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.kiosk.demo import Demo
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels import log as tunnels_log
from subterra_game.screens.tunnels.animation.board_sprites import ENERGY, SEAT
from subterra_game.screens.tunnels.animation.stage import Stage
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.diggers import DiggerPose
from subterra_game.screens.tunnels.ending.podium import draw_digger


class TunnelsDemo(Demo):
    game, head_start = "tunnels", 120

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stage = Stage(self.flow.view(None), context.audio)

    @property
    def busy(self) -> bool:
        return self._stage.busy

    def update_stage(self, seconds: float) -> None:
        shown = self._stage.update(seconds, self._context.settings)
        if line := next(tunnels_log.newest_first(shown, self.table.seats), None):
            self.commentary, self.colour = line.text, line.colour

    def show_move(self, events: Sequence[Event], view: View) -> None:
        super().show_move(events, view)
        self._stage.play(events, view)

    def draw(self, ui: Ui, room: Box) -> None:
        stage, view = self._stage, self._stage.view
        stage.draw_board(ui, ui.pixels(room))
        sides = room.centred(min(room.width, room.height + 900), room.height)
        left, right = (sides.cut_start(380)[0], sides.cut_end(380)[0])[:: -1 if ui.mirrored else 1]
        # Each digger stands beside the corner of the board that is theirs.
        by_side = sorted(range(len(view.players)), key=lambda seat: view.players[seat].shaft[0])
        for index, seat in enumerate(by_side):
            low = view.players[seat].shaft[1] > view.board.height / 2
            place = (left, right)[index // 2].rows(2)[low].centred(380, 300)
            figure, points = place.inset(0, 55).columns(2)
            playing = view.turn is not None and view.turn.player == seat
            draw_glow(ui, place.inset(-30, 0), seat_colour(seat), 130 if playing else 40)
            draw_digger(ui, seat, DiggerPose.DIG if playing else DiggerPose.IDLE, figure, 180)
            star, total = points.centred(points.width, 60 + ui.line(TITLE)).cut_top(56, 4)
            ui.image(picture("star", ui.px(star.height)), star)
            ui.text(number(score(view, seat).total), total, TITLE, seat_colour(seat), Align.MIDDLE)
            stage.places[SEAT, seat] = stage.places[ENERGY, seat] = ui.pixels(points.centred(44, 60))
        stage.draw_flights(ui)
