"""Reading and encoding image files, where a frame should not wait for them."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from io import BytesIO
from pathlib import Path

import pygame
from pygame import Surface

from subterra_game.engine.graphics.cache import clear_with_caches

_MOST_PIXELS_AHEAD = 4_000_000
_ahead: dict[Path, Future[Surface]] = {}


def forget_unused() -> None:
    """Drops what was read ahead and never asked for."""
    _ahead.clear()


clear_with_caches(forget_unused)


def load_image(path: Path) -> Surface:
    """In the channel order that blits fastest. It needs no window."""
    reading = _ahead.pop(path, None)
    return _read(path) if reading is None or reading.cancel() else reading.result()


def read_ahead(path: Path) -> None:
    """Starts on a file that `load_image` will soon be asked for. Decoding releases the interpreter's lock."""
    if path not in _ahead:
        _ahead[path] = _reader().submit(_read, path)
    pixels = 0
    for other, reading in reversed(list(_ahead.items())):
        if reading.done() and not reading.exception():
            pixels += reading.result().width * reading.result().height
        if pixels > _MOST_PIXELS_AHEAD:
            _ahead.pop(other, None)


def encode_png(picture: Surface) -> bytes:
    """Call it on another thread. pygame encodes with the interpreter's lock held, hence the process."""
    # Imported late, to keep them out of the start-up.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_png, pygame.image.tobytes(picture, "RGB"), picture.size).result()


def _png(pixels: bytes, size: tuple[int, int]) -> bytes:
    file = BytesIO()
    pygame.image.save(pygame.image.frombytes(pixels, size, "RGB"), file, "png")
    return file.getvalue()


@cache
def _reader() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "images")


def _read(path: Path) -> Surface:
    image = pygame.image.load(path)
    return image.convert(Surface((1, 1), image.get_flags() & pygame.SRCALPHA, 32))
