"""The scenes that are open, and the fade from one to the next."""

from collections.abc import Callable

import pygame
from pygame import Surface

from subterra_game.engine.graphics.cache import clear_every_cache
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.memory import release_memory
from subterra_game.engine.scene import BaseScene
from subterra_game.engine.text import words
from subterra_game.files.settings import Settings

_FADE_SECONDS, _OVERLAY_FADE_SECONDS = 0.35, 0.14
_DIMMED = (96, 98, 112)
_BLUR = 8


class Stack:
    def __init__(self, before_change: Callable[[], Surface | None]) -> None:
        """`before_change` gives the frame to fade from, if there is to be a fade."""
        self.scenes: list[BaseScene] = []
        #: The scene that was on top when the last frame was drawn.
        self.drawn: BaseScene | None = None
        self._before_change = before_change
        self._memory_to_release = False
        self._fade: Surface | None = None
        self._fade_left = self._fade_length = 0.0
        self._beneath: tuple[object, Surface] | None = None

    @property
    def fading(self) -> bool:
        return self._fade is not None

    @property
    def scene(self) -> BaseScene:
        return self.scenes[-1]

    def push(self, scene: BaseScene) -> None:
        self._change(len(self.scenes), scene)

    def pop(self) -> None:
        """Closes the top scene. The last one stays."""
        if len(self.scenes) > 1:
            self._change(len(self.scenes) - 1, None)

    def replace(self, scene: BaseScene) -> None:
        self._change(len(self.scenes) - 1, scene)

    def start(self, scene: BaseScene) -> None:
        """Closes every scene and opens this one. The pictures of two screens never add up in memory."""
        self._memory_to_release = self.drawn is not None
        if self.drawn and type(scene) is not type(self.drawn):
            clear_every_cache()
        self._change(0, scene)

    def quit(self) -> None:
        self._change(0, None)

    def _change(self, keep: int, scene: BaseScene | None) -> None:
        """Closes all but the lowest `keep` scenes, opens another, and fades from the last frame."""
        last_frame = self._before_change()
        closed, self.scenes = self.scenes[keep:], self.scenes[:keep] + ([scene] if scene else [])
        for each in reversed(closed):
            each.close()
        self._beneath = None
        self._fade = last_frame and last_frame.copy()
        only_overlays = all(each.overlay for each in [*closed, scene] if each)
        self._fade_left = self._fade_length = _OVERLAY_FADE_SECONDS if only_overlays else _FADE_SECONDS
        if self.scenes:
            self.scenes[-1].focus.hovered = None
            self.scenes[-1].resume()

    def update(self, seconds: float) -> None:
        self._fade_left -= seconds
        if self._fade_left <= 0:
            self._fade = None

    def draw(self, ui: Ui, surface: Surface, settings: Settings) -> None:
        top = self.scenes[-1]
        if top.overlay:
            surface.blit(self._still(ui, surface, settings))
        ui.begin(surface, settings, top.focus, top.upright_width)
        self.drawn = top
        if self._memory_to_release:
            # Before the new scene loads its pictures.
            self._memory_to_release = False
            release_memory()
        top.draw(ui)
        top.focus.settle()

    def draw_fade(self, surface: Surface) -> None:
        if self._fade and self._fade.size == surface.size:
            self._fade.set_alpha(round(255 * (self._fade_left / self._fade_length) ** 1.5))
            surface.blit(self._fade)

    def _still(self, ui: Ui, surface: Surface, settings: Settings) -> Surface:
        """The scene under the overlays, blurred and dimmed."""
        signature = surface.size, words.language()
        if self._beneath is None or self._beneath[0] != signature:
            still = Surface(surface.size, 0, surface)
            if beneath := next((scene for scene in reversed(self.scenes) if not scene.overlay), None):
                ui.begin(still, settings, beneath.focus, beneath.upright_width)
                beneath.draw(ui)
            small = pygame.transform.smoothscale_by(still, 1 / _BLUR)
            small.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
            blurred = pygame.transform.box_blur(small, 1)
            self._beneath = signature, pygame.transform.smoothscale(blurred, still.size)
        return self._beneath[1]
