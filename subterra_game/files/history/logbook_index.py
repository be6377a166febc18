"""The logbook's SQLite file. All that it holds can be made again from the records."""

import errno
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from subterra_game.files.durable import keep_aside

T = TypeVar("T")

_FILE = "index-1.sqlite"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_ERRNO = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EROFS,
    sqlite3.SQLITE_BUSY: errno.EBUSY,
}
_LONGEST_WAIT = 2.0
# `finished` is a game's order, in thousands: in the first release's files, its time in seconds.
# The triggers keep running totals, so that no question reads more rows as the years go by.
_TABLES = (
    "TABLE games (file TEXT PRIMARY KEY, finished REAL, game TEXT, entry TEXT)",
    "INDEX by_time ON games (finished)",
    "INDEX by_game ON games (game, finished)",
    "TABLE marks (file TEXT, topic TEXT, name TEXT, medal TEXT, PRIMARY KEY (file, topic))",
    "INDEX by_topic ON marks (topic, name)",
    "TABLE totals (topic TEXT, name TEXT, medal TEXT, games INT, PRIMARY KEY (topic, name, medal))",
    "TABLE stamps (file TEXT PRIMARY KEY, modified INT, size INT)",
    """TRIGGER counted AFTER INSERT ON marks BEGIN
        INSERT INTO totals VALUES (new.topic, new.name, new.medal, 1)
        ON CONFLICT (topic, name, medal) DO UPDATE SET games = games + 1; END""",
    """TRIGGER uncounted AFTER DELETE ON marks BEGIN
        UPDATE totals SET games = games - 1
        WHERE (topic, name, medal) = (old.topic, old.name, old.medal); END""",
    "TRIGGER forgotten AFTER DELETE ON games BEGIN DELETE FROM marks WHERE file = old.file; END",
)


def ask(folder: Path, query: str, *values: object, read: Callable[[Any], Any] = tuple) -> list[Any]:
    """The rows, and none where there is no index yet. Raises OSError."""

    def rows(index: sqlite3.Connection) -> list[Any]:
        blank = index.execute("SELECT 1 FROM sqlite_master").fetchone() is None
        return [] if blank else [read(row) for row in index.execute(query, values)]

    return _with_index(folder, rows) if (folder / _FILE).is_file() else []


def change(folder: Path, write: Callable[[sqlite3.Connection], T]) -> T:
    """One transaction, on an index that has every table. Raises OSError."""

    def transaction(index: sqlite3.Connection) -> T:
        # A name that was removed must not linger in a free page.
        index.execute("PRAGMA secure_delete = ON")
        index.execute("BEGIN IMMEDIATE")
        for table in _TABLES:
            index.execute("CREATE " + table.replace(" ", " IF NOT EXISTS ", 1))
        return write(index)

    return _with_index(folder, transaction)


def check(folder: Path) -> None:
    """Read all of the index, so that damage in any page is found. Raises OSError."""

    def sound(row: tuple[str]) -> None:
        if row != ("ok",):
            raise ValueError(row[0])

    ask(folder, "PRAGMA integrity_check(1)", read=sound)


def _with_index(folder: Path, use: Callable[[sqlite3.Connection], T]) -> T:
    """A damaged index is kept aside, and an empty one takes its place."""
    file = folder / _FILE
    for may_mend in (True, False):
        try:
            with closing(sqlite3.connect(file, timeout=_LONGEST_WAIT)) as index, index:
                return use(index)
        except (sqlite3.Error, ValueError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            failure = OSError(_ERRNO.get(code, errno.EIO), str(error))
        if not (may_mend and code in _DAMAGE):
            break
        keep_aside(file, "damaged")
    raise failure
