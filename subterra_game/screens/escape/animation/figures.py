"""The figures on the board: where each one stands, what it is doing, and which is under the pointer."""

import math
from dataclasses import dataclass, field
from functools import cache

import pygame
from pygame import Rect, Surface

from subterra_game.engine.effects.clock import OVER, Clock, Span
from subterra_game.engine.effects.easing import between, part, smooth
from subterra_game.engine.effects.glows import Shape, dimmed, ring, stepped
from subterra_game.engine.effects.lettering import disc, outlined, put
from subterra_game.engine.effects.light import Light, add_lights
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.graphics.icons import Icon
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.figure_art import (
    FEET,
    NightmarePose,
    Pose,
    caver_frame,
    nightmare_frame,
    seconds_of,
)

#: A caver's role or a nightmare's id.
Piece = Role | int

_NIGHTMARE_HEIGHT = 1.15
_LOOMING = 0.75  # How much larger a nightmare rears up as it appears.
_AURA = (230, 150, 255)
_SHUFFLE_RATE = 12.0
#: By how many share a tile: their height in cells, and how many stand in each row from the back.
_CROWDS = {
    1: (0.62, (1,)),
    2: (0.56, (2,)),
    3: (0.5, (2, 1)),
    4: (0.47, (2, 2)),
    5: (0.44, (3, 2)),
    6: (0.42, (3, 3)),
    7: (0.38, (2, 3, 2)),
    8: (0.36, (3, 2, 3)),
    9: (0.35, (3, 3, 3)),
}


@cache
def places(count: int) -> list[tuple[float, float, float]]:
    """Where the feet of that many figures go, from the middle of their tile, and how tall they are."""
    height, rows = _CROWDS[min(count, max(_CROWDS))]
    middle = 0.2 if count == 1 else 0.27  # A crowd stands lower, clear of the marks in the corners.
    spots = []
    for row, abreast in enumerate(rows):
        # Rows of one length are staggered, so that no face is straight behind a helmet.
        stagger = (0.07 if row % 2 else -0.07) if len(set(rows)) == 1 < len(rows) else 0.0
        down = middle + (row - (len(rows) - 1) / 2) * (0.3 if len(rows) == 2 else 0.28)
        apart = 0.36 if max(rows) == 2 else 0.29
        spots += [(stagger + (index - (abreast - 1) / 2) * apart, down, height) for index in range(abreast)]
    # A nightmare that is still dissolving may make it ten.
    return spots + spots[: count - len(spots)]


@dataclass
class Actor:
    piece: Piece
    cell: Cell
    #: Where its feet are, and its height in cells.
    x: float = 0.0
    y: float = 0.0
    height: float = 0.0
    place: tuple[float, float, float] = (0.0, 0.0, 0.0)
    rest: Pose | NightmarePose = Pose.IDLE
    pose: Pose | NightmarePose = Pose.IDLE
    posing: Span = OVER
    origin: Point = (0.0, 0.0)
    walking: Span = OVER
    #: Once the rules have taken it off the board, it stays for this long.
    leaving: Span | None = None
    arriving: Span = OVER
    hurting: Span = OVER
    mirrored: bool = False
    body: Rect = field(default_factory=Rect)

    @property
    def chest(self) -> Point:
        return self.x, self.y - 0.45 * self.height

    @property
    def head(self) -> Point:
        return self.x, self.y - (0.35 if self.rest in (Pose.LIE, Pose.SWIM) else 0.85) * self.height

    def face(self, x: float) -> None:
        if abs(x - self.x) > 0.05:
            self.mirrored = x < self.x


