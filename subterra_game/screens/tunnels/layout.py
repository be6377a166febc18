"""Where things go: the players in the sky, the burrows from edge to edge, and a tray of cards beneath."""

from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import STRONG
from subterra_game.engine.widgets import GAP
from subterra_game.rules.tunnels.state import View

_WIDEST = 2300
_TURF = 22


class Layout(NamedTuple):
    #: The players, and at its end the tools.
    header: Box
    board: Box
    advice: Box
    #: The piles and the market, or in a draft the goals on offer.
    piles: Box
    hand: Box
    #: The goals over the bar, or else the latest news.
    side: Box
    goals: Box
    bar: Box


def lay_out(ui: Ui, room: Box, view: View) -> Layout:
    room = room.centred(min(room.width, _WIDEST), room.height).inset(GAP, 8)
    header, room = room.cut_top(ui.grown(80, 0.4), _TURF)
    tray, room = room.cut_bottom(ui.grown(226, 0.2), 2)
    advice, board = room.cut_bottom(ui.line(STRONG) + 10, 4)
    drafting = any(hand and hand.offer for hand in view.hands)
    piles, tray = tray.cut_start(840 if drafting else 646 if view.house.market else 420, GAP)
    side, hand = tray.cut_end(620, GAP)
    bar, goals = side.cut_bottom(ui.grown(74, 0.3), 10)
    return Layout(header, board, advice, piles, hand, side, goals, bar)
