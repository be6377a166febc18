"""The animated pictures behind the menus and the endings: baked layers that sway, flicker and ripple."""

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
from pygame.math import clamp

from subterra_game.engine import theme
from subterra_game.engine.easing import approach, smooth
from subterra_game.engine.effects.light import flicker
from subterra_game.engine.effects.motes import Drip, Motes, Placement
from subterra_game.engine.graphics.ui import DESIGN_SIZE, Ui
from subterra_game.resources import asset
from subterra_game.rules.grades import Medal
from subterra_game.screens.pictures import load_picture

_OVERSCAN = 1.025  # Room for the nearest layer to sway without showing its edge.
_SWAY_SECONDS = 19
_RIPPLE_ROWS = 3
_FADE_IN_SECONDS = 0.5


class Backdrop(StrEnum):
    TITLE = auto()
    CAMP = auto()
    FIRESIDE = auto()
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
_OPACITIES: dict[str, Callable[[float, int], float]] = {
    "flicker": lambda time, seed: 0.86 + 0.14 * flicker(time, seed),
    "leap": lambda time, seed: 0.5 + 0.8 * flicker(time + 1, seed),
    "blink": lambda time, seed: 3.6 * abs((time + 2.3 * seed) % 9 - 6) - 0.3,
    "wax": lambda time, _: 0.5 + 0.5 * sin(time * 0.6),
    "wane": lambda time, _: 0.5 - 0.5 * sin(time * 0.6),
}
_WATER_LEVELS = {Backdrop.TITLE: 800}
_BELOW = Motes(Rect(450, 760, 1020, 120), 16, (150, 90, 230), (-20, -60)), Drip(700, 700, 870, 4.7)
_FIREFLIES = tuple(Motes(Rect(x, 400, 360, 220), 9, (200, 255, 120), (30, -50), 13, 6) for x in (0, 1560))
_SPECKS: dict[Backdrop, tuple[Motes | Drip, ...]] = {
    Backdrop.TITLE: (
        Motes(Rect(220, 60, 400, 700), 46, (200, 255, 235), (14, 60)),
        Motes(Rect(1340, 380, 520, 520), 22, (190, 120, 255), (-20, -130)),
        Motes(Rect(100, 200, 1700, 800), 20, (60, 110, 130), (70, -20), size=26),
        Drip(735, 230, 900, 4.3),
        Drip(1240, 260, 960, 5.9),
        Drip(1420, 170, 870, 7.1),
    ),
    Backdrop.CAMP: (*_FIREFLIES, Motes(Rect(900, 750, 120, 30), 8, (255, 140, 50), (-30, -200), seconds=4)),
    Backdrop.FIRESIDE: _FIREFLIES,
    Backdrop.DAYLIGHT: (Motes(Rect(100, 200, 1600, 330), 50, (255, 230, 150), (150, -70), size=16), *_BELOW),
    Backdrop.SUNSET: (Motes(Rect(100, 280, 1600, 250), 40, (255, 180, 100), (110, -60), size=14), *_BELOW),
    Backdrop.MOONLIGHT: (Motes(Rect(100, 400, 1700, 140), 36, (210, 255, 110), (30, -60), 16, 5), *_BELOW),
    Backdrop.DARK: (Motes(Rect(100, 300, 1750, 240), 36, (150, 90, 230), (-30, -150)), *_BELOW),
}


class _Layer(NamedTuple):
    picture: Surface
    at: tuple[int, int]
    sway: float
    life: str


class Scenery:
    """One backdrop's layers at one window size. They load in the background, and `draw` waits for them."""

    def __init__(self, backdrop: Backdrop, window: tuple[int, int]) -> None:
        self._backdrop, self._placement = backdrop, placement_in(window)
        entries = json.loads(asset("pictures", f"{backdrop}.json").read_bytes())
        # Decoding and scaling release the interpreter's lock, so threads do help.
        pool = ThreadPoolExecutor(2, "backdrop")
        self.layers = [pool.submit(_layer, self._placement, entry) for entry in entries]
        pool.shutdown(wait=False)

    @property
    def loaded(self) -> bool:
        return all(layer.done() for layer in self.layers)

    def draw(self, surface: Surface, time: float) -> None:
        placement = self._placement
        ground, *layers = (layer.result() for layer in self.layers)
        surface.blit(ground.picture, ground.at)
        if level := _WATER_LEVELS.get(self._backdrop):
            _ripple(surface, ground, placement, level, time)
        swing = sin(time * tau / _SWAY_SECONDS) * placement.scale
        for index, (picture, (x, y), sway, life) in enumerate(layers):
            if life in _OPACITIES:
                picture.set_alpha(round(255 * clamp(_OPACITIES[life](time, index), 0, 1)))
            surface.blit(picture, (x + round(sway * swing), y))
        for specks in _SPECKS[self._backdrop]:
            specks.draw(surface, placement, time)


