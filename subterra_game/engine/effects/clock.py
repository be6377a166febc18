"""Animation time and real time, and stretches of them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pygame.math import clamp

#: An animation, written as a generator. It yields the seconds to wait before each next step.
Script = Iterator[float]


class Span(NamedTuple):
    start: float
    seconds: float


OVER = Span(-1000.0, 1.0)
NEVER = Span(math.inf, 1.0)


@dataclass
class Clock:
    #: Animation time, which the animation speed and a hurry make run faster.
    now: float = 0.0
    #: Real time, for what loops and for what must stay long enough to be read.
    real: float = 0.0
    reduced_motion: bool = False

    @property
    def motion_time(self) -> float:
        """As `real`, but it stands at 0 under reduced motion."""
        return 0.0 if self.reduced_motion else self.real

    def span(self, seconds: float, delay: float = 0.0) -> Span:
        return Span(self.now + delay, seconds)

    def share(self, span: Span) -> float:
        return clamp((self.now - span.start) / span.seconds, 0, 1)
