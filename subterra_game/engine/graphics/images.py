"""Reading and encoding image files, where a frame should not wait for them."""

import struct
import zlib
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


def encode_png(picture: Surface) -> bytes:
    """For another thread. `pygame.image.save` keeps the interpreter's lock, and would stop the frames."""
    pixels, stride = pygame.image.tobytes(picture, "RGB"), 3 * picture.width
    rows = b"".join(b"\0" + pixels[start : start + stride] for start in range(0, len(pixels), stride))
    header = struct.pack(">IIBBBBB", *picture.size, 8, 2, 0, 0, 0)  # Eight bits each of red, green and blue.
    chunks = (b"IHDR", header), (b"IDAT", zlib.compress(rows)), (b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks
    )


@cache
def _reader() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "images")


def _read(path: Path) -> Surface:
    image = pygame.image.load(path)
    return image.convert(Surface((1, 1), image.get_flags() & pygame.SRCALPHA, 32))
