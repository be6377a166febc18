"""The picture of a level, with round corners."""

import pygame
from pygame import Rect, Surface

from subterra_game.engine.graphics.images import load_image
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.shelf import CAMPAIGN
from subterra_game.files.records import final_state
from subterra_game.resources import shipped_levels
from subterra_game.rules.tunnels.board import Board
from subterra_game.screens.escape.animation.still import cave_picture
from subterra_game.screens.tunnels.board import board_picture


def level_picture(level: Level, size: tuple[int, int], radius: int) -> Surface:
    """The whole opening position. It is slow to paint, so keep it."""
    if isinstance(level.design, Board):
        return round_crop(board_picture(level.design, size), radius)
    return round_crop(cave_picture(final_state(level.record()).view, size), radius)


def level_cover(level: Level, size: tuple[int, int], radius: int) -> Surface:
    """An expedition of the campaign has a baked one. Any other level shows its opening position."""
    if level.id not in CAMPAIGN:
        return level_picture(level, size, radius)
    cover = load_image(shipped_levels() / "covers" / f"{level.id}.webp")
    part = Rect((0, 0), size).fit(cover.get_rect()).move_to(bottomright=cover.size)
    return round_crop(pygame.transform.smoothscale(cover.subsurface(part), size), radius)
