"""Where a result that has just been signed stands among the day's best."""

from typing import TYPE_CHECKING

from subterra_game.files import results
from subterra_game.files.records import Record
from subterra_game.ui.party.board import draw_result, result_height, shown_name
from subterra_game.ui.scene import Scene
from subterra_game.ui.ui import Ui
from subterra_game.ui.widgets import GAP, closing_button, dialog, row_height
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.app import App

_ROWS = 4


class SignedScene(Scene):
    overlay = True

    def __init__(self, app: "App", record: Record, name: str) -> None:
        super().__init__(app)
        self._slot, self._name = record.slot, name
        places = list(enumerate(results.best_results(record.game, results.dawn()), start=1))
        own = [(place, entry) for place, entry in places[_ROWS:] if entry.path.stem == record.slot]
        self._rows = places[: _ROWS - len(own)] + own

    def draw(self, ui: Ui) -> None:
        tall, count = result_height(ui), len(self._rows)
        title = tr("{name} is on today's board.", name=self._name)
        body = dialog(ui, title, ui.grown(1100, 0.8), count * (tall + GAP) + GAP + row_height(ui))
        for (place, entry), row in zip(self._rows, body.stack(count, tall, GAP), strict=True):
            draw_result(ui, row, place, shown_name(entry), entry, lit=entry.path.stem == self._slot)
        closing_button(ui, body.cut_bottom(row_height(ui))[0], self.back)
