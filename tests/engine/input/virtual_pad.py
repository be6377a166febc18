"""SDL's virtual pads, which reach the game by the same way as real ones."""

import ctypes
from functools import cache
from pathlib import Path

import pygame
import pytest

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15


@cache
def bundled_sdl():
    """The copy of SDL that pygame has loaded."""
    package = Path(pygame.__file__).parent
    patterns = "../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll"
    if not (files := [file for pattern in patterns for file in package.glob(pattern)]):
        pytest.skip("needs the SDL that comes in pygame-ce's wheel")
    sdl = ctypes.CDLL(str(files[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    """Each change is followed by a frame of the game that `Driver` runs."""

    def __init__(self, game):
        self._game, self._handle = game, None
        self.plug_in()

    def plug_in(self):
        index = bundled_sdl().SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._handle = ctypes.c_void_p(bundled_sdl().SDL_JoystickOpen(index))
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            bundled_sdl().SDL_JoystickSetVirtualAxis(self._handle, trigger, ctypes.c_int16(-32768))
        self._frame()

    def unplug(self):
        if self._handle is None:
            return
        sdl, instance = bundled_sdl(), bundled_sdl().SDL_JoystickInstanceID(self._handle)
        index = next(
            at for at in range(sdl.SDL_NumJoysticks()) if sdl.SDL_JoystickGetDeviceInstanceID(at) == instance
        )
        sdl.SDL_JoystickClose(self._handle)
        sdl.SDL_JoystickDetachVirtual(index)
        self._handle = None
        self._frame()

    def press(self, *names):
        """Buttons by SDL's names: A, B, DPAD_UP, RIGHTSHOULDER."""
        for name in names:
            self.hold(name)
            self.hold(name, down=False)

    def hold(self, name, down=True):
        bundled_sdl().SDL_JoystickSetVirtualButton(
            self._handle, getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down
        )
        self._frame()

    def tilt(self, name, share):
        axis = getattr(pygame, f"CONTROLLER_AXIS_{name}")
        bundled_sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(round(share * 32767)))
        self._frame()

    def _frame(self):
        self._game.frame(0.0, self._game.app.window.events())
