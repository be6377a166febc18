"""Draws the figures as they stand, and notes the pixels that each one takes."""

import math

import pygame
from pygame import Rect, Surface
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import part, smooth
from subterra_game.engine.effects.clock import Clock
from subterra_game.engine.effects.glows import Shape, dimmed, ring, stepped
from subterra_game.engine.effects.lettering import disc, put
from subterra_game.engine.effects.light import Light, add_lights
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.sprites import FEET, SHEET_HEIGHT
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.animation.cave.figures import Figure, Figures, Piece
from subterra_game.screens.escape.colours import LEAPER_COLOUR
from subterra_game.screens.escape.figure_art import (
    Breed,
    NightmarePose,
    Pose,
    caver_frame,
    nightmare_frame,
    seconds_of,
)

_REARING = 0.5  # How much larger a nightmare rears up as it appears.
_MIST, _GLARE = (120, 36, 220), (190, 90, 255)
_LEAPERS_MIST = (190, 30, 130)
#: Where a lurking nightmare's eyes are, in its heights ahead of its feet and above them.
_EYES, _LEAPERS_EYES = (0.18, 0.83), (0.2, 0.32)
_POINTED_AT = (130, 220, 255)
_SEE_THROUGH = 0.45  # A nightmare that is pointed at, so that its tile and walls show.
_SIGNS: dict[Pose | NightmarePose, tuple[Icon, Colour]] = {
    Pose.LIE: (Icon.ASLEEP, theme.HEALTH),
    Pose.HIDE: (Icon.HIDE, theme.QUIET),
}


class FigurePainter:
    def __init__(self, figures: Figures, clock: Clock) -> None:
        self._figures, self._clock = figures, clock

    def draw(
        self, surface: Surface, camera: Camera, active: Role | None, highlight: Piece | None, flash: float
    ) -> None:
        # The caver to move is edged in white, since amber is lost in the lamplight.
        edges = {highlight: _POINTED_AT, active: theme.WHITE}
        for figure in sorted(self._figures.by_piece.values(), key=_back_to_front):
            height = _pixels_tall(figure, camera, surface)
            if figure.piece == active:
                put(surface, ring(stepped(0.7 * height), theme.LAMP), camera.pixel(figure.x, figure.y))
            self._draw_figure(surface, figure, camera, height, edges.get(figure.piece), flash)

    def _draw_figure(
        self, surface: Surface, figure: Figure, camera: Camera, height: int, edge: Colour | None, flash: float
    ) -> None:
        share, (x, y) = self._clock.share, camera.pixel(figure.x, figure.y)
        haunts, leaps = not isinstance(figure.piece, Role), figure.breed is Breed.LEAPER
        wide, tall = _proportions(figure)
        figure.body = Rect(x - wide * height / 2, y - (tall - 0.06) * height, wide * height, tall * height)
        if not surface.get_rect().colliderect(figure.body.inflate(2 * height, height)):
            return
        gone = share(figure.leaving) if figure.leaving else 0
        if haunts:
            mist = _LEAPERS_MIST if leaps else _MIST
            add_lights(
                surface, [Light(figure.body.center, 1.05 * height, mist, 0.55 * (1 - gone))], Shape.POOL
            )
        if camera.zooming:
            # A zoom passes through many sizes, so each is a rough copy of one of a few.
            kept = min(SHEET_HEIGHT, round(2 ** (math.ceil(2 * math.log2(height)) / 2)))
            picture = pygame.transform.scale_by(self._frame(figure, kept, edge), height / kept)
        else:
            picture = self._frame(figure, height, edge)
        if flash > 0 and share(figure.hurting) < 1:
            picture = picture.copy()
            picture.fill(dimmed((220, 140, 130), flash), special_flags=pygame.BLEND_RGB_ADD)
        opacity = share(figure.arriving) * (0.7 if figure.rest is Pose.HIDE else 1)
        if not haunts:
            opacity *= 1 - gone**2
        elif edge:
            opacity *= _SEE_THROUGH
        centre = x + picture.width * (0.5 - FEET[0]), y + picture.height * (0.5 - FEET[1])
        put(surface, picture, centre, opacity)
        if share(figure.posing) < 1:
            return
        if haunts:
            (ahead, up), glare = (_LEAPERS_EYES, LEAPER_COLOUR) if leaps else (_EYES, _GLARE)
            eyes = round(x + (-1 if figure.mirrored else 1) * ahead * height), round(y - up * height)
            add_lights(surface, [Light(eyes, 0.3 * height, glare, 0.4 * (1 - gone))])
        elif figure.rest in _SIGNS and not figure.leaving:
            sign = disc(*_SIGNS[figure.rest], max(14, height // 4), False)
            put(surface, sign, (x + 0.26 * height, y - 0.5 * height))

    def _frame(self, figure: Figure, height: int, edge: Colour | None) -> Surface:
        clock, piece, mirrored = self._clock, figure.piece, figure.mirrored
        if clock.share(figure.posing) < 1:
            pose = figure.pose
            share = (clock.now - figure.posing.start) / seconds_of(pose, figure.breed)
        else:
            out_of_step = 0.37 * (piece.rank if isinstance(piece, Role) else piece)
            pose = figure.bearing if figure.rest is Pose.IDLE else figure.rest
            share = 1 + out_of_step + clock.motion_time / seconds_of(pose)
        if isinstance(pose, Pose):
            assert isinstance(piece, Role)
            return caver_frame(piece, pose, share, height, mirrored=mirrored, edge=edge)
        if pose is NightmarePose.EMERGE and not clock.reduced_motion:
            reared = smooth(min(part(share, 0.42, 0.6), part(share, 1, 0.8)))
            height = stepped(height * (1 + _REARING * reared))
        return nightmare_frame(pose, share, height, mirrored=mirrored, edge=edge, breed=figure.breed)


def _back_to_front(figure: Figure) -> tuple[bool, bool, float]:
    """Nightmares come first: however large, they hide nobody."""
    return isinstance(figure.piece, Role), figure.breed is Breed.LEAPER, figure.y


def _proportions(figure: Figure) -> tuple[float, float]:
    """The width and height that it takes, in its own heights."""
    if isinstance(figure.piece, Role):
        return (0.9, 0.55) if figure.rest is Pose.LIE else (0.56, 1.04)
    return (1.1, 0.8) if figure.breed is Breed.LEAPER else (0.8, 1.1)


def _pixels_tall(figure: Figure, camera: Camera, surface: Surface) -> int:
    """From afar figures are drawn larger than life, or they would be lost in the cave."""
    larger = lerp(1.1 if figure.hemmed_in else 1.36, 1.0, part(camera.tile_size / surface.height, 0.05, 0.14))
    return stepped(max(6, figure.height * camera.tile_size * larger))
