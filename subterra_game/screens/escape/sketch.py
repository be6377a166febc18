"""A level as a surveyor's sketch, in ink on paper. A list can afford one a frame, and not a lit cave."""

import pygame
from pygame import Rect, Surface, Vector2

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.files.escape.expedition import Expedition
from subterra_game.rules.grid import OFFSET, Cell, Side
from subterra_game.screens.escape.animation.cave.badges import badge_of

_PAPER: theme.Colour = (205, 182, 138)
_FLOOR: theme.Colour = (240, 226, 190)
_FEWEST_CELLS = 4
_SMALLEST_WITH_ICONS = 14


def sketch_of(design: Expedition, size: tuple[int, int]) -> Surface:
    picture = Surface(size, 0, 32)
    picture.fill(_PAPER)
    bounds = Rect(0, 0, 1, 1).unionall([Rect(cell, (1, 1)) for cell, _ in design.cave])
    step = min(side / max(cells + 1, _FEWEST_CELLS) for side, cells in zip(size, bounds.size, strict=True))
    origin = Vector2(size) / 2 - (Vector2(bounds.topleft) + Vector2(bounds.size) / 2) * step

    def middle(cell: Cell) -> Vector2:
        return origin + (Vector2(cell) + Vector2(0.5)) * step

    # All the ink goes first, so that the floor opens the walls between tiles.
    for colour, wall in ((theme.inked(theme.TEXT), max(1.5, 0.05 * step)), (_FLOOR, 0.0)):
        for cell, tile in design.cave:
            for side in map(Side, tile.open):
                mouth = middle(cell) + Vector2(OFFSET[side]) * (step / 2 + 1)
                pygame.draw.line(picture, colour, middle(cell), mouth, round(0.26 * step + 2 * wall))
            pygame.draw.aacircle(picture, colour, middle(cell), 0.34 * step + wall)
    if step >= _SMALLEST_WITH_ICONS:
        badges = {cell: badge_of(tile.kind) for cell, tile in design.cave}
        badges |= dict.fromkeys(design.nightmares, (Icon.NIGHTMARE, theme.HEALTH))
        for cell, badge in badges.items():
            if badge:
                icon = icon_surface(badge[0], round(0.5 * step), theme.inked(badge[1]))
                picture.blit(icon, icon.get_rect(center=middle(cell)))
    return picture
