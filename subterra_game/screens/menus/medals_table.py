"""The medals won so far, by difficulty and by team."""

from collections import Counter
from collections.abc import Mapping

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import CAPTION, HEADING, LABEL, SMALL, TITLE
from subterra_game.engine.text.words import listing, number, tr, tr_count
from subterra_game.engine.widgets import (
    GUTTER,
    rule,
)
from subterra_game.rules.grades import Difficulty, Medal
from subterra_game.screens.game_screens import GameScreens
from subterra_game.screens.medals import difficulty_name, medal_colour, medal_name
from subterra_game.screens.menus.game_rows import near_the_screen
from subterra_game.screens.pictures import medal_picture

_MEDAL = 130
_FACE = 60


class MedalsTable:
    def __init__(
        self,
        screens: GameScreens,
        by_difficulty: Mapping[str, Counter[str]],
        in_levels: Counter[str],
        by_team: Mapping[tuple[str, ...], Counter[str]],
    ) -> None:
        self._screens = screens
        self._by_difficulty, self._in_levels = by_difficulty, in_levels
        #: The best first, as in a table of nations.
        self._by_team = sorted(by_team.items(), key=lambda each: [-each[1][medal] for medal in Medal])

    def draw(self, ui: Ui, box: Box) -> None:
        """Across both pages of a book: names on the first, and counts on the second."""
        head, body = box.cut_top(_MEDAL + ui.line(LABEL), 10)
        width = body.width - 28  # The same with and without a scroll bar.
        summary, cells = _cells(head._replace(width=width))
        totals = sum(self._by_difficulty.values(), self._in_levels)
        won = totals.total() - totals[Medal.FAILURE]
        medals_won, games = summary.inset(0, 10).cut_top(ui.line(TITLE))
        ui.text(tr_count("{count} medal", "{count} medals", won), medals_won, TITLE, theme.LAMP)
        played = tr_count("From {count} game.", "From {count} games.", totals.total())
        ui.text(played, games, SMALL, theme.QUIET, top=True)
        for medal, cell in zip(Medal, cells, strict=True):
            picture, name = cell.cut_top(_MEDAL)
            ui.image(medal_picture(medal, ui.px(_MEDAL)), picture)
            ui.text(medal_name(medal), name, LABEL, medal_colour(medal), Align.MIDDLE)
        tall, heading = 70, ui.line(HEADING) + 16
        height = 2 * heading + (tall + 6) * (len(Difficulty) + 1 + len(self._by_team))
        with ui.scrolling("totals", body, lambda _: height, reading=True) as content:
            title, rest = content._replace(width=width).cut_top(heading)
            ui.text(tr("By difficulty"), title, HEADING, theme.LAMP)
            for difficulty in Difficulty:
                row, rest = rest.cut_top(tall, 6)
                label = _draw_counts(ui, row, self._by_difficulty.get(difficulty, Counter()))
                ui.text(difficulty_name(difficulty), label, CAPTION)
            row, rest = rest.cut_top(tall, 6)
            ui.text(tr("Expeditions"), _draw_counts(ui, row, self._in_levels), CAPTION)
            title, rest = rest.cut_top(heading)
            ui.text(tr("By team") if self._by_team else "", title, HEADING, theme.LAMP)
            for team, medals in self._by_team:
                row, rest = rest.cut_top(tall, 6)
                if not near_the_screen(ui, row):
                    continue
                label = _draw_counts(ui, row, medals)
                for caver in team:
                    face, label = label.cut_start(_FACE, 4)
                    self._screens.draw_member(ui, caver, face)
                names = listing(self._screens.member_name(caver) for caver in team)
                ui.text(names, label.inset(12, 2), SMALL, theme.QUIET, may_cut=True)


def _cells(row: Box) -> tuple[Box, list[Box]]:
    counts, label = row.cut_end(row.width * 0.45, 2 * GUTTER)
    return label, counts.columns(len(Medal))


def _draw_counts(ui: Ui, row: Box, medals: Counter[str]) -> Box:
    """Returns the place for the row's name."""
    label, cells = _cells(row)
    rule(ui, label)
    rule(ui, cells[0]._replace(width=row.right - cells[0].x))
    for medal, cell in zip(Medal, cells, strict=True):
        count = medals[medal]
        figure, colour = (number(count), medal_colour(medal)) if count else ("–", theme.DISABLED)
        ui.text(figure, cell, HEADING, colour, Align.MIDDLE)
    return label
