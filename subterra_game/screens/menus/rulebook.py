"""The illustrated rulebook, which opens over any scene."""

from collections.abc import Sequence
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import BODY, STRONG
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, Look, button, page_frame, page_head, row_height, tabs
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.rulebook_page import Topic

_PICTURE = 156
_SPACE = 22


class RulebookScene(Scene):
    overlay = True

    def __init__(self, context: Context, game: str, *, offer_lesson: bool = False) -> None:
        self._books = context.all_screens()
        self._game, self._page, self._offer_lesson = game, self._books[game].rulebook()[0].key, offer_lesson
        super().__init__(context, self._page)

    def draw(self, ui: Ui) -> None:
        ui.remember("rulebook", (self._game, self._page), lambda: self._paint(ui))

    def _paint(self, ui: Ui) -> None:
        head, body = page_frame(ui)
        books, head = head.cut_end(len(self._books) * ui.grown(280, 0.5), GAP)
        page_head(ui, head, tr("Rulebook"), self.back)
        tabs(
            ui,
            books,
            [(game, book.title, book.icon) for game, book in self._books.items()],
            self._game,
            self._take,
        )
        index, sheet = body.cut_start(ui.grown(360, 0.6), 20)
        if self._offer_lesson:
            place, index = index.cut_bottom(row_height(ui), GAP)
            lesson = partial(self.context.navigator.lesson, self._game)
            button(ui, "lesson", place, tr("Play the lesson"), lesson, icon=Icon.PLAY, look=Look.MAIN)
        pages = self._books[self._game].rulebook()
        tall = min(row_height(ui), index.height / len(pages) - GAP)
        for page, place in zip(pages, index.stack(len(pages), tall, GAP), strict=True):
            look = Look.CHOSEN if page.key == self._page else Look.PLAIN
            button(
                ui, page.key, place, page.title, partial(self._turn_to, page.key), icon=page.icon, look=look
            )
        ui.panel(sheet)
        _draw_entries(ui, sheet.inset(26, 20), next(page for page in pages if page.key == self._page).entries)

    def _take(self, game: str) -> None:
        self._game = game
        self._turn_to(self._books[game].rulebook()[0].key)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.focus.areas["page"].offset = 0
        self.context.audio.play(Cue.PAGE)


def _draw_entries(ui: Ui, box: Box, entries: Sequence[Topic]) -> None:
    columns = 2 if ui.settings.text_size < 1.25 and len(entries) > 5 else 1
    rows = [entries[at : at + columns] for at in range(0, len(entries), columns)]

    def heights(width: float) -> list[float]:
        words = Box(0, 0, width, 0).columns(columns, _SPACE)[0].width - _PICTURE - _SPACE
        return [max(_PICTURE, *(_words_height(ui, entry, words) for entry in row)) for row in rows]

    def height(width: float) -> float:
        return sum(heights(width)) + _SPACE * (len(rows) - 1)

    with ui.scrolling("page", box, height, reading=True) as rest:
        for row, tall in zip(rows, heights(rest.width), strict=True):
            band, rest = rest.cut_top(tall, _SPACE)
            for entry, place in zip(row, band.columns(columns, _SPACE), strict=False):
                picture, words = place.cut_start(_PICTURE, _SPACE)
                entry.picture(ui, picture.centred(_PICTURE, _PICTURE))
                words = words.centred(words.width, _words_height(ui, entry, words.width))
                ui.paragraph(entry.text, ui.paragraph(entry.title, words, STRONG, theme.LAMP), BODY)


def _words_height(ui: Ui, entry: Topic, width: float) -> float:
    return ui.text_height(entry.title, width, STRONG) + ui.text_height(entry.text, width, BODY)
