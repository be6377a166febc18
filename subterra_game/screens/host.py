"""What the place allows. Scenes ask `app.host`; these are the answers at home, and the kiosk has its own."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

import pygame

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Intent
from subterra_game.engine.text import words
from subterra_game.files.settings import save_settings
from subterra_game.table.table import AnyTable

if TYPE_CHECKING:
    from subterra_game.engine.app import App
    from subterra_game.engine.scene import Scene


class MenuItem(NamedTuple):
    """A line of a menu."""

    key: str
    label: str
    icon: Icon
    press: Action


class Host:
    def __init__(self, app: "App") -> None:
        self.app = app
        #: Whether the player is kept from quitting, from files, and from the machine's own settings.
        self.locked = False
        self.typed_names = True
        self.languages = ("auto", *words.LANGUAGES)
        #: Scales every volume.
        self.loudness = 1.0

    def first_scene(self) -> "Scene":
        from subterra_game.screens.menus.title import TitleScene

        return TitleScene(self.app)

    def filter_input(self, event: pygame.Event, intents: list[Intent]) -> list[Intent]:
        """Sees every event with the intents that it stands for, and returns those that count."""
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.app.quit()
        return intents

    def update(self, seconds: float) -> None:
        """Time passes, whatever scene is open."""

    def settings_changed(self) -> None:
        save_settings(self.app.settings, self.app.writer)

    def sat_down(self, table: AnyTable) -> None:
        """Play begins or goes on at this table."""

    def ending_entries(self, table: AnyTable) -> Iterator[MenuItem]:
        """What else can be done with a finished game here."""
        yield from ()
