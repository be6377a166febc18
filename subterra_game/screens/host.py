"""What differs between playing at home and at a kiosk. These are the answers at home."""

from typing import NamedTuple

import pygame

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Intent
from subterra_game.engine.scene import BaseScene
from subterra_game.engine.text import words
from subterra_game.engine.text.typed import tidy_name
from subterra_game.files.kiosk.naming import Naming
from subterra_game.files.settings import Settings
from subterra_game.table.table import AnyTable


class MenuItem(NamedTuple):
    key: str
    label: str
    icon: Icon
    press: Action


class Host:
    def __init__(self) -> None:
        #: Whether the player is kept from quitting, from files, and from the machine's own settings.
        self.locked = False
        self.naming = Naming.TYPED
        #: How many hints a game allows, if there is a limit.
        self.hints: int | None = None
        #: Whether "Play with phones" is on offer.
        self.phones = True
        self.languages = ("auto", *words.LANGUAGES)

    @property
    def typed_names(self) -> bool:
        return self.naming in (Naming.TYPED, Naming.APPROVED)

    def admit_name(self, typed: str) -> str:
        """What to store and show for a name that was typed, here or on a phone. It may be empty."""
        return tidy_name(typed)

    def main_menu(self) -> BaseScene | None:
        """The scene that takes the title's place, if one does."""
        return None

    def filter_input(self, event: pygame.Event, intents: list[Intent]) -> list[Intent]:
        """Sees every event with the intents that it stands for, and returns those that count."""
        return intents

    def update(self, seconds: float) -> None:
        """Time passes, whatever scene is open."""

    def phone_used(self) -> None:
        """Someone has done something on a phone."""

    def settings_changed(self, settings: Settings) -> Settings | None:
        """Returns the settings to store, if any."""
        return settings

    def sat_down(self, table: AnyTable) -> None:
        """Play begins or goes on at this table."""

    def ways_on(self, table: AnyTable, usual: list[MenuItem]) -> list[MenuItem]:
        """The buttons that lead on from an ending. The last is the one to press."""
        return usual
