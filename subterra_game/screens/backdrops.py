"""The living pictures behind the menus and the ceremonies: baked layers that sway, flicker and ripple."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from math import sin, tau
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from subterra_game.engine.effects.easing import clamp, smooth
from subterra_game.engine.effects.light import flicker
from subterra_game.engine.effects.motes import Drip, Frame, Motes
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.ui import DESIGN_SIZE, Ui
from subterra_game.resources import asset
from subterra_game.rules.escape.pieces import Medal
from subterra_game.screens.pictures import load_picture

_OVERSCAN = 1.025  # Room for the nearest layer to sway without showing its edge.
_SWAY_SECONDS = 19
_RIPPLE_ROWS = 3
_DAWN_SECONDS = 0.5


class Backdrop(StrEnum):
    TITLE = auto()
    CAMP = auto()
    DAYLIGHT = auto()
    SUNSET = auto()
    MOONLIGHT = auto()
    DARK = auto()


OUTCOMES = {
    Medal.GOLD: Backdrop.DAYLIGHT,
    Medal.SILVER: Backdrop.SUNSET,
    Medal.BRONZE: Backdrop.MOONLIGHT,
    Medal.FAILURE: Backdrop.DARK,
}

#: A layer's opacity, from the time and a number of the layer's own.
_LIVES: dict[str, Callable[[float, int], float]] = {
    "flicker": lambda time, seed: 0.86 + 0.14 * flicker(time, seed),
    "leap": lambda time, seed: 0.5 + 0.8 * flicker(time + 1, seed),
    "blink": lambda time, seed: 3.6 * abs((time + 2.3 * seed) % 9 - 6) - 0.3,
    "wax": lambda time, _: 0.5 + 0.5 * sin(time * 0.6),
    "wane": lambda time, _: 0.5 - 0.5 * sin(time * 0.6),
}
_WATER_LEVELS = {Backdrop.TITLE: 800}
_SPECKS: dict[Backdrop, tuple[Motes | Drip, ...]] = {
    Backdrop.TITLE: (
        Motes(Rect(220, 60, 400, 700), 46, (200, 255, 235), (14, 60)),
        Motes(Rect(1340, 380, 520, 520), 22, (190, 120, 255), (-20, -130)),
        Motes(Rect(100, 200, 1700, 800), 20, (60, 110, 130), (70, -20), size=26),
        Drip(735, 230, 900, 4.3),
        Drip(1240, 260, 960, 5.9),
        Drip(1420, 170, 870, 7.1),
    ),
    Backdrop.CAMP: (
        Motes(Rect(1655, 860, 70, 60), 16, (255, 170, 70), (-40, -300), seconds=3),
        Motes(Rect(120, 600, 520, 340), 16, (200, 150, 80), (30, -40)),
        Motes(Rect(100, 150, 1700, 700), 16, (40, 80, 110), (60, 20), size=24),
        Drip(760, 200, 990, 6.1),
    ),
    Backdrop.DAYLIGHT: (Motes(Rect(100, 300, 1600, 700), 60, (255, 230, 150), (150, -70), size=16),),
    Backdrop.SUNSET: (Motes(Rect(100, 500, 1600, 520), 44, (255, 180, 100), (110, -60), size=14),),
    Backdrop.MOONLIGHT: (Motes(Rect(100, 720, 1700, 300), 36, (210, 255, 110), (30, -60), 16, 5),),
    Backdrop.DARK: (
        Motes(Rect(100, 400, 1750, 600), 44, (150, 90, 230), (-30, -150)),
        Drip(560, 200, 975, 4.7),
    ),
}


class _Layer(NamedTuple):
    picture: Surface
    at: tuple[int, int]
    sway: float
    life: str


class Scenery:
    """One backdrop's layers at one window size. They load in the background, and `draw` waits for them."""

    def __init__(self, backdrop: Backdrop, window: tuple[int, int]) -> None:
        self._backdrop, self._frame = backdrop, _frame(window)
        entries = json.loads(asset("pictures", f"{backdrop}.json").read_bytes())
        # Decoding and scaling release the interpreter's lock, so threads do help.
        pool = ThreadPoolExecutor(2, "backdrop")
        self.layers = [pool.submit(_layer, self._frame, entry) for entry in entries]
        pool.shutdown(wait=False)

    @property
    def loaded(self) -> bool:
        return all(layer.done() for layer in self.layers)

    def draw(self, surface: Surface, time: float) -> None:
        frame = self._frame
        ground, *layers = (layer.result() for layer in self.layers)
        surface.blit(ground.picture, ground.at)
        if level := _WATER_LEVELS.get(self._backdrop):
            _ripple(surface, ground, frame, level, time)
        swing = sin(time * tau / _SWAY_SECONDS) * frame.scale
        for index, (picture, (x, y), sway, life) in enumerate(layers):
            if life in _LIVES:
                picture.set_alpha(round(255 * clamp(_LIVES[life](time, index))))
            surface.blit(picture, (x + round(sway * swing), y))
        for specks in _SPECKS[self._backdrop]:
            specks.draw(surface, frame, time)


