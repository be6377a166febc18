"""Words and icons that stay legible over a board, as pictures that can move and fade."""

import pygame
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.cache import Pool, SurfaceCache, cached
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.graphics.shapes import rounded
from subterra_game.engine.text import words
from subterra_game.engine.text.fonts import Face, line_width, render_line, surface_baseline
from subterra_game.engine.theme import Colour

BADGE_INK: Colour = (13, 15, 23)

_AROUND = [(x, y) for x in (0, 1, 2) for y in (0, 1, 2)]
_pictures = SurfaceCache(Pool.TEXT)


def lettering(text: str, size: int, colour: Colour, face: Face = Face.BOLD, widest: int = 10**5) -> Surface:
    """One outlined line, set smaller if it would be wider than `widest`."""
    right_to_left = words.right_to_left()

    def paint() -> Surface:
        fitted = min(size, max(6, size * widest // max(1, line_width(text, size, face, right_to_left))))
        line = render_line(text, fitted, face, right_to_left, colour)
        top = surface_baseline(fitted) - round(1.02 * fitted)
        return outlined(line.subsurface(0, top, line.width, round(1.45 * fitted)), max(1, fitted // 14))

    return _pictures.get((text, size, colour, face, widest, right_to_left), paint)


def outlined(picture: Surface, width: int) -> Surface:
    outline = Surface((picture.width + 2 * width, picture.height + 2 * width), pygame.SRCALPHA)
    outline.fblits([(picture, (x * width, y * width)) for x, y in _AROUND])
    outline = pygame.transform.solid_overlay(outline, theme.VOID, keep_alpha=True)
    outline.blit(picture, (width, width))
    return outline


@cached(Pool.TEXT)
def disc(icon: Icon, colour: Colour, size: int, filled: bool) -> Surface:
    """A round badge. One that is filled tells of something in force."""
    fill, ink = (colour, BADGE_INK) if filled else (BADGE_INK, colour)
    picture = rounded((size, size), size // 2, fill, ink, max(1, size // 18)).copy()
    glyph = icon_surface(icon, size - 2 * round(size * 0.16), ink)
    picture.blit(glyph, glyph.get_rect(center=(size / 2, size / 2)))
    return picture


def in_a_row(pictures: list[Surface], gap: int) -> Surface:
    """Side by side, in the order of reading."""
    width = sum(picture.width + gap for picture in pictures) - gap
    row = Surface((width, max(picture.height for picture in pictures)), pygame.SRCALPHA)
    left = 0
    for picture in reversed(pictures) if words.right_to_left() else pictures:
        row.blit(picture, (left, (row.height - picture.height) // 2))
        left += picture.width + gap
    return row


def put(surface: Surface, picture: Surface, centre: tuple[float, float], opacity: float = 1.0) -> None:
    """Blits around a point. The picture may be a shared one: it is left as it was."""
    corner = round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2)
    if opacity >= 1:
        surface.blit(picture, corner)
    elif opacity > 0:
        before = picture.get_alpha()
        picture.set_alpha(round(255 * opacity))
        surface.blit(picture, corner)
        picture.set_alpha(before if picture.get_masks()[3] else None)
