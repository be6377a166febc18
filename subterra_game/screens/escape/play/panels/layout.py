"""Where the panels go round the cave."""

from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import SMALL, STRONG
from subterra_game.engine.widgets import GAP


class Layout(NamedTuple):
    header: Box
    roster: Box
    decks: Box
    advice: Box
    bar: Box
    board: Box


def lay_out(ui: Ui) -> Layout:
    bar, rest = ui.screen.inset(18).cut_bottom(ui.grown(92, 0.5), GAP)
    roster, rest = rest.cut_start(ui.grown(336, 0.5), GAP)
    header, rest = rest.cut_top(ui.grown(76, 0.5), GAP)
    decks, rest = rest.cut_end(ui.grown(290, 0.7), GAP)
    advice, board = rest.cut_bottom(ui.line(STRONG) + ui.line(SMALL) + 20, 4)
    return Layout(header, roster, decks, advice, bar, board)
