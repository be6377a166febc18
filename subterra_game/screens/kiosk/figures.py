"""The operator's figures, a day to a row."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text import words
from subterra_game.engine.text.styles import BODY, LABEL, Style
from subterra_game.engine.text.words import number, tr
from subterra_game.engine.widgets import GAP, Look, button, dialog, row_height, rule
from subterra_game.files.kiosk.figures import Figures, export_figures
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Question
from subterra_game.screens.menus.game_rows import near_the_screen
from subterra_game.screens.notices import word_failure_to_save


class FiguresScene(Scene):
    overlay = True

    def __init__(self, context: Context, figures: Figures) -> None:
        super().__init__(context, "back")
        self._days, notices = figures.days()
        context.warn(notices)

    def draw(self, ui: Ui) -> None:
        tall, count, heading = ui.line(BODY) + 16, len(self._days), 2 * ui.line(LABEL) + 12
        height = heading + min(max(count, 3), 14) * tall + 48 + 2 * GAP + row_height(ui)
        foot, sheet = dialog(ui, tr("Figures"), ui.grown(1500), height).cut_bottom(row_height(ui), 2 * GAP)
        ui.frame(Frame.NOTE, sheet)
        head, rows = sheet.inset(28, 20).cut_top(heading, 4)
        titles = tr("Day"), tr("Visits"), tr("Games finished"), tr("Games abandoned"), tr("Minutes")
        rule(ui, head)
        with ui.scrolling("days", rows, lambda _: count * tall, reading=True) as content:
            for (day, counts), row in zip(self._days.items(), content.stack(count, tall), strict=True):
                if near_the_screen(ui, row):
                    values = *counts.totals, *(counts.visits.get(code, 0) for code in words.LANGUAGES)
                    _draw_row(ui, row, [words.day(day), *map(number, values)], BODY)
        _draw_row(ui, head.cut_start(content.width)[0], [*titles, *words.LANGUAGES.values()], LABEL)
        nothing = "" if count else tr("Nobody has played yet.")
        ui.text(nothing, rows, colour=theme.QUIET, align=Align.MIDDLE)
        export, done = foot.centred(ui.grown(800), foot.height).columns(2, 2 * GAP)
        button(ui, "export", export, tr("Export as CSV"), self._export, icon=Icon.EXPORT, why_not=nothing)
        button(ui, "back", done, tr("Done"), self.back, look=Look.BRASS)

    def _export(self) -> None:
        try:
            path = export_figures(self._days, list(words.LANGUAGES))
        except OSError as error:
            self.context.refuse(word_failure_to_save(error))
        else:
            self.context.stack.push(Question(self.context, tr("Saved"), f"{path.name}\n{path.parent}"))


def _draw_row(ui: Ui, row: Box, cells: Sequence[str], style: Style) -> None:
    first, rest = row.cut_start(row.width * 0.15)
    ui.text(cells[0], first, style)
    for cell, place in zip(cells[1:], rest.columns(len(cells) - 1, 8), strict=True):
        ui.text(cell, place, style, align=Align.MIDDLE)
