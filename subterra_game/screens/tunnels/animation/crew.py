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
from subterra_game.screens.tunnels.board import FLOOR, network_of
from subterra_game.screens.tunnels.diggers import ANIMATIONS, DiggerPose, digger_frame

_HEIGHT = 0.62  # In cells.
_IN_THE_WAY = Vector2(0, FLOOR)
_ASIDE = Vector2(0.27, 0)
#: A stroll's longest way in cells, its speeds out and when called back in cells a second, and its rests.
_FARTHEST, _AMBLE, _DASH, _REST = 3, 0.8, 7.0, 3.0


#: The two points between which a digger is walking, and the share of that way behind them.
Leg = tuple[Vector2, Vector2, float]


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


def _leg_at(way: Sequence[Vector2], gone: float) -> Leg | None:
    for start, end in pairwise(way):
        if gone < (length := start.distance_to(end)):
            return start, end, gone / length
        gone -= length
    return None


def _outing(player: Player, number: int) -> list[Vector2]:
    """From the marker to a cell close by, up or down a ladder if there is one."""
    ways = [way_to(player, player.marker, cell) for cell in network_of(player) if cell != player.marker]
    near = [way for way in ways if 1 < len(way) <= _FARTHEST + 1]
    choices = [way for way in near if way[-1].y != way[0].y] or near
    return [standing_place(player), *choices[number % len(choices)]] if choices else []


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
    #: A stroll's way there and back, and how far along it the digger is.
    _stroll: list[Vector2] = field(default_factory=list)
    _gone: float = 0.0
    _rested: float = 0.0
    _strolls: int = 0

    @property
    def cell(self) -> Cell:
        """Where the digger is, or is going."""
        x, y = self.way[-1] - _IN_THE_WAY
        return round(x), round(y)

    def walk(self, way: Sequence[Vector2], span: Span) -> None:
        self.way, self.pose, self.span = [self.way[-1], *way], DiggerPose.WALK, span

    def act(self, pose: DiggerPose, span: Span) -> None:
        self.way, self.pose, self.span = self.way[-1:], pose, span

    def stroll(self, player: Player, seconds: float, called: bool) -> None:
        """Potters about the burrow, and dashes back to the marker's place when `called`."""
        if self._stroll:
            whole = length_of(self._stroll)
            self._gone = max(self._gone, whole - self._gone) if called else self._gone
            self._gone += seconds * (_DASH if called else _AMBLE)
            if self._gone >= whole:
                self._stroll, self._gone = [], 0.0
            return
        self._rested = 0 if called else self._rested + seconds
        if self._rested > _REST + self.seat:
            out = _outing(player, self._strolls)
            self._stroll, self._rested, self._strolls = out + out[-2::-1], 0, self._strolls + 1

    def update(self, clock: Clock) -> None:
        if leg := self.leg(clock):
            start, end, _ = leg
            self.faces_left = end.x < start.x if end.x != start.x else self.faces_left

    def leg(self, clock: Clock) -> Leg | None:
        share = clock.share(self.span)
        if self.pose is not DiggerPose.WALK or share >= 1:
            return _leg_at(self._stroll, self._gone)
        return _leg_at(self.way, share * length_of(self.way))

    def draw(self, surface: Surface, camera: Camera, clock: Clock, active: bool) -> None:
        pose, at = self.pose if clock.share(self.span) < 1 else DiggerPose.IDLE, self.way[-1]
        if leg := self.leg(clock):
            start, end, along = leg
            at = start.lerp(end, along)
            pose = DiggerPose.CLIMB if abs(end.y - start.y) > abs(end.x - start.x) else DiggerPose.WALK
        time = self._gone * 0.7 if self._stroll else clock.now - self.span.start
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
            size, bob = camera.tile_size // 4, math.sin(3 * clock.motion_time) / 40
            pointer = _rimmed(prop_picture(Prop.POINTER, (size, size)), max(1, size // 14))
            put(surface, pointer, (x, y - height * (1.24 + bob)))
