"""The menu over a game in progress, for either game."""

from collections.abc import Iterator

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    ladder,
)
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.notices import word_notice
from subterra_game.screens.phones.scene import show_phones
from subterra_game.screens.seats.changes import SeatChangesScene
from subterra_game.table.opening import restarted
from subterra_game.table.table import AnyTable


class PauseScene(Scene):
    overlay = True
    upright_width = 1240
    opened_by = Command.MENU

    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context, "resume")
        self._table = table

    def draw(self, ui: Ui) -> None:
        ladder(ui, tr("Paused"), list(self._entries()), back="resume")
        beside = ui.screen.centred(1860, 320).cut_end(480)[0]
        if ui.upright:
            beside = ui.screen.cut_bottom(beside.height + 40)[0].centred(beside.width, beside.height)
        self.context.screens(self._table.game).draw_pause_note(ui, self._table, beside)

    def _entries(self) -> Iterator[tuple[str, str, Icon, Action]]:
        context, table = self.context, self._table
        yield "resume", tr("Resume"), Icon.PLAY, self.back
        yield "settings", tr("Settings"), Icon.SETTINGS, context.navigator.settings
        yield "rulebook", tr("Rulebook"), Icon.BOOK, context.navigator.rulebook
        yield "seats", tr("Seats"), Icon.PEOPLE, lambda: context.stack.push(SeatChangesScene(context, table))
        if context.host.phones:
            yield "phones", tr("Play with phones"), Icon.PHONE, lambda: show_phones(context)
        if not table.record.team_name:  # At a party, each team has one go.
            yield "restart", tr("Restart"), Icon.ROTATE, self._ask_restart
        yield "concede", tr("Concede"), Icon.FLAG, self._ask_concede
        if context.host.locked:
            yield "quit", tr("Main menu"), Icon.EXIT, context.navigator.title
        else:
            yield "quit", tr("Save and quit"), Icon.EXIT, self._quit

    def _ask_restart(self) -> None:
        if self.context.navigator.redrawn_map(self._table.record):
            return
        text = tr("The same deal starts again, as practice that earns no medal.")
        self._ask(tr("Restart?"), text, Answer("restart", tr("Restart"), self._restart))

    def _ask_concede(self) -> None:
        text = tr("The game ends now, and goes into the logbook as conceded.")
        text = tr("The game ends now.") if self.context.host.locked else text
        self._ask(tr("Concede?"), text, Answer("concede", tr("Concede"), self._concede))

    def _ask(self, title: str, text: str, answer: Answer) -> None:
        self.context.stack.push(
            Question(self.context, title, text, [Answer("cancel", tr("Play on")), answer])
        )

    def _quit(self) -> None:
        self._table.save()
        if self.context.writer.flush(timeout=3):
            self.context.navigator.title()
        else:
            anyway = Answer("quit", tr("Quit anyway"), self.context.navigator.title)
            failure = self.context.writer.failure
            cause = word_notice(failure) if failure else tr("The disk is full or cannot be written to.")
            self._ask(tr("The game is not saved"), cause, anyway)

    def _restart(self) -> None:
        self.context.navigator.play(self.context.table_for(restarted(self._table.record, self.context.games)))

    def _concede(self) -> None:
        self._table.concede()
        self.context.navigator.finish(self._table)
