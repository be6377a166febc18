"""The desktop window, drawn at its real resolution."""

import os

import pygame

from subterra_game.engine.input.intents import Pixel
from subterra_game.resources import asset

SMALLEST_SIZE = 1024, 600
_USELESS_DRIVERS = ("offscreen", "dummy", "evdev")
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


class Window:
    def __init__(self, size: Pixel | None) -> None:
        # Without this, a scaled Windows desktop blurs the window and crops fullscreen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no display, SDL falls back on a driver that shows nothing.
            if driver in _USELESS_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no video driver that can show a window")
            self._window = pygame.Window(
                "Subterra", size or _fitting_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        self._window.minimum_size = SMALLEST_SIZE
        self._window.set_icon(pygame.image.load(asset("pictures", "icon.png")))
        self._fullscreen = False
        self.minimised = False
        self._window.get_surface()  # Surfaces are converted to its format from here on.

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, wanted: bool) -> None:
        if wanted and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not wanted:
            self._window.set_windowed()
        self._fullscreen = wanted

    def grab_keyboard(self, wanted: bool) -> None:
        """Keeps the desktop's shortcuts from the desktop, as far as the system allows."""
        self._window.grab_keyboard = wanted

    def hold_the_screen(self) -> None:
        """Takes the whole screen back, if the desktop has minimised the window or made it small."""
        if self.minimised:
            self._window.restore()
        # A notch or a bar may keep a full screen a little short of the desktop's size.
        width, height = self._window.size
        if all(width * height < 0.9 * across * down for across, down in pygame.display.get_desktop_sizes()):
            self._window.set_windowed()
            self._window.set_fullscreen(desktop=True)
        self._window.focus()

    def resize(self, size: Pixel) -> None:
        self._window.size = size

    def events(self, wait: float = 0) -> list[pygame.Event]:
        """What has happened, waiting up to so many seconds for the first of it."""
        events = [pygame.event.wait(max(1, round(wait * 1000)))] if wait > 0 else []
        events += pygame.event.get()
        for event in events:
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
                self.minimised = event.type == pygame.WINDOWMINIMIZED
            elif event.type in _POINTER_EVENTS:
                # On a high-density screen the mouse is measured in points, not in pixels.
                density = self.surface.width / self._window.size[0]
                event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        return events

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _fitting_size() -> Pixel:
    """16:9, as large as sits well on the desktop."""
    desktop = pygame.display.get_desktop_sizes()[0]
    width = min(desktop[0] * 0.9, desktop[1] * 0.86 * 16 / 9)
    return max(SMALLEST_SIZE[0], round(width)), max(SMALLEST_SIZE[1], round(width * 9 / 16))
