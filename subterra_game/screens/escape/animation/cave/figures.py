"""The figures on the board: where each one stands, what it is doing, and which is under the pointer."""

import math
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import part, smooth
from subterra_game.engine.effects.clock import OVER, Clock, Span
from subterra_game.engine.effects.glows import Shape, dimmed, ring, stepped
from subterra_game.engine.effects.lettering import disc, put
from subterra_game.engine.effects.light import Light, add_lights
from subterra_game.engine.graphics.camera import Camera, Point
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.sprites import SHEET_HEIGHT
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation.cave.crowds import caver_places, nightmare_places
from subterra_game.screens.escape.colours import LEAPER_COLOUR
from subterra_game.screens.escape.feelings import feeling_of, nightmare_beside
from subterra_game.screens.escape.figure_art import (
    FEET,
    Breed,
    Feeling,
    NightmarePose,
    Pose,
    breed_of,
    caver_frame,
    nightmare_frame,
    seconds_of,
)

#: A caver's role or a nightmare's id.
Piece = Role | int

_REARING = 0.5  # How much larger a nightmare rears up as it appears.
_MIST, _GLARE = (120, 36, 220), (190, 90, 255)
#: A leaper's height, in cells. It crouches lower still, and hides nothing of its tile.
_LEAPER, _LEAPERS_MIST = 0.74, (190, 30, 130)
#: Where a lurking nightmare's eyes are, in its heights ahead of its feet and above them.
_EYES, _LEAPERS_EYES = (0.18, 0.83), (0.2, 0.32)
_POINTED_AT = (130, 220, 255)
_SEE_THROUGH = 0.45  # A nightmare that is pointed at, so that its tile and walls show.
_SHUFFLE_RATE = 12.0
BEARINGS = {Feeling.AFRAID: Pose.AFRAID, Feeling.HURT: Pose.WOUNDED}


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
    #: How it stands when its rest is IDLE, and the x of what it turns to face when it has nothing to do.
    bearing: Pose = Pose.IDLE
    watching: float | None = None
    pose: Pose | NightmarePose = Pose.IDLE
    posing: Span = OVER
    origin: Point = (0.0, 0.0)
    walking: Span = OVER
    #: Once the rules have taken it off the board, it stays for this long.
    leaving: Span | None = None
    arriving: Span = OVER
    hurting: Span = OVER
    mirrored: bool = False
    breed: Breed = Breed.NIGHTMARE
    #: In a crowd, those with a lower one stand further west.
    eastward: int = 0
    #: Whether its tile has a nightmare, which would hide other tiles if it were any larger.
    hemmed_in: bool = False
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
        self._on_board: set[Piece] = set()
        self._view: View | None = None

    def follow(self, view: View, *, at_once: bool = False) -> None:
        if at_once:
            self.by_piece.clear()
        rests: dict[Piece, tuple[Cell, Pose | NightmarePose]] = {
            nightmare.id: (nightmare.at, NightmarePose.LURK) for nightmare in view.nightmares
        }
        rests |= {caver.role: (caver.at, _rest(view, caver.role)) for caver in view.cavers if caver.at}
        self._on_board, self._view = set(rests), view
        for piece, (cell, rest) in rests.items():
            if piece not in self.by_piece or self.by_piece[piece].leaving:
                self.by_piece[piece] = Figure(piece, cell)
            self.by_piece[piece].cell, self.by_piece[piece].rest = cell, rest
        for nightmare in view.nightmares:
            self.by_piece[nightmare.id].breed = breed_of(nightmare)
        self._take_bearings(view)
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
                if figure.watching is not None and share(figure.posing) >= 1:
                    figure.face(figure.watching)

    def piece_at(self, pixel: Point) -> Piece | None:
        under = [
            figure
            for figure in self.by_piece.values()
            if figure.body.collidepoint(pixel) and not figure.leaving
        ]
        under = [figure for figure in under if isinstance(figure.piece, Role)] or under
        nearest = min(under, key=lambda figure: math.dist(figure.body.center, pixel), default=None)
        return nearest.piece if nearest else None

    def draw(
        self, surface: Surface, camera: Camera, active: Role | None, highlight: Piece | None, flash: float
    ) -> None:
        # Nightmares first: however large, they hide nobody.
        for figure in sorted(
            self.by_piece.values(),
            key=lambda each: (isinstance(each.piece, Role), each.breed is Breed.LEAPER, each.y),
        ):
            height = _pixels_tall(figure, camera, surface)
            if figure.piece == active:
                put(surface, ring(stepped(0.7 * height), theme.LAMP), camera.pixel(figure.x, figure.y))
            # White, since amber is lost in the lamplight.
            edge = (
                theme.WHITE if figure.piece == active else _POINTED_AT if figure.piece == highlight else None
            )
            self._draw_figure(surface, figure, camera, height, edge, flash)

    def _gone(self, figure: Figure) -> bool:
        return figure.piece not in self._on_board and self._clock.share(figure.leaving or OVER) >= 1

    def _take_bearings(self, view: View) -> None:
        for caver in view.cavers:
            if figure := self.by_piece.get(caver.role):
                figure.bearing = BEARINGS.get(feeling_of(view, caver), Pose.IDLE)
                threat = nightmare_beside(view, caver) if figure.bearing is Pose.AFRAID else None
                figure.watching = threat[0] if threat and threat[0] != figure.cell[0] else None
        prey = [caver.at for caver in view.cavers if caver.at and caver.conscious]
        for nightmare in view.nightmares:
            nearest = min(prey, key=partial(math.dist, nightmare.at), default=None)
            self.by_piece[nightmare.id].watching = nearest[0] if nearest else None

    def _share_tiles(self) -> None:
        assert self._view
        crowds: dict[Cell, list[Figure]] = {}
        for figure in self.by_piece.values():
            if not self._gone(figure):
                crowds.setdefault(figure.cell, []).append(figure)
        for cell, crowd in crowds.items():
            # The fallen lie in front, where they hide nobody.
            crowd.sort(
                key=lambda figure: (
                    len(crowd) > 3 and figure.rest is Pose.LIE,
                    figure.eastward,
                    str(figure.piece),
                )
            )
            cavers = [figure for figure in crowd if isinstance(figure.piece, Role)]
            nightmares = [figure for figure in crowd if not isinstance(figure.piece, Role)]
            stooping = bool(nightmares)
            places = nightmare_places(self._view, cell, len(nightmares))
            places += caver_places(len(cavers), stooping) if cavers else []
            for figure, (across, down, height) in zip(nightmares + cavers, places, strict=True):
                if figure.breed is Breed.LEAPER:
                    down, height = (-0.02 if cavers else down - 0.18), min(height, _LEAPER)
                figure.place, figure.hemmed_in = (cell[0] + across, cell[1] + down, height), stooping
                if not figure.height:
                    figure.x, figure.y, figure.height = figure.place

    def _frame(self, figure: Figure, height: int, edge: Colour | None) -> Surface:
        clock, piece = self._clock, figure.piece
        if clock.share(figure.posing) < 1:
            pose, share = (
                figure.pose,
                (clock.now - figure.posing.start) / seconds_of(figure.pose, figure.breed),
            )
        else:
            out_of_step = 0.37 * (piece.rank if isinstance(piece, Role) else piece)
            pose = figure.bearing if figure.rest is Pose.IDLE else figure.rest
            share = 1 + out_of_step + (0 if clock.reduced_motion else clock.real / seconds_of(pose))
        if isinstance(pose, NightmarePose):
            if pose is NightmarePose.EMERGE and not clock.reduced_motion:
                height = stepped(
                    height * (1 + _REARING * smooth(min(part(share, 0.42, 0.6), part(-share, -1, -0.8))))
                )
            return nightmare_frame(
                pose, share, height, mirrored=figure.mirrored, edge=edge, breed=figure.breed
            )
        assert isinstance(piece, Role)
        return caver_frame(piece, pose, share, height, mirrored=figure.mirrored, edge=edge)

    def _draw_figure(
        self, surface: Surface, figure: Figure, camera: Camera, height: int, edge: Colour | None, flash: float
    ) -> None:
        (x, y), haunts = camera.pixel(figure.x, figure.y), not isinstance(figure.piece, Role)
        wide, tall = (0.9, 0.55) if figure.rest is Pose.LIE else (0.8, 1.1) if haunts else (0.56, 1.04)
        leaps = figure.breed is Breed.LEAPER
        wide, tall = (1.1, 0.8) if leaps else (wide, tall)
        figure.body = Rect(x - wide * height / 2, y - (tall - 0.06) * height, wide * height, tall * height)
        if not surface.get_rect().colliderect(figure.body.inflate(2 * height, height)):
            return
        presence = 1 - self._clock.share(figure.leaving) if figure.leaving else 1
        if haunts:
            add_lights(
                surface,
                [
                    Light(
                        figure.body.center, 1.05 * height, _LEAPERS_MIST if leaps else _MIST, 0.55 * presence
                    )
                ],
                Shape.POOL,
            )
        if camera.zooming:
            # A zoom passes through many sizes, so each is a rough copy of one of a few.
            kept = min(SHEET_HEIGHT, round(2 ** (math.ceil(2 * math.log2(height)) / 2)))
            picture = pygame.transform.scale_by(self._frame(figure, kept, edge), height / kept)
        else:
            picture = self._frame(figure, height, edge)
        centre = x + picture.width * (0.5 - FEET[0]), y + picture.height * (0.5 - FEET[1])
        if flash > 0 and self._clock.share(figure.hurting) < 1:
            picture = picture.copy()
            picture.fill(dimmed((220, 140, 130), flash), special_flags=pygame.BLEND_RGB_ADD)
        opacity = self._clock.share(figure.arriving) * (0.7 if figure.rest is Pose.HIDE else 1)
        if haunts and edge:
            opacity *= _SEE_THROUGH
        if figure.leaving and isinstance(figure.piece, Role):
            opacity *= 1 - self._clock.share(figure.leaving) ** 2
        put(surface, picture, centre, opacity)
        if haunts and self._clock.share(figure.posing) >= 1:
            ahead, up = _LEAPERS_EYES if leaps else _EYES
            eyes = round(x + (-1 if figure.mirrored else 1) * ahead * height), round(y - up * height)
            add_lights(
                surface, [Light(eyes, 0.3 * height, LEAPER_COLOUR if leaps else _GLARE, 0.4 * presence)]
            )
        icon = {Pose.LIE.value: Icon.ASLEEP, Pose.HIDE.value: Icon.HIDE}.get(figure.rest)
        if icon and not figure.leaving and self._clock.share(figure.posing) >= 1:
            colour = theme.HEALTH if icon is Icon.ASLEEP else theme.QUIET
            put(
                surface,
                disc(icon, colour, max(14, height // 4), False),
                (x + 0.26 * height, y - 0.5 * height),
            )


def _pixels_tall(figure: Figure, camera: Camera, surface: Surface) -> int:
    """From afar figures are drawn larger than life, or they would be lost in the cave."""
    larger = lerp(1.1 if figure.hemmed_in else 1.36, 1.0, part(camera.tile_size / surface.height, 0.05, 0.14))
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
