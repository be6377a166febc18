"""The SDL that pygame has loaded, for the few calls that pygame lacks or makes with the GIL held."""

import ctypes
import sys
from functools import cache

import pygame.base


@cache
def sdl() -> ctypes.CDLL:
    # Windows finds a loaded library by its name. The others also look in those that a library links to.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
