"""Where the interface hangs round the cave."""

from contextlib import AbstractContextManager
from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui


class Layout(NamedTuple):
    #: The team, down one side.
    rope: Box
    #: The caver to move, in the corner under the rope.
    plinth: Box
    #: The lamp, the deck and the tools, down the other side.
    lamp: Box
    belt: Box
    #: What none of them touches.
    board: Box


def lay_out(ui: Ui, cavers: int) -> Layout:
    foot, rest = ui.screen.cut_bottom(ui.grown(134, 0.3))
    plinth, belt = foot.cut_start(ui.grown(462, 0.15), 12)
    # On an upright screen the belt has a second row, and the cave lies under the team and the lamp.
    rest = rest.cut_bottom(foot.height)[1] if ui.upright else rest
    middle = rest.cut_top(max(520, ui.grown(120, 0.3) * cavers))[1].inset(80, 0)
    rope, rest = rest.cut_start(ui.grown(340, 0.4))
    lamp, board = rest.cut_end(ui.grown(200, 0.6))
    if ui.upright:
        return Layout(rope._replace(height=foot.y), plinth, lamp, belt, middle)
    return Layout(rope, plinth, lamp, belt, board)


def at_chosen_size(ui: Ui) -> AbstractContextManager[None]:
    """Within it, a unit is as much smaller as the player has made the interface."""
    return ui.zoomed(ui.settings.interface_size)
