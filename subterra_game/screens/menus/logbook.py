"""Every finished game, a page at a time, and the medals that they add up to."""

import math
from functools import partial

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    book,
    book_pages,
    button,
    page_frame,
    page_head,
    pinned_note,
    row_height,
    rule,
    tabs,
)
from subterra_game.files.history.entries import Entry
from subterra_game.rules.grades import Medal
from subterra_game.screens.aid import aid_words
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.medals import medal_name
from subterra_game.screens.menus.empty_list import draw_empty_list
from subterra_game.screens.menus.feats_page import draw_feats
from subterra_game.screens.menus.game_rows import GameRow, draw_game_row, game_row_height, near_the_screen
from subterra_game.screens.menus.medals_table import MedalsTable
from subterra_game.screens.seats.names import seat_name
from subterra_game.table.party import party_game

PAGE = 30
_BETWEEN_LOOKS = 1.0


class LogbookScene(Scene):
    upright_width = 1700

    def __init__(self, context: Context) -> None:
        super().__init__(context, "game-0")
        context.writer.flush(timeout=1)
        self._since_look = 0.0
        self._feats = {key: it for game in context.all_screens().values() for key, it in game.feats().items()}
        self._count_medals()
        self._open(next((entry.game for entry in context.logbook.entries(1)), context.main_game))

    def update(self, seconds: float) -> None:
        """The index may still be catching up with its folder."""
        self._since_look += seconds
        if self._since_look >= _BETWEEN_LOOKS:
            self._since_look = 0.0
            if self.context.logbook.count() != self._counted:
                self._count_medals()
                self._read_page()

    def _count_medals(self) -> None:
        context, logbook = self.context, self.context.logbook
        self._counted: int = logbook.count()
        self._feats_won = logbook.feats()
        self._medals = MedalsTable(
            context.screens(party_game(context.games).name),
            logbook.medals_by_difficulty(),
            logbook.medals_in_levels(),
            logbook.medals_by_team(),
        )

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui, ui.grown(1680))
        place, head = head.cut_end(ui.grown(1000, 0.6), GAP)
        page_head(ui, head, tr("Logbook"), self.back)
        options = [
            *((game, screens.title, screens.icon) for game, screens in self.context.all_screens().items()),
            ("medals", tr("Medals"), Icon.MEDAL),
            ("feats", tr("Feats"), Icon.FLAG),
        ]
        tabs(ui, place, options, self._tab, self._open)
        spread = book(ui, body)
        if self._tab == "medals":
            self._medals.draw(ui, spread)
        elif self._tab == "feats":
            draw_feats(ui, spread, self._feats, self._feats_won)
        elif self._entries:
            self._draw_games(ui, spread)
        else:
            promise = tr("Every game that you finish is kept here.")
            _rule_lines(ui, spread, 0)
            first, second = book_pages(spread, spread)
            draw_empty_list(ui, first, Icon.BOOK, tr("Nothing here yet"), promise)
            photograph = pinned_note(ui, second.centred(second.width, 380))
            ui.frame(Frame.SLAB, photograph)
            self.context.screens(self._tab).draw_line_up(ui, photograph.centred(photograph.width - 60, 220))

    def _draw_games(self, ui: Ui, box: Box) -> None:
        if self._total > PAGE:
            foot, box = box.cut_bottom(row_height(ui), 20)
            self._draw_pages(ui, foot)
        count, tall = len(self._entries), game_row_height(ui)
        _rule_lines(ui, box, count)
        with ui.scrolling("games", box, lambda _: count * tall) as content:
            for index, place in enumerate(content.stack(count, tall)):
                if not near_the_screen(ui, place):
                    continue
                entry = self._entries[index]
                row = GameRow(entry, entry.summary, entry.finished, *_ending(entry), aid_words(entry.aid))
                show = partial(self.context.navigator.open_file, entry.path)
                draw_game_row(ui, self.context, f"game-{index}", place, row, show, box)

    def _draw_pages(self, ui: Ui, box: Box) -> None:
        pages = math.ceil(self._total / PAGE)
        newer, middle, older = box.centred(ui.grown(840), box.height).columns(3, GAP)
        ui.frame(Frame.PLATE, middle)
        ui.text(tr("{page} of {pages}", page=self._page + 1, pages=pages), middle, align=Align.MIDDLE)
        for key, place, label, step in (("newer", newer, tr("Newer"), -1), ("older", older, tr("Older"), 1)):
            why_not = "" if 0 <= self._page + step < pages else tr("There are no more games.")
            button(ui, key, place, label, partial(self._open, self._tab, self._page + step), why_not=why_not)

    def _open(self, tab: str, page: int = 0) -> None:
        self._tab: str = tab
        self._page: int = page
        self._read_page()
        for area in self.focus.areas.values():
            area.offset = 0

    def _read_page(self) -> None:
        self._total = self.context.logbook.count(self._tab)
        self._page = min(self._page, max(0, self._total - 1) // PAGE)
        self._entries = self.context.logbook.entries(PAGE, self._page * PAGE, self._tab)


def _rule_lines(ui: Ui, spread: Box, written: int) -> None:
    """The lines of the ledger that are still blank."""
    tall = game_row_height(ui)
    for line in spread.stack(int(spread.height // tall), tall)[written:]:
        for half in book_pages(spread, line):
            rule(ui, half)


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
