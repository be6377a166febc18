"""The desktop window, drawn at its real resolution."""

import os

import pygame

from subterra_game.engine.input.intents import Pixel
from subterra_game.resources import asset

SMALLEST_SIZE = 1024, 600
_USELESS_DRIVERS = ("offscreen", "dummy", "evdev")
#: A window that opens or grows under the pointer reports a move or two, with no mouse there.
_MOVES_OF_A_MOUSE = 5
_IN_FRONT = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED)
_PUT_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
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
        self._window.minimum_size = _smallest_size()
        self._window.set_icon(pygame.image.load(asset("pictures", "icon.png")))
        self._fullscreen = False
        self.minimised = False
        self._unattended = False
        self._mouse_moves = 0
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
            self._window.minimum_size = _smallest_size()  # A screen may have been turned or plugged in.
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not wanted:
            self._window.set_windowed()
        self._fullscreen = wanted

    def leave_unattended(self) -> None:
        """The screen never sleeps, and there is a pointer only once a mouse has moved."""
        self._unattended = True
        pygame.mouse.set_visible(False)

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
            if self._unattended:
                self._show_pointer_for(event)
            elif event.type in (*_IN_FRONT, *_PUT_AWAY):
                # A desktop does not count a pad's presses, so it is kept awake while the game is in front.
                pygame.display.set_allow_screensaver(event.type in _PUT_AWAY)
            if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
                self.minimised = event.type == pygame.WINDOWMINIMIZED
            elif event.type in _POINTER_EVENTS:
                # On a high-density screen the mouse is measured in points, not in pixels.
                density = self.surface.width / self._window.size[0]
                event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        return events

    def _show_pointer_for(self, event: pygame.Event) -> None:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION):
            self._mouse_moves = 0
        elif event.type in _POINTER_EVENTS and not event.touch:
            self._mouse_moves += 1
        else:
            return
        pygame.mouse.set_visible(self._mouse_moves >= _MOVES_OF_A_MOUSE)

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _smallest_size() -> Pixel:
    """A limit that is wider than a screen would crop the window there, also in full screen."""
    widths, heights = zip(SMALLEST_SIZE, *pygame.display.get_desktop_sizes(), strict=True)
    return min(widths), min(heights)


def _fitting_size() -> Pixel:
    """16:9, as large as sits well on the desktop."""
    desktop = pygame.display.get_desktop_sizes()[0]
    width = min(desktop[0] * 0.9, desktop[1] * 0.86 * 16 / 9)
    narrowest, lowest = _smallest_size()
    return max(narrowest, round(width)), max(lowest, round(width * 9 / 16))
