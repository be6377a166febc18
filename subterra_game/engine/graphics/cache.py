"""A cache of surfaces that is bounded by their memory, not by their number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakSet

import pygame

_every_cache: "WeakSet[SurfaceCache]" = WeakSet()


class SurfaceCache:
    """Keeps the most recently used surfaces that fit in `megabytes`."""

    def __init__(self, megabytes: float) -> None:
        self._limit = megabytes * 2**20
        self._held = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        _every_cache.add(self)

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._held += _bytes(surface)
        while self._held > self._limit and len(self._surfaces) > 1:
            self._held -= _bytes(self._surfaces.popitem(last=False)[1])
        return surface

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def clear(self) -> None:
        self._surfaces.clear()
        self._held = 0


def clear_every_cache() -> None:
    for cache in list(_every_cache):
        cache.clear()


def _bytes(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height() * surface.get_bytesize()
