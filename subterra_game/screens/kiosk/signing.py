"""Putting a name to a result, and seeing where it stands among the day's best."""

from functools import partial

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, closing_button, dialog, row_height
from subterra_game.files.history import results
from subterra_game.files.kiosk.naming import Naming
from subterra_game.files.records import Record
from subterra_game.rules.grades import Medal
from subterra_game.screens.context import Scene
from subterra_game.screens.host import MenuItem
from subterra_game.screens.kiosk.board import draw_result, result_height
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.seats.naming import ask_name
from subterra_game.table.table import AnyTable

_ROWS = 4


class Pen:
    """One visit's. It remembers the name, so that a rematch needs no typing."""

    def __init__(self, kiosk: KioskHost) -> None:
        self._kiosk, self._name = kiosk, ""
        #: The slot of the game that was signed last.
        self._signed: str | None = None

    def added_to(self, ways_on: list[MenuItem], table: AnyTable) -> list[MenuItem]:
        """Signing is the way to press, until it is done."""
        record = table.record
        counts = not (record.practice or record.conceded or table.summary.medal == Medal.FAILURE)
        played = not all(seat.bot for seat in record.seats)
        named = self._kiosk.naming is not Naming.NONE
        if not (named and counts and played and record.slot) or record.team_name:
            return ways_on
        sign = partial(MenuItem, "sign", icon=Icon.MEDAL, press=partial(self._ask, record))
        if record.slot == self._signed:
            return [sign(label=tr("Change the name")), *ways_on]
        return [*ways_on, sign(label=tr("Sign the board"))]

    def _ask(self, record: Record) -> None:
        ask_name(self._kiosk.context, self._name, partial(self._sign, record))

    def _sign(self, record: Record, name: str) -> None:
        context = self._kiosk.context
        if name:
            self._name = name
            context.writer.flush()
            if notices := results.sign(context.logbook, record, name):
                context.warn(notices)
            else:
                self._signed = record.slot
                context.stack.push(SignedScene(self._kiosk, record, name))


class SignedScene(Scene):
    overlay = True

    def __init__(self, kiosk: KioskHost, record: Record, name: str) -> None:
        super().__init__(kiosk.context)
        self._slot, self._name = record.slot, name
        places = list(enumerate(results.best_results(self.context.logbook, record.game), start=1))
        own = [(place, entry) for place, entry in places[_ROWS:] if entry.path.stem == record.slot]
        self._rows = [(place, kiosk.names.as_shown(it)) for place, it in places[: _ROWS - len(own)] + own]

    def draw(self, ui: Ui) -> None:
        tall, count = result_height(ui), len(self._rows)
        title = tr("{name} is on today's board.", name=self._name)
        body = dialog(ui, title, ui.grown(1100, 0.8), count * (tall + GAP) + GAP + row_height(ui))
        for (place, entry), row in zip(self._rows, body.stack(count, tall, GAP), strict=True):
            draw_result(ui, self.context, row, place, entry, lit=entry.path.stem == self._slot)
        closing_button(ui, body.cut_bottom(row_height(ui))[0], self.back)
