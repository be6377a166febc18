"""Keeps the process no larger than the pictures that it is using."""

import ctypes
import gc
import sys
from contextlib import suppress

# The options of glibc's mallopt.
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MEGABYTE = 2**20


def keep_the_heap_small() -> None:
    """By default glibc gives each thread a heap, and keeps the room of freed pictures in each."""
    _ask_glibc("mallopt", _ARENA_MAX, 1)
    _ask_glibc("mallopt", _MMAP_THRESHOLD, _MEGABYTE)
    _ask_glibc("mallopt", _TRIM_THRESHOLD, 8 * _MEGABYTE)


def release_memory() -> None:
    """Frees the scenes that have closed, which hold cycles and so would linger with their pictures."""
    gc.collect()
    trim_the_heap()


def trim_the_heap() -> None:
    """Hands back the gaps that small pictures have left, some 20 MB in a long game. It takes about 5 ms."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # Another C library.
            getattr(ctypes.CDLL(None), function)(*arguments)
