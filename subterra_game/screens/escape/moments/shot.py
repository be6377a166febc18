"""One frame of a staged moment, and the brushes that paint it. Lengths are in the units of `scenery`."""

import math
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import product

import pygame
from pygame import Rect, Surface

from subterra_game.engine.easing import part, smooth
from subterra_game.engine.effects.glows import Shape, solid
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.graphics import sprites
from subterra_game.engine.graphics.camera import Point
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.figure_art import Feeling, Pose
from subterra_game.screens.escape.moments import scenery
from subterra_game.screens.escape.moments.scenery import OPENING, Cutout

BUST = 540
#: Where a bust's headlamp is, from the middle of its lower edge, in shares of its size.
_LAMP = 0.12, -0.67
_STRIP = 32
_GOLDEN = 0.618034


def prepare_busts(roles: Iterable[Role], *feelings: Feeling) -> None:
    """Starts to read the faces that a moment will show."""
    for feeling, role in product(feelings, roles):
        sprites.prepare(f"{role}/bust_{feeling}")


def multiply(surface: Surface, area: Rect, colour: Colour) -> None:
    """Darkens an area. Blending strips is many times quicker than a blending fill."""
    if min(colour) < 255:
        strip = Surface((area.width, _STRIP))
        strip.fill(colour)
        rows = [(strip, (0, top)) for top in range(0, area.height, _STRIP)]
        surface.subsurface(area.clip(surface.get_rect())).fblits(rows, pygame.BLEND_RGB_MULT)


@dataclass
class Shot:
    surface: Surface
    middle: Point
    #: Pixels to a unit.
    scale: float
    #: Seconds into the moment.
    time: float
    #: With reduced motion things fade in where they would have come to rest.
    calm: bool
    #: Whether left and right change places, so that a moment differs from the last of its kind.
    flipped: bool
    #: The pictures made for this moment, which are too large for the shared pools.
    props: dict[Hashable, Surface]

    def over(self, start: float, end: float) -> float:
        """From 0 to 1 between two times: for a fade."""
        return smooth(part(self.time, start, end))

    def moved(self, start: float, end: float, ease: Callable[[float], float] = smooth) -> float:
        """The same for a movement."""
        return 1.0 if self.calm else ease(part(self.time, start, end))

    def sway(self, rate: float, phase: float = 0) -> float:
        return 0.0 if self.calm else math.sin(rate * self.time + phase)

    def jolt(self, at: float, units: float, seconds: float = 0.5) -> None:
        """Shakes all that is painted after it."""
        if not self.calm and self.time > at:
            reach = units * self.scale * (1 - part(self.time, at, at + seconds))
            self.middle = self.middle[0] + reach * self.sway(47), self.middle[1] + reach * self.sway(59) / 2

    def pixel(self, x: float, y: float) -> Point:
        return self.middle[0] + (-x if self.flipped else x) * self.scale, self.middle[1] + y * self.scale

    def put(self, picture: Surface, x: float, y: float, opacity: float = 1) -> None:
        put(self.surface, picture, self.pixel(x, y), opacity)

    def cutout(self, cutout: Cutout, x: float = 0, y: float = 0, opacity: float = 1) -> None:
        if opacity > 0:
            self.put(self.picture(cutout), x, y, opacity)

    def picture(self, cutout: Cutout, *, turned: bool = False, hanging: bool = False) -> Surface:
        def make() -> Surface:
            baked = scenery.load(cutout)
            sized = baked if self.scale == 1 else pygame.transform.smoothscale_by(baked, self.scale)
            return pygame.transform.flip(sized, turned, hanging) if turned or hanging else sized

        turned ^= self.flipped and cutout is not Cutout.MOUTH
        return self._prop((cutout, turned, hanging), make)

    def sets(self, before: Cutout, after: Cutout, share: float) -> None:
        """One set, giving way to another."""
        self.cutout(before, opacity=share < 1)
        self.cutout(after, opacity=share)

    def beast(self, pose: Cutout, x: float, beyond: float, opacity: float, *, hanging: bool = False) -> None:
        """The nightmare, facing left, with its feet `beyond` the floor, or the roof if it is hanging."""
        if opacity > 0:
            picture = self.picture(pose, turned=True, hanging=hanging)
            y = OPENING.bottom + beyond - picture.height / self.scale / 2
            self.put(picture, x, -y if hanging else y, opacity)

    def bust(
        self,
        role: Role,
        feeling: Feeling,
        x: float,
        sunk: float = 0,
        *,
        size: float = BUST,
        opacity: float = 1,
        turned: bool = False,
    ) -> Point:
        """A caver close up, facing right. Returns where the headlamp is."""
        mirrored = turned != self.flipped
        bottom = OPENING.bottom + sunk
        if opacity > 0:
            picture = self._prop(
                (role, feeling, size, mirrored),
                lambda: figure_art.bust(role, size * self.scale, feeling, mirrored=mirrored),
            )
            self.put(picture, x, bottom - size / 2, opacity)
        return x + size * _LAMP[0] * (-1 if turned else 1), bottom + size * _LAMP[1]

    def figure(self, role: Role, pose: Pose, share: float, height: float) -> Surface:
        return self._prop(
            (role, pose, share, height),
            lambda: figure_art.caver_frame(role, pose, share, height * self.scale, mirrored=self.flipped),
        )

    def lamp(self, at: Point, strength: float, *, beam: bool = True) -> None:
        """A headlamp's glare, and its beam to the right."""
        if beam and strength > 0:
            picture = self.picture(Cutout.BEAM)
            self.put(picture, at[0] + picture.width / self.scale / 2, at[1], strength)
        self.shape(Shape.GLOW, (255, 226, 160), 260, *at, strength)

    def shape(
        self, shape: Shape, colour: Colour, size: float, x: float, y: float, opacity: float = 1
    ) -> None:
        if opacity > 0:
            across = max(1, round(size * self.scale))
            picture = self._prop((shape, colour, size), lambda: solid(shape, (across, across), colour, 255))
            self.put(picture, x, y, opacity)

    def drift(
        self, shape: Shape, colour: Colour, size: float, count: int, speed: Point, opacity: float = 1
    ) -> None:
        """Things that cross the set without end, the near ones larger and faster."""
        for index in range(0 if self.calm else count):
            near = 0.5 + 0.25 * (index % 3)
            x = (index * _GOLDEN + speed[0] * near * self.time / OPENING.width) % 1 - 0.5
            y = (index * index * 0.137 + speed[1] * near * self.time / (OPENING.height + size)) % 1 - 0.5
            self.shape(shape, colour, size * near, x * OPENING.width, y * (OPENING.height + size), opacity)

    def shade(self, colour: Colour) -> None:
        """Puts all that has been painted in this light."""
        multiply(self.surface, self.surface.get_clip(), colour)

    def _prop(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        key = key, self.scale
        if key not in self.props:
            self.props[key] = make()
        return self.props[key]
