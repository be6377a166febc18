"""Where the panels go round the cave, and the small pieces that several of them draw."""

from typing import NamedTuple

from subterra_game.ui import theme
from subterra_game.ui.box import Box
from subterra_game.ui.icons import Icon
from subterra_game.ui.text import SMALL, STRONG
from subterra_game.ui.theme import Colour
from subterra_game.ui.ui import Ui
from subterra_game.ui.widgets import GAP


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


def pips(ui: Ui, box: Box, count: int, size: float, colour: Colour = theme.LAMP, of: int = 0) -> None:
    """AP as diamonds from the start of the box, with empty ones up to `of`."""
    for index in range(max(count, of)):
        place = box.cut_start(size)[0].moved(index * size, 0)
        full = index < count
        ui.icon(Icon.AP if full else Icon.AP_EMPTY, place.centred(size, size), colour)
