"""Cavers on the screens round the board."""

import pygame

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.shapes import filled
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.figure_art import Pose, caver_frame, portrait, seconds_of


def draw_standing(ui: Ui, role: Role, box: Box, pose: Pose = Pose.IDLE) -> None:
    """A living figure as tall as the box, with its feet in the middle of the lower edge."""
    share = ui.motion_time / seconds_of(pose) + 0.37 * role.rank
    frame = caver_frame(role, pose, share, ui.px(box.height), mirrored=ui.mirrored)
    ui.stand(frame, ui.pixels(box).midbottom)


def shaded(frame: pygame.Surface, light: Colour) -> pygame.Surface:
    copy = filled(frame.size, light)
    copy.blit(frame, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def draw_portrait(ui: Ui, role: Role, box: Box) -> None:
    ui.image(portrait(role, ui.px(min(box.width, box.height))), box)
