"""The loop: events become intents, the top scene takes them, time passes, and a frame is drawn."""

import time
from collections import deque
from collections.abc import Callable, Sequence

import pygame

from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.devices import Devices
from subterra_game.engine.input.intents import CONTINUOUS, Command, Dropped, Intent, Press
from subterra_game.engine.memory import keep_the_heap_small
from subterra_game.engine.mixer import Audio
from subterra_game.engine.preferences import Preferences
from subterra_game.engine.scene import BaseScene
from subterra_game.engine.stack import Stack
from subterra_game.engine.toasts import Toasts
from subterra_game.engine.widgets import tooltip
from subterra_game.engine.window import Window
from subterra_game.files.settings import Settings

_FRAME = 1 / 60
_IDLE_FRAME = 1 / 7
_IDLE_AFTER = 20.0
_LONGEST_STEP = 0.1  # After a stall, animations go on from where they were.


class BaseApp:
    def __init__(self, window: Window, settings: Settings, language: str | None, audio: Audio) -> None:
        keep_the_heap_small()
        self.window, self.audio = window, audio
        self.devices = Devices(settings)
        self.preferences = Preferences(settings, language, window, audio, self.devices)
        self.toasts = Toasts()
        self.stack = Stack(self._before_scenes_change)
        self.ui = Ui(window.surface, settings, self.devices)
        self._intents: deque[Intent] = deque()
        self._quiet_for = 0.0

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def scene(self) -> BaseScene:
        return self.stack.scene

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes)

    def run(self, clock: Callable[[], float] = time.perf_counter) -> None:
        last = clock()
        while self.running:
            idle = self.window.minimised or self._quiet_for > _IDLE_AFTER
            time.sleep(max(0.0, last + _FRAME - clock()))
            events = self.window.events(wait=last + _IDLE_FRAME - clock() if idle else 0)
            now = clock()
            # The wait of an idle frame is no stall, or a kiosk's clocks would run slow.
            self.step(min(now - last, _LONGEST_STEP + (_IDLE_FRAME if idle else 0)), events)
            last = now

    def step(self, seconds: float, events: Sequence[pygame.Event] = ()) -> None:
        """One frame."""
        self._take_input(seconds, events)
        if self.running:
            self.update(seconds)
        if self.running and not self.window.minimised:
            self.draw()
            self.window.flip()

    def give(self, intent: Intent) -> None:
        """Queues an intent as if a device had sent it."""
        self._intents.append(intent)

    def draw(self) -> None:
        surface = self.window.surface
        self.stack.draw(self.ui, surface, self.settings)
        tooltip(self.ui)
        self.stack.draw_fade(surface)
        self.toasts.draw(self.ui, self.scene.toasts_at, self.scene.toasts_over)

    def close(self) -> None:
        self.stack.quit()
        self.audio.close()
        self.window.close()

    def _take_input(self, seconds: float, events: Sequence[pygame.Event]) -> None:
        self.devices.window_size = self.window.surface.size
        self.devices.keyboard.typing = self.scene.typing
        for event in events:
            if self.running:
                self._intents += self.filter_input(event, self.devices.translate(event))
        self._intents += self.devices.update(seconds)
        if self.window.minimised:
            self._intents = deque(it for it in self._intents if isinstance(it, Dropped))
        # An intent acts on what is on screen, so it waits until its scene has been drawn.
        while self._intents and self.running and self.stack.drawn is self.scene:
            intent = self._intents.popleft()
            self._deliver(intent)
            if not isinstance(intent, CONTINUOUS):
                break

    def _deliver(self, intent: Intent) -> None:
        self._quiet_for = 0.0
        last, self.devices.in_use = self.devices.in_use, intent.device
        if isinstance(intent, Press) and intent.device.kind is not last.kind:
            self.draw()  # The buttons' shortcuts differ from one kind of device to the next.
        self.receive(intent)

    def filter_input(self, event: pygame.Event, intents: list[Intent]) -> list[Intent]:
        """Sees every event with the intents that it stands for, and returns those that count."""
        return intents

    def receive(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.command is Command.FULLSCREEN:
            self.preferences.change(fullscreen=not self.window.fullscreen)
        else:
            self.scene.receive(intent)

    def _before_scenes_change(self) -> pygame.Surface | None:
        self.ui.forget()
        self.toasts.forget_refusals()
        fade = self.stack.drawn and self.settings.animation_speed != "instant"
        return self.window.surface if fade else None

    def update(self, seconds: float) -> None:
        lively = self.scene.lively or self.stack.fading or self._intents
        self._quiet_for = 0.0 if lively else self._quiet_for + seconds
        self.ui.time += seconds
        self.stack.update(seconds)
        self.toasts.update(seconds)
        self.audio.update(seconds)
        self.scene.update(seconds)
