"""A costly picture of a board that fills the window, kept from frame to frame while it does not change."""

import math
from collections.abc import Callable, Hashable, Set
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

_MOST_BARE = 0.22  # Of a band. Beyond this it is cheaper to paint it all and keep that.
_MOST_GROWTH = 0.22
_MOST_WEAR = 2.5  # Up to which a band may wait for its turn.
_MARGIN = 8  # Pixels, for rounding.


class Sight(NamedTuple):
    """Where the board's origin is in the window, and how many pixels a cell takes."""

    origin: tuple[int, int]
    tile_size: int
    zooming: bool = False


class Detail(NamedTuple):
    """Something that changes while the rest of the picture stays. Its edges are in cells from the origin."""

    shows: Hashable
    edges: tuple[float, float, float, float]


class _Band(NamedTuple):
    """A part of the window, and what was in it when it was kept."""

    area: Rect
    details: Set[Detail]
    sight: Sight


class _Kept(NamedTuple):
    shows: object
    picture: Surface
    bands: list[_Band]


class KeptPicture:
    def __init__(self) -> None:
        self._kept: _Kept | None = None
        self._last: tuple[object, Set[Detail], Sight] | None = None

    def draw(
        self,
        surface: Surface,
        shows: object,
        sight: Sight,
        paint: Callable[[], bool],
        details: Set[Detail] = frozenset(),
    ) -> None:
        """`paint` draws within the surface's clip, and says whether another go would look no better.

        While `shows` stays equal, just the strips that come into view and the changed details are painted.
        """
        kept, last, self._last = self._kept, self._last, (shows, details, sight)
        window = surface.get_rect()
        if surface.get_clip() != window:
            paint()
            return
        if kept and kept.picture.size != surface.size:
            kept = self._kept = None
        if kept and last and kept.shows == shows:
            if sight.zooming and all(_wear(band, sight) < _MOST_WEAR for band in kept.bands):
                _glide(surface, kept, details, sight, paint)
                return
            band = kept.bands[0]._replace(area=window)
            if _slides(band, sight, moved=last[2] != sight) and _is_whole(kept):
                finished = _lay(surface, kept.picture, band, details, sight, paint)
                if finished and last[1] == details != band.details:
                    self._keep(surface, shows, details, sight)
                return
        if (paint() or sight.zooming) and last and last[0] == shows:
            self._keep(surface, shows, details, sight)

    def is_due(self, sight: Sight) -> bool:
        """Whether a zoom is about to paint a band anew, which leaves the frame no time for more."""
        bands = self._kept.bands if self._kept and sight.zooming else []
        return any(_wear(band, sight) >= 1 for band in bands)

    def _keep(self, surface: Surface, shows: object, details: Set[Detail], sight: Sight) -> None:
        picture = self._kept.picture if self._kept else Surface(surface.size, 0, surface)
        picture.blit(surface)
        upper = Rect(0, 0, surface.width, surface.height // 2)
        lower = Rect(0, upper.bottom, surface.width, surface.height - upper.bottom)
        self._kept = _Kept(shows, picture, [_Band(area, details, sight) for area in (upper, lower)])


def _is_whole(kept: _Kept) -> bool:
    return len({band.sight for band in kept.bands}) == 1


def _slides(band: _Band, sight: Sight, *, moved: bool) -> bool:
    """Whether it will do outside a zoom, where it may not be rough."""
    before = band.sight
    sharp = not (before.zooming or sight.zooming) and before.tile_size == sight.tile_size
    return sharp and (sight == before or (moved and _wear(band, sight) < 1))


def _glide(
    surface: Surface, kept: _Kept, details: Set[Detail], sight: Sight, paint: Callable[[], bool]
) -> None:
    """Painting it all would hold up a frame of a zoom, so the bands take turns."""
    worst = max(kept.bands, key=lambda band: _wear(band, sight))
    for index, band in enumerate(kept.bands):
        if band is worst and _wear(band, sight) >= 1:
            surface.set_clip(band.area)
            paint()
            kept.picture.blit(surface, band.area, band.area)
            kept.bands[index] = _Band(band.area, details, sight)
        else:
            _lay(surface, kept.picture, band, details, sight, paint)
    surface.set_clip(None)


def _place(band: _Band, sight: Sight) -> Rect:
    """Where what was in the band lies now."""
    before, ratio = band.sight, sight.tile_size / band.sight.tile_size
    left, top = (
        round(now + (corner - then) * ratio)
        for now, then, corner in zip(sight.origin, before.origin, band.area.topleft, strict=True)
    )
    return Rect(left, top, round(band.area.width * ratio), round(band.area.height * ratio))


def _wear(band: _Band, sight: Sight) -> float:
    """From 0 for a band that was just kept, to 1 for one that is better painted anew."""
    seen = _place(band, sight).clip(band.area)
    bare = 1 - math.prod(seen.size) / math.prod(band.area.size)
    return max(bare / _MOST_BARE, (sight.tile_size / band.sight.tile_size - 1) / _MOST_GROWTH)


def _lay(
    surface: Surface,
    picture: Surface,
    band: _Band,
    details: Set[Detail],
    sight: Sight,
    paint: Callable[[], bool],
) -> bool:
    """Lays what was kept of a band where it now belongs, and paints the rest."""
    area, place = band.area, _place(band, sight)
    seen, ratio = place.clip(area), area.width / place.width
    source = Rect([round(it * ratio) for it in seen.move(-place.x, -place.y)]).move(area.topleft).clip(area)
    if place.size == area.size:
        surface.blit(picture, seen, source)
    elif source:
        pygame.transform.scale(picture.subsurface(source), seen.size, surface.subsurface(seen))
    strips = (
        Rect(0, area.top, seen.left, area.height),
        Rect(seen.right, area.top, area.right - seen.right, area.height),
        Rect(seen.left, area.top, seen.width, seen.top - area.top),
        Rect(seen.left, seen.bottom, seen.width, area.bottom - seen.bottom),
    )
    finished = True
    for part in filter(None, (*strips, *_areas(details ^ band.details, sight, seen))):
        surface.set_clip(part)
        finished &= paint()
    surface.set_clip(None)
    return finished


def _areas(details: Set[Detail], sight: Sight, window: Rect) -> list[Rect]:
    """Rectangles that cover the details and do not overlap."""
    areas: list[Rect] = []
    for edges in sorted(detail.edges for detail in details):
        west, north, east, south = (edge * sight.tile_size for edge in edges)
        area = Rect(west, north, east - west, south - north).move(sight.origin).inflate(_MARGIN, _MARGIN)
        if area := area.clip(window):
            while (index := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(index))
            areas.append(area)
    return areas
