"""How a cue is described."""

from collections.abc import Callable
from typing import NamedTuple

from sound.synth import Chance, Signal


class Room(NamedTuple):
    seconds: float
    wet: float


CLOSE = Room(0.4, 0.2)
PASSAGE = Room(1.1, 0.42)
CAVERN = Room(2.3, 0.6)


class Recipe(NamedTuple):
    """`make` is called once for each variation. `loudness` is in dB, as `studio.loudness` measures it."""

    loudness: float
    room: Room
    make: Callable[[Chance], Signal]
    variations: int = 1