scenery_for = lru_cache(maxsize=2)(Scenery)


@dataclass
class _Dawn:
    """The first backdrop's way in: darkness while it loads, then a fade."""

    expected: bool = False
    began: float | None = None

    def darkness(self, loaded: bool, time: float) -> float:
        if self.expected and not loaded:
            self.began = time
            return 1.0
        self.expected = False
        if self.began is not None and time < self.began + _DAWN_SECONDS:
            return 1 - smooth(clamp((time - self.began) / _DAWN_SECONDS))
        self.began = None
        return 0.0


_dawn = _Dawn()


def fade_in_next_backdrop() -> None:
    """Lets the game open at once: frames do not wait for the next backdrop to load."""
    _dawn.expected = True


def draw_backdrop(ui: Ui, backdrop: Backdrop) -> None:
    """Fills the window. Under reduced motion it is a still picture."""
    # Loading would slow the very first frame down, so it begins with the second.
    opening = _dawn.expected and _dawn.began is None
    scenery = None if opening else scenery_for(backdrop, ui.surface.size)
    darkness = _dawn.darkness(scenery is not None and scenery.loaded, ui.time)
    if scenery is None or darkness == 1:
        ui.surface.fill(theme.VOID)
        return
    scenery.draw(ui.surface, 0.0 if ui.settings.reduced_motion else ui.time)
    if darkness:
        ui.surface.fill(theme.mix((255, 255, 255), theme.VOID, darkness), special_flags=pygame.BLEND_RGB_MULT)


def forget_backdrops() -> None:
    """Frees the memory of the backdrops that were drawn last."""
    scenery_for.cache_clear()
    _dawn.expected, _dawn.began = False, None


def _frame(window: tuple[int, int]) -> Frame:
    """The picture covers the window. A wide window loses more of its roof than of its floor."""
    (width, height), (across, down) = window, DESIGN_SIZE
    scale = max(width / across, height / down) * _OVERSCAN
    return Frame((width - across * scale) / 2, (height - down * scale) * 0.65, scale)


def _layer(frame: Frame, entry: dict[str, Any]) -> _Layer:
    (left, top), (right, bottom) = frame.pixel(*entry["edges"][:2]), frame.pixel(*entry["edges"][2:])
    picture = pygame.transform.smoothscale(load_picture(entry["file"]), (right - left, bottom - top))
    if picture.get_flags() & pygame.SRCALPHA and entry["life"] not in _LIVES:
        # Run-length coding skips the clear parts, which are most of a layer.
        picture.set_alpha(255, pygame.RLEACCEL)
    return _Layer(picture, (left, top), entry["sway"], entry["life"])


def _ripple(surface: Surface, ground: _Layer, frame: Frame, level: float, time: float) -> None:
    """Slides rows of the water to and fro, the nearer the further."""
    (left, top), shore = ground.at, frame.pixel(0, level)[1]
    rows = max(1, round(_RIPPLE_ROWS * frame.scale))
    for y in range(shore, surface.height, rows):
        near = (y - shore) / frame.scale
        slide = round(sin(near**0.5 * 3 - time * 1.5) * (1 + near / 50) * frame.scale)
        surface.blit(ground.picture, (left + slide, y), (0, y - top, ground.picture.width, rows))
