"""The figures on the board: where each one stands, what it is doing, and which is under the pointer."""

import math
from dataclasses import dataclass, field
from functools import cache

import pygame
from pygame import Rect, Surface
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import part, smooth
from subterra_game.engine.effects.clock import OVER, Clock, Span
from subterra_game.engine.effects.glows import Shape, dimmed, ring, stepped
from subterra_game.engine.effects.lettering import disc, outlined, put
from subterra_game.engine.effects.light import Light, add_lights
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
class Figure:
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
        self.by_piece: dict[Piece, Figure] = {}
        #: The cells with a nightmare, or with more than one figure.
        self.crowded: set[Cell] = set()
        self._on_board: set[Piece] = set()

    def follow(self, view: View, *, at_once: bool = False) -> None:
        if at_once:
            self.by_piece.clear()
        rests: dict[Piece, tuple[Cell, Pose | NightmarePose]] = {
            nightmare.id: (nightmare.at, NightmarePose.LURK) for nightmare in view.nightmares
        }
        rests |= {caver.role: (caver.at, _rest(view, caver.role)) for caver in view.cavers if caver.at}
        self._on_board = set(rests)
        for piece, (cell, rest) in rests.items():
            if piece not in self.by_piece or self.by_piece[piece].leaving:
                self.by_piece[piece] = Figure(piece, cell)
            self.by_piece[piece].cell, self.by_piece[piece].rest = cell, rest
        self._share_tiles()

    def act(self, piece: Piece, pose: Pose | NightmarePose, seconds: float | None = None) -> None:
        if figure := self.by_piece.get(piece):
            figure.pose, figure.posing = pose, self._clock.span(seconds or seconds_of(pose))

    def walk(self, piece: Piece, pose: Pose | NightmarePose, seconds: float) -> None:
        """Sets off from where it stands, or from where the last step ends, for its place on its new tile."""
        figure = self.by_piece[piece]
        figure.x, figure.y = figure.origin = figure.place[:2]
        figure.walking = self._clock.span(seconds)
        if pose is figure.pose and self._clock.now < sum(figure.posing) + 0.01:
            figure.posing = Span(figure.posing.start, self._clock.now + seconds - figure.posing.start)
        else:
            self.act(piece, pose, seconds)

    def update(self, seconds: float) -> None:
        """`seconds` are of animation time."""
        share = self._clock.share
        if gone := [piece for piece, figure in self.by_piece.items() if self._gone(figure)]:
            for piece in gone:
                del self.by_piece[piece]
            self._share_tiles()
        pull = 1 - math.exp(-_SHUFFLE_RATE * seconds)
        for figure in self.by_piece.values():
            x, y, height = figure.place
            figure.height = (
                height if abs(height - figure.height) < 0.005 else lerp(figure.height, height, pull)
            )
            if (walked := share(figure.walking)) < 1:
                walked = lerp(walked, smooth(walked), 0.4)
                figure.x, figure.y = lerp(figure.origin[0], x, walked), lerp(figure.origin[1], y, walked)
            else:
                figure.x, figure.y = lerp(figure.x, x, pull), lerp(figure.y, y, pull)

    def piece_at(self, pixel: Point) -> Piece | None:
        under = [
            figure
            for figure in self.by_piece.values()
            if figure.body.collidepoint(pixel) and not figure.leaving
        ]
        nearest = min(under, key=lambda figure: math.dist(figure.body.center, pixel), default=None)
        return nearest.piece if nearest else None

    def draw(
        self, surface: Surface, camera: Camera, active: Role | None, highlight: Piece | None, flash: float
    ) -> None:
        if active in self.by_piece:
            figure = self.by_piece[active]
            pulse = 1 if self._clock.reduced_motion else 1 + 0.05 * math.sin(4 * self._clock.real)
            width = stepped(0.74 * _pixels_tall(figure, camera, surface) * pulse)
            put(surface, ring(width, theme.LAMP), camera.pixel(figure.x, figure.y))
        for figure in sorted(self.by_piece.values(), key=lambda figure: figure.y):
            self._draw_figure(surface, camera, figure, figure.piece == highlight, flash)

    def _gone(self, figure: Figure) -> bool:
        return figure.piece not in self._on_board and self._clock.share(figure.leaving or OVER) >= 1

    def _share_tiles(self) -> None:
        crowds: dict[Cell, list[Figure]] = {}
        for figure in self.by_piece.values():
            if not self._gone(figure):
                crowds.setdefault(figure.cell, []).append(figure)
        self.crowded = {
            cell for cell, crowd in crowds.items() if len(crowd) > 1 or not isinstance(crowd[0].piece, Role)
        }
        for (x, y), crowd in crowds.items():
            # Nightmares loom at the back, and the fallen lie in front, where they hide nobody.
            in_rows = len(crowd) > 2
            crowd.sort(
                key=lambda figure: (
                    isinstance(figure.piece, Role),
                    in_rows and figure.rest is Pose.LIE,
                    str(figure.piece),
                )
            )
            for figure, (across, down, height) in zip(crowd, places(len(crowd)), strict=True):
                figure.place = x + across, y + down, height
                if not figure.height:
                    figure.x, figure.y, figure.height = figure.place

    def _frame(self, figure: Figure, height: int) -> Surface:
        clock, piece = self._clock, figure.piece
        if clock.share(figure.posing) < 1:
            pose, share = figure.pose, (clock.now - figure.posing.start) / seconds_of(figure.pose)
        else:
            out_of_step = 0.37 * (piece.rank if isinstance(piece, Role) else piece)
            pose, share = (
                figure.rest,
                1 + out_of_step + (0 if clock.reduced_motion else clock.real / seconds_of(figure.rest)),
            )
        if isinstance(pose, NightmarePose):
            if pose is NightmarePose.EMERGE and not clock.reduced_motion:
                height = stepped(
                    height * (1 + _LOOMING * smooth(min(part(share, 0.42, 0.6), part(-share, -1, -0.8))))
                )
            return nightmare_frame(pose, share, height * _NIGHTMARE_HEIGHT, mirrored=figure.mirrored)
        assert isinstance(piece, Role)
        return caver_frame(piece, pose, share, height, mirrored=figure.mirrored)

    def _draw_figure(self, surface: Surface, camera: Camera, figure: Figure, lit: bool, flash: float) -> None:
        height = _pixels_tall(figure, camera, surface)
        x, y = camera.pixel(figure.x, figure.y)
        wide, tall = (0.9, 0.55) if figure.rest is Pose.LIE else (0.62, 1.0)
        figure.body = Rect(x - wide * height / 2, y - (tall - 0.06) * height, wide * height, tall * height)
        if not surface.get_rect().colliderect(figure.body.inflate(2 * height, height)):
            return
        if not isinstance(figure.piece, Role):
            # A pale light behind it, or it would be lost against its den.
            strength = 0.5 * (1 - self._clock.share(figure.leaving)) if figure.leaving else 0.5
            add_lights(surface, [Light((x, y - height // 2), 0.8 * height, _AURA, strength)], Shape.POOL)
        picture = self._frame(figure, height)
        centre = x + picture.width * (0.5 - FEET[0]), y + picture.height * (0.5 - FEET[1])
        if flash > 0 and self._clock.share(figure.hurting) < 1:
            picture = picture.copy()
            picture.fill(dimmed((220, 140, 130), flash), special_flags=pygame.BLEND_RGB_ADD)
        if lit:
            picture = outlined(picture, max(2, height // 45), theme.TEXT)
        opacity = self._clock.share(figure.arriving) * (0.7 if figure.rest is Pose.HIDE else 1)
        if figure.leaving and isinstance(figure.piece, Role):
            opacity *= 1 - self._clock.share(figure.leaving) ** 2
        put(surface, picture, centre, opacity)
        icon = {Pose.LIE.value: Icon.ASLEEP, Pose.HIDE.value: Icon.HIDE}.get(figure.rest)
        if icon and not figure.leaving and self._clock.share(figure.posing) >= 1:
            colour = theme.HEALTH if icon is Icon.ASLEEP else theme.QUIET
            put(
                surface,
                disc(icon, colour, max(14, height // 4), False),
                (x + 0.26 * height, y - 0.5 * height),
            )


def _pixels_tall(figure: Figure, camera: Camera, surface: Surface) -> int:
    """From afar figures are drawn larger than life, or they would be lost among the badges."""
    larger = lerp(1.5, 1.0, part(camera.tile_size / surface.height, 0.05, 0.13))
    return stepped(max(6, figure.height * camera.tile_size * larger))


def _rest(view: View, role: Role) -> Pose:
    caver = view.caver(role)
    if not caver.conscious:
        return Pose.LIE
    if view.on_exit(caver):
        return Pose.CHEER if view.medal else Pose.IDLE
    if caver.hidden:
        return Pose.HIDE
    return Pose.SWIM if caver.at and view.cave[caver.at].flooded else Pose.IDLE
