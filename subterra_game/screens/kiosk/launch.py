"""The kiosk's window. An unexpected error ends it, and whoever started it starts it again."""

import os
import signal
from collections.abc import Callable
from threading import Event

from subterra_game.engine.window import Window
from subterra_game.files.kiosk.config import KioskConfig
from subterra_game.files.settings import load_settings
from subterra_game.screens.app import App
from subterra_game.screens.kiosk.kiosk import Kiosk
from subterra_game.table.game import Games


class _WatchedKiosk(Kiosk):
    def __init__(self, app: App, config: KioskConfig, beat: Callable[[], object], stop: Event) -> None:
        super().__init__(app, config)
        self._beat, self._stop = beat, stop

    def update(self, seconds: float) -> None:
        self._beat()
        super().update(seconds)
        if self._stop.is_set():
            self.context.stack.quit()


def run_kiosk(
    games: Games, config: KioskConfig, size: tuple[int, int] | None, beat: Callable[[], object]
) -> bool:
    """True if the operator quit, and False after SIGTERM. Calls `beat` every frame. Raises NoDisplayError."""
    # SDL would report the signal as a wish to close the window, which the kiosk ignores.
    stop = Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    # The system's own on-screen keyboard would cover ours, and lead to the desktop.
    os.environ.setdefault("SDL_ENABLE_SCREEN_KEYBOARD", "0")
    if config.pin:
        os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
    app = App(games, Window(size), load_settings()[0])
    app.window.leave_unattended()
    try:
        _WatchedKiosk(app, config, beat, stop).open()
        app.run()
    finally:
        app.close()
    return not stop.is_set()
