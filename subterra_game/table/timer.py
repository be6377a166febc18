"""The turn timer. Each turn has its own time, which Undo does not give back."""

from collections import defaultdict

from subterra_game.table.table import AnyTable


class TurnTimer:
    def __init__(self, table: AnyTable) -> None:
        self._table = table
        #: In seconds, or 0 for no timer.
        self.limit = 0
        #: By round and player.
        self._spent: dict[tuple[int, int | None], float] = defaultdict(float)
        self.follow()

    def set_limit(self, seconds: int) -> None:
        """A new limit starts the turn's time again. Practice is never timed."""
        limit = 0 if self._table.record.practice else seconds
        if limit != self.limit:
            self.limit = limit
            self._spent.clear()

    def follow(self) -> None:
        """The position has changed."""
        self._turn = self._table.summary.round, self._table.player

    def run(self, seconds: float) -> None:
        self._spent[self._turn] += seconds

    @property
    def left(self) -> float:
        return max(0.0, self.limit - self._spent[self._turn])

    @property
    def up(self) -> bool:
        return bool(self.limit) and not self.left
