"""The kiosk's visits: how each begins and ends, and what a visitor may press."""

import sys

import pygame

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.intents import TOUCH, Command, Dropped, Intent, Press
from subterra_game.engine.text.words import tr
from subterra_game.files.kiosk.config import KioskConfig
from subterra_game.files.kiosk.figures import Day
from subterra_game.files.kiosk.folder import interrupted_game
from subterra_game.files.kiosk.visit import Visit, interrupted_visit, keep_visit
from subterra_game.phones.memory import PARTY
from subterra_game.screens.app import App
from subterra_game.screens.context import Scene
from subterra_game.screens.dialogs.question import Question
from subterra_game.screens.host import MenuItem
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.host import KioskHost
from subterra_game.screens.kiosk.operator import ask_to_quit
from subterra_game.screens.kiosk.signing import Pen
from subterra_game.screens.kiosk.still_there import StillThere
from subterra_game.screens.kiosk.time_limit import TimeLimit
from subterra_game.screens.kiosk.waking import BUTTONS, as_waking
from subterra_game.screens.kiosk.welcome import WelcomeScene
from subterra_game.screens.play.table_scene import TableScene
from subterra_game.table.table import AnyTable

_WINDOW_SLIPPED = (pygame.WINDOWMINIMIZED, pygame.WINDOWSIZECHANGED, pygame.WINDOWFOCUSLOST)
#: A window manager that keeps taking the window away is not fought more often than this.
_HOLD_SECONDS = 2.0
#: How often the visit's clocks are written down.
_KEEP_SECONDS = 15


