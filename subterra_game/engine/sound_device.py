"""Keeps a sound device open. It may come late, go away or hang, so a thread does all the waiting."""

import atexit
import ctypes
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import pygame

from subterra_game.engine.sdl import sdl

RETRY_SECONDS = 2.0
_CLOSING_SECONDS = 3.0
_DEVICE_IDS = range(1, 17)
_SIGNED_16_BITS = 0x8010
#: The latter is pygame without its mixer.
_FAULTS = pygame.error, NotImplementedError

_log = logging.getLogger(__name__)


class SoundDevice:
    def __init__(self, set_up: Callable[[], object], let_go: Callable[[], object]) -> None:
        """Both run on the device's thread, and never while it is `ready`."""
        self._set_up, self._let_go = set_up, let_go
        self._ready, self._lost, self._closing = threading.Event(), threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name="sounds", daemon=True)

    def start(self) -> None:
        self._thread.start()

    @property
    def ready(self) -> bool:
        return self._ready.is_set() and not self.closing

    @property
    def closing(self) -> bool:
        return self._closing.is_set()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """A fault of the mixer is silence, until the device has been opened again."""
        try:
            yield
        except _FAULTS as error:
            _log.info("Playing on without sound: %s", error)
            self._ready.clear()
            self._lost.set()

    def check(self) -> None:
        """SDL plays on into nothing when the device is unplugged or its server stops."""
        with self.in_use():
            if not any(sdl().SDL_GetAudioDeviceStatus(number) for number in _DEVICE_IDS):
                raise pygame.error("the sound device has gone")

    def close(self) -> None:
        self._closing.set()
        self._lost.set()
        self._thread.join(_CLOSING_SECONDS)
        if self._thread.is_alive():
            atexit.unregister(pygame.quit)  # It would wait for the same device.

    def _keep_open(self) -> None:
        while not self.closing:
            with suppress(*_FAULTS):
                try:
                    self._set_up()
                    self._ready.set()
                    self._lost.wait()
                finally:
                    self._let_go()
            self._lost.clear()
            self._closing.wait(RETRY_SECONDS)


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("freq", ctypes.c_int),
        ("format", ctypes.c_uint16),
        ("channels", ctypes.c_uint8),
        ("left_to_sdl", ctypes.c_void_p * 4),
    )


def a_device_answers(sample_rate: int) -> bool:
    """Asked first, since opening the mixer stops every thread until the system has answered."""
    if sdl().SDL_AudioInit(None) != 0:
        return False
    wanted = ctypes.byref(_AudioSpec(sample_rate, _SIGNED_16_BITS, 2))
    # With none listed, Windows waits 8 seconds and ALSA fills the terminal.
    opened = sdl().SDL_GetNumAudioDevices(0) != 0 and sdl().SDL_OpenAudioDevice(None, 0, wanted, None, 0)
    sdl().SDL_AudioQuit()
    return bool(opened)
