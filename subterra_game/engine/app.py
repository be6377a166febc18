"""The loop: events become intents, the top scene takes them, time passes, and a frame is drawn."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import pygame

from subterra_game.engine.audio import Audio, Cue
from subterra_game.engine.graphics.cache import clear_every_cache
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.devices import Devices
from subterra_game.engine.input.intents import CONTINUOUS, Command, Dropped, Intent, Press
from subterra_game.engine.memory import keep_the_heap_small, release_memory
from subterra_game.engine.scene import Scene
from subterra_game.engine.stack import Stack
from subterra_game.engine.text import words
from subterra_game.engine.text.system_language import system_language
from subterra_game.engine.text.words import tr
from subterra_game.engine.toasts import Toasts
from subterra_game.engine.widgets import tooltip
from subterra_game.engine.window import Window
from subterra_game.files.notices import Notice
from subterra_game.files.settings import Settings
from subterra_game.files.writer import Writer
from subterra_game.screens import navigation
from subterra_game.screens.host import Host
from subterra_game.screens.menus.question import Question
from subterra_game.screens.notices import word_notice

if TYPE_CHECKING:
    from subterra_game.bots.thinker import InlineThinker, Thinker

_FRAME = 1 / 60
_IDLE_FRAME = 1 / 10
_IDLE_AFTER = 20.0
_LONGEST_STEP = 0.1  # After a stall, animations go on from where they were.


class App:
    def __init__(
        self,
        window: Window,
        settings: Settings,
        language: str | None = None,
        *,
        audio: Audio | None = None,
        thinker: "Thinker | InlineThinker | None" = None,
    ) -> None:
        """`language` holds until the player chooses one, and is not saved."""
        keep_the_heap_small()
        self.window = window
        self.settings = settings
        self.writer = Writer()
        self.audio = audio or Audio()
        self._thinker = thinker
        self.devices = Devices(settings)
        self.host = Host(self)
        self.toasts = Toasts()
        self.stack = Stack()
        self.ui = Ui(window.surface, settings, self.devices)
        #: From the command line: the seed of the next new game.
        self.seed: int | None = None
        self._language = language
        self._intents: deque[Intent] = deque()
        self._quiet_for = 0.0
        self._drawn: Scene | None = None
        self._started_anew = False
        self._apply_settings()

    @property
    def thinker(self) -> "Thinker | InlineThinker":
        """Where bots and hints think. The title opens without loading them."""
        if self._thinker is None:
            from subterra_game.bots.thinker import Thinker

            self._thinker = Thinker()
        return self._thinker

    # Scenes

    @property
    def scene(self) -> Scene:
        return self.stack.scenes[-1]

    @property
    def running(self) -> bool:
        return bool(self.stack.scenes)

    def push(self, scene: Scene) -> None:
        self._change(len(self.stack.scenes), scene)

    def pop(self) -> None:
        """Closes the top scene. The last one stays."""
        if len(self.stack.scenes) > 1:
            self._change(len(self.stack.scenes) - 1, None)

    def replace(self, scene: Scene) -> None:
        self._change(len(self.stack.scenes) - 1, scene)

    def start(self, scene: Scene) -> None:
        """Closes every scene and opens this one. The pictures of two screens never add up in memory."""
        self._started_anew = self._drawn is not None
        if self._started_anew and type(scene) is not type(self._drawn):
            clear_every_cache()
        self._change(0, scene)

    def quit(self) -> None:
        self._change(0, None)

    def _change(self, keep: int, scene: Scene | None) -> None:
        fade = self._drawn and self.settings.animation_speed != "instant"
        self.ui.forget()
        self.toasts.forget_refusals()
        self.stack.change(keep, scene, self.window.surface if fade else None)

    # Telling the player

    def refuse(self, why: str) -> None:
        self.audio.play(Cue.REFUSE)
        self.toasts.show(why, Icon.WARNING, refusal=True)

    def warn(self, notices: Sequence[Notice]) -> None:
        """As `tell`, but play goes on."""
        for notice in notices:
            self.audio.play(Cue.REFUSE)
            self.toasts.show(word_notice(notice), Icon.WARNING)

    def tell(self, notices: Sequence[Notice]) -> None:
        if notices:
            self.audio.play(Cue.NOTICE)
            self.push(Question(self, tr("About your files"), "\n\n".join(map(word_notice, notices))))

    # Settings

    @property
    def language(self) -> str:
        """The choice in force, from the command line or else the settings. It may be "auto"."""
        return self._language or self.settings.language

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings.changed(**changes)
        if "language" in changes:
            self._language = None
        if "fullscreen" in changes:
            self.window.fullscreen = self.settings.fullscreen
        self._apply_settings()
        self.host.settings_changed()

    def use_settings(self, settings: Settings) -> None:
        """In place of all the present ones, and without saving them."""
        self.settings, self._language = settings, None
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        words.use_language(system_language() if self.language == "auto" else self.language)
        volumes = settings.music_volume, settings.effects_volume, settings.ambience_volume
        self.audio.set_volumes(*(volume * self.host.loudness for volume in volumes))
        self.devices.apply(settings)

    # The loop

    def run(self, clock: Callable[[], float] = time.perf_counter) -> None:
        last = clock()
        while self.running:
            idle = self.window.minimised or self._quiet_for > _IDLE_AFTER
            time.sleep(max(0.0, last + _FRAME - clock()))
            events = self.window.events(wait=last + _IDLE_FRAME - clock() if idle else 0)
            now = clock()
            self.step(min(now - last, _LONGEST_STEP), events)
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
        self._drawn = self.scene
        if self._started_anew:
            self._started_anew = False
            release_memory()
        tooltip(self.ui)
        self.stack.draw_fade(surface)
        self.toasts.draw(self.ui, self.scene.toasts_at)

    def close(self) -> None:
        self.quit()
        self.writer.flush()
        if self._thinker:
            self._thinker.close()
        self.audio.close()
        self.window.close()

    def _take_input(self, seconds: float, events: Sequence[pygame.Event]) -> None:
        self.devices.window_size = self.window.surface.size
        self.devices.keyboard.typing = self.scene.typing
        for event in events:
            if self.running:
                self._intents += self.host.filter_input(event, self.devices.translate(event))
        self._intents += self.devices.update(seconds)
        if self.window.minimised:
            self._intents = deque(it for it in self._intents if isinstance(it, Dropped))
        # An intent acts on what is on screen, so it waits until its scene has been drawn.
        while self._intents and self.running and self._drawn is self.scene:
            intent = self._intents.popleft()
            self._deliver(intent)
            if not isinstance(intent, CONTINUOUS):
                break

    def _deliver(self, intent: Intent) -> None:
        self._quiet_for = 0.0
        last, self.devices.in_use = self.devices.in_use, intent.device
        if isinstance(intent, Press) and intent.device.kind is not last.kind:
            self.draw()  # The buttons' shortcuts differ from one kind of device to the next.
        match intent:
            case Press(command=Command.FULLSCREEN):
                self.change_settings(fullscreen=not self.window.fullscreen)
            case Press(command=Command.RULEBOOK):
                navigation.rulebook(self)
            case Dropped(file=file):
                navigation.open_file(self, file)
            case _:
                self.scene.receive(intent)

    def update(self, seconds: float) -> None:
        lively = self.scene.lively or self.stack.fading or self._intents
        self._quiet_for = 0.0 if lively else self._quiet_for + seconds
        self.ui.time += seconds
        self.stack.update(seconds)
        self.toasts.update(seconds)
        self.audio.update(seconds)
        self.warn(self.writer.take_notices())
        self.scene.update(seconds)
        self.host.update(seconds)
