"""The kiosk's demonstration of Escape."""

import math
from typing import Any

from subterra_game.bots.choice import Choice
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr
from subterra_game.screens.context import Context
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.play.log import newest_first
from subterra_game.screens.escape.purposes import word_purpose
from subterra_game.screens.kiosk.demo import Demo

_SHOP_LIGHT = 1.5


class EscapeDemo(Demo):
    game, head_start = "escape", 48

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stage = Stage(self.table.view(), context.audio)

    @property
    def busy(self) -> bool:
        return self._stage.busy

    def animate(self, seconds: float) -> None:
        shown = self._stage.update(seconds, self._context.settings)
        if not self._stage.view.active and (line := next(newest_first(shown), None)):
            self.commentary, self.colour = line.text, line.colour

    def play(self, choice: Choice[Any, Any]) -> None:
        view = self.table.view()
        role, at = view.active.role, view.active.at
        if at:
            around = [cell for cell in view.cave if math.dist(cell, at) <= 1]
            self._stage.camera.keep_in_view([at, *around])
        if len(self.table.legal_moves()) > 1 and str(choice.move) != "end":
            self.commentary = tr(
                "{caver}: {purpose}", caver=role_name(role), purpose=word_purpose(choice.purpose)
            )
            self.colour = CAVER_COLOURS[role]
        self._stage.play(self.table.play(choice.move), self.table.view())

    def draw(self, ui: Ui, room: Box) -> None:
        # The dark that suits a player would be lost on someone across a lit hall.
        usual, ui.settings = ui.settings, ui.settings.model_copy(update={"brightness": _SHOP_LIGHT})
        self._stage.draw(ui, ui.pixels(room))
        ui.settings = usual
