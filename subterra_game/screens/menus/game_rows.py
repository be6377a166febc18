"""A game as one row of a list, and the words that name it."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import NamedTuple, Protocol

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action, Control
from subterra_game.engine.text import words
from subterra_game.engine.text.styles import CAPTION, LABEL, SMALL
from subterra_game.engine.text.typed import one_line
from subterra_game.engine.text.words import in_language, listing, tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    book_pages,
    noted_height,
    plate,
    rule,
)
from subterra_game.files.codec import Summary
from subterra_game.files.records import LevelInfo
from subterra_game.files.setup import Seat
from subterra_game.rules.grades import Medal
from subterra_game.screens.context import Context
from subterra_game.screens.pictures import medal_picture
from subterra_game.screens.seats.names import seat_name

_PORTRAIT = 64
_LONGEST_TITLE = 80


class Named(Protocol):
    """What a record and a logbook entry both say of their game."""

    @property
    def game(self) -> str: ...
    @property
    def seats(self) -> Sequence[Seat]: ...
    @property
    def level(self) -> LevelInfo | None: ...
    @property
    def daily(self) -> date | None: ...
    @property
    def practice(self) -> bool: ...


class GameRow(NamedTuple):
    game: Named
    summary: Summary
    when: datetime | None
    #: How it stands or how it ended.
    status: str
    badge: Medal | Icon
    #: What helped.
    aid: str = ""


def game_title(context: Context, game: Named, summary: Summary) -> str:
    if game.level:
        return one_line((in_language(game.level.titles) or game.level.id)[:_LONGEST_TITLE])
    if game.daily:
        return tr("Daily cave, {date}", date=words.day(game.daily))
    return context.screens(game.game).summary_title(summary)


def game_row_height(ui: Ui) -> float:
    return noted_height(ui) + 8


def near_the_screen(ui: Ui, row: Box) -> bool:
    """A long list draws only these rows. They reach just far enough for the focus to step to the next."""
    return -2 * row.height < row.bottom and row.y < ui.screen.bottom + 2 * row.height


def draw_game_row(
    ui: Ui, context: Context, key: str, box: Box, row: GameRow, press: Action, spread: Box | None = None
) -> None:
    """A slip of paper, or a line across the `spread` of a book."""
    if spread:
        for half in book_pages(spread, box):
            rule(ui, half)
    plate(ui, box, Control(key, ui.pixels(box), press), Look.INK if spread else Look.PAPER)
    badge, rest = box.inset(16, 0).cut_start(80, 16)
    if isinstance(row.badge, Medal):
        ui.image(medal_picture(row.badge, ui.px(84)), badge)
    else:
        ui.icon(row.badge, badge.centred(48, 48), theme.LAMP)
    ending, rest = rest.cut_end(ui.grown(250), 2 * GAP)
    status, when = _two_lines(ui, ending)
    ui.text(row.status, status, CAPTION, theme.LAMP, Align.END, may_cut=True)
    ui.text(_day_name(row.when) if row.when else "", when, SMALL, theme.QUIET, Align.END)
    for name in reversed(row.summary.team):
        face, rest = rest.cut_end(_PORTRAIT, 4)
        context.screens(row.game.game).draw_member(ui, name, face)
    title, players = _two_lines(ui, book_pages(spread, rest)[0] if spread else rest.cut_end(GAP)[1])
    seats = row.game.seats
    if row.aid:
        place, players = players.cut_end(ui.text_width(row.aid, LABEL), GAP)
        ui.text(row.aid, place, LABEL, theme.LAMP)
    ui.text(game_title(context, row.game, row.summary), title, CAPTION, may_cut=True)
    names = listing(seat_name(seats, index) for index in range(len(seats)))
    ui.text(names, players, SMALL, theme.QUIET, may_cut=True)


def _two_lines(ui: Ui, box: Box) -> tuple[Box, Box]:
    return box.centred(box.width, ui.line(CAPTION) + ui.line(SMALL)).cut_top(ui.line(CAPTION))


def _day_name(when: datetime) -> str:
    """By the clock of the place where it was played."""
    ago = (date.today() - when.date()).days
    day = tr("Today") if ago == 0 else tr("Yesterday") if ago == 1 else words.day(when.date())
    return tr("{day}, {time}", day=day, time=words.digits(f"{when:%H:%M}"))
