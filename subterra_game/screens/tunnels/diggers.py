"""The players' markers, frame by frame. `engine/graphics/sprites.py` says what `height` and FEET mean."""

from enum import StrEnum

import pygame
from pygame import Surface

from subterra_game.engine.graphics import sprites
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.sprites import FEET, SHEET_HEIGHT, Animation
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import draw_glow
from subterra_game.screens.game_screens import line_up
from subterra_game.screens.seats.names import seat_colour

#: Each seat's colour, in seat order.
DIGGERS: dict[str, Colour] = {
    "amber": (255, 186, 59),
    "sky": (96, 190, 255),
    "rose": (255, 128, 170),
    "green": (104, 212, 112),
}


class DiggerPose(StrEnum):
    IDLE = "idle"
    WALK = "walk"
    CLIMB = "climb"
    DIG = "dig"
    CHEER = "cheer"


ANIMATIONS = {
    DiggerPose.IDLE: Animation(12, 2.0, loops=True),
    DiggerPose.WALK: Animation(8, 0.4, loops=True),
    DiggerPose.CLIMB: Animation(8, 0.45, loops=True),
    DiggerPose.DIG: Animation(8, 0.5, loops=True),
    DiggerPose.CHEER: Animation(8, 0.7, loops=True, close_up=True),
}


def digger_frame(
    seat: int, pose: DiggerPose, share: float, height: float, *, mirrored: bool = False
) -> Surface:
    """`share` is the time into the pose over its seconds. Diggers face right unless mirrored."""
    return sprites.frame(f"{list(DIGGERS)[seat]}/{pose}", ANIMATIONS[pose], share, height, mirrored)


@cached(Pool.PORTRAITS)
def digger_face(seat: int, size: int) -> Surface:
    frame = digger_frame(seat, DiggerPose.IDLE, 0, SHEET_HEIGHT)
    head = pygame.Rect(0, 0, 0.56 * SHEET_HEIGHT, 0.56 * SHEET_HEIGHT)
    head.center = round(frame.width * FEET[0]), round(frame.height * FEET[1] - 0.76 * SHEET_HEIGHT)
    whole = frame.get_rect()
    return pygame.transform.smoothscale(frame.subsurface(head.clamp(whole).clip(whole)), (size, size))


def draw_digger(ui: Ui, seat: int, pose: DiggerPose, box: Box, height: float) -> None:
    """Standing on the foot of the box."""
    share = 0 if ui.settings.reduced_motion else ui.time / ANIMATIONS[pose].seconds + 0.37 * seat
    frame = digger_frame(seat, pose, share, ui.px(height), mirrored=ui.mirrored)
    ui.stand(frame, ui.pixels(box).midbottom)


def draw_diggers(ui: Ui, box: Box) -> None:
    for seat, place in enumerate(line_up(box, len(DIGGERS))):
        draw_glow(ui, place.inset(-40, -20), seat_colour(seat), 80)
        draw_digger(ui, seat, DiggerPose.IDLE, place, place.height)
