"""What the variants put in the cave, and an item on its way from hand to hand."""

import math
from collections.abc import Iterable

from pygame import Surface
from pygame.math import lerp

from subterra_game.engine.easing import arch
from subterra_game.engine.effects.clock import OVER, Clock
from subterra_game.engine.effects.glows import Shape, stepped
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.effects.light import Light, add_lights
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.rules.escape.pieces import Cell
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.props import EscapeProp, escape_prop
from subterra_game.screens.escape.variants import registry
from subterra_game.screens.escape.variants.look import Thing

_TOSSED_SIZE = 0.42  # In cells.


class Things:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._lying: list[Thing] = []
        self._haunted: set[Cell] = set()
        self._tossed: tuple[EscapeProp, Point, Point] | None = None
        self._tossing = OVER

    def follow(self, view: View) -> None:
        self._lying = registry.things(view)
        self._haunted = {nightmare.at for nightmare in view.nightmares if not nightmare.leaper}

    def toss(self, picture: EscapeProp, start: Point, end: Point, seconds: float) -> float:
        """Returns the seconds, for a script to wait."""
        self._tossed, self._tossing = (picture, start, end), self._clock.span(seconds)
        return seconds

    def draw_behind(self, surface: Surface, camera: Camera) -> None:
        self._draw_lying(surface, camera, (it for it in self._lying if it.cell not in self._haunted))

    def draw_in_front(self, surface: Surface, camera: Camera) -> None:
        """Of the figures: what a nightmare would hide, and what is in the air."""
        self._draw_lying(surface, camera, (it for it in self._lying if it.cell in self._haunted))
        self._draw_tossed(surface, camera)

    def _draw_lying(self, surface: Surface, camera: Camera, things: Iterable[Thing]) -> None:
        time = self._clock.motion_time
        for thing in things:
            (x, y), (east, south) = thing.cell, thing.offset
            wave = math.sin(2.4 * time + x + 2 * y)
            at = camera.pixel(x + east, y + south + 0.02 * wave * thing.afloat)
            size = thing.size * camera.tile_size
            if not surface.get_rect().inflate(3 * size, 3 * size).collidepoint(at):
                continue
            if thing.glow and thing.cell not in self._haunted:
                add_lights(surface, [Light(at, 1.1 * size, thing.glow, 0.4 + 0.1 * wave)], Shape.POOL)
            put(surface, escape_prop(thing.picture, stepped(max(6, size))), at)

    def _draw_tossed(self, surface: Surface, camera: Camera) -> None:
        if self._tossed and (share := self._clock.share(self._tossing)) < 1:
            picture, start, end = self._tossed
            share = 1 if self._clock.reduced_motion else share
            at = camera.pixel(
                lerp(start[0], end[0], share), lerp(start[1], end[1], share) - 0.45 * arch(share)
            )
            put(surface, escape_prop(picture, stepped(max(6, _TOSSED_SIZE * camera.tile_size))), at)
