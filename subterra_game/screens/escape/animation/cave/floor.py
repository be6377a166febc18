"""The tiles, the rock that runs on around them, and the dark beyond."""

from collections.abc import Collection, Mapping
from itertools import groupby, product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from subterra_game.engine.effects.clock import Clock, Span
from subterra_game.engine.effects.kept import Detail
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.effects.light import expose
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.camera import Camera
from subterra_game.rules.escape.pieces import Cell, Side, Tile
from subterra_game.screens.escape import tile_art
from subterra_game.screens.escape.animation.cave.badges import (
    SMALLEST_MARKED,
    marks_of,
    open_end_mark,
)
from subterra_game.screens.escape.animation.cave.tile_pictures import draw_cells, forget_all_but, picture_now
from subterra_game.screens.escape.tile_art import Fringe, Look
from subterra_game.screens.pictures import unexplored_dark

_DEEP = (120, 180, 215)
_FADE = 0.4
_STAGGER = 0.025  # Changed cells start in turn, so that no frame has to put them all together.
_MOST_ROWS = 20
_RINGS = range(-2, 3)  # The rock runs on for two cells.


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
        self._opaque: set[Cell] = set()
        #: The layers of each cell as a lamp shows it. It is replaced whenever the cave changes.
        self.lamplit: Mapping[Cell, tuple[str, ...]] = {}
        self._open_ends: list[tuple[Cell, Side]] = []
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
        cells = {(x + east, y + south) for x, y in touched for east in _RINGS for south in _RINGS}
        if leaking != self._leaking:
            self._leaking = leaking
            cells.update(cave)
        delay, lamplit = 0.0, dict(self.lamplit)
        for cell in sorted(cells):
            before, (look, lit) = self._looks.pop(cell, None), self._looks_of(cell)
            lamplit.pop(cell, None)
            if look:
                self._looks[cell], lamplit[cell] = look, lit
            if old and cell in cave and look != before:
                self._fresh.add(cell)
            if at_once or not look or (cell in cave and cell not in old):
                self._changes.pop(cell, None)
            elif look != before:
                delay = min(delay + _STAGGER, _FADE)
                self._changes[cell] = _Change(before, self._clock.span(_FADE, delay))
        if at_once and not old:
            tile_art.load_small_layers([*lamplit.values(), *self._looks.values()])
        self.lamplit = lamplit
        fringes = {cell: look for cell, look in self._looks.items() if isinstance(look, Fringe)}
        self._opaque = {*cave, *(cell for cell, fringe in fringes.items() if not fringe.outer)}
        self._open_ends = [(cell, Side(side)) for cell, fringe in fringes.items() for side in fringe.mouths]
        self.in_sight = [cell for cell in self.in_sight if cell in cave]

    def update(self) -> None:
        self._changes = {
            cell: change for cell, change in self._changes.items() if self._clock.share(change.span) < 1
        }
        self._just_settled = self._fresh - self._changes.keys()
        self._fresh -= self._just_settled

    def details(self) -> set[Detail]:
        """The cells that are fading, and how far each has come."""
        return {
            Detail(self._clock.share(change.span), (x - 0.5, y - 0.5, x + 0.5, y + 0.5))
            for (x, y), change in self._changes.items()
        }

    def note_sight(self, surface: Surface, camera: Camera) -> None:
        self.in_sight = _within(self._cave, surface.get_rect(), camera)

    def draw(self, surface: Surface, camera: Camera, scale: float, exposure: float = 1.0) -> bool:
        """Returns whether every cell is sharp."""
        cells, first_frame = _within(self._looks, surface.get_clip(), camera), not self.in_sight
        looks, changes = self._looks, self._changes
        steady = [cell for cell in cells if cell not in changes]
        left, top, size, _ = camera.cell_rect((0, 0))
        _draw_dark(surface, camera, scale, exposure, self._uncovered(surface, camera))
        for cell in (self._fresh | self._just_settled).intersection(steady):
            picture_now((looks[cell], exposure), camera)
        corners = [((looks[x, y], exposure), (left + x * size, top + y * size)) for x, y in steady]
        sharp = draw_cells(surface, corners, camera, patient=first_frame)
        if not sharp and not camera.zooming:
            forget_all_but({(looks[cell], exposure) for cell in _within(looks, surface.get_rect(), camera)})
        for cell in changes.keys() & cells:
            self._draw_change(surface, camera, cell, exposure)
        return sharp

    def draw_open_ends(self, surface: Surface, camera: Camera, scale: float) -> None:
        if camera.tile_size >= SMALLEST_MARKED:
            for cell, side in self._open_ends:
                picture, east, south = open_end_mark(side, camera.tile_size, scale)
                surface.blit(picture, camera.cell_rect(cell).move(east, south))

    def draw_marks(self, surface: Surface, camera: Camera, scale: float) -> None:
        """The barred sides, and the die faces on which each loose roof falls."""
        left, top, size, _ = camera.cell_rect((0, 0))
        for x, y in self.in_sight:
            if (tile := self._cave[x, y]).faces or tile.barred:
                for picture, east, south in marks_of(tile, size, scale):
                    surface.blit(picture, (left + x * size + east, top + y * size + south))

    def _looks_of(self, cell: Cell) -> tuple[Look | None, tuple[str, ...]]:
        """In the dark, and by lamplight."""
        if tile := self._cave.get(cell):
            walled = tile_art.walled_sides(self._cave, cell)
            layers = tile_art.tile_layers(tile, cell, leaking=self._leaking, walled=walled)
            return tile_art.at_night(layers), layers
        fringe = tile_art.fringe_key(self._cave, cell)
        return fringe, tile_art.rock_layers(fringe) if fringe else ()

    def _uncovered(self, surface: Surface, camera: Camera) -> list[Rect]:
        """The parts of the window that nothing opaque covers, or all of it if those would be many."""
        clip = surface.get_clip()
        (west, north), (east, south) = camera.cell_at(clip.topleft), camera.cell_at(clip.bottomright)
        if south - north > _MOST_ROWS:
            return [clip]
        strips, opaque = [], self._opaque.difference(self._changes) if self._changes else self._opaque
        for y in range(north, south + 1):
            for covered, run in groupby(((x, y) for x in range(west, east + 1)), opaque.__contains__):
                if not covered:
                    cells = list(run)
                    strips.append(camera.cell_rect(cells[0]).union(camera.cell_rect(cells[-1])))
        return strips

    def _draw_change(self, surface: Surface, camera: Camera, cell: Cell, exposure: float) -> None:
        before, span = self._changes[cell]
        share = self._clock.share(span)
        left, top, size, _ = camera.cell_rect(cell)
        lingering = 1.0 if cell in self._opaque else 2 - 2 * share
        for look, opacity in ((before, lingering), (self._looks[cell], share)):
            if look and opacity > 0:
                picture = picture_now((look, exposure), camera)
                put(surface, picture, (left + size / 2, top + size / 2), opacity)


