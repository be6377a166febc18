"""Keys and typed text."""

import sys
import unicodedata
from contextlib import suppress

import pygame

from subterra_game.engine.input.bindings import Bindings, Repeater
from subterra_game.engine.input.intents import ARROWS, KEYBOARD, Command, Erased, Intent, Pan, Press, Typed
from subterra_game.engine.text.words import later, tr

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
#: With NumLock off. A Mac has no NumLock, and its keypad always types.
_KEYPAD = {"[8]": "up", "[2]": "down", "[4]": "left", "[6]": "right", "[9]": "page up", "[3]": "page down"}
_LONGEST_PASTE = 1000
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
#: Keys pressed with these are the desktop's. Right Alt is not among them, since it types letters.
_DESKTOP_MODIFIERS = pygame.KMOD_GUI | pygame.KMOD_LALT
_WORKS_WITH_THEM = (Command.UNDO, Command.REDO, Command.ZOOM_IN, Command.ZOOM_OUT)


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


def _pastes(name: str, modifiers: int) -> bool:
    if name == "insert":
        return bool(modifiers & pygame.KMOD_SHIFT)
    # Windows reports AltGr, which types letters, as Ctrl with Alt.
    with_control = modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not modifiers & pygame.KMOD_ALT
    return name == "v" and bool(with_control)


def _clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()[:_LONGEST_PASTE].strip()
    return ""


class Keyboard:
    def __init__(self) -> None:
        self._typing = False
        pygame.key.stop_text_input()
        self.bindings = Bindings(DEFAULT_KEYS, _is_a_key)
        self._repeater = Repeater()

    @property
    def typing(self) -> bool:
        """While a scene takes text, letters are text and not commands."""
        return self._typing

    @typing.setter
    def typing(self, wanted: bool) -> None:
        # Left on, an input method for Chinese or Japanese would take the letters that are commands.
        if wanted != self._typing:
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
        self._typing = wanted

    def prompt(self, command: Command) -> str:
        return key_label(self.bindings.names.get(command, ""))

    def translate(self, event: pygame.Event) -> list[Intent]:
        if event.type == pygame.TEXTINPUT and self.typing:
            return [Typed(KEYBOARD, event.text)]
        if event.type == pygame.KEYDOWN and self.typing and _pastes(key_name(event), event.mod):
            return [Typed(KEYBOARD, _clipboard())]
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.KEYUP):
            self._repeater.release(getattr(event, "key", None))
        if event.type != pygame.KEYDOWN or not (intent := self._meaning(event)):
            return []
        return self._repeater.press(event.key, intent)

    def update(self, seconds: float) -> list[Intent]:
        return self._repeater.update(seconds)

    def _meaning(self, event: pygame.Event) -> Intent | None:
        name = key_name(event)
        if not (event.mod & pygame.KMOD_NUM or sys.platform == "darwin" or self.bindings.command_of(name)):
            name = _KEYPAD.get(name, name)
        if self.typing and name == "backspace":
            return Erased(KEYBOARD)
        if self.typing and (len(name) <= 1 or name == "space" or name.startswith("[")):
            return None
        command = self.bindings.command_of(name) or _SPARE_KEYS.get(name)
        if event.mod & pygame.KMOD_ALT and name in ("return", "enter"):
            return Press(KEYBOARD, Command.FULLSCREEN)  # A Mac keeps F11 for itself.
        if event.mod & _DESKTOP_MODIFIERS and command not in _WORKS_WITH_THEM:
            return None  # Cmd+H hides the window, and SDL reports the H as well.
        if event.mod & pygame.KMOD_SHIFT and command is Command.UNDO:
            command = Command.REDO
        if event.mod & pygame.KMOD_SHIFT and command is Command.NEXT:
            command = Command.PREVIOUS
        if event.mod & pygame.KMOD_SHIFT and command in ARROWS:
            across, down = ARROWS[command]
            return Pan(KEYBOARD, (-across * _PAN_STEP, -down * _PAN_STEP))
        return Press(KEYBOARD, command) if command else None
