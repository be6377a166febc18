"""The picture of a level."""

import pygame
from pygame import Rect, Surface

from subterra_game.files.levels.level import Level
from subterra_game.files.records import final_state
from subterra_game.rules.escape.state import View
from subterra_game.rules.tunnels.board import Board
from subterra_game.ui import theme
from subterra_game.ui.escape.stage.badges import disc
from subterra_game.ui.escape.stage.still import cave_picture
from subterra_game.ui.icons import Icon
from subterra_game.ui.seats import seat_colour
from subterra_game.ui.shapes import rounded

_CLOSEST = 2
_EARTH = (96, 70, 50)


def level_picture(level: Level, size: tuple[int, int], radius: int, *, close: bool = False) -> Surface:
    """The opening position, with round corners. It is slow to paint, so keep it.

    A `close` picture is filled by the part of the cave round the Start.
    """
    design = level.design
    if isinstance(design, Board):
        whole = _board_picture(design, size)
    else:
        whole = (_close_up if close else cave_picture)(final_state(level.record()).view, size)
    picture = rounded(size, radius, (255, 255, 255), None, 0).copy()
    picture.blit(whole, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _close_up(view: View, size: tuple[int, int]) -> Surface:
    columns, rows = [x for x, _ in view.cave], [y for _, y in view.cave]
    across, down = max(columns) - min(columns) + 2, max(rows) - min(rows) + 2
    fitting, filling = sorted((size[0] / across, size[1] / down))
    tile = min(filling, _CLOSEST * fitting)
    whole = cave_picture(view, (max(size[0], round(tile * across)), max(size[1], round(tile * down))))
    start = (1 - min(columns)) / across * whole.width, (1 - min(rows)) / down * whole.height
    return whole.subsurface(Rect((0, 0), size).move_to(center=start).clamp(whole.get_rect()))


def _board_picture(board: Board, size: tuple[int, int]) -> Surface:
    picture = Surface(size, 0, 32)
    picture.fill(theme.VOID)
    step = max(4, min(size[0] // (board.width + 1), size[1] // (board.height + 1)))
    left, top = (size[0] - step * board.width) // 2, (size[1] - step * board.height) // 2
    marks = {cell: (Icon.DIG, seat_colour(seat)) for seat, cell in enumerate(board.shafts)}
    marks |= {cell: (Icon.FLAG, theme.TEXT) for _, cell in board.landmarks}
    marks |= dict.fromkeys(board.crystals, (Icon.AP, theme.FLOOD))
    for y in range(board.height):
        for x in range(board.width):
            place = Rect(left + x * step, top + y * step, step - 1, step - 1)
            picture.fill(theme.RAISED if (x, y) in board.boulders else _EARTH, place)
            if mark := marks.get((x, y)):
                picture.blit(disc(*mark, place.width, (x, y) in board.shafts), place)
    return picture
