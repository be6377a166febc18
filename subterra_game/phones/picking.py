"""What a setup supplies, so that phones can choose their own figures."""

from collections.abc import Sequence
from typing import Protocol

from subterra_game.phones.sheet import Entry


class Pick(Protocol):
    """A figure that a seat leads. It never changes, and equals another that reads the same."""

    def entry(self) -> Entry:
        """Runs beside the frame's thread, in the phone's language."""


class Picker(Protocol):
    def picks(self, seat: int) -> Sequence[Pick]:
        """None of them, where there is no choice."""

    def swap(self, seat: int, nth: int) -> None: ...
