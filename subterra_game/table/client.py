"""What the flow tells, and asks of, everything that follows a game."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from subterra_game.rules.contract import Event

ViewT = TypeVar("ViewT")


class Client(Generic[ViewT]):
    """A screen, a phone or a test. It overrides only what it needs."""

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets it is given, or None for an onlooker."""
        return None

    def is_seen_by(self, seat: int) -> bool:
        """Whether that seat's person is looking at it. Automatic moves and the timer wait for that."""
        return seat == self.viewer

    def holds(self, seat: int) -> bool:
        """Whether that seat is played here. The shared screen then keeps its secrets, and its timer waits."""
        return False

    @property
    def animating(self) -> bool:
        """Whether its picture lags the position. Bots, automatic moves and the timer wait meanwhile."""
        return False

    def animate(self, seconds: float) -> None:
        """Time passes."""

    def hurry(self) -> None:
        """Speeds up the animation that is playing."""

    def show_move(self, events: Sequence[Event], view: ViewT) -> None:
        """A move has been made, by whichever client or bot. `view` is the position after it."""

    def show_position(self, view: ViewT) -> None:
        """The position has changed with nothing to animate, as after Undo."""

    def show_skipped(self, first_move: int) -> None:
        """The moves from that one on were made unseen. `show_position` has given where they led."""

    def show_time_up(self) -> None:
        """The turn's time has run out, and the flow is about to end the turn."""

    def await_decision(self) -> None:
        """Every picture has caught up, and it is someone's move."""

    def finish(self) -> None:
        """Every picture has caught up, and the game is over."""
