"""A costly picture of a board that fills the window, kept from frame to frame while it does not change."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

_LEAST_COVERED = 0.78  # Of the window. Below this it is cheaper to paint it all and keep that.
_MOST_ENLARGED = 1.25


class Sight(NamedTuple):
    """Where the board's origin is in the window, and how many pixels a cell takes."""

    origin: tuple[int, int]
    tile_size: int
    zooming: bool = False


class _Kept(NamedTuple):
    shows: object
    sight: Sight
    picture: Surface


class KeptPicture:
    def __init__(self) -> None:
        self._kept: _Kept | None = None
        self._last: tuple[object, Sight] | None = None

    def draw(self, surface: Surface, shows: object, sight: Sight, paint: Callable[[], bool]) -> None:
        """`paint` draws within the surface's clip, and says whether another go would look no better.

        While `shows` stays equal and only the sight changes, just the strips that come into view are painted.
        """
        kept, last, self._last = self._kept, self._last, (shows, sight)
        if kept and kept.picture.size != surface.size:
            kept = self._kept = None
        if kept and kept.shows == shows and (place := _place(kept, sight, moved=last != self._last)):
            _lay(surface, kept.picture, place, paint)
            return
        finished = paint() or sight.zooming
        if finished and last and last[0] == shows and surface.get_clip() == surface.get_rect():
            picture = kept.picture if kept else Surface(surface.size, 0, surface)
            picture.blit(surface)
            self._kept = _Kept(shows, sight, picture)


def _place(kept: _Kept, sight: Sight, *, moved: bool) -> Rect | None:
    """Where the kept picture lies now, if it will do. Only during a zoom may it be rough."""
    before, window = kept.sight, kept.picture.get_rect()
    if sight == before:
        return window
    if not (sight.zooming or (moved and not before.zooming and before.tile_size == sight.tile_size)):
        return None
    ratio = sight.tile_size / before.tile_size
    left, top = (round(now - then * ratio) for now, then in zip(sight.origin, before.origin, strict=True))
    place = Rect(left, top, round(window.width * ratio), round(window.height * ratio))
    seen = place.clip(window)
    covered = seen.width * seen.height / (window.width * window.height)
    return place if covered >= _LEAST_COVERED and ratio <= _MOST_ENLARGED else None


def _lay(surface: Surface, picture: Surface, place: Rect, paint: Callable[[], bool]) -> None:
    clip, ratio = surface.get_clip(), picture.width / place.width
    seen = place.clip(clip)
    if place.size == picture.size:
        surface.blit(picture, place)
    elif source := Rect([round(it * ratio) for it in seen.move(-place.x, -place.y)]).clip(picture.get_rect()):
        pygame.transform.scale(picture.subsurface(source), seen.size, surface.subsurface(seen))
    strips = (
        Rect(0, 0, place.left, surface.height),
        Rect(place.right, 0, surface.width - place.right, surface.height),
        Rect(place.left, 0, place.width, place.top),
        Rect(place.left, place.bottom, place.width, surface.height - place.bottom),
    )
    for strip in strips:
        if min(strip.size) > 0 and strip.colliderect(clip):
            surface.set_clip(strip.clip(clip))
            paint()
    surface.set_clip(clip)
