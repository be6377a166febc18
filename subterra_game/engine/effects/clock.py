"""A stage's two times, stretches of them, and the scripts that play in them."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from subterra_game.engine.effects.easing import clamp

#: The staging of something that happened. It yields the seconds to wait before each next beat.
Script = Iterator[float]


class Span(NamedTuple):
    start: float
    seconds: float


OVER = Span(-1000.0, 1.0)


@dataclass
class Clock:
    #: The story's time, which the animation speed and a hurry make run faster.
    now: float = 0.0
    #: The viewer's time, for what loops and for what must stay long enough to be read.
    real: float = 0.0
    #: Whether the player has asked for reduced motion.
    calm: bool = False

    def span(self, seconds: float, delay: float = 0.0) -> Span:
        return Span(self.now + delay, seconds)

    def share(self, span: Span) -> float:
        return clamp((self.now - span.start) / span.seconds)


class Playlist:
    """Plays scripts one after another."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._scripts: deque[Script] = deque()
        self._resume_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def add(self, script: Script) -> None:
        self._scripts.append(script)

    def clear(self) -> None:
        self._scripts.clear()
        self._resume_at = 0.0

    def advance(self, seconds: float, held: Callable[[], bool] = lambda: False) -> None:
        """Runs the story's time on. Each beat starts at its own moment, however long the frame."""
        clock = self._clock
        end = clock.now + seconds
        while self._scripts and self._resume_at <= end and not held():
            clock.now = max(clock.now, self._resume_at)
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            else:
                self._resume_at = clock.now + wait
        clock.now = end
