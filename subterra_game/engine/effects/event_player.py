"""Plays the events of each move one after another, at the speed that the player chose."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from subterra_game.engine.effects.clock import Clock, Script

Event = TypeVar("Event")
View = TypeVar("View")

#: More animation time than anything takes.
FOR_EVER = 1000.0

_RATES = {"slow": 0.6, "normal": 1.0, "fast": 2.0, "instant": 1.0}
_HURRY = 7.0


class EventPlayer(Generic[Event, View]):
    """`animate` is given an event, the rest of its move, and the view after that move.

    `finish` is given the same view once all of the move's events have been played.
    """

    def __init__(
        self,
        clock: Clock,
        animate: Callable[[Event, Sequence[Event], View], Script],
        finish: Callable[[View], Script],
    ) -> None:
        self._clock, self._animate, self._finish = clock, animate, finish
        self._scripts: deque[Script] = deque()
        self._resume_at = 0.0
        self._hurried = False

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def play(self, events: Sequence[Event], then_view: View) -> None:
        """Queues one move."""
        self._scripts.append(self._move(list(events), then_view))

    def wait(self, seconds: float) -> None:
        """Queues a pause."""
        self._scripts.append(iter([seconds]))

    def clear(self) -> None:
        self._scripts.clear()
        self._resume_at = 0.0

    def hurry(self, wanted: bool = True) -> None:
        """A hurry lasts until the queue is empty."""
        self._hurried = wanted and self.busy

    def rate(self, speed: str) -> float:
        """Seconds of animation time in a real one, at this setting of the animation speed."""
        return _RATES[speed] * (_HURRY if self._hurried else 1)

    def update(self, seconds: float, speed: str, paused: Callable[[], bool] = lambda: False) -> float:
        """Returns the animation time that passed. Each step starts at its own time, however long a frame."""
        clock = self._clock
        clock.real += seconds
        passed = FOR_EVER if speed == "instant" else seconds * self.rate(speed)
        end = clock.now + passed
        while self._scripts and self._resume_at <= end and not paused():
            clock.now = max(clock.now, self._resume_at)
            wait = next(self._scripts[0], None)
            if wait is None:
                self._scripts.popleft()
            else:
                self._resume_at = clock.now + wait
        clock.now = end
        self._hurried &= self.busy
        return passed

    def _move(self, events: list[Event], then_view: View) -> Script:
        for index, event in enumerate(events):
            yield from self._animate(event, events[index + 1 :], then_view)
        yield from self._finish(then_view)
