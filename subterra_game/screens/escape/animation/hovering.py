"""The drawn tile: it turns face up over its cell, is turned round, and settles or is thrown away."""

import math

import pygame
from pygame import Surface
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import arch, part, slow_down, smooth
from subterra_game.engine.effects.clock import NEVER, OVER, Clock
from subterra_game.engine.effects.glows import stepped
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.graphics.shapes import rounded
from subterra_game.rules.escape.pieces import SIDES, Cell, Side, Tile, in_order
from subterra_game.screens.escape import tile_art
from subterra_game.screens.escape.animation.cave.badges import marks_of

FLIP = 0.4
TURN = 0.2
SETTLE = 0.18
DISCARD = 0.35

_LIFT = 0.045  # In cells.
_faces = SurfaceCache(Pool.ILLUSTRATIONS)


def quarter_turns(before: Tile, after: Tile) -> int | None:
    """The shortest turn, clockwise, that makes the one tile into the other. None if no turn does."""

    def turned(sides: str, quarters: int) -> str:
        return in_order(SIDES[(SIDES.index(Side(side)) + quarters) % 4] for side in sides)

    turns = (quarters for quarters in (0, 1, -1, 2) if turned(before.open, quarters) == after.open)
    return next(turns, None) if (before.kind, before.faces) == (after.kind, after.faces) else None


class HoveringTile:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.tile: Tile | None = None
        self.cell: Cell = (0, 0)
        self._degrees = 0.0
        self._flipping = self._turning = OVER
        self._settling = self._leaving = NEVER

    def turn_up(self, tile: Tile, cell: Cell, *, at_once: bool = False) -> None:
        self.tile, self.cell = tile, cell
        self._flipping, self._turning = OVER if at_once else self._clock.span(FLIP), OVER
        self._settling = self._leaving = NEVER

    def turn_to(self, tile: Tile, cell: Cell) -> float:
        """Shows the tile so, and returns the seconds that this takes."""
        if (tile, cell) == (self.tile, self.cell):
            return 0.0
        quarters = quarter_turns(self.tile, tile) if self.tile and cell == self.cell else None
        if quarters is None:
            self.turn_up(tile, cell)
            return FLIP
        self.tile, self._degrees, self._turning = tile, self._angle() + 90 * quarters, self._clock.span(TURN)
        return TURN if quarters else 0.0

    def settle(self) -> None:
        self._settling = self._clock.span(SETTLE)

    def discard(self) -> None:
        self._leaving = self._clock.span(DISCARD)

    def draw(self, surface: Surface, camera: Camera, scale: float, leaking: bool) -> None:
        if self.tile is None:
            return
        clock, size = self._clock, camera.tile_size
        flipped, settled, left = map(clock.share, (self._flipping, self._settling, self._leaving))
        opacity = min(part(flipped, 0, 1 if clock.reduced_motion else 0.2), 1 - left)
        if clock.reduced_motion:
            flipped, left = 1, 0
        bob = 0.008 * math.sin(3 * clock.motion_time)
        lift = (_LIFT + bob + 0.14 * arch(flipped) + 0.5 * left**2) * (1 - settled**2)
        across = stepped(size * lerp(0.94 + 0.14 * arch(flipped), 1, settled))
        turned_over = math.cos(math.pi * smooth(flipped))
        picture = _face(self.tile if turned_over <= 0 else None, self.cell, leaking, across, scale)
        if flipped < 1:
            picture = pygame.transform.smoothscale(
                picture, (max(1, round(across * abs(turned_over))), across)
            )
        x, y = camera.cell_rect(self.cell).center
        angle = 0 if clock.reduced_motion else self._angle() - 40 * left
        if abs(angle) > 0.5:
            picture = pygame.transform.rotozoom(
                picture, angle, 1 - 0.16 * abs(math.sin(math.radians(2 * angle)))
            )
        else:
            shadow = rounded((stepped(picture.width), across), across // 14, theme.BLACK, None, 0)
            put(surface, shadow, (x, y + 0.02 * size), 0.55 * opacity)
        put(surface, picture, (x, y - lift * size), opacity)

    def _angle(self) -> float:
        return self._degrees * (1 - slow_down(self._clock.share(self._turning)))


def _face(tile: Tile | None, cell: Cell, leaking: bool, size: int, scale: float) -> Surface:
    """The tile as a piece of card with a bright edge, or with None its back."""

    def paint() -> Surface:
        art = tile_art.tile_surface(tile, cell, leaking=leaking) if tile else tile_art.tile_back()
        picture = rounded((size, size), size // 18, theme.WHITE, theme.WHITE, 1).copy()
        picture.fill(theme.WHITE, special_flags=pygame.BLEND_RGB_MAX)
        picture.blit(pygame.transform.smoothscale(art, (size, size)), special_flags=pygame.BLEND_RGB_MULT)
        picture.blit(rounded((size, size), size // 18, None, theme.LAMP, max(2, size // 70)))
        if tile:
            picture.fblits([(mark, (x, y)) for mark, x, y in marks_of(tile, size, scale)])
        return picture

    return _faces.get((tile, cell, leaking, size, scale), paint)
