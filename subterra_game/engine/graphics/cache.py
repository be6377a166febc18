"""The owner of the picture caches, and their one budget.

The budget is split into pools, and a picture only ever pushes out others of its own pool. So a zoom, which
makes many large pictures, cannot push out the text and icons that every frame needs.
"""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

from cachetools import LRUCache
from pygame import Surface

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Pool(Enum):
    TEXT = auto()  # Lines of text, icons and badges.
    PANELS = auto()
    PORTRAITS = auto()
    LIGHTS = auto()  # Glows and particles.
    FIGURES = auto()  # Frames of animation, at the size on screen.
    CARDS = auto()  # A hand of cards, lettered and tilted.
    ILLUSTRATIONS = auto()  # Any other baked picture, at the size on screen.
    BOARD = auto()  # A board's cells, at the size on screen.
    LAMPLIT = auto()  # The cells that a lamp shines on, at the size for a lamp that moves.
    MEDIUM_TILES = auto()
    SMALL_TILES = auto()
    SHEETS = auto()  # Decoded files that every step of a zoom scales anew.
    ORIGINALS = auto()  # Other pictures at full size, kept to scale from.


#: In megabytes. No screen uses every pool.
BUDGET = {
    Pool.TEXT: 7,
    Pool.PANELS: 12,
    Pool.PORTRAITS: 5,
    Pool.LIGHTS: 10,
    Pool.FIGURES: 10,
    Pool.CARDS: 24,
    Pool.ILLUSTRATIONS: 12,
    Pool.BOARD: 32,
    Pool.LAMPLIT: 5,
    Pool.MEDIUM_TILES: 20,
    Pool.SMALL_TILES: 5,
    Pool.SHEETS: 26,
    Pool.ORIGINALS: 12,
}


def _bounded(limit: int) -> LRUCache[tuple[object, Hashable], Surface]:
    # A picture that is larger than its pool has the pool to itself, or it would be made in every frame.
    return LRUCache(
        limit, lambda picture: min(limit, picture.width * picture.height * picture.get_bytesize())
    )


_pools = {pool: _bounded(megabytes * 2**20) for pool, megabytes in BUDGET.items()}
_clearers: list[Callable[[], None]] = [pictures.clear for pictures in _pools.values()]


class SurfaceCache:
    """One module's pictures in a pool. Its keys cannot clash with another module's."""

    def __init__(self, pool: Pool) -> None:
        self._pictures = _pools[pool]

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        try:
            return self._pictures[self, key]
        except KeyError:
            pass
        picture = self._pictures[self, key] = make()
        return picture

    def __contains__(self, key: Hashable) -> bool:
        return (self, key) in self._pictures

    def clear(self) -> None:
        for key in [key for key in self._pictures if key[0] is self]:
            del self._pictures[key]


def cached(pool: Pool) -> Callable[[Callable[Arguments, Surface]], Callable[Arguments, Surface]]:
    """Keeps a function's pictures in a pool, by its arguments."""

    def decorate(paint: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        cache = SurfaceCache(pool)

        @wraps(paint)
        def look_up(*arguments: Arguments.args, **named: Arguments.kwargs) -> Surface:
            return cache.get((*arguments, *named.items()), lambda: paint(*arguments, **named))

        return look_up

    return decorate


def keep_latest(count: int) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """For pictures that grow with the window, and for groups of pictures: they are bounded by number."""

    def decorate(paint: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        keeping = lru_cache(count)(paint)
        clear_with_caches(keeping.cache_clear)
        return cast(Callable[Arguments, Result], keeping)

    return decorate


def clear_with_caches(clear: Callable[[], None]) -> None:
    """For a module that has to choose for itself which pictures to drop."""
    _clearers.append(clear)


def clear_every_cache() -> None:
    for clear in _clearers:
        clear()
