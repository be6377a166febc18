"""The figures on the board: where each one stands, what it is doing, and which is under the pointer."""

import math
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect
from pygame.math import lerp

from subterra_game.engine.easing import smooth
from subterra_game.engine.effects.clock import OVER, Clock, Span
from subterra_game.engine.graphics.camera import Point
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape.animation.cave.crowds import Place, caver_places, nightmare_places
from subterra_game.screens.escape.feelings import feeling_of, nightmare_beside
from subterra_game.screens.escape.figure_art import (
    Breed,
    Feeling,
    NightmarePose,
    Pose,
    breed_of,
    seconds_of,
)

#: A caver's role or a nightmare's id.
Piece = Role | int

#: A leaper's height, in cells. It crouches lower still, and hides nothing of its tile.
_LEAPER = 0.74
_SHUFFLE_RATE = 12.0
_NOWHERE = Place(0.0, 0.0, 0.0)
BEARINGS = {Feeling.AFRAID: Pose.AFRAID, Feeling.HURT: Pose.WOUNDED}


@dataclass
class Figure:
    piece: Piece
    cell: Cell
    #: Where its feet are, and its height in cells.
    x: float = 0.0
    y: float = 0.0
    height: float = 0.0
    #: Where it belongs on its tile, and is heading for. It is measured on the board.
    place: Place = _NOWHERE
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

    def __getitem__(self, piece: Piece) -> Figure:
        return self.by_piece[piece]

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
        figure.x, figure.y = figure.origin = figure.place.feet
        figure.walking = self._clock.span(seconds)
        if pose is figure.pose and self._clock.now < figure.posing.start + figure.posing.seconds + 0.01:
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
        mover = self._view.active and self._view.active.role
        crowds: dict[Cell, list[Figure]] = {}
        for figure in self.by_piece.values():
            if not self._gone(figure):
                crowds.setdefault(figure.cell, []).append(figure)
        for cell, crowd in crowds.items():
            # In front stand the caver to move, to be seen, and the fallen, who hide nobody there.
            in_front = {
                it.piece for it in crowd if len(crowd) > 3 and (it.rest is Pose.LIE or it.piece is mover)
            }
            crowd.sort(key=lambda it: (it.piece in in_front, it.eastward, str(it.piece)))
            cavers = [figure for figure in crowd if isinstance(figure.piece, Role)]
            nightmares = [figure for figure in crowd if not isinstance(figure.piece, Role)]
            stooping = bool(nightmares)
            places = nightmare_places(self._view, cell, len(nightmares))
            places += caver_places(len(cavers), stooping) if cavers else []
            for figure, (across, down, height) in zip(nightmares + cavers, places, strict=True):
                if figure.breed is Breed.LEAPER:
                    down, height = (-0.02 if cavers else down - 0.18), min(height, _LEAPER)
                figure.place, figure.hemmed_in = Place(cell[0] + across, cell[1] + down, height), stooping
                if not figure.height:
                    figure.x, figure.y, figure.height = figure.place


def _rest(view: View, role: Role) -> Pose:
    caver = view.caver(role)
    if not caver.conscious:
        return Pose.LIE
    if view.on_exit(caver):
        return Pose.CHEER if view.medal else Pose.IDLE
    if caver.hidden:
        return Pose.HIDE
    return Pose.SWIM if caver.at and view.cave[caver.at].flooded else Pose.IDLE
