"""The tiles, the rock that runs on around them, and the dark beyond."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from subterra_game.rules.escape.pieces import Cell, Tile
from subterra_game.ui.camera import Camera
from subterra_game.ui.escape import tile_art
from subterra_game.ui.escape.stage.badges import marks_of
from subterra_game.ui.escape.stage.clock import Clock, Span
from subterra_game.ui.escape.stage.lettering import put

#: All that decides a cell's picture: a tile's layers, or a fringe.
Look = tuple[str, ...] | tile_art.Fringe

_PARALLAX = 80  # Design units that the dark moves while the cave moves by one cell.
_FADE = 0.4
_STAGGER = 0.025  # Changed cells start in turn, so that no frame has to put them all together.
_SHARPENED_A_FRAME = 8
_MOST_PIXELS = 6_000_000
_SEAM = (190, 190, 200)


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
        self._pictures: dict[Look, Surface] = {}
        self._unprepared: list[Look] = []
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
            if at_once or not look or (cell in cave and cell not in old):
                self._changes.pop(cell, None)
            elif look != before:
                delay = min(delay + _STAGGER, _FADE)
                self._changes[cell] = _Change(before, self._clock.span(_FADE, delay))
        if at_once and len(cave) < 100:
            self._unprepared = list(set(self._looks.values()))
        self.in_sight = [cell for cell in self.in_sight if cell in cave]

    def draw(self, surface: Surface, camera: Camera, scale: float) -> None:
        _draw_dark(surface, camera, scale)
        cells = self._cells_in(surface, camera)
        self.in_sight = [cell for cell in cells if cell in self._cave]
        self._changes = {
            cell: change for cell, change in self._changes.items() if self._clock.share(change.span) < 1
        }
        looks, changes = self._looks, self._changes
        steady = [cell for cell in cells if cell not in changes]
        pictures = self._fitted({looks[cell] for cell in steady}, camera)
        left, top, size, _ = camera.cell_rect((0, 0))
        surface.fblits([(pictures[looks[x, y]], (left + x * size, top + y * size)) for x, y in steady])
        for cell in changes.keys() & cells:
            self._draw_change(surface, camera, cell)
        if self._unprepared:
            _source(self._unprepared.pop(), size)

    def draw_marks(self, surface: Surface, camera: Camera, scale: float) -> None:
        left, top, size, _ = camera.cell_rect((0, 0))
        cave, leaking = self._cave, self._leaking
        surface.fblits(
            [
                (picture, (left + cell[0] * size + across, top + cell[1] * size + down))
                for cell in self.in_sight
                for picture, across, down in marks_of(cave[cell], leaking, size, scale)
            ]
        )

    def _look_of(self, cell: Cell) -> Look | None:
        if tile := self._cave.get(cell):
            walled = tile_art.walled_sides(self._cave, cell)
            return tile_art.tile_layers(tile, cell, leaking=self._leaking, walled=walled)
        return tile_art.fringe_key(self._cave, cell)

    def _cells_in(self, surface: Surface, camera: Camera) -> list[Cell]:
        (west, north), (east, south) = camera.cell_at((0, 0)), camera.cell_at(surface.size)
        return [cell for cell in self._looks if west <= cell[0] <= east and north <= cell[1] <= south]

    def _draw_change(self, surface: Surface, camera: Camera, cell: Cell) -> None:
        before, span = self._changes[cell]
        share = self._clock.share(span)
        left, top, size, _ = camera.cell_rect(cell)
        lingering = 1.0 if cell in self._cave else 2 - 2 * share
        for look, opacity in ((before, lingering), (self._looks[cell], share)):
            if look and opacity > 0:
                picture = self._fitted([look], camera, forget=False)[look]
                put(surface, picture, (left + size / 2, top + size / 2), opacity)

    def _fitted(self, looks: Iterable[Look], camera: Camera, *, forget: bool = True) -> dict[Look, Surface]:
        """Pictures at the tiles' size. While that glides they are scaled roughly, which is 5 times quicker."""
        size, resting = camera.tile_size, camera.resting_tile_size
        to_sharpen, fitted = _SHARPENED_A_FRAME, {}
        for look in looks:
            picture = self._pictures.get(look)
            stale = picture and picture.width != resting and picture.width < max(size, resting)
            if picture and picture.width != size == resting:
                stale = True
            if picture is None or (stale and to_sharpen > 0):
                to_sharpen -= 1
                picture = self._pictures[look] = _sharp(look, resting if picture else max(size, resting))
            fitted[look] = picture if picture.width == size else pygame.transform.scale(picture, (size, size))
        grew = to_sharpen < _SHARPENED_A_FRAME
        if forget and grew and sum(picture.width**2 for picture in self._pictures.values()) > _MOST_PIXELS:
            self._pictures = {look: self._pictures[look] for look in fitted}
        return fitted


def _source(look: Look, size: int) -> Surface:
    pixels = tile_art.pixels_for(size)
    return (
        tile_art.fringe(look, pixels) if isinstance(look, tile_art.Fringe) else tile_art.stacked(look, pixels)
    )


def _sharp(look: Look, size: int) -> Surface:
    picture = pygame.transform.smoothscale(_source(look, size), (size, size))
    if not isinstance(look, tile_art.Fringe):
        # A faint seam, so that steps can be counted.
        for edge in ((0, 0, size, 1), (0, size - 1, size, 1), (0, 0, 1, size), (size - 1, 0, 1, size)):
            picture.fill(_SEAM, edge, pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=1)
def _dark(size: int) -> Surface:
    picture = pygame.transform.smoothscale(tile_art.backdrop(), (size, size))
    picture.blit(picture.copy(), special_flags=pygame.BLEND_RGB_ADD)  # The light map will halve it again.
    return picture


def _draw_dark(surface: Surface, camera: Camera, scale: float) -> None:
    size = 64 * max(4, round(18 * scale))
    x, y = camera.position_at(surface.get_rect().center)
    left, top = (round(-along * _PARALLAX * scale) % size - size for along in (x, y))
    dark = _dark(size)
    surface.fblits(
        [(dark, (x, y)) for x in range(left, surface.width, size) for y in range(top, surface.height, size)]
    )
