"""A result as one row of the day's board: its place, its medal or score, its name, and what was played."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, HEADING, SMALL, Style
from subterra_game.engine.text.words import listing, number, tr, tr_count
from subterra_game.engine.widgets import (
    GAP,
)
from subterra_game.files.history import results
from subterra_game.files.history.entries import Entry
from subterra_game.rules.grades import Medal
from subterra_game.screens.context import Context
from subterra_game.screens.medals import medal_colour, medal_name
from subterra_game.screens.menus.game_rows import game_title
from subterra_game.screens.party.labels import help_label, points_label, team_label
from subterra_game.screens.pictures import medal_picture

_NAME = Style(40, HEADING.face)


def result_height(ui: Ui) -> float:
    return ui.line(_NAME) + ui.line(SMALL) + 16


def shown_name(entry: Entry) -> str:
    return team_label(results.name_of(entry)) or tr("Unknown explorers")


def draw_result(ui: Ui, context: Context, box: Box, place: int, entry: Entry, *, lit: bool) -> None:
    ui.frame(Frame.NOTE, box, theme.LAMP if lit else None)
    badge, rest = _draw_place(ui, box, place, theme.LAMP if place == 1 else theme.QUIET)
    verdict, rest = rest.cut_end(min(ui.grown(200, 0.5), rest.width * 0.36), GAP)
    _draw_verdict(ui, badge, verdict, entry)
    note = listing(filter(None, (help_label(entry), game_title(context, entry, entry.summary))))
    first, second = rest.centred(rest.width, result_height(ui) - 16).cut_top(ui.line(_NAME))
    ui.text(shown_name(entry), first, _NAME, may_cut=True)
    ui.text(note, second, SMALL, theme.QUIET, may_cut=True)


def draw_open_place(ui: Ui, box: Box, place: int) -> None:
    ui.frame(Frame.WELL, box)
    badge, rest = _draw_place(ui, box, place, theme.QUIET)
    ui.icon(Icon.MEDAL, badge.centred(48, 48), theme.DISABLED)
    ui.text(tr("This place could be yours"), rest, BODY, theme.QUIET)


def _draw_place(ui: Ui, row: Box, place: int, colour: theme.Colour) -> tuple[Box, Box]:
    """Returns the room for a badge, and the rest of the row."""
    rank, rest = row.inset(16, 8).cut_start(52, 4)
    ui.text(number(place), rank, HEADING, colour, Align.MIDDLE)
    return rest.cut_start(min(rest.height, 96), 16)


def _draw_verdict(ui: Ui, badge: Box, box: Box, entry: Entry) -> None:
    summary = entry.summary
    if summary.medal:
        medal = Medal(summary.medal)
        ui.image(medal_picture(medal, ui.px(badge.width * 1.1)), badge)
        verdict, colour = medal_name(medal), medal_colour(medal)
    else:
        ui.icon(Icon.MEDAL, badge.centred(56, 56), theme.LAMP)
        score = summary.scores[results.best_seat(entry)]
        verdict, colour = points_label(score), theme.LAMP
    first, second = box.centred(box.width, result_height(ui) - 16).cut_top(ui.line(_NAME))
    ui.text(verdict, first, _NAME, colour, Align.END)
    ui.text(tr_count("{count} round", "{count} rounds", summary.round), second, SMALL, theme.QUIET, Align.END)
