"""A costly picture of a board that fills the window, kept from frame to frame while it does not change."""

import math
from collections.abc import Callable, Hashable, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

_BANDS = 2  # A frame of a zoom paints one of them anew. More are slower: each has its own bare strips.
_MOST_BARE = 0.22  # Of a band. Beyond this it is cheaper to paint it all and keep that.
_MOST_GROWTH = 0.22
_MOST_WEAR = 2.5  # Up to which a band may wait for its turn.
_MARGIN = 8  # Pixels, for rounding.
_RIM = 48  # Pixels that a pan keeps ready beyond each edge of the window.

#: Draws within a surface's clip, with the window's corner so many pixels in from its own.
#: It says whether another go would look no better.
Paint = Callable[[Surface, int], bool]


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


@dataclass
class _Kept:
    shows: object
    #: It is larger than the window by the rim on every side.
    canvas: Surface
    bands: list[_Band]
    #: How much of the canvas is finished, in the window's pixels.
    ready: Rect


class KeptPicture:
    def __init__(self) -> None:
        self._kept: _Kept | None = None
        self._last: tuple[object, Set[Detail], Sight] | None = None

    def draw(
        self, surface: Surface, shows: object, sight: Sight, paint: Paint, details: Set[Detail] = frozenset()
    ) -> None:
        """While `shows` stays equal, only what comes into view and the changed details are painted."""
        kept, last, self._last = self._kept, self._last, (shows, details, sight)
        window = surface.get_rect()
        if surface.get_clip() != window:
            paint(surface, 0)
            return
        if kept and kept.canvas.size != window.inflate(2 * _RIM, 2 * _RIM).size:
            kept = self._kept = None
        if kept and last and kept.shows == shows:
            if sight.zooming and all(_wear(band, sight) < _MOST_WEAR for band in kept.bands):
                _glide(surface, kept, details, sight, paint)
                return
            if all(_slides(band, sight) for band in kept.bands):
                shown = kept.bands[0].details
                if _slide(surface, kept, details, sight, paint) and last[1] == details != shown:
                    self._keep(surface, shows, details, sight)
                return
        if (paint(surface, 0) or sight.zooming) and last and last[0] == shows:
            self._keep(surface, shows, details, sight)

    def is_due(self, sight: Sight) -> bool:
        """Whether a zoom is about to paint a band anew, which leaves the frame no time for more."""
        bands = self._kept.bands if self._kept and sight.zooming else []
        return any(_wear(band, sight) >= 1 for band in bands)

    def _keep(self, surface: Surface, shows: object, details: Set[Detail], sight: Sight) -> None:
        window = surface.get_rect()
        size = window.inflate(2 * _RIM, 2 * _RIM).size
        canvas = self._kept.canvas if self._kept else Surface(size, 0, surface)
        canvas.blit(surface, (_RIM, _RIM))
        edges = [surface.height * index // _BANDS for index in range(_BANDS + 1)]
        areas = [Rect(0, top, surface.width, bottom - top) for top, bottom in pairwise(edges)]
        self._kept = _Kept(shows, canvas, [_Band(area, details, sight) for area in areas], window)


def _slides(band: _Band, sight: Sight) -> bool:
    """Whether it will do outside a zoom, where it may not be rough."""
    return not (band.sight.zooming or sight.zooming) and band.sight.tile_size == sight.tile_size


def _slide(surface: Surface, kept: _Kept, details: Set[Detail], sight: Sight, paint: Paint) -> bool:
    """A pan paints nothing until it runs out of rim. Returns whether the window is finished."""
    canvas, window, (_, shown, before) = kept.canvas, surface.get_rect(), kept.bands[0]
    east, south = sight.origin[0] - before.origin[0], sight.origin[1] - before.origin[1]
    ready = kept.ready.move(east, south)
    if ready.contains(window):
        surface.blit(canvas, (east - _RIM, south - _RIM))
        return _paint_each(surface, _areas(details ^ shown, sight, window), paint)
    whole = window.inflate(2 * _RIM, 2 * _RIM)
    ready = ready.clip(whole) or Rect()
    canvas.scroll(east, south)
    finished = _paint_each(canvas, _areas(details ^ shown, sight, ready), paint, _RIM)
    ready_around = _paint_each(canvas, _around(ready, whole), paint, _RIM)
    kept.ready = Rect() if not finished else whole if ready_around else ready
    kept.bands = [_Band(band.area, details, sight) for band in kept.bands]
    surface.blit(canvas, (-_RIM, -_RIM))
    return False


def _glide(surface: Surface, kept: _Kept, details: Set[Detail], sight: Sight, paint: Paint) -> None:
    """Painting it all would hold up a frame of a zoom, so the bands take turns."""
    worst = max(kept.bands, key=lambda band: _wear(band, sight))
    picture = kept.canvas.subsurface((_RIM, _RIM), surface.size)
    for index, band in enumerate(kept.bands):
        if band is worst and _wear(band, sight) >= 1:
            _paint_each(surface, [band.area], paint)
            picture.blit(surface, band.area, band.area)
            kept.bands[index] = _Band(band.area, details, sight)
        else:
            seen = _stretch(surface, picture, band, sight)
            _paint_each(
                surface, _around(seen, band.area) + _areas(details ^ band.details, sight, seen), paint
            )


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


def _stretch(surface: Surface, picture: Surface, band: _Band, sight: Sight) -> Rect:
    """Lays what was kept of a band where it now belongs, and returns what that covers."""
    area, place = band.area, _place(band, sight)
    seen, ratio = place.clip(area), area.width / place.width
    source = Rect([round(it * ratio) for it in seen.move(-place.x, -place.y)]).move(area.topleft).clip(area)
    if source:
        pygame.transform.scale(picture.subsurface(source), seen.size, surface.subsurface(seen))
    return seen


def _paint_each(surface: Surface, areas: list[Rect], paint: Paint, rim: int = 0) -> bool:
    finished = True
    for area in filter(None, areas):
        surface.set_clip(area.move(rim, rim))
        finished &= paint(surface, rim)
    surface.set_clip(None)
    return finished


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    return [
        Rect(outer.left, outer.top, inner.left - outer.left, outer.height),
        Rect(inner.right, outer.top, outer.right - inner.right, outer.height),
        Rect(inner.left, outer.top, inner.width, inner.top - outer.top),
        Rect(inner.left, inner.bottom, inner.width, outer.bottom - inner.bottom),
    ]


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
