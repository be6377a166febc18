"""Bake a cover for each expedition of the campaign, into the levels folder beside the assets."""

from pathlib import Path

import pygame
from folders import emptied
from PIL import Image
from pygame import FRect, Rect, Surface

from subterra_game.engine.graphics.sprites import FEET
from subterra_game.files.levels.reading import read_level
from subterra_game.files.levels.shelf import campaign_paths
from subterra_game.files.records import final_state
from subterra_game.games import GAMES
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.animation.still import cave_picture

_SIZE = 720, 640
_TILE = 230
_STAR_HEIGHT = 400
#: The cell in the middle of the cover, counted from the Start, and the caver whom the level shows off.
_SUBJECTS: dict[str, tuple[tuple[float, float], Role | None]] = {
    "first-light": ((0.45, -0.1), Role.GEOLOGIST),
    "two-camps": ((0.1, 0), None),
    "long-way-down": ((3.4, 0.8), Role.CLIMBER),
    "bad-air": ((7, 2), Role.BODYGUARD),
    "drowned-gallery": ((2.1, 0), Role.DIVER),
    "falling-roof": ((4, 1), Role.ENGINEER),
    "nest": ((4.5, 1), Role.SCOUT),
    "broken-ground": ((4, 0.4), Role.LEADER),
    "left-behind": ((4.4, 0), Role.MEDIC),
    "deep-dark": ((0, 0), None),
    "old-depot": ((2.3, -0.2), Role.SCOUT),
    "low-road": ((1.6, -0.2), Role.LEADER),
    "quick-shadows": ((3.4, 1.3), Role.SCOUT),
    "short-fuse": ((-0.6, 0.3), Role.ENGINEER),
    "heart": ((0, 3.4), None),
}


def _close_up(view: View, middle: tuple[float, float]) -> Surface:
    first, *others = (FRect(x, y, 1, 1) for x, y in view.cave)
    cave = first.unionall(others).inflate(1, 1)
    whole = cave_picture(view, (round(_TILE * cave.width), round(_TILE * cave.height)))
    centre = _TILE * (middle[0] + 0.5 - cave.x), _TILE * (middle[1] + 0.5 - cave.y)
    return whole.subsurface(Rect((0, 0), _SIZE).move_to(center=centre).clamp(whole.get_rect()))


def _add_star(cover: Surface, role: Role) -> None:
    """In the corner, cut at the knees, over a shadow that parts the figure from the cave."""
    figure = figure_art.caver_frame(role, figure_art.Pose.IDLE, 0, _STAR_HEIGHT, mirrored=True)
    feet = cover.width - 0.45 * _STAR_HEIGHT, cover.height + 0.08 * _STAR_HEIGHT
    at = feet[0] - figure.width * (1 - FEET[0]), feet[1] - figure.height * FEET[1]
    shadow = Surface(cover.size, pygame.SRCALPHA)
    shadow.blit(figure, at)
    shadow.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    shadow = pygame.transform.gaussian_blur(shadow, 40)
    cover.fblits([(shadow, (0, 0)), (shadow, (0, 0)), (figure, at)])


def bake(assets: Path) -> None:
    folder = emptied(assets.parent / "levels" / "covers")
    for path in campaign_paths():
        middle, star = _SUBJECTS[path.stem]
        cover = _close_up(final_state(read_level(path, GAMES).record(), GAMES).view, middle)
        if star:
            _add_star(cover, star)
        image = Image.frombytes("RGB", cover.size, pygame.image.tobytes(cover, "RGB"))
        image.save(folder / f"{path.stem}.webp", quality=82, method=6)
