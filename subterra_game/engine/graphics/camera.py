"""A gliding view of a board of square cells.

Board positions are measured in cells, and the cell (x, y) has its centre at the position (x, y).
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

from pygame import FRect, Rect
from pygame.math import clamp

from subterra_game.engine.easing import spring
from subterra_game.engine.graphics.framing import Cell as Cell
from subterra_game.engine.graphics.framing import Point as Point
from subterra_game.engine.graphics.framing import area_of, best_centre

_CLOSE_TILE = 230  # Pixels, at a scale of 1.
_WIDE_TILE = 172  # As a board grows the view draws back to this, where a named marker still fits a cell.
_CLOSE_CELLS = 3.05  # The close view always has room for a cell and its neighbours.
_NEAREST = 1.8
_FARTHEST = 0.4
_ZOOM_STEPS = (1.0, 0.84, 0.68, 0.53, _FARTHEST)  # Few, so that a small change of interest needs no zoom.
_FOR_THE_FAVOURED = 0.53  # How far the view draws back to hold all that is favoured.
_SMALLEST_TILE = 2
_RIM = 0.3  # Cells of room round the whole board.
_SLACK = 0.42  # How much of an outer cell a steady view may cut off. Its middle can still be aimed at.
_SLIP = 0.3  # Cells by which a click may be off, and still land where it was meant.
_ELBOW_ROOM = 0.7  # Cells that a view which must move anyway leaves free on each side, if it can.
_GLIDE = 9.0
#: From this scale up a board may be drawn at half size, so its tiles have an even number of pixels.
HALVED_FROM = 1.5
_ZOOM_GLIDE = 18.0


class Camera:
    """Maps cells to pixels. A zoom is a multiple of the close view, so it outlives a resize."""

    def __init__(self, cells: Collection[Cell] = ((0, 0),)) -> None:
        self.viewport = Rect(0, 0, 1280, 720)
        self.showing_all = False
        self.tile_size = _CLOSE_TILE
        self._close_tile = float(_CLOSE_TILE)
        self._scale = 1.0
        self._halved = False
        self._cells = cells
        self._area = area_of(cells)
        self._wanted: list[Cell] = []
        #: All that was wanted since the whole board has been shown, so that this view never shrinks.
        self._ever_wanted: set[Cell] = set()
        #: Places, each a cell wide, where the board has something to show beyond its cells.
        self.fringe: Collection[Point] = ()
        #: Cells to have in view as well, where that costs little.
        self.favoured: Collection[Cell] = ()
        self._chosen_zoom: float | None = None
        self._has_viewport = False
        # x, y and 1 / zoom. Gliding all three alike keeps the point under a zoom still.
        self._now = [*self._area.center, 1.0]
        self._goal = list(self._now)
        self._speed = [0.0, 0.0, 0.0]
        self._rate = _GLIDE
        self._shake = (0.0, 0.0)
        self._origin = (0, 0)
        self._project()

    def set_viewport(self, viewport: Rect, scale: float) -> None:
        """Sets the part of the window in which things are framed. Call it before drawing."""
        viewport = Rect(viewport.topleft, (max(viewport.width, 16), max(viewport.height, 16)))
        close_tile = min(_CLOSE_TILE * scale, min(viewport.size) / _CLOSE_CELLS)
        if self._has_viewport and (viewport, scale) == (self.viewport, self._scale):
            return
        if self._has_viewport and scale == self._scale:
            # A panel has opened or closed: glide to the new middle and size, do not jump to them.
            self._now[2] *= close_tile / self._close_tile
            self._now[0] += (viewport.centerx - self.viewport.centerx) / self.tile_size
            self._now[1] += (viewport.centery - self.viewport.centery) / self.tile_size
        self.viewport, self._close_tile, self._scale = viewport, close_tile, scale
        self._aim()
        if not self._has_viewport:
            self._has_viewport = True
            self.arrive()
        self._project()

    def cover(self, cells: Collection[Cell]) -> None:
        """Tells the camera which cells make up the board."""
        self._cells, self._area = cells, area_of(cells)
        if self.showing_all:
            self._aim(steady=True)
        else:
            self._stay_near_board(self._goal)

    def keep_in_view(self, cells: Iterable[Cell], *, steady: bool = False) -> None:
        """Shows these cells, with as much of the board as it can. If not all fit, the first ones are shown.

        If `steady` it comes no closer, and does not move at all for what is in view already.
        """
        self._wanted = list(cells)
        self._ever_wanted = {*self._wanted, *(self._ever_wanted if self.showing_all else ())}
        if self.showing_all or not (steady and self.has_in_view(self._wanted)):
            self._aim(steady=steady or self.showing_all)

    def has_in_view(self, cells: Sequence[Cell]) -> bool:
        """Whether, when the glide ends, the first will be whole and the rest can be aimed at."""
        if not cells:
            return True
        return self._holds(area_of(cells).inflate(-2 * _SLACK, -2 * _SLACK).union(area_of(cells[:1])))

    def show_all(self) -> None:
        """Shows the whole board, or goes back to the close view if it is already shown."""
        self.showing_all = not self.showing_all
        self._aim()

    def pan(self, dx: float, dy: float) -> None:
        """Drags the board by this many pixels."""
        self._take_over()
        for place in (self._now, self._goal):
            place[0] -= dx / self.tile_size
            place[1] -= dy / self.tile_size
            self._stay_near_board(place)
        self._project()

    def zoom(self, factor: float, around: Point | None = None) -> None:
        """Zooms in by a factor above 1, or out, keeping the pixel `around` over the same spot."""
        pixel = around or self.viewport.center
        zoom = clamp(factor / self._goal[2], min(_FARTHEST, self._zoom_for_all()), _NEAREST)
        x, y = self.position_at(pixel)
        size = self._close_tile * zoom
        self.showing_all, self._chosen_zoom, self._rate = False, zoom, _ZOOM_GLIDE
        self._goal = [
            x - (pixel[0] - self.viewport.centerx) / size,
            y - (pixel[1] - self.viewport.centery) / size,
            1 / zoom,
        ]
        self._stay_near_board(self._goal)

    def update(self, seconds: float, shake: Point = (0.0, 0.0)) -> None:
        """Glides on. `shake` displaces this frame's picture, in cells."""
        self._shake = shake
        for axis in range(3):
            self._now[axis], self._speed[axis] = spring(
                self._now[axis], self._speed[axis], self._goal[axis], self._rate, seconds
            )
        if self.distance_to_go * self.tile_size < 0.4 and not self.zooming:
            self.arrive()
        self._project()

    def arrive(self) -> None:
        """Ends the glide at once."""
        self._now, self._speed = list(self._goal), [0.0, 0.0, 0.0]
        self._project()

    @property
    def distance_to_go(self) -> float:
        """How many cells the glide has yet to cover."""
        return math.dist(self._now[:2], self._goal[:2])

    @property
    def is_sliding(self) -> bool:
        """Whether the glide has so far to go that a click could land on another cell than was meant."""
        growth = abs(self.resting_tile_size / self.tile_size - 1)
        return self.distance_to_go + growth * self.viewport.height / 2 / self.tile_size > _SLIP

    @property
    def resting_tile_size(self) -> int:
        """What `tile_size` will be when the glide ends."""
        return self._tile_size_at(self._goal[2])

    @property
    def is_far_back(self) -> bool:
        """Whether it has drawn back further than it would for what is only favoured."""
        return 1 / self._goal[2] < _FOR_THE_FAVOURED - 0.01

    @property
    def zooming(self) -> bool:
        return self.tile_size != self.resting_tile_size

    @contextmanager
    def halved(self) -> Iterator[None]:
        """Within it, pixels are those of a picture half as wide and high as the window. It must not move."""
        usual = self.viewport, self.tile_size, self._origin
        self.viewport = Rect([length // 2 for length in self.viewport])
        self.tile_size, self._origin = self.tile_size // 2, (self._origin[0] // 2, self._origin[1] // 2)
        self._halved = True
        try:
            yield
        finally:
            self.viewport, self.tile_size, self._origin = usual
            self._halved = False

    @contextmanager
    def inset(self, rim: int) -> Iterator[None]:
        """Within it, pixels are those of a picture with this rim round the window. It must not move."""
        usual = self._origin
        self._origin = usual[0] + rim, usual[1] + rim
        try:
            yield
        finally:
            self._origin = usual

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        size = self.tile_size
        return self._origin[0] + round(x * size), self._origin[1] + round(y * size)

    def position_at(self, pixel: Point) -> Point:
        size = self.tile_size
        return (pixel[0] - self._origin[0]) / size, (pixel[1] - self._origin[1]) / size

    def cell_rect(self, cell: Cell) -> Rect:
        size = self.tile_size
        left, top = self._origin[0] - size // 2, self._origin[1] - size // 2
        return Rect(left + cell[0] * size, top + cell[1] * size, size, size)

    def resting_rect(self, cell: Cell) -> Rect:
        """What `cell_rect` will be when the glide ends."""
        size = self.resting_tile_size
        left = self.viewport.centerx - round(self._goal[0] * size) - size // 2
        top = self.viewport.centery - round(self._goal[1] * size) - size // 2
        return Rect(left + cell[0] * size, top + cell[1] * size, size, size)

    def cell_at(self, pixel: Point) -> Cell:
        first, size = self.cell_rect((0, 0)), self.tile_size
        return int((pixel[0] - first.left) // size), int((pixel[1] - first.top) // size)

    def _tile_size_at(self, span: float) -> int:
        size = max(_SMALLEST_TILE, int(self._close_tile / max(span, 1 / _NEAREST) + 0.1))
        return size // 2 if self._halved else size - size % 2 if self._scale >= HALVED_FROM else size

    def _project(self) -> None:
        size = self.tile_size = self._tile_size_at(self._now[2])
        self._origin = (
            self.viewport.centerx - round((self._now[0] + self._shake[0]) * size),
            self.viewport.centery - round((self._now[1] + self._shake[1]) * size),
        )

    def _zoom_for(self, area: FRect) -> float:
        return min(self.viewport.width / area.width, self.viewport.height / area.height) / self._close_tile

    def _zoom_for_all(self) -> float:
        return min(1.0, self._zoom_for(self._whole().inflate(_RIM, _RIM)))

    def _whole(self) -> FRect:
        """The board, and whatever is wanted beyond its edge."""
        beyond = [*self.fringe, *self._ever_wanted]
        return self._area.union(area_of(beyond)) if beyond else self._area

    def _usual_zoom(self) -> float:
        widest = min(1.0, _WIDE_TILE * self._scale / self._close_tile)
        return max(widest, self._step_for(self._area))

    def _step_for(self, area: FRect) -> float:
        return next((step for step in _ZOOM_STEPS if step <= self._zoom_for(area)), self._zoom_for(area))

    def _take_over(self) -> None:
        """The player steers: drop the glide that was under way, but let a zoom finish."""
        if self.showing_all:
            self.showing_all, self._chosen_zoom = False, 1 / self._goal[2]
        if not self.zooming:
            self._goal[:2] = self._now[:2]
            self._speed[:2] = [0.0, 0.0]

    def _aim(self, *, steady: bool = False) -> None:
        self._rate = _GLIDE
        if self.showing_all:
            if not (steady and self._holds(self._whole())):
                self._goal = [*self._whole().center, 1 / self._zoom_for_all()]
            return
        if not self._wanted:
            self._goal[2] = 1 / (self._chosen_zoom or 1.0)
            return
        area = self._as_much_as_fits(self._chosen_zoom or _FARTHEST)
        roomy = area_of(self._wanted[:1]).inflate(2 * _ELBOW_ROOM, 2 * _ELBOW_ROOM)
        for more in (roomy, *([area_of(self.favoured)] if self.favoured else [])):
            if self._zoom_for(area.union(more)) >= (self._chosen_zoom or _FOR_THE_FAVOURED):
                area = area.union(more)
        usual = min(1 / self._goal[2] if steady else 1.0, self._usual_zoom())
        zoom = self._chosen_zoom or (usual if usual <= self._zoom_for(area) else self._step_for(area))
        if not (self._holds(area) and (steady or math.isclose(zoom, 1 / self._goal[2]))):
            self._goal = [*best_centre(self._view_at(zoom), area, self._cells, self.favoured), 1 / zoom]

    def _view_at(self, zoom: float) -> FRect:
        size = self._close_tile * zoom
        view = FRect(0, 0, self.viewport.width / size, self.viewport.height / size)
        return view.move_to(center=(self._goal[0], self._goal[1]))

    def _holds(self, area: FRect) -> bool:
        """Whether it will be in view when the glide ends."""
        return self._view_at(1 / self._goal[2]).inflate(0.02, 0.02).contains(area)

    def _as_much_as_fits(self, zoom: float) -> FRect:
        area = area_of(self._wanted[:1])
        for x, y in self._wanted:
            wider = area.union((x - 0.5, y - 0.5, 1, 1))
            if self._zoom_for(wider) >= zoom:
                area = wider
        return area

    def _stay_near_board(self, place: list[float]) -> None:
        """Keeps the middle of at least one cell in the viewport."""
        size = self._close_tile / place[2]
        reach_x = max(self.viewport.width / size / 2 - 0.5, 0.0)
        reach_y = max(self.viewport.height / size / 2 - 0.5, 0.0)
        x, y = place[:2]
        if any(abs(column - x) <= reach_x and abs(row - y) <= reach_y for column, row in self._cells):
            return
        allowed = (
            (clamp(x, column - reach_x, column + reach_x), clamp(y, row - reach_y, row + reach_y))
            for column, row in self._cells
        )
        place[:2] = min(allowed, key=lambda point: math.dist(point, (x, y)))
