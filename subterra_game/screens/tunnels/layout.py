"""Where things go: the players in the sky, the burrows from edge to edge, and a tray of cards beneath."""

from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.widgets import GAP
from subterra_game.rules.tunnels.state import View

_WIDEST = 2300
_TURF = 18
_MARKET_COLUMN = 226
_MARKET_WIDTH, _MARKET_HEIGHT = 1020, 80
_UPRIGHT_HAND = 330


class Layout(NamedTuple):
    #: The players, and at its end the tools.
    header: Box
    board: Box
    #: Over the piles.
    advice: Box
    #: In a draft, the goals on offer.
    piles: Box
    #: A row over the hand, or upright a column beside the piles. Empty without that house rule.
    market: Box
    hand: Box
    #: The goals over the bar, or else the latest news.
    side: Box
    goals: Box
    bar: Box


def lay_out(ui: Ui, room: Box, view: View) -> Layout:
    room = room.centred(min(room.width, _WIDEST), room.height).inset(0, 4)
    header, room = room.cut_top(ui.grown(78, 0.4), _TURF)
    # On an upright screen the players, the advice and the hand have rows of their own.
    if ui.upright:
        room = room.cut_top(header.height, _TURF)[1]
        own_row, room = room.cut_bottom(_UPRIGHT_HAND, 12)
    # The tray reaches into the earth under the lowest floors.
    tray, board = room.cut_bottom(ui.grown(240, 0.2), -8)
    header, tray = header.inset(GAP, 0), tray.inset(GAP, 0)
    drafting = any(hand and hand.offer for hand in view.hands)
    column = _MARKET_COLUMN if view.house.market and ui.upright and not drafting else 0
    piles, tray = tray.cut_start(780 if drafting else 330 if column else 384, 8)
    stalls, tray = tray.cut_start(column, 4)
    advice, piles = piles.cut_top(ui.grown(76, 0.3), 8)
    side, hand = tray.cut_end(min(606, tray.width), 8)
    if ui.upright:
        hand = own_row.inset(GAP, 0)
        advice, board = board.cut_bottom(ui.grown(110))
        advice = advice.inset(GAP, 0).moved(0, -16)
    elif view.house.market:
        row, board = board.cut_bottom(_MARKET_HEIGHT + 12)
        stalls = Box(hand.x, row.y - 4, _MARKET_WIDTH, _MARKET_HEIGHT)
    bar, goals = side.cut_top(8)[1].cut_bottom(ui.grown(72, 0.3), 8)
    # The cards run a little off the foot of the screen.
    return Layout(header, board, advice, piles, stalls, hand.inset(0, -10).moved(0, 5), side, goals, bar)
