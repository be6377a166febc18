"""Curves that map the share of an animation that has passed, 0 to 1, to how far it has got."""

import math

from pygame.math import clamp, smoothstep


def part(share: float, start: float, end: float) -> float:
    """The progress through the stretch from `start` to `end` of a longer animation."""
    return clamp((share - start) / (end - start), 0, 1)


def smooth(share: float) -> float:
    return smoothstep(0, 1, share)


def slow_down(share: float) -> float:
    return 1 - (1 - share) ** 3


def overshoot(share: float) -> float:
    """Goes a tenth past the end and settles back."""
    left = share - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def arch(share: float) -> float:
    """Rises from 0 to 1 and comes back."""
    return math.sin(math.pi * clamp(share, 0, 1))


def approach(value: float, goal: float, step: float) -> float:
    """Moves towards the goal by at most `step`."""
    return goal if abs(goal - value) <= step else value + math.copysign(step, goal - value)


def spring(value: float, speed: float, goal: float, rate: float, seconds: float) -> tuple[float, float]:
    """The value and speed of a critically damped spring, exact for a frame of any length."""
    gap = value - goal
    pull = (speed + rate * gap) * seconds
    decay = math.exp(-rate * seconds)
    return goal + (gap + pull) * decay, (speed - rate * pull) * decay
