"""Reading image files, ahead of time where a frame should not wait for them."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

_MOST_AHEAD = 12
_ahead: dict[Path, Future[Surface]] = {}


def load_image(path: Path) -> Surface:
    """In the channel order that blits fastest. It needs no window."""
    reading = _ahead.pop(path, None)
    return _read(path) if reading is None or reading.cancel() else reading.result()


def read_ahead(path: Path) -> None:
    """Starts on a file that `load_image` will soon be asked for. Decoding releases the interpreter's lock."""
    if path not in _ahead:
        _ahead[path] = _reader().submit(_read, path)
    for forgotten in list(_ahead)[:-_MOST_AHEAD]:
        _ahead.pop(forgotten, None)


@cache
def _reader() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "images")


def _read(path: Path) -> Surface:
    image = pygame.image.load(path)
    return image.convert(Surface((1, 1), image.get_flags() & pygame.SRCALPHA, 32))
