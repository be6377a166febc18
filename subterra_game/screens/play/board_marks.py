"""Marks on any board of cells: outlines, and the pointers of waiting players."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame.math import clamp

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.camera import Camera, Cell
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import gradient
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.intents import Command, Drag, Intent, Pan, Press, Wheel, Zoom
from subterra_game.engine.text.styles import LABEL
from subterra_game.engine.text.words import number
from subterra_game.engine.theme import Colour
from subterra_game.screens.seats.names import seat_colour

_ZOOM_STEP = 1.18
_SHADE = 24


def steer_camera(camera: Camera, intent: Intent) -> None:
    """Pans or zooms, if the intent asks for that."""
    match intent:
        case Drag(by=by) | Pan(by=by):
            camera.pan(*by)
        case Wheel(at=at, notches=notches):
            camera.zoom(_ZOOM_STEP ** clamp(notches, -10, 10), at)
        case Zoom(factor=factor, at=at):
            camera.zoom(factor, at)
        case Press(command=Command.ZOOM_IN | Command.ZOOM_OUT as command):
            camera.zoom(_ZOOM_STEP if command is Command.ZOOM_IN else 1 / _ZOOM_STEP)


def draw_shades(ui: Ui, top: float, bottom: float) -> None:
    """Darkens the board where it runs on under the panels: above `top`, and below `bottom`."""
    width, height = ui.surface.size
    upper, lower = ui.px(top + _SHADE), ui.px(ui.screen.height - bottom + _SHADE)
    ui.surface.blit(_shade(width, upper, False), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    ui.surface.blit(_shade(width, lower, True), (0, height - lower), special_flags=pygame.BLEND_RGB_MULT)


@keep_latest(2)
def _shade(width: int, height: int, upside_down: bool) -> pygame.Surface:
    greys = [(grey, grey, grey) for grey in (40, 44, 60, 130, 255)]
    return gradient((width, height), greys[::-1] if upside_down else greys)


def cell_box(ui: Ui, camera: Camera, cell: Cell) -> Box:
    return ui.box_of(camera.cell_rect(cell))


def outline(ui: Ui, camera: Camera, cell: Cell, colour: Colour, inset: float = 0.02) -> None:
    """Brackets round a cell's corners. They are drawn, not blitted, as a zoom changes their size."""
    rect = camera.cell_rect(cell)
    rect = rect.inflate(-2 * inset * rect.width, -2 * inset * rect.width)
    thick, arm = ui.px(5), rect.width // 5
    for x, y in (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright):
        for wide, high in ((arm, thick), (thick, arm)):
            bar = (x if x == rect.left else x - wide, y if y == rect.top else y - high, wide, high)
            pygame.draw.rect(ui.surface, colour, bar, border_radius=thick // 2)


class Pointer(NamedTuple):
    #: A seat, or for an onlooker a number past the seats.
    number: int
    name: str
    cell: Cell


def draw_pointers(ui: Ui, camera: Camera, pointers: Sequence[Pointer]) -> None:
    """On a cell's top edge, clear of its markers: a player's name, or the numbers of several who agree."""
    height = ui.line(LABEL) + 6
    for cell in dict.fromkeys(pointer.cell for pointer in pointers):
        agreed = sorted(pointer.number for pointer in pointers if pointer.cell == cell)
        edge = cell_box(ui, camera, cell)._replace(height=0)
        for index, seat in enumerate(agreed):
            outline(ui, camera, cell, seat_colour(seat), inset=0.04 + 0.03 * index)
        ui.raise_layer()
        if len(agreed) == 1:
            name = next(pointer.name for pointer in pointers if pointer.cell == cell)
            tag = edge.centred(min(ui.text_width(name, LABEL), 200) + 56, height)
            ui.panel(tag, seat_colour(agreed[0]), None, radius=height / 2)
            pin, words = tag.inset(10, 0).cut_start(26, 6)
            ui.icon(Icon.PIN, pin, theme.INK)
            ui.text(name, words, LABEL, theme.INK, may_cut=True)
            continue
        row = edge.centred(len(agreed) * (height + 2) - 2, height)
        for seat, disc in zip(agreed, row.columns(len(agreed), 2), strict=True):
            ui.panel(disc, seat_colour(seat), None, radius=height / 2)
            ui.text(number(seat + 1), disc, LABEL, theme.INK, Align.MIDDLE)
