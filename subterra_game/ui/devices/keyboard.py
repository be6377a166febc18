"""Keys and typed text."""

import unicodedata

import pygame

from subterra_game.ui.devices.bindings import Bindings, Repeater
from subterra_game.ui.intents import ARROWS, KEYBOARD, Command, Erased, Intent, Pan, Press, Typed
from subterra_game.ui.words import later, tr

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
#: What has no name printed on it.
_UNMARKED = {
    "up": later("Up"),
    "down": later("Down"),
    "left": later("Left"),
    "right": later("Right"),
    "space": later("Space"),
}
_PAN_STEP = 120


def key_name(event: pygame.Event) -> str:
    """A key's name. One that types a letter of another script goes by the Latin letter printed on it."""
    if name := pygame.key.name(event.key):
        return name
    letter = chr(event.key) if 0 < event.key < 0x110000 else ""
    latin = letter != "ı" and "LATIN" in unicodedata.name(letter or "?", "")
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    return chr(ord("a") + place) if 0 <= place < 26 and not latin else letter


def key_label(name: str) -> str:
    return tr(_UNMARKED[name]) if name in _UNMARKED else _SHORT_NAMES.get(name, name.capitalize())


def _is_a_key(name: str) -> bool:
    try:
        pygame.key.key_code(name)
    except ValueError:
        return len(name) == 1
    return True


class Keyboard:
    def __init__(self) -> None:
        #: While a scene takes text, letters are text and not commands.
        self.typing = False
        self.bindings = Bindings(DEFAULT_KEYS, _is_a_key)
        self._repeater = Repeater()

    def prompt(self, command: Command) -> str:
        return key_label(self.bindings.names.get(command, ""))

    def translate(self, event: pygame.Event) -> list[Intent]:
        if event.type == pygame.TEXTINPUT and self.typing:
            return [Typed(KEYBOARD, event.text)]
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.KEYUP):
            self._repeater.release(getattr(event, "key", None))
        if event.type != pygame.KEYDOWN or not (intent := self._meaning(event)):
            return []
        return self._repeater.press(event.key, intent)

    def update(self, seconds: float) -> list[Intent]:
        return self._repeater.update(seconds)

    def _meaning(self, event: pygame.Event) -> Intent | None:
        name = key_name(event)
        if self.typing and name == "backspace":
            return Erased(KEYBOARD)
        if self.typing and (len(name) <= 1 or name == "space" or name.startswith("[")):
            return None
        command = self.bindings.command_of(name) or _SPARE_KEYS.get(name)
        if event.mod & pygame.KMOD_SHIFT and command is Command.NEXT:
            command = Command.PREVIOUS
        if event.mod & pygame.KMOD_SHIFT and command in ARROWS:
            across, down = ARROWS[command]
            return Pan(KEYBOARD, (-across * _PAN_STEP, -down * _PAN_STEP))
        return Press(KEYBOARD, command) if command else None
