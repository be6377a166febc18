"""The pictures that build/tunnels_art bakes, at any size. Copy a surface before changing it."""

import pygame
from pygame import Surface

from subterra_game.engine.effects.glows import tinted
from subterra_game.engine.graphics.cache import Pool, SurfaceCache, cached
from subterra_game.engine.theme import Colour
from subterra_game.resources import asset
from subterra_game.screens.seats.names import seat_colour

_scaled = SurfaceCache(Pool.ILLUSTRATIONS)


def picture(name: str, height: int, tint: Colour | None = None) -> Surface:
    def fit() -> Surface:
        whole = original(name)
        size = max(1, round(height * whole.width / whole.height)), max(1, height)
        scaled = pygame.transform.smoothscale(whole, size)
        return tinted(scaled, tint) if tint else scaled

    return _scaled.get((name, height, tint), fit)


def emblem(seat: int, size: int) -> Surface:
    return picture(f"emblem-{seat}", size, seat_colour(seat))


@cached(Pool.SHEETS)
def original(name: str) -> Surface:
    # Converted by example rather than for the display, so that no window is needed.
    loaded = pygame.image.load(asset("tunnels", "art", f"{name}.webp"))
    return loaded.convert(Surface((1, 1), pygame.SRCALPHA))
