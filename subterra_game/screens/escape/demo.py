"""The kiosk's demonstration of Escape."""

import math
from collections.abc import Sequence

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import labelled
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.moves import END
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.purposes import word_purpose
from subterra_game.screens.play.demo import Demo

_SHOP_LIGHT = 1.5


class EscapeDemo(Demo):
    game, head_start = "escape", 48
    stage: Stage

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stage = Stage(self.flow.view(None), context.audio)

    def comment_on(self, shown: Sequence[Event]) -> None:
        if not self.stage.view.active and (line := next(newest_first(shown), None)):
            self.commentary, self.colour = line.text, line.colour

    def await_decision(self) -> None:
        caver, advice = self.stage.view.active, self.flow.advice(None)
        if caver and advice and advice.move != END:
            self.commentary = labelled(role_name(caver.role), word_purpose(advice.purpose))
            self.colour = CAVER_COLOURS[caver.role]

    def show_move(self, events: Sequence[Event], view: View) -> None:
        before = self.stage.view
        if at := before.active and before.active.at:
            around = [cell for cell in before.cave if math.dist(cell, at) <= 1]
            self.stage.camera.keep_in_view([at, *around])
        super().show_move(events, view)

    def draw(self, ui: Ui, room: Box) -> None:
        # The dark that suits a player would be lost on someone across a lit hall.
        usual, ui.settings = ui.settings, ui.settings.model_copy(update={"brightness": _SHOP_LIGHT})
        self.stage.draw(ui, ui.pixels(room))
        ui.settings = usual
