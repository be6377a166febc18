"""The tiles, the rock that runs on around them, and the dark beyond."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from subterra_game.engine.effects.clock import Clock, Span
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.camera import Camera
from subterra_game.rules.escape.pieces import Cell, Tile
from subterra_game.screens.escape import tile_art
from subterra_game.screens.escape.animation.badges import SMALLEST_MARKED, marks_of
from subterra_game.screens.escape.animation.tile_pictures import draw_cells, picture_now
from subterra_game.screens.escape.tile_art import Look
from subterra_game.screens.pictures import unexplored_dark

_PARALLAX = 80  # Design units that the dark moves while the cave moves by one cell.
_FADE = 0.4
_STAGGER = 0.025  # Changed cells start in turn, so that no frame has to put them all together.
_MOST_PREPARED = 150
_MOST_ROWS = 12
_MARKS_FADE = 40  # Design units.


class _Change(NamedTuple):
    before: Look | None
    span: Span


class Floor:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cave: Mapping[Cell, Tile] = {}
        self._leaking = False
        self._looks: dict[Cell, Look] = {}
        self._changes: dict[Cell, _Change] = {}
        self._unprepared: list[Look] = []
        #: Tiles that have just been laid or changed. They are always drawn at full detail.
        self._fresh: set[Cell] = set()
        self._just_settled: set[Cell] = set()
        #: The cells of the tiles that were in the window when it was last drawn.
        self.in_sight: list[Cell] = []

    def follow(self, cave: Mapping[Cell, Tile], leaking: bool, *, at_once: bool = False) -> None:
        """Fades whatever has changed. A new tile is there at once: it has just been laid."""
        if at_once:
            self._changes.clear()
        if cave is self._cave and leaking == self._leaking:
            return
        old, self._cave = self._cave, cave
        touched = [cell for cell in {*old, *cave} if old.get(cell) != cave.get(cell)]
        cells = {(x + east, y + south) for x, y in touched for east in (-1, 0, 1) for south in (-1, 0, 1)}
        if leaking != self._leaking:
            self._leaking = leaking
            cells.update(cave)
        delay = 0.0
        for cell in sorted(cells):
            before, look = self._looks.pop(cell, None), self._look_of(cell)
            if look:
                self._looks[cell] = look
            if old and cell in cave and look != before:
                self._fresh.add(cell)
            if at_once or not look or (cell in cave and cell not in old):
                self._changes.pop(cell, None)
            elif look != before:
                delay = min(delay + _STAGGER, _FADE)
                self._changes[cell] = _Change(before, self._clock.span(_FADE, delay))
        if at_once and not old:
            looks = dict.fromkeys(self._looks.values())
            tile_art.load_small_layers(looks)
            self._unprepared = list(looks) if len(looks) <= _MOST_PREPARED else []
        self.in_sight = [cell for cell in self.in_sight if cell in cave]

    def update(self) -> None:
        self._changes = {
            cell: change for cell, change in self._changes.items() if self._clock.share(change.span) < 1
        }
        self._just_settled = self._fresh - self._changes.keys()
        self._fresh -= self._just_settled
        if self.in_sight:
            self._prepare_one()

    def draw(self, surface: Surface, camera: Camera, scale: float) -> None:
        cells, first_frame = self._cells_in(surface, camera), not self.in_sight
        self.in_sight = [cell for cell in cells if cell in self._cave]
        looks, changes = self._looks, self._changes
        steady = [cell for cell in cells if cell not in changes]
        left, top, size, _ = camera.cell_rect((0, 0))
        _draw_dark(surface, camera, scale, self._uncovered(surface, camera))
        for cell in (self._fresh | self._just_settled).intersection(steady):
            picture_now(looks[cell], camera)
        corners = [(looks[x, y], (left + x * size, top + y * size)) for x, y in steady]
        draw_cells(surface, corners, camera, patient=first_frame)
        for cell in changes.keys() & cells:
            self._draw_change(surface, camera, cell)

    def draw_marks(self, surface: Surface, camera: Camera, scale: float, cells: Iterable[Cell]) -> None:
        """They fade out beyond the viewport, where they would peep between the panels."""
        left, top, size, _ = camera.cell_rect((0, 0))
        viewport, fade = camera.viewport, _MARKS_FADE * scale
        clear, solid = viewport.inflate(-2 * size, -2 * size), []
        for cell in cells if size >= SMALLEST_MARKED else ():
            x, y = left + cell[0] * size, top + cell[1] * size
            for picture, across, down in marks_of(self._cave[cell], self._leaking, size, scale):
                if clear.collidepoint(x, y):
                    solid.append((picture, (x + across, y + down)))
                    continue
                middle = x + across + picture.width / 2, y + down + picture.height / 2
                inside = min(
                    middle[0] - viewport.left,
                    viewport.right - middle[0],
                    middle[1] - viewport.top,
                    viewport.bottom - middle[1],
                )
                put(surface, picture, middle, 0.6 + inside / fade)
        surface.fblits(solid)

    def _prepare_one(self) -> None:
        """A game taken up again has tiles out of sight, which a zoom will want all at once."""
        size = tile_art.MIDDLE_PIXELS
        while self._unprepared and tile_art.best_at_hand(self._unprepared[-1], size) == size:
            tile_art.picture_of(self._unprepared.pop(), size)
        if self._unprepared and not tile_art.load_a_layer(self._unprepared[-1]):
            tile_art.picture_of(self._unprepared.pop(), size)

    def _look_of(self, cell: Cell) -> Look | None:
        if tile := self._cave.get(cell):
            walled = tile_art.walled_sides(self._cave, cell)
            return tile_art.tile_layers(tile, cell, leaking=self._leaking, walled=walled)
        return tile_art.fringe_key(self._cave, cell)

    def _cells_in(self, surface: Surface, camera: Camera) -> list[Cell]:
        (west, north), (east, south) = camera.cell_at((0, 0)), camera.cell_at(surface.size)
        return [cell for cell in self._looks if west <= cell[0] <= east and north <= cell[1] <= south]

    def _uncovered(self, surface: Surface, camera: Camera) -> list[Rect]:
        """The parts of the window that no tile covers, or all of it if those would be many."""
        (west, north), (east, south) = camera.cell_at((0, 0)), camera.cell_at(surface.size)
        if south - north > _MOST_ROWS:
            return [surface.get_rect()]
        strips = []
        for y in range(north, south + 1):
            for covered, run in groupby(((x, y) for x in range(west, east + 1)), self._cave.__contains__):
                if not covered:
                    cells = list(run)
                    strips.append(camera.cell_rect(cells[0]).union(camera.cell_rect(cells[-1])))
        return strips

    def _draw_change(self, surface: Surface, camera: Camera, cell: Cell) -> None:
        before, span = self._changes[cell]
        share = self._clock.share(span)
        left, top, size, _ = camera.cell_rect(cell)
        lingering = 1.0 if cell in self._cave else 2 - 2 * share
        for look, opacity in ((before, lingering), (self._looks[cell], share)):
            if look and opacity > 0:
                picture = picture_now(look, camera)
                put(surface, picture, (left + size / 2, top + size / 2), opacity)


@keep_latest(1)
def _dark(size: int) -> Surface:
    picture = pygame.transform.smoothscale(unexplored_dark(), (size, size))
    picture.blit(picture.copy(), special_flags=pygame.BLEND_RGB_ADD)  # The light map will halve it again.
    return picture


def _draw_dark(surface: Surface, camera: Camera, scale: float, areas: list[Rect]) -> None:
    size = 64 * max(4, round(18 * scale))
    x, y = camera.position_at(surface.get_rect().center)
    left, top = (round(-along * _PARALLAX * scale) % size - size for along in (x, y))
    dark = _dark(size)
    for x in range(left, surface.width, size):
        for y in range(top, surface.height, size):
            for area in areas:
                if piece := area.clip(x, y, size, size):
                    surface.blit(dark, piece, piece.move(-x, -y))