#: Outside the picture caches, which are emptied between screens: menus share their backdrops.
scenery_for = lru_cache(maxsize=2)(Scenery)


@dataclass
class _FadeIn:
    """The first backdrop is dark while it loads, and then fades in."""

    darkness: float = 0.0
    updates: int = 0
    #: The backdrop that a frame last asked for while it was dark.
    awaited: Scenery | None = None


_fade_in = _FadeIn()


def fade_in_next_backdrop() -> None:
    """Lets the game open at once: frames do not wait for the next backdrop to load."""
    _fade_in.darkness, _fade_in.updates, _fade_in.awaited = 1.0, 0, None


def update_backdrops(seconds: float) -> None:
    _fade_in.updates += 1
    if _fade_in.darkness < 1 or (_fade_in.awaited and _fade_in.awaited.loaded):
        _fade_in.darkness, _fade_in.awaited = approach(_fade_in.darkness, 0, seconds / _FADE_IN_SECONDS), None


def is_first_frame() -> bool:
    """Loading a picture would slow the very first frame down, so that begins with the second."""
    return _fade_in.darkness == 1 and _fade_in.updates <= 1


def draw_backdrop(ui: Ui, backdrop: Backdrop) -> None:
    """Fills the window. Under reduced motion it is a still picture."""
    if _fade_in.darkness == 1:
        if not is_first_frame():
            _fade_in.awaited = scenery_for(backdrop, ui.surface.size)
        ui.surface.fill(theme.VOID)
        return
    scenery_for(backdrop, ui.surface.size).draw(ui.surface, ui.motion_time)
    if darkness := smooth(_fade_in.darkness):
        ui.surface.fill(theme.mix(theme.WHITE, theme.VOID, darkness), special_flags=pygame.BLEND_RGB_MULT)


def forget_backdrops() -> None:
    """Frees the memory of the backdrops that were drawn last."""
    scenery_for.cache_clear()
    _fade_in.darkness, _fade_in.awaited = 0.0, None


def placement_in(window: tuple[int, int]) -> Placement:
    """A backdrop covers the window. A wide window loses more of its roof than of its floor."""
    (width, height), (across, down) = window, DESIGN_SIZE
    scale = max(width / across, height / down) * _OVERSCAN
    return Placement((width - across * scale) / 2, (height - down * scale) * 0.65, scale)


def height_on_screen(ui: Ui, y: float) -> float:
    """A height of the backdrop, in design units from the top of the screen."""
    return placement_in(ui.surface.size).pixel(0, y)[1] / ui.scale


def _layer(placement: Placement, entry: dict[str, Any]) -> _Layer:
    (left, top), (right, bottom) = placement.pixel(*entry["edges"][:2]), placement.pixel(*entry["edges"][2:])
    picture = pygame.transform.smoothscale(load_picture(entry["file"]), (right - left, bottom - top))
    if picture.get_flags() & pygame.SRCALPHA and entry["life"] not in _OPACITIES:
        # Run-length coding skips the clear parts, which are most of a layer.
        picture.set_alpha(255, pygame.RLEACCEL)
    return _Layer(picture, (left, top), entry["sway"], entry["life"])


def _ripple(surface: Surface, ground: _Layer, placement: Placement, level: float, time: float) -> None:
    """Slides rows of the water to and fro, the nearer the further."""
    (left, top), shore = ground.at, placement.pixel(0, level)[1]
    rows = max(1, round(_RIPPLE_ROWS * placement.scale))
    for y in range(shore, surface.height, rows):
        near = (y - shore) / placement.scale
        slide = round(sin(near**0.5 * 3 - time * 1.5) * (1 + near / 50) * placement.scale)
        surface.blit(ground.picture, (left + slide, y), (0, y - top, ground.picture.width, rows))
