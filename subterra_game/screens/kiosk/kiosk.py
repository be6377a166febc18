"""The kiosk's visits: how each begins and ends, and what a visitor may press."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from subterra_game.engine.input.intents import TOUCH, Command, Dropped, Intent, Press
from subterra_game.files.history import logbook, saves
from subterra_game.files.kiosk.config import KioskConfig
from subterra_game.files.kiosk.folder import interrupted_game
from subterra_game.files.kiosk.naming import Naming
from subterra_game.screens.app import App
from subterra_game.screens.context import Scene
from subterra_game.screens.host import MenuItem
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.kiosk.signing import Pen
from subterra_game.screens.kiosk.still_there import StillThere
from subterra_game.screens.kiosk.waking import BUTTONS, as_waking
from subterra_game.screens.kiosk.welcome import WelcomeScene
from subterra_game.table.table import AnyTable

_WINDOW_SLIPPED = (pygame.WINDOWMINIMIZED, pygame.WINDOWSIZECHANGED, pygame.WINDOWFOCUSLOST)
#: A window manager that keeps taking the window away is not fought more often than this.
_HOLD_SECONDS = 2.0


class Kiosk(KioskHost):
    def __init__(self, app: App, config: KioskConfig) -> None:
        """Takes charge of the app."""
        super().__init__(app.context, app.window, config)
        self._pen = Pen(self)
        #: The saves of the teams that have left a cave. They last for the visit.
        self._left_by_teams: set[Path] = set()
        self._idle = 0.0
        self._hold_in: float | None = None
        app.context.host = self
        # Until a key or a button is pressed, no prompt names one: the machine may have none.
        app.devices.in_use = TOUCH

    def open(self) -> None:
        """Starts with the demonstration, or with the offer of the game that was interrupted."""
        self.context.writer.flush()
        record, notices = interrupted_game(self.context.games)
        for notice in notices:
            print(f"subterra: {notice.file}: {notice.kind.name.lower()} {notice.detail}", file=sys.stderr)
        if record:
            self._table, self.interrupted = self.context.table_for(record), True
        self._begin_visit()
        self.context.stack.start(WelcomeScene(self, "continue") if record else AttractScene(self))

    @property
    def _deserted(self) -> bool:
        return isinstance(self.context.stack.scene, AttractScene | StillThere)

    # Visits

    def end_visit(self) -> None:
        if not self.interrupted:
            self._clear_table()
        while self._left_by_teams:
            self._discard(self._left_by_teams.pop())
        self.context.stack.quit()  # First, since a scene may change a setting as it closes.
        self.people, self._pen = 1, Pen(self)
        # The devices forget what is held, or a finger that never lifted would spoil every later tap.
        self.context.devices.translate(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.context.devices.pad_seats.pads.clear()
        self.context.phones.close()  # The next visit has a new code.
        self.context.toasts.showing.clear()
        self._begin_visit()
        self.context.stack.start(AttractScene(self))

    def _begin_visit(self) -> None:
        self.context.preferences.use(self.context.settings.changed(language=self.languages[0], party=None))
        self.names.approvals.forget_earlier_days()
        self.lock_up()

    def _clear_table(self) -> None:
        if table := self.unfinished:
            path = saves.save_file(table.record)
            (self._left_by_teams.add if table.record.team_name else self._discard)(path)
        self._table = None
        self.context.writer.submit(
            logbook.logbook_folder(), partial(self.context.logbook.trim, self.config.history)
        )

    def _discard(self, path: Path) -> None:
        self.context.writer.submit(path, partial(saves.discard, path))

    # As the host

    def main_menu(self) -> Scene:
        return WelcomeScene(self)

    def filter_input(self, event: pygame.Event, intents: list[Intent]) -> list[Intent]:
        if intents or event.type in (*BUTTONS, pygame.FINGERDOWN):
            self._idle = 0.0
        if self._deserted:
            intents = as_waking(event, intents)
        if not self.locked:
            return intents
        if event.type in _WINDOW_SLIPPED and self._hold_in is None:
            self._hold_in = _HOLD_SECONDS
        return [intent for intent in intents if not _is_the_operators(intent)]

    def update(self, seconds: float) -> None:
        if not self.context.stack.scenes:
            return
        if self.lock:
            self.lock.update(seconds)
        self._hold_window(seconds)
        self._idle = 0.0 if self._deserted else self._idle + seconds
        if self._idle < self.config.idle_seconds:
            return
        if isinstance(self.context.stack.scene, WelcomeScene) and (self.interrupted or not self.unfinished):
            self.end_visit()
        else:
            self.context.devices.listener = None  # The operator may have left while choosing a key.
            self.context.stack.push(StillThere(self.context, self.config.countdown_seconds, self.end_visit))

    def phone_used(self) -> None:
        self._idle = 0.0
        if isinstance(self.context.stack.scene, StillThere):
            self.context.stack.pop()

    def sat_down(self, table: AnyTable) -> None:
        if not table.record.slot:
            return  # A lesson is not saved.
        if self._table and self._table.record.slot != table.record.slot:
            self._clear_table()
        self._table, self.interrupted = table, False

    def ending_items(self, table: AnyTable) -> Iterator[MenuItem]:
        return iter(()) if self.naming is Naming.NONE else self._pen.entries(table)

    def _hold_window(self, seconds: float) -> None:
        if self._hold_in is not None:
            self._hold_in -= seconds
            if self._hold_in <= 0:
                self._hold_in = None
                if self.locked and self.lock:
                    self.window.hold_the_screen()


def _is_the_operators(intent: Intent) -> bool:
    return isinstance(intent, Dropped) or (isinstance(intent, Press) and intent.command is Command.FULLSCREEN)
