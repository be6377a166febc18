"""The teams' results and the callers' points, as the party's board shows them."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, CAPTION, HEADING, LABEL, SMALL, STRONG
from subterra_game.engine.text.words import digits, number, tr
from subterra_game.engine.widgets import GAP, pinned_note
from subterra_game.screens.party.labels import (
    help_label,
    medal_of,
    people_label,
    person_label,
    result_label,
    team_label,
)
from subterra_game.screens.pictures import medal_picture
from subterra_game.table.calls import Caller
from subterra_game.table.party import Standing, ranked

_FEW = 4


def draw_teams(ui: Ui, box: Box, teams: Sequence[Standing], up_next: str) -> None:
    rows = [(team, _lines(team)) for team in ranked(teams)]
    # A few teams have room for print that carries to the sofa.
    title, quiet, bold = (HEADING, BODY, STRONG) if len(teams) <= _FEW else (CAPTION, SMALL, LABEL)
    heights = [ui.line(title) + len(lines) * ui.line(quiet) + 26 for _, lines in rows]
    height = sum(heights) + GAP * len(rows) + 4
    board = box.cut_top(min(box.height, height + 50))[0]
    ui.frame(Frame.BOARD, board)
    with ui.scrolling("teams", board.inset(22, 24), lambda _: height, reading=True) as content:
        rest = content.inset(8)
        for (team, lines), tall in zip(rows, heights, strict=True):
            row, rest = rest.cut_top(tall, GAP)
            ui.frame(Frame.NOTE, row, theme.LAMP if team.team == up_next else None)
            badge, words = row.inset(14, 12).cut_start(84, 10)
            if best := team.best:
                ui.image(medal_picture(medal_of(best), ui.px(min(tall - 16, 104))), badge)
            else:
                ui.icon(Icon.PEOPLE, badge.centred(48, 48), theme.DISABLED)
            name, words = words.cut_top(ui.line(title))
            ui.text(team_label(team.team), name, title, may_cut=True)
            for (text, colour), line in zip(lines, words.rows(len(lines)), strict=True):
                ui.text(text, line, quiet if colour is theme.QUIET else bold, colour, may_cut=True)


def _lines(team: Standing) -> list[tuple[str, theme.Colour]]:
    best = team.best
    lines = [
        (people_label(team.people), theme.QUIET),
        (result_label(best) if best else tr("Yet to play"), theme.LAMP if best else theme.QUIET),
        (help_label(best) if best else "", theme.QUIET),
    ]
    return [line for line in lines if line[0]]


def draw_callers(ui: Ui, box: Box, callers: Sequence[Caller]) -> None:
    """As many of the best as fit, with what the last game brought."""
    tall = ui.line(STRONG)
    shown = callers[: max(0, int((box.height - 44 - ui.line(CAPTION)) // tall))]
    if not shown:
        return
    note = pinned_note(ui, box.cut_top(ui.line(CAPTION) + len(shown) * tall + 44)[0])
    title, rest = note.cut_top(ui.line(CAPTION))
    ui.text(tr("Best callers"), title, CAPTION, theme.LAMP, Align.MIDDLE)
    for caller, row in zip(shown, rest.stack(len(shown), tall), strict=True):
        points, row = row.cut_end(ui.grown(56))
        latest, name = row.cut_end(ui.grown(44))
        ui.text(person_label(caller.person), name, STRONG, may_cut=True)
        ui.text(
            digits(f"\u200e+{caller.latest}") if caller.latest else "", latest, LABEL, theme.GOOD, Align.END
        )
        ui.text(number(caller.points), points, STRONG, align=Align.END)
