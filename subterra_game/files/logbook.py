"""Every finished game: its record as a file, and an index that answers without opening any of them."""

import errno
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from subterra_game.files.codec import StoredGames, Summary
from subterra_game.files.crashes import log_error
from subterra_game.files.durable import keep_aside
from subterra_game.files.folders import data_folder
from subterra_game.files.notices import FileError
from subterra_game.files.records import LevelInfo, Record, load_record, write_record
from subterra_game.files.setup import Seat
from subterra_game.rules.grades import Medal

T = TypeVar("T")

_VERSION = 1
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_ERRNO = {sqlite3.SQLITE_FULL: errno.ENOSPC, sqlite3.SQLITE_READONLY: errno.EROFS}
# The triggers keep running totals, so that no question reads more rows as the years go by.
_TABLES = (
    "CREATE TABLE games (file TEXT PRIMARY KEY, finished REAL, game TEXT, entry TEXT)",
    "CREATE INDEX by_time ON games (finished)",
    "CREATE INDEX by_game ON games (game, finished)",
    "CREATE TABLE marks (file TEXT, topic TEXT, name TEXT, medal TEXT, PRIMARY KEY (file, topic))",
    "CREATE TABLE totals (topic TEXT, name TEXT, medal TEXT, games INT, PRIMARY KEY (topic, name, medal))",
    """CREATE TRIGGER counted AFTER INSERT ON marks BEGIN
        INSERT INTO totals VALUES (new.topic, new.name, new.medal, 1)
        ON CONFLICT (topic, name, medal) DO UPDATE SET games = games + 1; END""",
    """CREATE TRIGGER uncounted AFTER DELETE ON marks BEGIN
        UPDATE totals SET games = games - 1
        WHERE (topic, name, medal) = (old.topic, old.name, old.medal); END""",
    "CREATE TRIGGER forgotten AFTER DELETE ON games BEGIN DELETE FROM marks WHERE file = old.file; END",
)


@dataclass(frozen=True, slots=True)
class Entry:
    path: Path
    game: str
    finished: datetime
    seats: tuple[Seat, ...]
    team_name: str
    level: LevelInfo | None
    daily: date | None
    practice: bool
    conceded: bool
    summary: Summary


def logbook_folder() -> Path:
    return data_folder() / "logbook"


