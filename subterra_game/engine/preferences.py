"""The settings in force, and their effect on the window, the words, the sound and the devices."""

from collections.abc import Callable
from typing import Any

from subterra_game.engine.input.devices import Devices
from subterra_game.engine.mixer import Audio
from subterra_game.engine.text import words
from subterra_game.engine.text.system_language import system_language
from subterra_game.engine.window import Window
from subterra_game.files.settings import Settings


class Preferences:
    def __init__(
        self, settings: Settings, language: str | None, window: Window, audio: Audio, devices: Devices
    ) -> None:
        """`language` holds until the player chooses one, and is not saved."""
        self.settings, self._language = settings, language
        self._window, self._audio, self._devices = window, audio, devices
        #: Scales every volume.
        self.loudness = 1.0
        #: Called after each `change`, to store the settings.
        self.on_change: Callable[[], object] = lambda: None
        self._apply()

    @property
    def language(self) -> str:
        """The choice in force, from the command line or else the settings. It may be "auto"."""
        return self._language or self.settings.language

    def change(self, **changes: Any) -> None:
        self.settings = self.settings.changed(**changes)
        if "language" in changes:
            self._language = None
        if "fullscreen" in changes:
            self._window.fullscreen = self.settings.fullscreen
        self._apply()
        self.on_change()

    def use(self, settings: Settings) -> None:
        """In place of all the present ones, and without storing them."""
        self.settings, self._language = settings, None
        self._apply()

    def _apply(self) -> None:
        settings = self.settings
        words.use_language(system_language() if self.language == "auto" else self.language)
        volumes = settings.music_volume, settings.effects_volume, settings.ambience_volume
        self._audio.set_volumes(*(volume * self.loudness for volume in volumes))
        self._devices.apply(settings)
