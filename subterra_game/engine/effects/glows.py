"""The soft white shapes from which lights and particles are tinted and scaled."""

import math
import random
from collections.abc import Callable
from enum import Enum, auto
from functools import cache

import pygame
from pygame import Surface, Vector2
from pygame.math import clamp

from subterra_game.engine.easing import smooth
from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.theme import Colour

_SIZE = 64
_tinted = SurfaceCache(Pool.LIGHTS)


class Shape(Enum):
    POOL = auto()  # A lamp's light: a broad middle that falls away.
    GLOW = auto()  # A bright point with a halo.
    SMOKE = auto()
    WISP = auto()
    RIPPLE = auto()
    ROCK = auto()
    SHARD = auto()
    DROP = auto()
    CROSS = auto()
    STAR = auto()
    EYES = auto()
    CLAWS = auto()
    RAYS = auto()

    # Members are looked up for every particle in every frame, and Enum hashes in Python.
    __hash__ = object.__hash__


def field(opacity: Callable[[float, float], float], size: int = _SIZE) -> Surface:
    """A white square whose opacity is a function of x and y, each from -1 to 1."""
    steps = [2 * index / (size - 1) - 1 for index in range(size)]
    pixels = bytearray(b"\xff" * (4 * size * size))
    pixels[3::4] = bytes(round(255 * clamp(opacity(x, y), 0, 1)) for y in steps for x in steps)
    return pygame.image.frombytes(bytes(pixels), (size, size), "BGRA")


def _cloud(seed: int) -> Surface:
    chance = random.Random(seed)
    waves = [(chance.uniform(-7, 7), chance.uniform(-7, 7), chance.uniform(0, math.tau)) for _ in range(6)]

    def opacity(x: float, y: float) -> float:
        distance = math.hypot(x, y)
        twist = 2.2 * distance
        u, v = x * math.cos(twist) - y * math.sin(twist), x * math.sin(twist) + y * math.cos(twist)
        billow = sum(math.sin(a * u + b * v + phase) for a, b, phase in waves)
        return smooth(1.25 * (1 - distance)) * (0.7 + 0.13 * billow)

    return field(opacity, 48)


def _stone(seed: int, corners: int) -> Surface:
    chance = random.Random(seed)
    surface = Surface((_SIZE, _SIZE), pygame.SRCALPHA)
    angles = [math.tau * (index + chance.uniform(-0.25, 0.25)) / corners for index in range(corners)]
    middle = Vector2(_SIZE / 2)
    rim = [middle + Vector2(chance.uniform(23, 31), 0).rotate_rad(angle) for angle in angles]
    for index, angle in enumerate(angles):
        grey = round(165 - 85 * math.sin(angle + math.pi / corners + 0.7))
        pygame.draw.polygon(surface, (grey, grey, grey), [(28, 27), rim[index], rim[(index + 1) % corners]])
    pygame.draw.polygon(surface, (215, 215, 215), [corner.lerp((28, 27), 0.5) for corner in rim])
    pygame.draw.polygon(surface, (45, 45, 45), rim, 2)
    return surface


def _eyes(x: float, y: float) -> float:
    across = abs(x) - 0.42
    distance = math.hypot(across / 0.27, (y + 0.45 * across) / 0.1)
    return clamp(4 * (1 - distance), 0, 1) + 0.3 * clamp(1 - math.hypot(across, y) / 0.5, 0, 1) ** 2


def _claws(x: float, y: float) -> float:
    along, across = 0.8 * y - 0.6 * x, 0.8 * x + 0.6 * y
    gap = min(abs(across + 0.25 * along**2 - line) for line in (-0.3, 0.05, 0.4))
    return 22 * (0.1 * (1 - (along / 0.85) ** 2) - gap)


