"""The baked illustrations, at any size. Each surface is shared, so copy it before changing it."""

import pygame
from pygame import Rect, Surface

from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.graphics.images import load_image, read_ahead
from subterra_game.resources import asset
from subterra_game.rules.grades import Medal

CARD_SHAPE = 5 / 7
"""A card's width over its height."""

_originals = SurfaceCache(Pool.ORIGINALS)
_scaled = SurfaceCache(Pool.ILLUSTRATIONS)


def medal_picture(medal: Medal, height: int) -> Surface:
    """A square picture of the medal on its ribbon. Failure has a cracked stone."""
    return fitted(f"medal-{medal}", height)


def logo_picture(height: int) -> Surface:
    """The game's name, four times as wide as it is high."""
    return fitted("logo", height)


def poster_picture(game: str, size: tuple[int, int]) -> Surface:
    """As much of a game's poster as fills that size. Its roof is the first to go."""

    def cut() -> Surface:
        poster = load_picture(f"poster-{game}.webp")
        part = Rect((0, 0), size).fit(poster.get_rect())
        part.top = round((poster.height - part.height) * 0.7)
        return pygame.transform.smoothscale(poster.subsurface(part), size)

    return _scaled.get((game, size), cut)


def unexplored_dark() -> Surface:
    """What lies round either board: an opaque square that wraps both ways."""
    return load_image(asset("tiles", "backdrop.webp"))


def load_picture(file_name: str) -> Surface:
    """A file of assets/pictures."""
    return load_image(asset("pictures", file_name))


def prepare(*names: str) -> None:
    """Starts to read pictures that will soon be shown."""
    for name in names:
        if name not in _originals:
            read_ahead(asset("pictures", f"{name}.webp"))


def _original(name: str) -> Surface:
    return _originals.get(name, lambda: load_picture(f"{name}.webp"))


def fitted(name: str, height: int) -> Surface:
    return _scaled.get((name, height), lambda: _at_height(_original(name), height))


def strip_frame(name: str, index: int, count: int, height: int) -> Surface:
    """One of the `count` frames that lie side by side in a file."""

    def cut() -> Surface:
        strip = _original(name)
        width = strip.width // count
        return _at_height(strip.subsurface(index * width, 0, width, strip.height), height)

    return _scaled.get((name, index, height), cut)


def _at_height(picture: Surface, height: int) -> Surface:
    width = round(height * picture.width / picture.height)
    return pygame.transform.smoothscale(picture, (max(width, 1), max(height, 1)))
