"""Particles that live in board positions, so that they pan and zoom with the board."""

import math
import random
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Surface

from subterra_game.engine.effects.glows import Shape, dimmed, shining, solid, stepped
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.theme import Colour

MOST_PARTICLES = 420
_LARGEST_TILE = 300  # Particles grow no further: each frame of each kind is kept.
_FRAMES = 24  # A particle's size and opacity change this many times in its life.


@dataclass(frozen=True, eq=False)
class Spray:
    """A kind of particle. Lengths are in cells and times in seconds."""

    shape: Shape
    colour: Colour
    size: tuple[float, float]  # At birth and at death.
    life: float
    opacity: float = 1.0
    fade_in: float = 0.15  # These two are shares of its life.
    fade_out: float = 0.5
    shines: bool = False
    scatter: float = 0.0  # How far from the source it is born.
    speed: float = 0.0  # Away from the source. It slows to a halt.
    drift: Point = (0.0, 0.0)
    curl: float = 0.0
    height: float = 0.0  # Above the floor, at birth.
    rise: float = 0.0
    gravity: float = 0.0
    vary: float = 0.2  # By what share one life differs from another.

    def picture(self, frame: int, tile_size: int) -> Surface:
        age = (frame + 0.5) / _FRAMES
        across = self.size[0] + (self.size[1] - self.size[0]) * age * (2 - age)
        size = stepped(min(tile_size, _LARGEST_TILE) * across)
        opacity = self.opacity * min(1.0, age / self.fade_in, (1 - age) / self.fade_out)
        if self.shines:
            return shining(self.shape, size, dimmed(self.colour, opacity))
        return solid(self.shape, (size, size), self.colour, round(255 * opacity))


class _Particle(NamedTuple):
    born: float
    life: float
    x: float
    y: float
    reach_x: float
    reach_y: float
    rise: float
    phase: float


class Particles:
    """A particle's place is worked out from its age, so one out of sight costs next to nothing."""

    def __init__(self, seed: int = 0) -> None:
        self._chance = random.Random(seed)
        self._time = 0.0
        self._alive: dict[Spray, list[_Particle]] = {}
        self._count = 0
        self._frames: dict[Spray, list[Surface | None]] = {}
        self._frames_size = 0

    def __len__(self) -> int:
        return self._count

    def emit(
        self,
        spray: Spray,
        at: Point,
        count: int = 1,
        over: float = 0.0,
        towards: Point = (0, 0),
        delay: float = 0.0,
    ) -> None:
        """Lets out particles for `over` seconds after a delay, each carried by `towards` in its life."""
        uniform = self._chance.uniform
        for _ in range(min(count, MOST_PARTICLES - self._count)):
            angle = uniform(0, math.tau)
            across, down = math.cos(angle), 0.8 * math.sin(angle)
            away = spray.scatter * math.sqrt(uniform(0, 1))
            life = spray.life * uniform(1 - spray.vary, 1 + spray.vary)
            reach = spray.speed * life * uniform(0.2, 0.6)
            particle = _Particle(
                self._time + delay + uniform(0, over),
                life,
                at[0] + across * away,
                at[1] + down * away,
                across * reach + towards[0],
                down * reach + towards[1],
                spray.rise * uniform(0.6, 1.2),
                uniform(0, math.tau),
            )
            self._alive.setdefault(spray, []).append(particle)
            self._count += 1

    def update(self, seconds: float) -> None:
        time = self._time = self._time + seconds
        self._alive = {
            spray: alive
            for spray, particles in self._alive.items()
            if (alive := [it for it in particles if it.born + it.life > time])
        }
        self._count = sum(map(len, self._alive.values()))

    def draw(self, surface: Surface, camera: Camera) -> None:
        # While a zoom glides, particles keep their size until it is far out.
        frames_size = stepped(camera.resting_tile_size)
        near_enough = camera.zooming and 0.7 * frames_size < self._frames_size < 1.4 * frames_size
        if frames_size != self._frames_size and not near_enough:
            self._frames, self._frames_size = {}, frames_size
        self._frames = {spray: self._frames.get(spray) or [None] * _FRAMES for spray in self._alive}
        for spray in self._alive:
            surface.fblits(self._placed(spray, camera), pygame.BLEND_RGB_ADD if spray.shines else 0)

    def _placed(self, spray: Spray, camera: Camera) -> list[tuple[Surface, Point]]:
        time, size, frames = self._time, camera.tile_size, self._frames[spray]
        left, top = camera.pixel(0, 0)
        drift_x, drift_y = spray.drift
        curl, start_height, fall = spray.curl, spray.height, spray.gravity / 2
        placed = []
        for born, life, x, y, reach_x, reach_y, rise, phase in self._alive[spray]:
            age = time - born
            if age < 0:
                continue
            share = age / life
            frame = min(int(share * _FRAMES), _FRAMES - 1)
            picture = frames[frame]
            if picture is None:
                picture = frames[frame] = spray.picture(frame, self._frames_size)
            travelled = share * (2 - share)
            height = start_height + (rise - fall * age) * age
            x += reach_x * travelled + drift_x * age
            y += reach_y * travelled + drift_y * age - (height if height > 0 else 0)
            if curl:
                x += curl * math.sin(phase + 1.9 * age)
                y += curl * math.cos(phase + 1.4 * age)
            half = picture.width / 2
            placed.append((picture, (left + x * size - half, top + y * size - half)))
        return placed