class Kiosk(KioskHost):
    def __init__(self, app: App, config: KioskConfig) -> None:
        """Takes charge of the app."""
        super().__init__(app.context, app.window, config)
        self._pen = Pen(self)
        self._limit = TimeLimit(app.context, config.max_minutes, self.end_visit)
        #: Whether anyone has sat down in this visit, and the seconds from its first press to now.
        self._played, self._age = False, 0.0
        #: As `_age`, at the latest press. The wait for visitors who have left is no part of their visit.
        self._seconds = 0.0
        self._kept = Visit()
        self._idle = 0.0
        self._hold_in: float | None = None
        app.context.host = self
        # Until a key or a button is pressed, no prompt names one: the machine may have none.
        app.devices.in_use = TOUCH

    def open(self) -> None:
        """Starts with the demonstration, or with the offer of the game that was interrupted."""
        self.context.writer.flush()
        visit, notices = interrupted_visit()
        record, more = interrupted_game(self.context.games, visit.party.started if visit.party else None)
        for notice in (*notices, *more, *self.names.approvals.notices):
            print(f"subterra: {notice.file}: {notice.kind.name.lower()} {notice.detail}", file=sys.stderr)
        if record:
            self.tables.recover(record)
        self._begin_visit(visit)
        menu = WelcomeScene(self, "continue" if record else None)
        self.context.stack.start(menu if record or visit.language else AttractScene(self))

    @property
    def _deserted(self) -> bool:
        return isinstance(self.context.stack.scene, AttractScene | StillThere)

    # Visits

    def end_visit(self) -> None:
        self._tidy_up()
        self.context.stack.start(AttractScene(self))

    def _welcome_a_new_visitor(self) -> None:
        self._tidy_up()
        self.context.stack.start(WelcomeScene(self))

    def _tidy_up(self) -> None:
        self.tables.end_visit()
        if self._played:
            self.figures.add(Day(visits={self.context.settings.language: 1}, seconds=round(self._seconds)))
        self.context.stack.quit()  # First, since a scene may change a setting as it closes.
        # The devices forget what is held, or a finger that never lifted would spoil every later tap.
        self.context.devices.translate(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.context.devices.pad_seats.pads.clear()
        self.context.phones.close()  # The next visit has a new code.
        self.context.phones.memory.keep(PARTY, None)
        self.context.toasts.showing.clear()
        self._begin_visit(Visit())

    def _begin_visit(self, visit: Visit) -> None:
        """A new one, or one that a crash cut short."""
        language = visit.language if visit.language in self.languages else self.languages[0]
        self.context.preferences.use(self.context.settings.changed(language=language, party=visit.party))
        self.people, self._played, self._age, self._idle = visit.people, visit.played, visit.seconds, 0.0
        self._seconds = visit.seconds
        self._pen = Pen(self)
        self._limit = TimeLimit(self.context, self.config.max_minutes, self.end_visit)
        self._limit.resume(visit.used, visit.teams_done)
        self._keep(visit)
        self.names.approvals.forget_earlier_days()
        self.lock_up()

    def _keep(self, visit: Visit) -> None:
        self._kept = visit
        keep_visit(visit, self.context.writer)

    def _follow_visit(self, seconds: float) -> None:
        stack, settings, limit = self.context.stack, self.context.settings, self._limit
        if table := self.tables.take_ended():
            limit.game_ended(table)
        if not self.locked or isinstance(stack.scene, AttractScene):
            return
        self._age += seconds
        choices = {
            "language": settings.language,
            "party": settings.party,
            "people": self.people,
            "played": self._played,
        }
        changed = any(getattr(self._kept, name) != value for name, value in choices.items())
        if changed or self._age // _KEEP_SECONDS != (self._age - seconds) // _KEEP_SECONDS:
            clocks = {"seconds": self._seconds, "used": limit.used, "teams_done": limit.teams_done}
            self._keep(self._kept.model_copy(update=choices | clocks))
        if not self._deserted:
            table, first = self.tables.unfinished, stack.scenes[0]
            limit.update(seconds, table if isinstance(first, TableScene) and first.table is table else None)

    # As the host

    def main_menu(self) -> Scene:
        return WelcomeScene(self)

    def filter_input(self, event: pygame.Event, intents: list[Intent]) -> list[Intent]:
        if intents or event.type in (*BUTTONS, pygame.FINGERDOWN):
            self._notice_a_press()
        if self.lock is None and _is_the_way_out(event):
            self._ask_to_quit()
            return []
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
        self._follow_visit(seconds)
        self._idle += seconds
        if self._deserted or self._idle < self.config.idle_seconds:
            return
        in_a_game = self.tables.unfinished and not self.tables.interrupted
        nothing_to_lose = not (in_a_game or self.context.settings.party)
        if isinstance(self.context.stack.scene, WelcomeScene) and nothing_to_lose:
            self.end_visit()
        else:
            self.context.devices.listener = None  # The operator may have left while choosing a key.
            self.context.stack.push(StillThere(self, self.end_visit, self._welcome_a_new_visitor))

    def phone_used(self) -> None:
        self._notice_a_press()
        if isinstance(self.context.stack.scene, StillThere):
            self.context.stack.pop()

    def sat_down(self, table: AnyTable) -> None:
        self._played = True
        if table.record.slot:  # A lesson is not saved.
            self.tables.sit_down(table)

    def ways_on(self, table: AnyTable, usual: list[MenuItem]) -> list[MenuItem]:
        finish = MenuItem("finish", tr("Done"), Icon.CHECK, self.end_visit)
        return self._pen.added_to([finish] if self._limit.up else usual, table)

    def _notice_a_press(self) -> None:
        self._idle = 0.0
        if not self._deserted:
            self._seconds = self._age

    def _ask_to_quit(self) -> None:
        if isinstance(self.context.stack.scene, AttractScene):
            self.context.navigator.title()
        if not isinstance(self.context.stack.scene, Question):
            ask_to_quit(self.context)

    def _hold_window(self, seconds: float) -> None:
        if self._hold_in is not None:
            self._hold_in -= seconds
            if self._hold_in <= 0:
                self._hold_in = None
                if self.locked and self.lock:
                    self.window.hold_the_screen()


def _is_the_way_out(event: pygame.Event) -> bool:
    """Ctrl+Shift+F12. It takes a keyboard, and is the same on every layout."""
    pressed = event.type == pygame.KEYDOWN and event.key == pygame.K_F12
    return bool(pressed and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_SHIFT)


def _is_the_operators(intent: Intent) -> bool:
    return isinstance(intent, Dropped) or (isinstance(intent, Press) and intent.command is Command.FULLSCREEN)
