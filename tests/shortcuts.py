"""The game spares memory and waits for the disk. The tests' own process does neither, and so runs faster.

The soak and the benchmarks watch memory, and the kills the disk. They run the game as it is.
"""

from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path
from threading import Lock
from unittest.mock import patch

import pygame
from cachetools import LRUCache, cached

from subterra_game.engine import memory
from subterra_game.engine.text import fonts, styles
from subterra_game.resources import asset


def _decoding_once(load):
    decoded = cached(LRUCache(120_000_000, lambda it: it.width * it.height), lock=Lock())(load)

    def load_once(file, *hint):
        shipped = isinstance(file, Path) and file.is_relative_to(asset())
        return decoded(file).copy() if shipped else load(file, *hint)

    return load_once


def _nothing(*_):
    pass


@contextmanager
def shortcuts():
    # Freed pictures stay in the heap, where the next ones find their pages ready.
    memory._ask_glibc("mallopt", memory._MMAP_THRESHOLD, 32 * memory._MEGABYTE)
    memory._ask_glibc("mallopt", memory._TRIM_THRESHOLD, 128 * memory._MEGABYTE)
    replaced = {
        "pygame.image.load": _decoding_once(pygame.image.load),
        "os.fsync": _nothing,
        "subterra_game.engine.memory._ask_glibc": _nothing,
        "subterra_game.engine.stack.release_memory": _nothing,
        "subterra_game.engine.stack.clear_every_cache": _nothing,
        "subterra_game.engine.text.fonts._font": lru_cache(600)(fonts._font.__wrapped__),
        "subterra_game.engine.text.styles.line_width": lru_cache(500_000)(styles.line_width),
    }
    with ExitStack() as stack:
        for name, stand_in in replaced.items():
            stack.enter_context(patch(name, stand_in))
        yield