class Logbook:
    """One that cannot be read answers as an empty one."""

    def __init__(self, games: StoredGames) -> None:
        self.games = games

    def entries(
        self, limit: int = 50, offset: int = 0, game: str | None = None, since: datetime | None = None
    ) -> list[Entry]:
        """Finished games, the newest first."""
        of_game = "game = ?" if game else "? IS NULL"
        query = (
            f"SELECT entry FROM games WHERE {of_game} AND finished >= ? "
            "ORDER BY finished DESC LIMIT ? OFFSET ?"
        )
        earliest = since.timestamp() if since else float("-inf")
        found = self._ask(
            query, game, earliest, limit, offset, read=lambda row: _entry_format().validate_json(row[0])
        )
        return [replace(entry, path=logbook_folder() / entry.path.name) for entry in found]

    def count(self, game: str | None = None) -> int:
        return sum(medals.total() for name, medals in self._totals("game").items() if game in (None, name))

    def medals_by_difficulty(
        self,
    ) -> dict[str, Counter[str]]:
        """Of games in a dealt cave. Practice earns nothing."""
        return self._totals("difficulty")

    def medals_in_levels(
        self,
    ) -> Counter[str]:
        return sum(self._totals("level").values(), Counter[str]())

    def medals_by_team(
        self,
    ) -> dict[tuple[str, ...], Counter[str]]:
        """By the team's cavers, in order of rank."""
        return {tuple(team.split()): medals for team, medals in self._totals("team").items()}

    def best_medals(
        self,
    ) -> dict[str, Medal]:
        """By the level's id."""
        return {
            level: next(best for best in Medal if best in medals)
            for level, medals in self._totals("level").items()
        }

    def best_daily(self, day: date) -> Medal | None:
        rows = self._ask(
            "SELECT medal FROM totals WHERE topic = 'daily' AND name = ? AND games > 0", day.isoformat()
        )
        return next((best for best in Medal if (best,) in rows), None)

    def keep(self, record: Record, state: Any, folder: Path) -> None:
        """Add a finished game that has a slot. Doing so twice counts it once. Raises OSError."""
        path = folder / f"{record.slot}.json"
        write_record(path, record, self.games, state)
        self._with_index(folder, lambda index: self._add(index, path, record, state))

    def forget(self, path: Path) -> None:
        """Delete a game, with its medal, where the disk allows it."""
        with suppress(OSError):
            (logbook_folder() / path.name).unlink(missing_ok=True)
            self._ask("DELETE FROM games WHERE file = ?", path.name)

    def trim(self, keep: int) -> None:
        """Forget all but the newest games."""
        for (file,) in self._ask("SELECT file FROM games ORDER BY finished DESC LIMIT -1 OFFSET ?", keep):
            self.forget(Path(file))

    def _totals(self, topic: str) -> dict[str, Counter[str]]:
        totals: dict[str, Counter[str]] = defaultdict(Counter)
        for name, medal, games in self._ask(
            "SELECT name, medal, games FROM totals WHERE topic = ? AND games > 0", topic
        ):
            totals[name][medal] = games
        return dict(totals)

    def _ask(self, query: str, *values: object, read: Callable[[Any], Any] = tuple) -> list[Any]:
        folder = logbook_folder()
        try:
            if folder.is_dir():
                return self._with_index(
                    folder, lambda index: [read(row) for row in index.execute(query, values)]
                )
        except OSError as error:
            log_error(error)
        return []

    def _add(self, index: sqlite3.Connection, path: Path, record: Record, state: Any) -> None:
        summary = self.games[record.game].codec.summary(record.setup, state)
        finished = record.played or datetime.fromtimestamp(path.stat().st_mtime, UTC)
        level = record.level and record.level.model_copy(update={"briefings": {}})
        entry = Entry(
            Path(path.name),
            record.game,
            finished,
            record.seats,
            record.team_name,
            level,
            record.daily,
            record.practice,
            record.conceded,
            summary,
        )
        index.execute("DELETE FROM games WHERE file = ?", [path.name])
        row = path.name, finished.timestamp(), record.game, _entry_format().dump_json(entry)
        index.execute("INSERT INTO games VALUES (?, ?, ?, ?)", row)
        for topic, name in self._topics(entry):
            index.execute(
                "INSERT INTO marks VALUES (?, ?, ?, ?)", (path.name, topic, name, summary.medal or "")
            )

    def _topics(self, entry: Entry) -> Iterator[tuple[str, str]]:
        yield "game", entry.game
        if entry.practice or not entry.summary.medal:
            return
        if entry.level:
            yield "level", entry.level.id
            return
        yield "difficulty", entry.summary.difficulty
        yield "team", " ".join(self.games[entry.game].codec.in_rank_order(entry.summary.team))
        if entry.daily:
            yield "daily", entry.daily.isoformat()

    def _with_index(self, folder: Path, use: Callable[[sqlite3.Connection], T]) -> T:
        """One transaction. A damaged index is kept aside and made again from the records."""
        file = folder / f"index-{_VERSION}.sqlite"
        for may_mend in (True, False):
            try:
                with self._opened(file) as index:
                    return use(index)
            except (sqlite3.Error, ValueError) as error:
                code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
                failure = OSError(_ERRNO.get(code, errno.EIO), str(error))
            if not (may_mend and code in _DAMAGE):
                break
            keep_aside(file, "damaged")
        raise failure

    @contextmanager
    def _opened(self, file: Path) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(file, isolation_level="IMMEDIATE")) as index, index:
            if _is_blank(index):
                index.execute("BEGIN IMMEDIATE")
                if _is_blank(index):  # Another process may have been first.
                    self._build(index, file.parent)
                index.commit()
            yield index

    def _build(self, index: sqlite3.Connection, folder: Path) -> None:
        for statement in _TABLES:
            index.execute(statement)
        for path in folder.glob("*.json"):
            with suppress(FileError):
                record, state, _ = load_record(path, self.games)
                self._add(index, path, record, state)


@cache
def _entry_format() -> TypeAdapter[Entry]:
    return TypeAdapter(Entry)


def _is_blank(index: sqlite3.Connection) -> bool:
    return index.execute("SELECT 1 FROM sqlite_master").fetchone() is None
