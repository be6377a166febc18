"""Where the panels go. The board is square, so it takes the full height and they share one side."""

from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import SMALL, STRONG
from subterra_game.engine.widgets import GAP

_WIDEST_SIDE = 1100
_TALLEST_SIDE = 1150


class Layout(NamedTuple):
    board: Box
    advice: Box
    header: Box
    players: Box
    piles: Box
    goals: Box
    hand: Box
    bar: Box


def lay_out(ui: Ui) -> Layout:
    room = ui.screen.inset(18)
    room = room.centred(min(room.width, room.height + _WIDEST_SIDE), min(room.height, _TALLEST_SIDE))
    side, rest = room.cut_end(max(ui.grown(920, 0.25), room.width - room.height), 2 * GAP)
    advice, board = rest.cut_bottom(ui.line(STRONG) + ui.line(SMALL) + 20, GAP)
    header, side = side.cut_top(ui.grown(72, 0.3), GAP)
    bar, side = side.cut_bottom(ui.grown(92, 0.3), 4)
    hand, side = side.cut_bottom(ui.grown(304, -0.1), GAP)
    return Layout(board, advice, header, *_panels(side), hand, bar)


def lay_out_for_watching(ui: Ui, room: Box) -> Layout:
    """Nothing is pressed, so there is no header, bar or strip."""
    room = room.centred(min(room.width, room.height + _WIDEST_SIDE), min(room.height, _TALLEST_SIDE))
    side, board = room.cut_end(ui.grown(920, 0.25), 2 * GAP)
    hand, side = side.cut_bottom(side.height * 0.33, GAP)
    nothing = Box(0, 0, 0, 0)
    return Layout(board, nothing, nothing, *_panels(side), hand, nothing)


def _panels(box: Box) -> tuple[Box, Box, Box]:
    players, rest = box.columns(2, GAP)
    return players, *rest.cut_top(rest.height * 0.395, GAP)
