"""The diggers, who walk and climb through their own burrows to wherever there is work."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from subterra_game.engine import theme
from subterra_game.engine.effects import glows
from subterra_game.engine.effects.clock import OVER, Clock, Span
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.graphics.skin import Prop, prop_picture
from subterra_game.engine.graphics.sprites import FEET
from subterra_game.rules.grid import OFFSET, Cell, Side
from subterra_game.rules.tunnels.state import Player
from subterra_game.screens.tunnels.board import FLOOR
from subterra_game.screens.tunnels.diggers import ANIMATIONS, DiggerPose, digger_frame

_HEIGHT = 0.58  # In cells.
_IN_THE_WAY = Vector2(0, FLOOR)
_ASIDE = Vector2(0.27, 0)


def standing_place(player: Player) -> Vector2:
    """Beside the ladder, or the trapdoor."""
    return player.marker + _IN_THE_WAY + _ASIDE


def way_to(player: Player, start: Cell, goal: Cell) -> list[Vector2]:
    """Between two cells of the network, along its floors and ladders."""
    sides = {player.shaft: "NESW"} | {tunnel.at: tunnel.open for tunnel in player.tunnels}
    ways = {start: [start]}
    waiting = [start]
    for cell in waiting:
        for side in map(Side, sides.get(cell, "")):
            if (beyond := side.of(cell)) not in ways and side.opposite in sides.get(beyond, ""):
                ways[beyond] = [*ways[cell], beyond]
                waiting.append(beyond)
    return [cell + _IN_THE_WAY for cell in ways.get(goal, [goal])]


def length_of(way: Sequence[Vector2]) -> float:
    return sum(start.distance_to(end) for start, end in pairwise(way))


@cached(Pool.FIGURES)
def _shade(size: int) -> Surface:
    """Darkens the room behind a digger."""
    shade = glows.field(lambda x, y: 0.75 * (1 - x * x - y * y), 24)
    shade.fill(theme.BLACK, special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(shade, (size * 3 // 4, size))


@cached(Pool.FIGURES)
def _rimmed(frame: Surface, width: int) -> Surface:
    """With a pale rim, so that a digger is not lost among the furniture."""
    shape = pygame.mask.from_surface(frame, 200).to_surface(setcolor=theme.TEXT, unsetcolor=(0, 0, 0, 0))
    rimmed = Surface(frame.size, pygame.SRCALPHA)
    rimmed.fblits([(shape, (x * width, y * width)) for x, y in OFFSET.values()])
    rimmed = pygame.transform.box_blur(rimmed, 1)
    rimmed.blit(frame)
    return rimmed


@dataclass
class Digger:
    seat: int
    #: Where the feet go, in board positions. The digger ends at the last.
    way: list[Vector2]
    pose: DiggerPose = DiggerPose.IDLE
    span: Span = field(default=OVER)
    faces_left: bool = False

    @property
    def cell(self) -> Cell:
        """Where the digger is, or is going."""
        x, y = self.way[-1] - _IN_THE_WAY
        return round(x), round(y)

    def walk(self, way: Sequence[Vector2], span: Span) -> None:
        self.way, self.pose, self.span = [self.way[-1], *way], DiggerPose.WALK, span

    def act(self, pose: DiggerPose, span: Span) -> None:
        self.way, self.pose, self.span = self.way[-1:], pose, span

    def update(self, clock: Clock) -> None:
        if leg := self._leg(clock):
            start, end, _ = leg
            self.faces_left = end.x < start.x if end.x != start.x else self.faces_left

    def _leg(self, clock: Clock) -> tuple[Vector2, Vector2, float] | None:
        """The two points between which the digger is walking, and the share of that way behind them."""
        share = clock.share(self.span)
        if self.pose is not DiggerPose.WALK or share >= 1:
            return None
        gone = share * length_of(self.way)
        for start, end in pairwise(self.way):
            if gone < (length := start.distance_to(end)):
                return start, end, gone / length
            gone -= length
        return None

    def draw(self, surface: Surface, camera: Camera, clock: Clock, active: bool) -> None:
        pose, at = self.pose if clock.share(self.span) < 1 else DiggerPose.IDLE, self.way[-1]
        if leg := self._leg(clock):
            start, end, along = leg
            at = start.lerp(end, along)
            pose = DiggerPose.CLIMB if abs(end.y - start.y) > abs(end.x - start.x) else pose
        time = clock.now - self.span.start
        if pose is DiggerPose.IDLE:
            time = 0 if clock.reduced_motion else clock.real + 0.7 * self.seat
        x, y = camera.pixel(*at)
        height = _HEIGHT * camera.tile_size
        put(surface, _shade(camera.tile_size * 3 // 4), (x, y - height / 2))
        frame = digger_frame(
            self.seat, pose, time / ANIMATIONS[pose].seconds, height, mirrored=self.faces_left
        )
        frame = _rimmed(frame, max(1, camera.tile_size // 64))
        surface.blit(frame, (x - frame.width * FEET[0], y - frame.height * FEET[1]))
        if active and not leg:
            size, bob = camera.tile_size // 6, 0 if clock.reduced_motion else math.sin(3 * clock.real) / 40
            put(surface, prop_picture(Prop.POINTER, (size, size)), (x, y - height * (1.16 + bob)))
