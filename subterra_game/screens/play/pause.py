"""The menu over a game in progress, for either game."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Command
from subterra_game.engine.scene import Scene
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, Look, button, dialog, row_height
from subterra_game.screens import navigation
from subterra_game.screens.menus.question import Answer, Question
from subterra_game.screens.seats.changes import SeatChangesScene
from subterra_game.table.opening import restarted
from subterra_game.table.table import AnyTable, Table

if TYPE_CHECKING:
    from subterra_game.engine.app import App


class PauseScene(Scene):
    overlay = True
    opened_by = Command.MENU

    def __init__(self, app: "App", table: AnyTable) -> None:
        super().__init__(app, "resume")
        self._table = table

    def draw(self, ui: Ui) -> None:
        entries = list(self._entries())
        body = dialog(ui, tr("Paused"), ui.grown(480), len(entries) * (row_height(ui) + GAP) - GAP)
        for (key, label, icon, press), place in zip(entries, body.rows(len(entries), GAP), strict=True):
            if key == "resume":
                button(ui, key, place, label, press, icon=icon, look=Look.MAIN, shortcut=Command.BACK)
            else:
                button(ui, key, place, label, press, icon=icon)

    def _entries(self) -> Iterator[tuple[str, str, Icon, Action]]:
        app = self.app
        yield "resume", tr("Resume"), Icon.PLAY, self.back
        yield "settings", tr("Settings"), Icon.SETTINGS, partial(navigation.settings, app)
        yield "rulebook", tr("Rulebook"), Icon.BOOK, partial(navigation.rulebook, app)
        yield "seats", tr("Seats"), Icon.PEOPLE, lambda: app.push(SeatChangesScene(app, self._table))
        if not self._table.record.team_name:  # At a party, each team has one go.
            yield "restart", tr("Restart"), Icon.ROTATE, self._ask_restart
        yield "concede", tr("Concede"), Icon.FLAG, self._ask_concede
        if app.host.locked:
            yield "quit", tr("Main menu"), Icon.EXIT, partial(navigation.title, app)
        else:
            yield "quit", tr("Save and quit"), Icon.EXIT, self._quit

    def _ask_restart(self) -> None:
        if navigation.redrawn_map(self.app, self._table.record):
            return
        text = tr("The same deal starts again, as practice that earns no medal.")
        self._ask(tr("Restart?"), text, Answer("restart", tr("Restart"), self._restart))

    def _ask_concede(self) -> None:
        text = tr("The game ends now, and goes into the logbook as conceded.")
        self._ask(tr("Concede?"), text, Answer("concede", tr("Concede"), self._concede))

    def _ask(self, title: str, text: str, answer: Answer) -> None:
        self.app.push(Question(self.app, title, text, [Answer("cancel", tr("Play on")), answer]))

    def _quit(self) -> None:
        self._table.save()
        if self.app.writer.flush(timeout=3):
            navigation.title(self.app)
        else:
            anyway = Answer("quit", tr("Quit anyway"), partial(navigation.title, self.app))
            self._ask(tr("The game is not saved"), tr("The disk is full or cannot be written to."), anyway)

    def _restart(self) -> None:
        navigation.play(self.app, Table(restarted(self._table.record), self.app.writer))

    def _concede(self) -> None:
        self._table.concede()
        navigation.finish(self.app, self._table)
