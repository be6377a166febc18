"""The light in the cave and the mood of the screen: lamps, daylight, a hazard's colour, flash and shake."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from pygame import Surface
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import approach, part, smooth
from subterra_game.engine.effects.clock import OVER, Clock, Span
from subterra_game.engine.effects.glows import Shape, dimmed, stepped
from subterra_game.engine.effects.light import Light, LightMap, add_lights, flicker, glow_at_edges
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.theme import Colour, mix
from subterra_game.rules.escape.pieces import Cell, Kind, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation.figures import Figures
from subterra_game.screens.escape.figure_art import Pose

FLASH_GAP = 0.34  # Real seconds, so never more than three flashes in one.

_FLASH_SECONDS = 0.22
_AMBIENT: tuple[Colour, Colour] = (128, 134, 164), (92, 98, 132)  # In the middle and in the corners.
_OUT_OF_TIME: tuple[Colour, Colour] = (196, 124, 118), (176, 62, 56)
_LAMP: Colour = (200, 140, 56)
_DAY: Colour = (210, 196, 140)
_MOST_GLOWS = 48
_GLOWS: dict[Kind, tuple[Colour, float]] = {
    Kind.START: ((90, 60, 20), 0.7),
    Kind.WATER: ((10, 52, 70), 0.7),
    Kind.GAS: ((34, 56, 0), 0.65),
    Kind.DEN: ((72, 24, 80), 0.7),
}


def lamp_left(view: View) -> float:
    """From 1 with a full hazard deck to 0 with none."""
    hazards = view.hazards
    return hazards.left / (hazards.left + len(hazards.seen)) if hazards.left else 0.0


class Lighting:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._map = LightMap()
        self._lamps = 1.0
        self._out_of_time = 0.0
        self._wash: tuple[Colour, float, Span] = (theme.TEXT, 0.0, OVER)
        self._flare: tuple[Point, Colour, Span] = ((0, 0), theme.TEXT, OVER)
        self._shake: tuple[float, Span] = (0.0, OVER)
        self._flash: tuple[Colour, float] = (theme.TEXT, -1.0)

    def follow(self, view: View, seconds: float = math.inf) -> None:
        self._lamps = approach(self._lamps, lamp_left(view), 0.3 * seconds)
        self._out_of_time = approach(self._out_of_time, float(view.hazards.out_of_time), seconds / 1.2)

    def wash(self, colour: Colour, seconds: float, darkness: float = 0.0) -> None:
        """Colours the whole screen for a while. `darkness` is how much of the lamps' light it takes."""
        # It swells in real time, and never starts over: hurried, it would be a flash.
        if self._real_share(self._wash[2]) >= 1:
            self._wash = colour, darkness, Span(self._clock.real, seconds)

    def flare(self, at: Point, colour: Colour, seconds: float) -> None:
        """Lights up one place for a while."""
        if self._real_share(self._flare[2]) >= 1:
            self._flare = at, colour, Span(self._clock.real, seconds)

    def shake(self, cells: float, seconds: float) -> None:
        strength, span = self._shake
        if cells >= strength * (1 - self._clock.share(span)):
            self._shake = cells, self._clock.span(seconds)

    def flash(self, colour: Colour) -> None:
        if not self._clock.reduced_motion and self._clock.real - self._flash[1] >= FLASH_GAP:
            self._flash = colour, self._clock.real

    @property
    def flashing(self) -> float:
        return 1 - part(self._clock.real - self._flash[1], 0, _FLASH_SECONDS)

    @property
    def displacement(self) -> Point:
        strength, span = self._shake
        reach = 0 if self._clock.reduced_motion else strength * (1 - self._clock.share(span))
        return reach * math.sin(47 * self._clock.real), 0.7 * reach * math.cos(59 * self._clock.real)

    def shade(
        self,
        surface: Surface,
        camera: Camera,
        view: View,
        figures: Figures,
        in_sight: Sequence[Cell],
        brightness: float,
    ) -> None:
        colour, darkness, span = self._wash
        washed = self._swell(span)
        # From afar the cave is a map, and needs more light to be read.
        brightness *= lerp(1.4, 1.0, part(camera.tile_size / surface.height, 0.06, 0.15))
        middle, corners = (
            dimmed(
                mix(mix(cold, red, self._out_of_time), dimmed(colour, 0.75 - 0.5 * darkness), share * washed),
                brightness,
            )
            for cold, red, share in zip(_AMBIENT, _OUT_OF_TIME, (0.55, 0.85), strict=True)
        )
        lamps = self._headlamps(camera, figures, brightness * (1 - darkness * washed))
        self._map.shade(
            surface, middle, corners, [*lamps, *self._glows(camera, view, figures, in_sight)], camera.viewport
        )

    def draw_shine(self, surface: Surface, camera: Camera, view: View, figures: Figures) -> None:
        """The light that is seen in the air, over the figures."""
        size, time = camera.tile_size, self._time
        for cell in list(view.cave.exits)[:_MOST_GLOWS]:
            shaft = Light(camera.pixel(cell[0] + 0.1, cell[1] - 0.3), 0.8 * size, (255, 236, 170))
            add_lights(surface, [shaft._replace(strength=0.3 + 0.05 * flicker(time / 2, 0))], Shape.RAYS)
        halos = [
            Light(
                camera.pixel(*figure.head),
                0.42 * stepped(figure.height * size),
                (255, 214, 130),
                0.1 + 0.2 * self._lamps,
            )
            for figure in figures.by_piece.values()
            if figure.rest is Pose.IDLE and not figure.leaving
        ]
        add_lights(surface, halos)
        heartbeat = 0.8 + 0.2 * math.sin(3.4 * time)
        edge = dimmed((120, 14, 8), self._out_of_time * heartbeat)
        edge = mix(edge, dimmed(self._wash[0], 0.28), self._swell(self._wash[2]))
        glow_at_edges(surface, mix(edge, dimmed(self._flash[0], 0.5), self.flashing))

    @property
    def _time(self) -> float:
        return 0.0 if self._clock.reduced_motion else self._clock.real

    def _real_share(self, span: Span) -> float:
        return part(self._clock.real, span.start, span.start + span.seconds)

    def _swell(self, span: Span) -> float:
        share = self._real_share(span)
        return smooth(min(part(share, 0, 0.25), 1 - part(share, 0.55, 1)))

    def _headlamps(self, camera: Camera, figures: Figures, power: float) -> Iterator[Light]:
        cavers = [(role, figure) for role, figure in figures.by_piece.items() if isinstance(role, Role)]
        crowd = Counter(figure.cell for _, figure in cavers)
        radius = camera.tile_size * lerp(0.95, 1.6, self._lamps)
        unsteady = lerp(0.2, 0.06, self._lamps)
        for role, figure in cavers:
            strength = lerp(0.7, 1.0, self._lamps) * (1 + unsteady * flicker(self._time, role.rank))
            strength *= 0.45 if figure.rest in (Pose.LIE, Pose.HIDE) else 1
            strength *= 1 - self._clock.share(figure.leaving) if figure.leaving else 1
            yield Light(
                camera.pixel(*figure.chest), radius, _LAMP, power * strength / crowd[figure.cell] ** 0.85
            )

    def _glows(
        self, camera: Camera, view: View, figures: Figures, in_sight: Sequence[Cell]
    ) -> Iterator[Light]:
        size = camera.tile_size
        for cell in in_sight[:_MOST_GLOWS] if len(in_sight) < 200 else ():
            if glow := _GLOWS.get(view.cave[cell].kind):
                yield Light(camera.pixel(*cell), size * glow[1], glow[0])
        for cell in list(view.cave.exits)[:_MOST_GLOWS]:
            yield Light(camera.pixel(*cell), 1.7 * size, _DAY)
        for piece, figure in figures.by_piece.items():
            if not isinstance(piece, Role):
                yield Light(
                    camera.pixel(*figure.chest), size, (110, 20, 150), 0.8 + 0.2 * flicker(self._time, piece)
                )
        at, colour, span = self._flare
        yield Light(camera.pixel(*at), 2.2 * size, colour, self._swell(span))
