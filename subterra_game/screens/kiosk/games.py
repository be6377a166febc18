"""A visit's games: which one is on, which saves are kept, and how each is counted when it goes."""

from functools import partial
from pathlib import Path

from subterra_game.files.history import logbook, saves
from subterra_game.files.kiosk.figures import Day, Figures
from subterra_game.files.records import Record
from subterra_game.screens.context import Context
from subterra_game.table.table import AnyTable


class VisitGames:
    def __init__(self, context: Context, figures: Figures, history: int) -> None:
        self._context, self._figures, self._history = context, figures, history
        self._table: AnyTable | None = None
        #: Whether `unfinished` was cut short by a crash or a power cut, and nobody has gone back to it.
        self.interrupted = False
        #: The games that teams have left, by their saves. They last for the visit.
        self._left_by_teams: dict[Path, Record] = {}

    @property
    def unfinished(self) -> AnyTable | None:
        return self._table if self._table and not self._table.over else None

    def recover(self, last: Record) -> None:
        """After a crash. Any other save that is left is a team's."""
        self._table, self.interrupted = self._context.table_for(last), True
        others = saves.unfinished(self._context.games)[0][1:]
        self._left_by_teams = {game.path: game.record for game in others}

    def sit_down(self, table: AnyTable) -> None:
        if not self._table or self._table.record.slot != table.record.slot:
            self._clear_table()
        self._left_by_teams.pop(saves.save_file(table.record), None)
        self._table, self.interrupted = table, False

    def take_ended(self) -> AnyTable | None:
        """The game that has ended since the last call."""
        table = self._table
        if not (table and table.over):
            return None
        self._table = None
        self._figures.add(Day(abandoned=1) if table.conceded else Day(finished=1))
        return table

    def end_visit(self) -> None:
        if not self.interrupted:
            self._clear_table()
        while self._left_by_teams:
            self._discard(self._left_by_teams.popitem()[1])

    def _clear_table(self) -> None:
        self.take_ended()
        if (table := self._table) and table.record.team_name:
            self._left_by_teams[saves.save_file(table.record)] = table.record
        elif table:
            self._discard(table.record)
        self._table = None
        trim = partial(self._context.logbook.trim, self._history)
        self._context.writer.submit(logbook.logbook_folder(), trim)

    def _discard(self, record: Record) -> None:
        path = saves.save_file(record)
        self._context.writer.submit(path, partial(saves.discard, path))
        if record.moves:
            self._figures.add(Day(abandoned=1))
