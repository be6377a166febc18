"""The board that the setup offers: one end of it on the signpost, and all of it when unfolded."""

from functools import lru_cache

from subterra_game.engine import theme
from subterra_game.engine.effects.lettering import disc
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.widgets import GAP
from subterra_game.rules.tunnels.board import Board
from subterra_game.screens.tunnels.scenery import board_picture

_BORDER, _TALLEST = 24, 760
#: In cells, for the sky and the dens.
_MARGIN = 0.7


class Preview:
    def __init__(self) -> None:
        self._picture = lru_cache(2)(board_picture)

    def draw_end(self, ui: Ui, board: Board, box: Box) -> None:
        """The whole of a long board would be too small to make out."""
        width, height = ui.pixels(box).size
        whole = self._picture(board, (max(width, height * board.width // (board.height + 1)), height))
        ui.image(whole.subsurface(0, 0, width, height), box)
        ui.image(disc(Icon.ZOOM_IN, theme.LAMP, ui.px(48), False), box.cut_bottom(48)[0].cut_end(48)[0])

    def draw_whole(self, ui: Ui, board: Board, signpost: Box) -> Box:
        """Beside the signpost, or upright over it. Returns where."""
        right, bottom = (ui.screen.width, signpost.y - GAP) if ui.upright else (signpost.x, signpost.bottom)
        room = Box(0, bottom - _TALLEST, right, _TALLEST).inset(GAP + _BORDER, _BORDER)
        across, down = board.width + 2 * _MARGIN, board.height + 2 * _MARGIN
        cell = min(room.width / across, room.height / down)
        place = room.centred(across * cell, down * cell)
        ui.raise_layer()
        ui.frame(Frame.BOARD, place.inset(-_BORDER))
        ui.image(self._picture(board, ui.pixels(place).size, margin=ui.px(_MARGIN * cell)), place)
        return place.inset(-_BORDER)