def _rays(x: float, y: float) -> float:
    """Shafts of light that fan out from the upper right."""
    angle = math.atan2(x - 0.55, y + 0.95)
    shafts = 0.6 + 0.25 * math.sin(23 * angle) + 0.15 * math.sin(41 * angle + 1)
    return shafts * smooth(1.6 * (1 - math.hypot(x, y))) * smooth(1.3 - abs(angle + 0.45) * 2.2)


_MAKERS: dict[Shape, Callable[[], Surface]] = {
    Shape.POOL: lambda: field(lambda x, y: smooth(1.12 * (1 - math.hypot(x, y)))),
    Shape.GLOW: lambda: field(lambda x, y: clamp(1.08 * (1 - math.hypot(x, y)), 0, 1) ** 2.4),
    Shape.SMOKE: lambda: _cloud(3),
    Shape.WISP: lambda: _cloud(8),
    Shape.RIPPLE: lambda: field(lambda x, y: clamp(1 - abs(math.hypot(x, y * 1.35) - 0.9) * 14, 0, 1), 96),
    Shape.ROCK: lambda: _stone(1, 7),
    Shape.SHARD: lambda: _stone(5, 5),
    Shape.DROP: lambda: field(lambda x, y: 1.6 * (1 - math.hypot(x * (4.2 - 1.8 * y), y)), 32),
    Shape.CROSS: lambda: field(
        lambda x, y: 12 * min(0.3 - min(abs(x), abs(y)), 0.9 - max(abs(x), abs(y))), 32
    ),
    Shape.STAR: lambda: field(lambda x, y: 3 * (1 - abs(x) ** 0.55 - abs(y) ** 0.55), 33),
    Shape.EYES: lambda: field(_eyes),
    Shape.CLAWS: lambda: field(_claws),
    Shape.RAYS: lambda: field(_rays, 96),
}


@cache
def _master(shape: Shape) -> Surface:
    return _MAKERS[shape]()


def prepare_a_shape() -> None:
    """Works out one more shape, so that no effect has to wait for its own. Call it on each early frame."""
    if (made := _master.cache_info().currsize) < len(Shape):
        for shape in Shape:
            _master(shape)
            if _master.cache_info().currsize > made:
                return


def stepped(pixels: float) -> int:
    """Rounds a size to one of sixteen steps an octave, so that few sizes are ever drawn."""
    size = int(pixels) or 1
    spare_bits = size.bit_length() - 5
    return size >> spare_bits << spare_bits if spare_bits > 0 else size


def tinted(white: Surface, colour: Colour, opacity: int = 255) -> Surface:
    copy = white.copy()
    copy.fill((*colour, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def on_black(white: Surface, colour: Colour) -> Surface:
    """A white shape as light of this colour, for adding to a picture."""
    light = Surface(white.get_size())
    light.blit(white, (0, 0))
    light.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return light


def shining(shape: Shape, size: int, colour: Colour) -> Surface:
    """The shape on black, to be added."""
    return _tinted.get(
        (shape, size, colour),
        lambda: pygame.transform.smoothscale(on_black(_master(shape), colour), (size, size)),
    )


def solid(shape: Shape, size: tuple[int, int], colour: Colour, opacity: int) -> Surface:
    """The shape with transparency, to be laid over a picture."""
    return _tinted.get(
        (shape, size, colour, opacity),
        lambda: pygame.transform.smoothscale(tinted(_master(shape), colour, opacity), size),
    )


def ring(width: int, colour: Colour) -> Surface:
    """A ring that lies on the floor."""
    return _tinted.get(
        (width, colour),
        lambda: pygame.transform.smoothscale(tinted(_ring(), colour), (width, width // 2 + 1)),
    )


@cache
def _ring() -> Surface:
    return field(
        lambda x, y: max(4 - 36 * abs(math.hypot(x, y) - 0.86), 0.3 * (math.hypot(x, y) < 0.86)), 128
    )


def dimmed(colour: Colour, share: float) -> Colour:
    red, green, blue = colour
    return min(255, int(red * share)), min(255, int(green * share)), min(255, int(blue * share))
