"""The unfinished games, to go on with or to delete."""

from functools import partial

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    dialog,
    row_height,
)
from subterra_game.files.history.saved_list import SavedList
from subterra_game.files.history.saves import SavedGame
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.menus.game_rows import GameRow, draw_game_row, game_row_height, near_the_screen


class SavedGamesScene(Scene):
    overlay = True

    def __init__(self, context: Context, saved: SavedList) -> None:
        super().__init__(context, "game-0")
        self._saved, self._games = saved, saved.games

    def update(self, seconds: float) -> None:
        self._games = self._saved.games

    def draw(self, ui: Ui) -> None:
        count, tall = len(self._games), game_row_height(ui)
        height = count * (tall + GAP) + 4
        body = dialog(ui, tr("Continue"), ui.grown(1400), height + GAP + row_height(ui) + 1)
        foot, body = body.cut_bottom(row_height(ui), GAP)
        back = foot.centred(ui.grown(340), foot.height)
        button(ui, "back", back, tr("Back"), self.back, look=Look.BRASS, shortcut=Command.BACK)
        with ui.scrolling("games", body.inset(-8, 0), lambda _: height) as content:
            for index, place in enumerate(content.inset(8).stack(count, tall, GAP)):
                if not near_the_screen(ui, place):
                    continue
                game = self._games[index]
                delete, place = place.cut_end(88, GAP)
                status = tr("Round {number}", number=game.summary.round)
                badge = Icon.FLAG if game.record.practice else Icon.PLAY
                row = GameRow(game.record, game.summary, game.record.played, status, badge)
                go_on = partial(self.context.navigator.open_file, game.path)
                draw_game_row(ui, self.context, f"game-{index}", place, row, go_on)
                ask = partial(self._ask_delete, game)
                button(ui, f"delete-{index}", delete, "", ask, icon=Icon.CLOSE, tip=tr("Delete"))

    def _ask_delete(self, game: SavedGame) -> None:
        answers = [Answer("keep", tr("Keep it")), Answer("delete", tr("Delete"), partial(self._delete, game))]
        self.context.stack.push(
            Question(self.context, tr("Delete this game?"), tr("It cannot be brought back."), answers)
        )

    def _delete(self, game: SavedGame) -> None:
        self._saved.discard(game)
        self._games = self._saved.games
        if not self._games:
            self.back()
