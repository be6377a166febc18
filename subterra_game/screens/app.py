"""The engine's loop with Subterra in it: the scenes' context, the host, and what works on any screen."""

from typing import TYPE_CHECKING

import pygame

from subterra_game.engine.app import BaseApp
from subterra_game.engine.input.intents import Command, Dropped, Intent, Press, UnknownPad
from subterra_game.engine.mixer import Audio
from subterra_game.engine.text.words import tr
from subterra_game.engine.window import Window
from subterra_game.files.history.librarian import Librarian
from subterra_game.files.settings import Settings, SettingsStore
from subterra_game.files.writer import Writer
from subterra_game.screens.backdrops import update_backdrops
from subterra_game.screens.context import Context
from subterra_game.screens.navigation import Navigation
from subterra_game.table.game import Games

if TYPE_CHECKING:
    from subterra_game.bots.thinker import InlineThinker
    from subterra_game.phones.room import Room


class App(BaseApp):
    def __init__(
        self,
        games: Games,
        window: Window,
        settings: Settings,
        language: str | None = None,
        *,
        audio: Audio | None = None,
        thinker: "InlineThinker | None" = None,
    ) -> None:
        super().__init__(window, settings, language, audio or Audio())
        self.writer = Writer()
        self._settings_store = SettingsStore(settings, self.writer)
        self._thinker = thinker
        self.context = Context(
            self.preferences,
            self.audio,
            self.toasts,
            self.devices,
            self.stack,
            lambda: self.ui.time,
            games,
            self.writer,
            self._get_thinker,
            self._make_phones,
        )
        self._librarian = Librarian(self.context.logbook)
        self.navigator = self.context.navigator = Navigation(self.context)
        self.preferences.on_change = self._store_settings
        self.context.warn(self.devices.pads.notices)

    def filter_input(self, event: pygame.Event, intents: list[Intent]) -> list[Intent]:
        intents = self.context.host.filter_input(event, intents)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) and not self.context.host.locked:
            self.stack.quit()
        return intents

    def receive(self, intent: Intent) -> None:
        match intent:
            case Press(command=Command.RULEBOOK):
                self.navigator.rulebook()
            case Dropped(file=file):
                self.navigator.open_file(file)
            case UnknownPad() if self.context.host.locked:
                self.context.refuse(tr("This pad is not set up. Press it again in the operator's menu."))
            case UnknownPad(instance=instance):
                from subterra_game.screens.menus.pad_setup import PadSetupScene

                if not isinstance(self.scene, PadSetupScene):
                    self.stack.push(PadSetupScene(self.context, instance))
            case _:
                super().receive(intent)

    def update(self, seconds: float) -> None:
        self.context.warn(self.writer.take_notices())
        super().update(seconds)
        update_backdrops(seconds)
        if self.running and self.context.phones_loaded:
            self._tend_phones(seconds)
        self.context.host.update(seconds)

    def close(self) -> None:
        self.stack.quit()  # First, since a scene may save as it closes.
        if self.context.phones_loaded:
            self.context.phones.leave_table()  # First, so that the seats are remembered as they are.
            self.context.phones.close()
        self._librarian.close()
        self.writer.flush()
        if self._thinker:
            self._thinker.close()
        super().close()

    def _tend_phones(self, seconds: float) -> None:
        from subterra_game.screens.phones.hosting import update_phones

        room = self.context.phones
        if self.settings.party and room.server:
            from subterra_game.screens.party.desk import tend_desk

            tend_desk(self.context)
        else:
            room.desk = None
        if update_phones(self.context, seconds):
            self.context.host.phone_used()

    def _store_settings(self) -> None:
        if settings := self.context.host.settings_changed(self.settings):
            self._settings_store.save(settings)

    def _make_phones(self) -> "Room":
        from subterra_game.phones.memory import Memory
        from subterra_game.phones.room import Room
        from subterra_game.screens.phones.narrator import PageNarrator

        return Room(PageNarrator(self.context), Memory(self.writer))

    def _get_thinker(self) -> "InlineThinker":
        if self._thinker is None:
            from subterra_game.bots.thinker import Thinker

            self._thinker = Thinker()
        return self._thinker