def _within(cells: Collection[Cell], area: Rect, camera: Camera) -> list[Cell]:
    (west, north), (east, south) = camera.cell_at(area.topleft), camera.cell_at(area.bottomright)
    if (east - west + 1) * (south - north + 1) < len(cells):
        return [cell for cell in product(range(west, east + 1), range(north, south + 1)) if cell in cells]
    return [cell for cell in cells if west <= cell[0] <= east and north <= cell[1] <= south]


@keep_latest(1)
def _dark(size: int, exposure: float) -> Surface:
    picture = pygame.transform.smoothscale(unexplored_dark(), (size, size))
    picture = picture.convert(Surface((1, 1), 0, 32))
    picture.fill(_DEEP, special_flags=pygame.BLEND_RGB_MULT)
    expose(picture, exposure)
    return picture


def _draw_dark(surface: Surface, camera: Camera, scale: float, exposure: float, areas: list[Rect]) -> None:
    size = 64 * max(4, round(18 * scale))
    left, top = (along % size - size for along in camera.pixel(0, 0))
    dark = _dark(size, exposure)
    for x in range(left, surface.width, size):
        for y in range(top, surface.height, size):
            for area in areas:
                if piece := area.clip(x, y, size, size):
                    surface.blit(dark, piece, piece.move(-x, -y))
