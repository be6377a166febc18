"""Every finished game, a page at a time, and the medals that they add up to."""

from functools import partial
from typing import TYPE_CHECKING

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.scene import Scene
from subterra_game.engine.text.words import tr, tr_as
from subterra_game.engine.widgets import GAP, button, page_frame, page_head, row_height, tabs
from subterra_game.files import logbook
from subterra_game.files.logbook import Entry
from subterra_game.rules.escape.pieces import Medal
from subterra_game.screens import navigation
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.escape.ending.medals_table import MedalsTable
from subterra_game.screens.escape.names import medal_name
from subterra_game.screens.menus.empty_list import draw_empty_list
from subterra_game.screens.menus.game_rows import GameRow, draw_game_row, game_row_height
from subterra_game.screens.seats.names import seat_name

if TYPE_CHECKING:
    from subterra_game.engine.app import App

PAGE = 30


class LogbookScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "game-0")
        app.writer.flush(timeout=1)
        self._medals = MedalsTable(
            logbook.medals_by_difficulty(), logbook.medals_in_levels(), logbook.medals_by_team()
        )
        self._open(next((entry.game for entry in logbook.entries(1)), "escape"))

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui, ui.grown(1500))
        place, head = head.cut_end(ui.grown(760, 0.7), GAP)
        page_head(ui, head, tr("Logbook"), self.back)
        options = [
            ("escape", tr_as("game", "Escape"), Icon.LAMP),
            ("tunnels", tr_as("game", "Tunnels"), Icon.DIG),
            ("medals", tr("Medals"), Icon.MEDAL),
        ]
        tabs(ui, place, options, self._tab, self._open)
        if self._tab == "medals":
            self._medals.draw(ui, body)
        elif self._entries:
            self._draw_games(ui, body)
        else:
            promise = tr("Every game that you finish is kept here.")
            draw_empty_list(ui, body, Icon.BOOK, tr("Nothing here yet"), promise)

    def _draw_games(self, ui: Ui, box: Box) -> None:
        if self._total > PAGE:
            foot, box = box.cut_bottom(row_height(ui), 20)
            self._draw_pages(ui, foot)
        count, tall = len(self._entries), game_row_height(ui)
        with ui.scrolling("games", box.inset(-8), lambda _: count * (tall + GAP) + 4) as content:
            for index, place in enumerate(content.inset(8).stack(count, tall, GAP)):
                entry = self._entries[index]
                row = GameRow(entry, entry.summary, entry.finished, *_ending(entry))
                draw_game_row(
                    ui, f"game-{index}", place, row, partial(navigation.open_file, self.app, entry.path)
                )

    def _draw_pages(self, ui: Ui, box: Box) -> None:
        pages = -(-self._total // PAGE)
        newer, middle, older = box.centred(ui.grown(840), box.height).columns(3, GAP)
        ui.glass(middle)
        ui.text(tr("{page} of {pages}", page=self._page + 1, pages=pages), middle, align=Align.MIDDLE)
        for key, place, label, step in (("newer", newer, tr("Newer"), -1), ("older", older, tr("Older"), 1)):
            why_not = "" if 0 <= self._page + step < pages else tr("There are no more games.")
            button(ui, key, place, label, partial(self._open, self._tab, self._page + step), why_not=why_not)

    def _open(self, tab: str, page: int = 0) -> None:
        self._tab: str = tab
        self._page: int = page
        self._entries = logbook.entries(PAGE, page * PAGE, tab)
        self._total = logbook.count(tab)
        for area in self.focus.areas.values():
            area.offset = 0


def _ending(entry: Entry) -> tuple[str, Medal | Icon]:
    medal, winners = entry.summary.medal, entry.summary.winners or ()
    if entry.practice:
        return tr("Practice"), Icon.FLAG
    if entry.conceded:
        return tr("Conceded"), Icon.FLAG
    if medal:
        return medal_name(Medal(medal)), Medal(medal)
    if len(winners) == 1:
        return tr("{name} won", name=seat_name(entry.seats, winners[0])), Icon.MEDAL
    return tr("A tie"), Icon.PEOPLE
