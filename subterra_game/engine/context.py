"""What the engine gives a scene. It holds neither the loop nor the window."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.devices import Devices
from subterra_game.engine.mixer import Audio
from subterra_game.engine.preferences import Preferences
from subterra_game.engine.toasts import Toasts
from subterra_game.files.settings import Settings


class ClosesScenes(Protocol):
    def pop(self) -> None: ...


@dataclass(eq=False)
class BaseContext:
    preferences: Preferences
    audio: Audio
    toasts: Toasts
    devices: Devices
    stack: ClosesScenes
    clock: Callable[[], float]

    @property
    def time(self) -> float:
        """Seconds of play since the start."""
        return self.clock()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def change_settings(self, **changes: Any) -> None:
        self.preferences.change(**changes)

    def refuse(self, why: str) -> None:
        self.audio.play(Cue.REFUSE)
        self.toasts.show(why, Icon.WARNING, refusal=True)
