"""The kiosk's answers to what the scenes ask of their host, and the beginning and end of each visit."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from subterra_game.engine.input.intents import TOUCH, Command, Dropped, Intent, Press
from subterra_game.engine.scene import Scene
from subterra_game.files import logbook, saves
from subterra_game.files.kiosk.config import KioskConfig
from subterra_game.files.kiosk.folder import interrupted_game
from subterra_game.files.settings import save_settings
from subterra_game.screens.host import Host, MenuItem
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.lock import Lock
from subterra_game.screens.kiosk.signing import Pen
from subterra_game.screens.kiosk.still_there import StillThere
from subterra_game.screens.kiosk.waking import BUTTONS, as_waking
from subterra_game.screens.kiosk.welcome import WelcomeScene
from subterra_game.table.table import AnyTable, Table

if TYPE_CHECKING:
    from subterra_game.engine.app import App

_WINDOW_SLIPPED = (pygame.WINDOWMINIMIZED, pygame.WINDOWSIZECHANGED, pygame.WINDOWFOCUSLOST)
#: A window manager that keeps taking the window away is not fought more often than this.
_HOLD_SECONDS = 2.0


class Kiosk(Host):
    def __init__(self, app: "App", config: KioskConfig) -> None:
        """Takes charge of the app, whose settings are the operator's."""
        super().__init__(app)
        self.config = config
        self.locked = True
        self.typed_names = config.typed_names
        self.languages = config.languages
        self.loudness = config.volume / 100
        self.lock = Lock(config.pin) if config.pin else None
        #: Whether `unfinished` was cut short by a crash or a power cut, and nobody has gone back to it.
        self.interrupted = False
        #: How many people said that they are playing.
        self.people = 1
        self._pen = Pen(app)
        self._table: AnyTable | None = None
        #: The saves of the teams that have left a cave. They last for the visit.
        self._left_by_teams: set[Path] = set()
        self._operators_settings = app.settings
        self._idle = 0.0
        self._hold_in: float | None = None
        app.host = self
        # Until a key or a button is pressed, no prompt names one: the machine may have none.
        app.devices.in_use = TOUCH

    def open(self) -> None:
        """Starts with the demonstration, or with the offer of the game that was interrupted."""
        self.app.writer.flush()
        record, notices = interrupted_game()
        for notice in notices:
            print(f"subterra: {notice.file}: {notice.kind.name.lower()} {notice.detail}", file=sys.stderr)
        if record:
            self._table, self.interrupted = Table(record, self.app.writer), True
        self._begin_visit()
        self.app.start(WelcomeScene(self, "continue") if record else AttractScene(self))

    @property
    def unfinished(self) -> AnyTable | None:
        return self._table if self._table and not self._table.over else None

    @property
    def _deserted(self) -> bool:
        return isinstance(self.app.scene, AttractScene | StillThere)

    # Visits

    def end_visit(self) -> None:
        if not self.interrupted:
            self._clear_table()
        while self._left_by_teams:
            self._discard(self._left_by_teams.pop())
        self.app.quit()  # First, since a scene may change a setting as it closes.
        self.people, self._pen = 1, Pen(self.app)
        # The devices forget what is held, or a finger that never lifted would spoil every later tap.
        self.app.devices.translate(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.app.devices.pad_seats.pads.clear()
        self.app.toasts.showing.clear()
        self._begin_visit()
        self.app.start(AttractScene(self))

    def _begin_visit(self) -> None:
        self.app.use_settings(self.app.settings.changed(language=self.languages[0], party=None))
        self.lock_up()

    def unlock(self) -> None:
        self._restore_settings()
        self.locked = False
        self.app.window.grab_keyboard(False)

    def lock_up(self) -> None:
        self.locked = True
        self._restore_settings()
        self.app.window.fullscreen = True
        # Without a PIN, switching windows is the owner's only way out.
        self.app.window.grab_keyboard(self.lock is not None)

    def hush(self, wanted: bool) -> None:
        """The demonstration has a volume of its own."""
        self.loudness = self.config.volume / 100 * (self.config.demo_volume / 100 if wanted else 1)
        self.app.use_settings(self.app.settings)

    def _restore_settings(self) -> None:
        """The language and the party are the visit's, and outlast a call from the operator."""
        visit = {"language": self.app.settings.language, "party": self.app.settings.party}
        self.app.use_settings(self._operators_settings.changed(**visit, fullscreen=True, tips_seen=()))

    def _clear_table(self) -> None:
        if table := self.unfinished:
            path = saves.save_file(table.record)
            (self._left_by_teams.add if table.record.team_name else self._discard)(path)
        self._table = None
        self.app.writer.submit(logbook.logbook_folder(), partial(logbook.trim, self.config.history))

    def _discard(self, path: Path) -> None:
        self.app.writer.submit(path, partial(saves.discard, path))

    # As the host

    def first_scene(self) -> Scene:
        return WelcomeScene(self)

    def filter_input(self, event: pygame.Event, intents: list[Intent]) -> list[Intent]:
        if intents or event.type in (*BUTTONS, pygame.FINGERDOWN):
            self._idle = 0.0
        if self._deserted:
            intents = as_waking(event, intents)
        if not self.locked:
            return super().filter_input(event, intents)
        if event.type in _WINDOW_SLIPPED and self._hold_in is None:
            self._hold_in = _HOLD_SECONDS
        return [intent for intent in intents if not _is_the_operators(intent)]

    def update(self, seconds: float) -> None:
        if not self.app.running:
            return
        if self.lock:
            self.lock.update(seconds)
        self._hold_window(seconds)
        self._idle = 0.0 if self._deserted else self._idle + seconds
        if self._idle < self.config.idle_seconds:
            return
        if isinstance(self.app.scene, WelcomeScene) and (self.interrupted or not self.unfinished):
            self.end_visit()
        else:
            self.app.devices.listener = None  # The operator may have left while choosing a key.
            self.app.push(StillThere(self))

    def settings_changed(self) -> None:
        if not self.locked:
            self._operators_settings = self.app.settings.changed(language=self.languages[0], party=None)
            save_settings(self._operators_settings, self.app.writer)

    def sat_down(self, table: AnyTable) -> None:
        if not table.record.slot:
            return  # A lesson is not saved.
        if self._table and self._table.record.slot != table.record.slot:
            self._clear_table()
        self._table, self.interrupted = table, False

    def ending_entries(self, table: AnyTable) -> Iterator[MenuItem]:
        return self._pen.entries(table) if self.typed_names else iter(())

    def _hold_window(self, seconds: float) -> None:
        if self._hold_in is not None:
            self._hold_in -= seconds
            if self._hold_in <= 0:
                self._hold_in = None
                if self.locked and self.lock:
                    self.app.window.hold_the_screen()


def _is_the_operators(intent: Intent) -> bool:
    return isinstance(intent, Dropped) or (isinstance(intent, Press) and intent.command is Command.FULLSCREEN)
