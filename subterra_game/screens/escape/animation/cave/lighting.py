"""The mood of the screen: how much light is left, daylight, a hazard's colour, flash and shake."""

import math

import pygame
from pygame import Rect, Surface

from subterra_game.engine import theme
from subterra_game.engine.easing import approach, part, smooth
from subterra_game.engine.effects.clock import OVER, Clock, Span
from subterra_game.engine.effects.glows import dimmed, stepped
from subterra_game.engine.effects.light import Light, add_lights, blit_stretched, flicker, glow_at_edges
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.theme import WHITE, Colour, mix
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape import tile_art
from subterra_game.screens.escape.animation.cave.figures import Figures
from subterra_game.screens.escape.figure_art import Pose

FLASH_GAP = 0.34  # Real seconds, so never more than three flashes in one.

_FLASH_SECONDS = 0.22
_OUT_OF_TIME: Colour = (255, 214, 198)
_MOST_SHAFTS = 6
_SHAFT_PIXELS = 640


def lamp_left(view: View) -> float:
    """From 1 with a full hazard deck to 0 with none."""
    hazards = view.hazards
    return hazards.left / (hazards.left + len(hazards.seen)) if hazards.left else 0.0


class Lighting:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        #: What is left of the lamps, from 1 to 0.
        self.lamps = 1.0
        self._out_of_time = 0.0
        self._wash_colour, self._darkness, self._washing = theme.TEXT, 0.0, OVER
        self._flare: tuple[Point, Colour] = (0, 0), theme.TEXT
        self._flaring = OVER
        self._shake: tuple[float, Span] = (0.0, OVER)
        self._flash_colour, self._flashed_at = theme.TEXT, -1.0

    def follow(self, view: View, seconds: float = math.inf) -> None:
        self.lamps = approach(self.lamps, lamp_left(view), 0.3 * seconds)
        self._out_of_time = approach(self._out_of_time, float(view.hazards.out_of_time), seconds / 1.2)

    def wash(self, colour: Colour, seconds: float, darkness: float = 0.0) -> None:
        """Colours the whole screen for a while. `darkness` is how much of the lamps' light it takes."""
        # It swells in real time, and never starts over: hurried, it would be a flash.
        if self._real_share(self._washing) >= 1:
            self._wash_colour, self._darkness, self._washing = (
                colour,
                darkness,
                Span(self._clock.real, seconds),
            )

    def flare(self, at: Point, colour: Colour, seconds: float) -> None:
        """Lights up one place for a while."""
        if self._real_share(self._flaring) >= 1:
            self._flare, self._flaring = (at, colour), Span(self._clock.real, seconds)

    def shake(self, cells: float, seconds: float) -> None:
        strength, span = self._shake
        if cells >= strength * (1 - self._clock.share(span)):
            self._shake = cells, self._clock.span(seconds)

    def flash(self, colour: Colour) -> None:
        if not self._clock.reduced_motion and self._clock.real - self._flashed_at >= FLASH_GAP:
            self._flash_colour, self._flashed_at = colour, self._clock.real

    @property
    def flashing(self) -> float:
        return 1 - part(self._clock.real - self._flashed_at, 0, _FLASH_SECONDS)

    @property
    def displacement(self) -> Point:
        strength, span = self._shake
        reach = 0 if self._clock.reduced_motion else strength * (1 - self._clock.share(span))
        return reach * math.sin(47 * self._clock.real), 0.7 * reach * math.cos(59 * self._clock.real)

    def gutter(self, seed: int) -> float:
        """The share of its light that a failing lamp gives just now."""
        unsteady = 0.6 * self._out_of_time
        return 1 - unsteady * (0.5 + 0.5 * flicker(self._clock.motion_time, seed))

    def shade(self, surface: Surface, camera: Camera) -> None:
        """Colours and darkens the lit cave, if anything is the matter."""
        washed = dimmed(mix(WHITE, self._wash_colour, 0.6), 1 - 0.62 * self._darkness)
        tint = mix(mix(WHITE, _OUT_OF_TIME, self._out_of_time), washed, self._swell(self._washing))
        if tint != WHITE:
            surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
        at, colour = self._flare
        # In a few steps, since each is a large picture.
        strength = round(8 * self._swell(self._flaring)) / 16
        add_lights(
            surface, [Light(camera.pixel(*at), 1.4 * stepped(camera.resting_tile_size), colour, strength)]
        )

    def draw_daylight(self, surface: Surface, camera: Camera, view: View) -> None:
        for x, y in list(view.cave.exits)[:_MOST_SHAFTS]:
            place = Rect(camera.pixel(x - 1.85, y - 4.2), (5 * camera.tile_size,) * 2)
            blit_stretched(surface, _shaft(), place, pygame.BLEND_RGB_ADD)

    def draw_shine(self, surface: Surface, camera: Camera, view: View, figures: Figures) -> None:
        """The light that is seen in the air, over the figures."""
        size, time = camera.tile_size, self._clock.motion_time
        halos = [
            Light(
                camera.pixel(*figure.head),
                0.3 * stepped(figure.height * size),
                (255, 214, 130),
                (0.25 + 0.25 * self.lamps) * self.gutter(piece.rank),
            )
            for piece, figure in figures.by_piece.items()
            if isinstance(piece, Role) and figure.rest is Pose.IDLE and not figure.leaving
        ]
        add_lights(surface, halos)
        heartbeat = 0.8 + 0.2 * math.sin(3.4 * time)
        edge = dimmed((116, 8, 4), self._out_of_time * heartbeat)
        edge = mix(edge, dimmed(self._wash_colour, 0.28), self._swell(self._washing))
        glow_at_edges(surface, mix(edge, dimmed(self._flash_colour, 0.5), self.flashing))

    def _real_share(self, span: Span) -> float:
        return part(self._clock.real, span.start, span.start + span.seconds)

    def _swell(self, span: Span) -> float:
        share = self._real_share(span)
        return smooth(min(part(share, 0, 0.25), 1 - part(share, 0.55, 1)))


@keep_latest(1)
def _shaft() -> Surface:
    """The daylight that falls on an Exit."""
    shaft = tile_art.light_shape("shaft").copy()
    shaft.fill((138, 134, 98), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(shaft, (_SHAFT_PIXELS, _SHAFT_PIXELS))
