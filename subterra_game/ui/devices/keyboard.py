"""Keys and typed text."""

from collections.abc import Mapping

import pygame

from subterra_game.ui.intents import ARROWS, KEYBOARD, Command, Erased, Intent, Pan, Press, Typed

#: Keys by the names that SDL gives them.
DEFAULT_KEYS = {
    Command.UP: "up",
    Command.DOWN: "down",
    Command.LEFT: "left",
    Command.RIGHT: "right",
    Command.CONFIRM: "return",
    Command.BACK: "escape",
    Command.NEXT: "tab",
    Command.MENU: "f10",
    Command.RULEBOOK: "f1",
    Command.FULLSCREEN: "f11",
    Command.SECOND_CHOICE: "r",
    Command.END_TURN: "e",
    Command.EXERT: "x",
    Command.RUN: "u",
    Command.HEAL: "h",
    Command.DIG: "d",
    Command.ROPE: "p",
    Command.HIDE: "i",
    Command.ABILITY: "a",
    Command.UNDO: "z",
    Command.REDO: "y",
    Command.HINT: "t",
    Command.SHEETS: "c",
    Command.LOG: "l",
    Command.WHOLE_CAVE: "m",
    Command.ZOOM_IN: "page up",
    Command.ZOOM_OUT: "page down",
}
_SPARE_KEYS = {
    "enter": Command.CONFIRM,
    "space": Command.CONFIRM,
    "backspace": Command.BACK,
    "+": Command.ZOOM_IN,
    "=": Command.ZOOM_IN,
    "[+]": Command.ZOOM_IN,
    "-": Command.ZOOM_OUT,
    "[-]": Command.ZOOM_OUT,
}
_SHORT_NAMES = {"return": "Enter", "escape": "Esc", "page up": "PgUp", "page down": "PgDn"}
_REPEATING = {*ARROWS, Command.NEXT, Command.PREVIOUS, Command.ZOOM_IN, Command.ZOOM_OUT}
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.09
_PAN_STEP = 120


class Keyboard:
    def __init__(self) -> None:
        #: While a scene takes text, letters are text and not commands.
        self.typing = False
        self._keys: dict[Command, str] = {}
        self._commands: dict[str, Command] = {}
        self._held: tuple[int, Intent] | None = None
        self._until_repeat = 0.0

    def remap(self, chosen: Mapping[str, str]) -> None:
        self._keys = {command: chosen.get(command, key) for command, key in DEFAULT_KEYS.items()}
        self._commands = _SPARE_KEYS | {key: command for command, key in self._keys.items()}

    def prompt(self, command: Command) -> str:
        key = self._keys.get(command, "")
        return _SHORT_NAMES.get(key, key.capitalize())

    def translate(self, event: pygame.Event) -> list[Intent]:
        if event.type == pygame.TEXTINPUT and self.typing:
            return [Typed(KEYBOARD, event.text)]
        if event.type == pygame.WINDOWFOCUSLOST or (
            event.type == pygame.KEYUP and self._held and self._held[0] == event.key
        ):
            self._held = None
        if event.type != pygame.KEYDOWN or not (intent := self._meaning(event)):
            return []
        repeats = not isinstance(intent, Press) or intent.command in _REPEATING
        self._held, self._until_repeat = (event.key, intent) if repeats else None, _FIRST_REPEAT
        return [intent]

    def update(self, seconds: float) -> list[Intent]:
        self._until_repeat -= seconds
        if self._held is None or self._until_repeat > 0:
            return []
        self._until_repeat = _NEXT_REPEAT
        return [self._held[1]]

    def _meaning(self, event: pygame.Event) -> Intent | None:
        name = pygame.key.name(event.key)
        if self.typing and name == "backspace":
            return Erased(KEYBOARD)
        if self.typing and (len(name) <= 1 or name == "space" or name.startswith("[")):
            return None
        command = self._commands.get(name)
        if event.mod & pygame.KMOD_SHIFT and command is Command.NEXT:
            command = Command.PREVIOUS
        if event.mod & pygame.KMOD_SHIFT and command in ARROWS:
            across, down = ARROWS[command]
            return Pan(KEYBOARD, (-across * _PAN_STEP, -down * _PAN_STEP))
        return Press(KEYBOARD, command) if command else None
