"""The baked illustrations, at any size. Each surface is shared, so copy it before changing it."""

import pygame
from pygame import Rect, Surface

from subterra_game.engine.graphics.cache import SurfaceCache
from subterra_game.engine.graphics.images import load_image, read_ahead
from subterra_game.resources import asset
from subterra_game.rules.escape.pieces import Hazard, Medal

CARD_SHAPE = 5 / 7
"""A card's width over its height."""
TUMBLE_FRAMES = 24

_FACES = 6
_originals = SurfaceCache(megabytes=10)
_scaled = SurfaceCache(megabytes=16)


def card_picture(hazard: Hazard | None, height: int) -> Surface:
    """A hazard card without words, or with None the back of one."""
    return _fitted(f"card-{hazard or 'back'}", height)


def caption_area(card: Rect) -> Rect:
    """The dark plate for the name of a card that is drawn at `card`."""
    return Rect(card.x + 0.08 * card.w, card.y + 0.775 * card.h, 0.84 * card.w, 0.18 * card.h)


def die_picture(face: int, size: int) -> Surface:
    """A die at rest, showing 1 to 6."""
    return _frame("die-faces", face - 1, _FACES, size)


def tumbling_die(turns: float, size: int) -> Surface:
    """A die in the air after so many turns. The picture is half as large again as the die's `size`."""
    return _frame("die-tumble", int(turns * TUMBLE_FRAMES) % TUMBLE_FRAMES, TUMBLE_FRAMES, size * 3 // 2)


def medal_picture(medal: Medal, height: int) -> Surface:
    """A square picture of the medal on its ribbon. Failure has a cracked stone."""
    return _fitted(f"medal-{medal}", height)


def logo_picture(height: int) -> Surface:
    """The game's name, four times as wide as it is high."""
    return _fitted("logo", height)


def prepare_card(hazard: Hazard) -> None:
    """Starts to read a card that will soon be turned."""
    _prepare("card-back", f"card-{hazard}")


def prepare_dice() -> None:
    _prepare("die-tumble", "die-faces")


def unexplored_dark() -> Surface:
    """What lies round either board: an opaque square that wraps both ways."""
    return load_image(asset("tiles", "backdrop.webp"))


def load_picture(file_name: str) -> Surface:
    """A file of assets/pictures."""
    return load_image(asset("pictures", file_name))


def _prepare(*names: str) -> None:
    for name in names:
        if name not in _originals:
            read_ahead(asset("pictures", f"{name}.webp"))


def _original(name: str) -> Surface:
    return _originals.get(name, lambda: load_picture(f"{name}.webp"))


def _fitted(name: str, height: int) -> Surface:
    return _scaled.get((name, height), lambda: _at_height(_original(name), height))


def _frame(name: str, index: int, count: int, height: int) -> Surface:
    def cut() -> Surface:
        strip = _original(name)
        width = strip.width // count
        return _at_height(strip.subsurface(index * width, 0, width, strip.height), height)

    return _scaled.get((name, index, height), cut)


def _at_height(picture: Surface, height: int) -> Surface:
    width = round(height * picture.width / picture.height)
    return pygame.transform.smoothscale(picture, (max(width, 1), max(height, 1)))
