"""How much the kiosk was used, by day. It holds dates and counts alone: no name, and nothing typed."""

import csv
import errno
import io
from collections import Counter, deque
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import Field

from subterra_game.files.durable import write_atomically
from subterra_game.files.exports import unused_path
from subterra_game.files.folders import data_folder
from subterra_game.files.history.results import dawn
from subterra_game.files.kiosk.stored import load, store
from subterra_game.files.notices import Notice, NoticeKind
from subterra_game.files.schema import Model, Whole
from subterra_game.files.sharing import writing_alone
from subterra_game.files.writer import Writer

MOST_DAYS = 1000
_Count = Annotated[Whole, Field(ge=0)]


class Day(Model):
    #: By the language that each ended in.
    visits: dict[Annotated[str, Field(pattern="^[a-z]{2}$")], _Count] = Field(default_factory=dict)
    finished: _Count = 0
    abandoned: _Count = 0
    seconds: _Count = 0

    @property
    def totals(self) -> tuple[int, int, int, int]:
        """Visits, games finished, games abandoned and minutes."""
        return sum(self.visits.values()), self.finished, self.abandoned, round(self.seconds / 60)

    def __add__(self, other: "Day") -> "Day":
        return Day(
            visits=Counter(self.visits) + Counter(other.visits),
            finished=self.finished + other.finished,
            abandoned=self.abandoned + other.abandoned,
            seconds=self.seconds + other.seconds,
        )


class _Days(Model):
    days: dict[date, Day] = Field(default_factory=dict)


class Figures:
    """It adds to what is on disk, so two kiosks on one folder count together."""

    def __init__(self, writer: Writer) -> None:
        self._writer, self._path = writer, data_folder() / "figures.json"
        self._unwritten: deque[tuple[date, Day]] = deque()

    def add(self, more: Day) -> None:
        self._unwritten.append((dawn().date(), more))
        self._writer.submit(self._path, self._write)

    def days(self) -> tuple[dict[date, Day], list[Notice]]:
        """The latest first, with what a full disk has not yet taken."""
        self._writer.flush()
        stored, notices = load(_Days, self._path)
        return _with(stored, list(self._unwritten)), notices

    def _write(self) -> Notice | None:
        more = list(self._unwritten)
        with writing_alone(self._path.parent):
            stored, notices = load(_Days, self._path)
            if notices and notices[0].kind is NoticeKind.UNREADABLE:
                raise OSError(errno.EIO, notices[0].detail)
            store(_Days(days=_with(stored, more)), self._path)
        for _ in more:
            self._unwritten.popleft()
        return next(iter(notices), None)


def _with(stored: _Days, more: Sequence[tuple[date, Day]]) -> dict[date, Day]:
    days = dict(stored.days)
    for day, counts in more:
        days[day] = days.get(day, Day()) + counts
    return {day: days[day] for day in sorted(days, reverse=True)[:MOST_DAYS]}


def export_figures(days: dict[date, Day], languages: Sequence[str]) -> Path:
    """To a new file. Raises OSError."""
    text = io.StringIO()
    rows = csv.writer(text)
    by_language = [f"visits_{code}" for code in languages]
    rows.writerow(["day", "visits", "games_finished", "games_abandoned", "minutes", *by_language])
    for day, counts in sorted(days.items()):
        rows.writerow([day, *counts.totals, *(counts.visits.get(code, 0) for code in languages)])
    path = unused_path("figures", ".csv")
    write_atomically(path, text.getvalue().encode())
    return path
