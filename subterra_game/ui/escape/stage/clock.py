"""The stage's two times, and stretches of them."""

from dataclasses import dataclass
from typing import NamedTuple

from subterra_game.ui.effects.easing import clamp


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
