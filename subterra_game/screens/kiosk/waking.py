"""What shows that somebody is at the kiosk, while it demonstrates or asks "Still there?"."""

import pygame

from subterra_game.engine.input.intents import KEYBOARD, Command, Drag, Intent, Press, Tap, UnknownPad
from subterra_game.screens.kiosk.languages import SHORTCUT

BUTTONS = (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN)


def as_waking(event: pygame.Event, intents: list[Intent]) -> list[Intent]:
    """Whatever a key means elsewhere, or if it means nothing, here it confirms. Mere pointing is dropped."""
    press = next((intent for intent in intents if isinstance(intent, Press)), None)
    if press is None:
        return [Press(KEYBOARD, Command.CONFIRM)] if event.type in BUTTONS else list(filter(wakes, intents))
    return [press if press.command is SHORTCUT else Press(press.device, Command.CONFIRM)]


def wakes(intent: Intent) -> bool:
    """The repeats of a stuck key or stick do not: they come from no event, so nothing made them confirm."""
    if isinstance(intent, Press):
        return intent.command in (Command.CONFIRM, SHORTCUT)
    return isinstance(intent, Tap | Drag | UnknownPad)
