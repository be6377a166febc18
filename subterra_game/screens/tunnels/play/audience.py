"""Who is looking at the screen, and so what the stage and the log may be given."""

from collections.abc import Iterable

from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels.events import GoalMet
from subterra_game.rules.tunnels.state import View
from subterra_game.table.table import AnyTable


class Audience:
    """A viewer is the seat whose hand is on show, or None for what the whole table may see."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self._open_hands: bool = table.public_view().house.open_hands

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self._table.seats) if not seat.bot]

    @property
    def keeps_secrets(self) -> bool:
        """Whether people take turns at the screen, and hide their hands from each other."""
        return len(self.people) > 1 and not self._open_hands

    def may_view(self, seat: int) -> bool:
        return seat in self.people and (not self.keeps_secrets or seat == self._table.decider)

    def shows_openly(self, seat: int) -> bool:
        return self._open_hands and seat in self.people

    def view(self, viewer: int | None) -> View:
        view: View = self._table.public_view() if viewer is None else self._table.view(viewer)
        return view

    def visible(self, events: Iterable[Event], viewer: int | None) -> list[Event]:
        # Others hear the fanfare and see how long it takes, so where there are others a goal is met quietly.
        quietly = self.keeps_secrets
        return [it for it in events if it.visible_to(viewer) and not (quietly and isinstance(it, GoalMet))]
