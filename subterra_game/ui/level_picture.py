"""The picture of a level."""

from collections.abc import Iterable

import pygame
from pygame import FRect, Rect, Surface

from subterra_game.files.levels.level import Level
from subterra_game.files.records import final_state
from subterra_game.rules.escape.pieces import Cell
from subterra_game.rules.escape.state import View
from subterra_game.rules.tunnels.board import Board
from subterra_game.ui.escape.stage.still import cave_picture
from subterra_game.ui.shapes import rounded
from subterra_game.ui.tunnels.board import board_picture

_CLOSEST = 2


def level_picture(level: Level, size: tuple[int, int], radius: int, *, close: bool = False) -> Surface:
    """The opening position, with round corners. It is slow to paint, so keep it.

    A `close` picture is filled by the part of the cave round the team.
    """
    design = level.design
    if isinstance(design, Board):
        whole = board_picture(design, size)
    else:
        whole = (_close_up if close else cave_picture)(final_state(level.record()).view, size)
    picture = rounded(size, radius, (255, 255, 255), None, 0).copy()
    picture.blit(whole, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def _close_up(view: View, size: tuple[int, int]) -> Surface:
    cave, team = _bounds(view.cave), _bounds(caver.at for caver in view.cavers if caver.at)
    fitting, filling = sorted((size[0] / cave.width, size[1] / cave.height))
    tile = min(filling, _CLOSEST * fitting, size[0] / team.width, size[1] / team.height)
    whole = cave_picture(
        view, (max(size[0], round(tile * cave.width)), max(size[1], round(tile * cave.height)))
    )
    middle = (
        whole.width / 2 + (team.centerx - cave.centerx) * tile,
        whole.height / 2 + (team.centery - cave.centery) * tile,
    )
    return whole.subsurface(Rect((0, 0), size).move_to(center=middle).clamp(whole.get_rect()))


def _bounds(cells: Iterable[Cell]) -> FRect:
    """The rectangle round some cells, with half a cell to spare."""
    first, *others = (FRect(x, y, 1, 1) for x, y in cells)
    return first.unionall([first, *others]).inflate(1, 1)
