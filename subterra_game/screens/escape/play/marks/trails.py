"""Ways through the cave: footprints for this turn, a rope for a longer way, and a nightmare's track."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pygame import Rect, Vector2

from subterra_game.engine import theme
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.graphics.framing import Point
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.paths import smoothed, spaced_along
from subterra_game.engine.graphics.skin import Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import LABEL
from subterra_game.engine.text.words import number
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.consequences import Hunt
from subterra_game.rules.escape.pieces import Cell, Kind
from subterra_game.rules.escape.routes import danger
from subterra_game.rules.escape.state import View
from subterra_game.rules.escape.ways import NoWay, Way
from subterra_game.screens.escape.names import action_icon
from subterra_game.screens.escape.play.marks.floor import GOLD, RED, chalk, draw_side
from subterra_game.screens.escape.play.marks.tints import draw_tints
from subterra_game.screens.escape.play.survey import Course
from subterra_game.screens.escape.props import EscapeProp

_STRIDE = 0.21
_HEMP: Colour = (255, 200, 96)
_NEXT_STEP: Colour = (240, 205, 255)
_ROUNDINGS = 3
_STRAND_PIXELS = 17


def draw_footprints(ui: Ui, camera: Camera, cells: Sequence[Cell], perilous: Collection[Cell]) -> None:
    """From the first cell, on which the walker stands."""
    stride = max(_STRIDE, 24 * ui.scale / camera.resting_tile_size)
    for index, (at, heading) in enumerate(_along(tuple(cells), stride, 0.34)):
        aside = Vector2(0, 0.28 * stride * (1 if index % 2 else -1)).rotate(heading)
        colour = RED if _cell_of(at) in perilous else GOLD
        chalk(ui, camera, EscapeProp.FOOTPRINT, at + aside, 0.48 * stride, colour, heading)


def draw_course(ui: Ui, camera: Camera, view: View, course: Course) -> None:
    caver, way = view.caver(course.role), course.way
    if isinstance(way, NoWay):
        return
    cells = (*filter(None, [caver.at]), *way.cells)
    perilous = {cell for cell in way.cells if cell in view.cave and danger(view, caver, cell)}
    # A leak lasts only until the next card.
    later = {cell for leg in way.legs[1:] for cell in leg.cells}
    perilous -= later.intersection(view.cave.of_kind(Kind.GAS))
    if way.turns <= 1:
        draw_footprints(ui, camera, cells, perilous)
        return
    size = max(0.11, _STRAND_PIXELS * ui.scale / camera.resting_tile_size)
    for at, heading in _along(cells, 0.5 * size, 0.25):
        chalk(ui, camera, EscapeProp.STRAND, at, size, RED if _cell_of(at) in perilous else _HEMP, heading)


def draw_waymarks(ui: Ui, camera: Camera, course: Course) -> None:
    """Over the figures: where each turn ends and what work the way takes, or what blocks it."""
    way = course.way
    if isinstance(way, Way):
        for labour in way.labours:
            _stud(ui, camera, labour.at, (-0.32, 0.4), action_icon(labour.action))
        stops = {leg.cells[-1]: turn for turn, leg in enumerate(way.legs[:-1], start=1) if leg.cells}
        for cell, turn in stops.items():
            _stud(ui, camera, cell, (0.32, -0.42), number(turn))
    elif way.side:
        draw_side(ui, camera, way.at, way.side, leads_on=False)
    else:
        chalk(ui, camera, EscapeProp.CROSS, way.at, 0.34, RED)


def draw_flag(ui: Ui, camera: Camera, cell: Cell, colour: Colour) -> None:
    """Where a bot has been sent."""
    _stud(ui, camera, cell, (-0.34, 0.3), Icon.FLAG, colour)


def draw_hunting_ground(ui: Ui, camera: Camera, view: View, hunt: Hunt) -> None:
    draw_tints(ui.surface, camera, view.cave, dict.fromkeys((hunt.at, *hunt.path), theme.NIGHTMARE))


def draw_hunt(ui: Ui, camera: Camera, hunt: Hunt, *, whole: bool) -> None:
    """Its next step is the larger."""
    cells = (hunt.at, *hunt.path[: None if whole else hunt.steps])
    size = max(0.17, 24 * ui.scale / camera.resting_tile_size)
    for index, (at, heading) in enumerate(_along(cells, 1.1 * size, 0.45)):
        next_step = 0.45 + index * 1.1 * size <= hunt.steps
        colour = _NEXT_STEP if next_step else theme.NIGHTMARE
        chalk(ui, camera, EscapeProp.CHEVRON, at, size * (1 if next_step else 0.8), colour, heading)


def _stud(
    ui: Ui, camera: Camera, cell: Cell, corner: Point, sign: Icon | str, colour: Colour = theme.TEXT
) -> None:
    side = ui.line(LABEL) + 8
    x, y = camera.pixel(cell[0] + corner[0], cell[1] + corner[1])
    box = ui.box_of(Rect(x, y, 0, 0)).centred(side, side)
    if box != box.kept_inside(ui.screen):
        return
    ui.raise_layer()
    ui.prop(Prop.STUD, box)
    if isinstance(sign, Icon):
        ui.icon(sign, box.inset(side * 0.2), colour)
    else:
        ui.text(sign, box, LABEL, theme.LAMP, Align.MIDDLE)


def _cell_of(at: Vector2) -> Cell:
    return round(at.x), round(at.y)


@lru_cache(16)
def _along(cells: tuple[Cell, ...], gap: float, start: float) -> list[tuple[Vector2, float]]:
    """Evenly spaced places on a smooth path through the cells, each with its heading in degrees."""
    return list(spaced_along((smoothed(it, _ROUNDINGS) for it in _stretches(cells)), gap, start))


def _stretches(cells: Sequence[Cell]) -> Iterator[Sequence[Cell]]:
    """A dive breaks a path."""
    breaks = [at for at in range(1, len(cells)) if math.dist(cells[at - 1], cells[at]) > 1]
    return (cells[start:end] for start, end in pairwise([0, *breaks, len(cells)]))
