"""What is being held down, for the few things that last only as long as that."""

from collections.abc import Hashable, Sequence

import pygame

from subterra_game.engine.input.intents import Intent, Pixel, Press


class Holds:
    def __init__(self) -> None:
        self._held: dict[Hashable, Press | Pixel] = {}

    @property
    def presses(self) -> list[Press]:
        """Of keys and pads' buttons."""
        return [each for each in self._held.values() if isinstance(each, Press)]

    @property
    def pixels(self) -> list[Pixel]:
        """Where the mouse's button or a finger went down."""
        return [each for each in self._held.values() if not isinstance(each, Press)]

    def forget(self) -> None:
        self._held.clear()

    def follow(self, event: pygame.Event, meaning: Sequence[Intent], window: Pixel) -> None:
        source = _source(event)
        if event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            self.forget()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._held[source] = event.pos
        elif event.type == pygame.FINGERDOWN:
            self._held[source] = round(event.x * window[0]), round(event.y * window[1])
        elif event.type in (pygame.KEYDOWN, pygame.CONTROLLERBUTTONDOWN):
            if press := next((intent for intent in meaning if isinstance(intent, Press)), None):
                self._held[source] = press
        elif event.type in (pygame.KEYUP, pygame.CONTROLLERBUTTONUP, pygame.MOUSEBUTTONUP, pygame.FINGERUP):
            self._held.pop(source, None)


def _source(event: pygame.Event) -> Hashable:
    """The same for a thing's going down and its coming up."""
    return tuple(getattr(event, name, None) for name in ("key", "instance_id", "button", "finger_id"))
