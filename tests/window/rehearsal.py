"""Finds out what to press in a headless twin of the game, and presses it in the real window too."""

import math

import pygame

from subterra_game.engine.input.intents import Command, Drag, Point, Press, Tap
from tests.screens.driver import Driver

_X_KEYS = {"return": "Return", "escape": "Escape", "page up": "Prior", "page down": "Next"}


class Rehearsal(Driver):
    def __init__(self, real, **settings):
        super().__init__(size=real.size, **settings)
        self.real = real

    def give(self, intent):
        match intent:
            case Press(command=command):
                self.real.press(self._x_key(command))
            case Tap(at=at, second=second):
                self.real.click_at(at, 3 if second else 1)
            case Point(at=at):
                self.real.point_at(at)
            case Drag():
                raise AssertionError("the cell is out of view: aim at it with the keys")
        super().give(intent)

    def await_real_moves(self, table):
        """Waits until the real game has saved the very moves that the twin has made."""
        moves = [str(move) for move in table.moves]
        files = self.real.finished if table.over else self.real.saved
        self.real.wait_until(lambda: [record["moves"] for record in files()] == [moves], f"move {len(moves)}")

    def await_real_control(self, key):
        """For a button that takes real time to appear: waits until the real window shows it too."""
        rect = self.control(key).rect
        ours = pygame.transform.average_color(self.app.window.surface, rect)[:3]
        self.real.wait_until(
            lambda: math.dist(ours, pygame.transform.average_color(self.real.screen(), rect)[:3]) < 30, key
        )

    def _x_key(self, command):
        if command is Command.PREVIOUS:
            return "shift+Tab"
        name = self.app.devices.keyboard.bindings.names[command]
        return _X_KEYS.get(name, name if len(name) == 1 else name.capitalize())