class Figures:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.actors: dict[Piece, Actor] = {}
        #: The cells with a nightmare, or with more than one figure.
        self.crowded: set[Cell] = set()
        self._on_board: set[Piece] = set()

    def follow(self, view: View, *, at_once: bool = False) -> None:
        if at_once:
            self.actors.clear()
        rests: dict[Piece, tuple[Cell, Pose | NightmarePose]] = {
            nightmare.id: (nightmare.at, NightmarePose.LURK) for nightmare in view.nightmares
        }
        rests |= {caver.role: (caver.at, _rest(view, caver.role)) for caver in view.cavers if caver.at}
        self._on_board = set(rests)
        for piece, (cell, rest) in rests.items():
            if piece not in self.actors or self.actors[piece].leaving:
                self.actors[piece] = Actor(piece, cell)
            self.actors[piece].cell, self.actors[piece].rest = cell, rest
        self._share_tiles()

    def act(self, piece: Piece, pose: Pose | NightmarePose, seconds: float | None = None) -> None:
        if actor := self.actors.get(piece):
            actor.pose, actor.posing = pose, self._clock.span(seconds or seconds_of(pose))

    def walk(self, piece: Piece, pose: Pose | NightmarePose, seconds: float) -> None:
        """Sets off from where it stands, or from where the last step ends, for its place on its new tile."""
        actor = self.actors[piece]
        actor.x, actor.y = actor.origin = actor.place[:2]
        actor.walking = self._clock.span(seconds)
        if pose is actor.pose and self._clock.now < sum(actor.posing) + 0.01:
            actor.posing = Span(actor.posing.start, self._clock.now + seconds - actor.posing.start)
        else:
            self.act(piece, pose, seconds)

    def update(self, seconds: float) -> None:
        """`seconds` are of the story's time."""
        share = self._clock.share
        if gone := [piece for piece, actor in self.actors.items() if self._gone(actor)]:
            for piece in gone:
                del self.actors[piece]
            self._share_tiles()
        pull = 1 - math.exp(-_SHUFFLE_RATE * seconds)
        for actor in self.actors.values():
            x, y, height = actor.place
            actor.height = (
                height if abs(height - actor.height) < 0.005 else between(actor.height, height, pull)
            )
            if (walked := share(actor.walking)) < 1:
                walked = between(walked, smooth(walked), 0.4)
                actor.x, actor.y = between(actor.origin[0], x, walked), between(actor.origin[1], y, walked)
            else:
                actor.x, actor.y = between(actor.x, x, pull), between(actor.y, y, pull)

    def piece_at(self, pixel: Point) -> Piece | None:
        under = [
            actor for actor in self.actors.values() if actor.body.collidepoint(pixel) and not actor.leaving
        ]
        nearest = min(under, key=lambda actor: math.dist(actor.body.center, pixel), default=None)
        return nearest.piece if nearest else None

    def draw(
        self, surface: Surface, camera: Camera, active: Role | None, highlight: Piece | None, flash: float
    ) -> None:
        if active in self.actors:
            actor = self.actors[active]
            pulse = 1 if self._clock.calm else 1 + 0.05 * math.sin(4 * self._clock.real)
            width = stepped(0.74 * _pixels_tall(actor, camera, surface) * pulse)
            put(surface, ring(width, theme.LAMP), camera.pixel(actor.x, actor.y))
        for actor in sorted(self.actors.values(), key=lambda actor: actor.y):
            self._draw_actor(surface, camera, actor, actor.piece == highlight, flash)

    def _gone(self, actor: Actor) -> bool:
        return actor.piece not in self._on_board and self._clock.share(actor.leaving or OVER) >= 1

    def _share_tiles(self) -> None:
        crowds: dict[Cell, list[Actor]] = {}
        for actor in self.actors.values():
            if not self._gone(actor):
                crowds.setdefault(actor.cell, []).append(actor)
        self.crowded = {
            cell for cell, crowd in crowds.items() if len(crowd) > 1 or not isinstance(crowd[0].piece, Role)
        }
        for (x, y), crowd in crowds.items():
            # Nightmares loom at the back, and the fallen lie in front, where they hide nobody.
            in_rows = len(crowd) > 2
            crowd.sort(
                key=lambda actor: (
                    isinstance(actor.piece, Role),
                    in_rows and actor.rest is Pose.LIE,
                    str(actor.piece),
                )
            )
            for actor, (across, down, height) in zip(crowd, places(len(crowd)), strict=True):
                actor.place = x + across, y + down, height
                if not actor.height:
                    actor.x, actor.y, actor.height = actor.place

    def _frame(self, actor: Actor, height: int) -> Surface:
        clock, piece = self._clock, actor.piece
        if clock.share(actor.posing) < 1:
            pose, share = actor.pose, (clock.now - actor.posing.start) / seconds_of(actor.pose)
        else:
            out_of_step = 0.37 * (piece.rank if isinstance(piece, Role) else piece)
            pose, share = (
                actor.rest,
                1 + out_of_step + (0 if clock.calm else clock.real / seconds_of(actor.rest)),
            )
        if isinstance(pose, NightmarePose):
            if pose is NightmarePose.EMERGE and not clock.calm:
                height = stepped(
                    height * (1 + _LOOMING * smooth(min(part(share, 0.42, 0.6), part(-share, -1, -0.8))))
                )
            return nightmare_frame(pose, share, height * _NIGHTMARE_HEIGHT, mirrored=actor.mirrored)
        assert isinstance(piece, Role)
        return caver_frame(piece, pose, share, height, mirrored=actor.mirrored)

    def _draw_actor(self, surface: Surface, camera: Camera, actor: Actor, lit: bool, flash: float) -> None:
        height = _pixels_tall(actor, camera, surface)
        x, y = camera.pixel(actor.x, actor.y)
        wide, tall = (0.9, 0.55) if actor.rest is Pose.LIE else (0.62, 1.0)
        actor.body = Rect(x - wide * height / 2, y - (tall - 0.06) * height, wide * height, tall * height)
        if not surface.get_rect().colliderect(actor.body.inflate(2 * height, height)):
            return
        if not isinstance(actor.piece, Role):
            # A pale light behind it, or it would be lost against its den.
            strength = 0.5 * (1 - self._clock.share(actor.leaving)) if actor.leaving else 0.5
            add_lights(surface, [Light((x, y - height // 2), 0.8 * height, _AURA, strength)], Shape.POOL)
        picture = self._frame(actor, height)
        centre = x + picture.width * (0.5 - FEET[0]), y + picture.height * (0.5 - FEET[1])
        if flash > 0 and self._clock.share(actor.hurting) < 1:
            picture = picture.copy()
            picture.fill(dimmed((220, 140, 130), flash), special_flags=pygame.BLEND_RGB_ADD)
        if lit:
            picture = outlined(picture, max(2, height // 45), theme.TEXT)
        opacity = self._clock.share(actor.arriving) * (0.7 if actor.rest is Pose.HIDE else 1)
        if actor.leaving and isinstance(actor.piece, Role):
            opacity *= 1 - self._clock.share(actor.leaving) ** 2
        put(surface, picture, centre, opacity)
        icon = {Pose.LIE.value: Icon.ASLEEP, Pose.HIDE.value: Icon.HIDE}.get(actor.rest)
        if icon and not actor.leaving and self._clock.share(actor.posing) >= 1:
            colour = theme.HEALTH if icon is Icon.ASLEEP else theme.QUIET
            put(
                surface,
                disc(icon, colour, max(14, height // 4), False),
                (x + 0.26 * height, y - 0.5 * height),
            )


def _pixels_tall(actor: Actor, camera: Camera, surface: Surface) -> int:
    """From afar figures are drawn larger than life, or they would be lost among the badges."""
    larger = between(1.5, 1.0, part(camera.tile_size / surface.height, 0.05, 0.13))
    return stepped(max(6, actor.height * camera.tile_size * larger))


def _rest(view: View, role: Role) -> Pose:
    caver = view.caver(role)
    if not caver.conscious:
        return Pose.LIE
    if view.on_exit(caver):
        return Pose.CHEER if view.medal else Pose.IDLE
    if caver.hidden:
        return Pose.HIDE
    return Pose.SWIM if caver.at and view.cave[caver.at].flooded else Pose.IDLE
