"""Cavers on the screens round the board."""

import pygame

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.figure_art import FEET, Feeling, Pose, caver_frame, portrait, seconds_of


def draw_standing(ui: Ui, role: Role, box: Box, pose: Pose = Pose.IDLE) -> None:
    """A living figure as tall as the box, with its feet in the middle of the lower edge."""
    time = 0 if ui.settings.reduced_motion else ui.time
    frame = caver_frame(
        role, pose, time / seconds_of(pose) + 0.37 * role.rank, ui.px(box.height), mirrored=ui.mirrored
    )
    _plant(ui, frame, box)


def shaded(frame: pygame.Surface, light: Colour) -> pygame.Surface:
    # Blending a surface is many times quicker than a blending fill.
    copy = pygame.Surface(frame.size, pygame.SRCALPHA)
    copy.fill(light)
    copy.blit(frame, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def _plant(ui: Ui, frame: pygame.Surface, box: Box) -> None:
    x, y = ui.pixels(box).midbottom
    ui.blit(frame, (round(x - frame.width * FEET[0]), round(y - frame.height * FEET[1])))


def draw_portrait(ui: Ui, role: Role, box: Box, feeling: Feeling = Feeling.WARY) -> None:
    ui.image(portrait(role, ui.px(min(box.width, box.height)), feeling), box)
