"""Turns pygame's events into intents."""

from pathlib import Path

import pygame

from subterra_game.files.settings import Settings
from subterra_game.ui.devices.keyboard import Keyboard
from subterra_game.ui.devices.mouse import Mouse
from subterra_game.ui.devices.seating import Seating
from subterra_game.ui.intents import MOUSE, Command, Device, DeviceKind, Dropped, Intent


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.keyboard = Keyboard()
        self._mouse = Mouse()
        self.seating = Seating()
        #: The device that was used last. Prompts show its buttons.
        self.in_use: Device = MOUSE
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        self.keyboard.remap(settings.keys)

    def translate(self, event: pygame.Event) -> list[Intent]:
        if event.type == pygame.DROPFILE:
            return [Dropped(MOUSE, Path(event.file))]
        return self.keyboard.translate(event) or self._mouse.translate(event)

    def update(self, seconds: float) -> list[Intent]:
        """The intents that come from holding something down."""
        return self.keyboard.update(seconds)

    def prompt(self, command: Command) -> str:
        """The name of the key or button that gives a command on the device in use, or nothing."""
        return "" if self.in_use.kind is DeviceKind.TOUCH else self.keyboard.prompt(command)
