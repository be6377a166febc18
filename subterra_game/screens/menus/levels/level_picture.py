"""The picture of a level, with round corners."""

import pygame
from pygame import Rect, Surface

from subterra_game.engine.graphics.images import load_image
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.shelf import CAMPAIGN
from subterra_game.resources import shipped_levels
from subterra_game.screens.game_screens import GameScreens


def level_cover(screens: GameScreens, level: Level, size: tuple[int, int], radius: int) -> Surface:
    """An expedition of the campaign has a baked one. Any other level shows its opening position."""
    if level.id not in CAMPAIGN:
        return round_crop(screens.level_thumbnail(level, size), radius)
    cover = load_image(shipped_levels() / "covers" / f"{level.id}.webp")
    part = Rect((0, 0), size).fit(cover.get_rect()).move_to(bottomright=cover.size)
    return round_crop(pygame.transform.smoothscale(cover.subsurface(part), size), radius)
