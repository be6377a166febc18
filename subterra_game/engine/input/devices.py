"""Turns pygame's events into intents."""

from collections.abc import Callable
from pathlib import Path

import pygame

from subterra_game.engine.input.holds import Holds
from subterra_game.engine.input.intents import (
    MOUSE,
    Command,
    Device,
    DeviceKind,
    Dropped,
    Intent,
    Pixel,
    UnknownPad,
)
from subterra_game.engine.input.keyboard import Keyboard, key_name
from subterra_game.engine.input.mouse import Mouse
from subterra_game.engine.input.pad_seats import PadSeats
from subterra_game.engine.input.pads import Pads
from subterra_game.engine.input.touch import Touch
from subterra_game.files.settings import Settings


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.keyboard = Keyboard()
        self.pad_seats = PadSeats()
        self.pads = Pads(self.pad_seats.plugged_in)
        self.holds = Holds()
        self._mouse = Mouse()
        self._touch = Touch()
        #: The device that was used last. Prompts show its buttons.
        self.in_use: Device = MOUSE
        #: In pixels. Touches come as shares of it.
        self.window_size: Pixel = (1, 1)
        #: While it is set, it gets the name of each key or button pressed, and no command is given.
        self.listener: Callable[[DeviceKind, str], None] | None = None
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        self.keyboard.bindings.apply(settings.keys)
        self.pads.bindings.apply(settings.buttons)
        self.pads.use_mappings(settings.pads)

    def translate(self, event: pygame.Event) -> list[Intent]:
        if event.type == pygame.DROPFILE:
            return [Dropped(MOUSE, Path(event.file))]
        if self._touch.is_echo(event, self.window_size) or self.pads.is_held_already(event):
            return []
        if self.pads.taken_by_setup(event):
            return []
        if self.pads.is_unknown_press(event):
            return [UnknownPad(self.in_use, event.instance_id)]
        if self.listener and event.type == pygame.KEYDOWN:
            self.listener(DeviceKind.KEYBOARD, key_name(event))
            return []
        if self.listener and (button := self.pads.take_press(event)):
            self.listener(DeviceKind.PAD, button)
            return []
        intents = [
            *self.keyboard.translate(event),
            *self._mouse.translate(event),
            *self._touch.translate(event, self.window_size),
            *self.pads.translate(event),
        ]
        self.holds.follow(event, intents, self.window_size)
        return intents

    def update(self, seconds: float) -> list[Intent]:
        """The intents that come from holding something down."""
        return [*self.keyboard.update(seconds), *self._touch.update(seconds), *self.pads.update(seconds)]

    def prompt(self, command: Command) -> str:
        """The name of the key or button that gives a command on the device in use, or nothing."""
        if self.in_use.kind is DeviceKind.PAD:
            return self.pads.prompt(command, self.in_use.number)
        return "" if self.in_use.kind is DeviceKind.TOUCH else self.keyboard.prompt(command)
