"""The illustrated rulebook, which opens over any scene."""

from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, CAPTION, TITLE, Style
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    book,
    book_pages,
    button,
    flourish,
    page_frame,
    page_head,
    row_height,
    tab,
    tabs,
)
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.rulebook_page import Page, Topic

#: The size of a picture and the print, in a short chapter and in a long one.
_ROOMY, _CLOSE = (210, BODY), (120, Style(26))
_SPACE = 20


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
        games = [(game, screens.title, screens.icon) for game, screens in self._books.items()]
        tabs(ui, books, games, self._game, self._take)
        index, covers = body.cut_start(ui.grown(300, 0.7))
        if self._offer_lesson:
            place, index = index.cut_bottom(row_height(ui), GAP)
            lesson = partial(self.context.navigator.lesson, self._game)
            place = place.cut_end(GAP)[1]
            button(ui, "lesson", place, tr("Play the lesson"), lesson, icon=Icon.PLAY, look=Look.MAIN)
        every = self._books[self._game].rulebook()
        pages, opened = [it for it in every if not it.under], next(it for it in every if it.key == self._page)
        marked = opened.under or opened.key
        index = index.inset(0, 24)
        tall = min(row_height(ui), index.height / len(pages) - 8)
        for page, place in zip(pages, index.stack(len(pages), tall, 8), strict=True):
            # Bookmarks, which reach under the cover. The one in force is pulled out further.
            chosen = page.key == marked
            place = place.cut_start(0 if chosen else 16)[1].moved(6, 0)
            turn = partial(self._turn_to, page.key)
            tab(ui, page.key, place, page.title, page.icon, chosen, turn, turned=True)
        if leaves := [(it.key, it.title, it.icon) for it in every if it.under == marked]:
            row, covers = covers.cut_top(row_height(ui), 4)
            tabs(ui, row.inset(40, 0), leaves, self._page, self._turn_to)
        _draw_chapter(ui, _one_page(ui, covers) if ui.upright else book(ui, covers), opened)

    def _take(self, game: str) -> None:
        self._game = game
        self._turn_to(self._books[game].rulebook()[0].key)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.focus.areas["page"].offset = 0
        self.context.audio.play(Cue.PAGE)


def _one_page(ui: Ui, box: Box) -> Box:
    """An upright screen has no room for an open book. Returns the box to write in."""
    ui.frame(Frame.COVER, box)
    ui.frame(Frame.PAGE, box.inset(26, 20))
    return box.inset(70, 50)


def _draw_chapter(ui: Ui, spread: Box, chapter: Page) -> None:
    """Its topics run down the first page and then the second. The two scroll together."""
    heading = ui.line(TITLE) + 36
    topics = len(chapter.entries)
    picture, style = _ROOMY if (topics <= 6 or ui.upright) and ui.settings.text_size < 1.25 else _CLOSE

    def pages(box: Box) -> tuple[Box, Box]:
        return (box, box) if ui.upright else book_pages(spread, box)

    def heights(width: float) -> list[float]:
        words = pages(spread._replace(width=width))[1].width - picture - _SPACE
        return [max(picture, _words_height(ui, entry, words, style)) + _SPACE for entry in chapter.entries]

    def fold(width: float) -> tuple[float, int]:
        """The least height that holds both pages, and how many topics the first then has."""
        talls = heights(width)
        counts = [topics] if ui.upright else range(topics + 1)
        return min((max(heading + sum(talls[:count]), sum(talls[count:])), count) for count in counts)

    with ui.scrolling("page", spread, lambda width: fold(width)[0] - _SPACE, reading=True) as content:
        rest, second = pages(content)
        title, rest = rest.cut_top(ui.line(TITLE), 36)
        ui.text(chapter.title, title, TITLE, theme.LAMP, Align.MIDDLE)
        flourish(ui, Box(title.x, title.bottom + 4, title.width, 18))
        tallest, count = fold(content.width)
        air = min(_SPACE * 2, max(0, spread.height - tallest) / max(count, topics - count))
        for index, (entry, tall) in enumerate(zip(chapter.entries, heights(content.width), strict=True)):
            band, rest = (second if index == count else rest).cut_top(tall - _SPACE, _SPACE + air)
            place, words = band.cut_start(picture, _SPACE)
            entry.picture(ui, place.centred(picture, picture))
            words = words.centred(words.width, _words_height(ui, entry, words.width, style))
            ui.paragraph(entry.text, ui.paragraph(entry.title, words, CAPTION, theme.LAMP), style)


def _words_height(ui: Ui, entry: Topic, width: float, style: Style) -> float:
    return ui.text_height(entry.title, width, CAPTION) + ui.text_height(entry.text, width, style)
