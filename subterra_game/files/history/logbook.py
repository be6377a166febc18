"""Every finished game: its record as a file, and an index that answers without opening any of them."""

import os
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from subterra_game.files.codec import StoredGames
from subterra_game.files.crashes import log_error
from subterra_game.files.durable import FileStamp, stamp_of, stamps_in
from subterra_game.files.folders import data_folder
from subterra_game.files.history import logbook_index
from subterra_game.files.history.entries import Entry, entry_format, entry_of, topics_of, without_names
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.records import Record, load_record, write_record
from subterra_game.files.text import printable
from subterra_game.rules.grades import Medal

#: So many records are indexed in one transaction, and survive a kill.
_BATCH = 25
#: At a time, so that the save that waits behind a trim does not wait long.
_MOST_TRIMMED = 500
_MOST_DAYS = 4000
#: An empty file of this name stands for a name that is to be removed. Even a full disk has room for one.
_NAMELESS = "remove-names-from-"


class Best(NamedTuple):
    """A level's best medal. One from format 1 is neither helped nor unaided."""

    medal: Medal
    #: Whether every game that won it had help.
    helped: bool
    #: Whether one had none.
    unaided: bool


class _Seen(NamedTuple):
    stamp: FileStamp
    #: None if the file is not a finished game.
    entry: Entry | None


def logbook_folder() -> Path:
    return data_folder() / "logbook"


class Logbook:
    """Answers from the index as it stands, at once. One that cannot be read answers as an empty one."""

    def __init__(self, games: StoredGames, folder: Path | None = None) -> None:
        self.games, self._folder = games, folder

    @property
    def folder(self) -> Path:
        return self._folder or logbook_folder()

    # Questions

    def entries(self, limit: int = 50, offset: int = 0, game: str | None = None) -> list[Entry]:
        """Finished games, the newest first."""
        of_game = "game = ?" if game else "? IS NULL"
        return self._entries(f"{of_game} ORDER BY finished DESC LIMIT ? OFFSET ?", game, limit, offset)

    def of_party(self, started: datetime) -> list[Entry]:
        marked = "SELECT file FROM marks WHERE topic = 'party' AND name = ?"
        return self._entries(f"file IN ({marked})", str(started.timestamp()))

    def last_order(self) -> int:
        return sum(round(1000 * (last or 0)) for (last,) in self._ask("SELECT max(finished) FROM games"))

    def count(self, game: str | None = None) -> int:
        return sum(medals.total() for name, medals in self._totals("game").items() if game in (None, name))

    def medals_by_difficulty(self) -> dict[str, Counter[str]]:
        """Of games in a dealt cave. Practice earns nothing."""
        return self._totals("difficulty")

    def medals_in_levels(self) -> Counter[str]:
        return sum(self._totals("level").values(), Counter[str]())

    def medals_by_team(self) -> dict[tuple[str, ...], Counter[str]]:
        """By the team's cavers, in order of rank."""
        return {tuple(team.split()): medals for team, medals in self._totals("team").items()}

    def best_medals(self) -> dict[str, Medal]:
        """By the level's id."""
        return {
            level: next(best for best in Medal if best in medals)
            for level, medals in self._totals("level").items()
        }

    def best_results(self) -> dict[str, Best]:
        """By the level's id."""
        every, helped, unaided = (self._totals(topic) for topic in ("level", "helped", "unaided"))
        return {
            level: Best(
                medal,
                helped.get(level, Counter())[medal] == every[level][medal],
                medal in unaided.get(level, ()),
            )
            for level, medal in self.best_medals().items()
        }

    def goals_met(self) -> set[tuple[str, str]]:
        """Each as its level's id and its text."""
        rows = self._ask("SELECT name, topic FROM totals WHERE topic GLOB 'goal *' AND games > 0")
        return {(level, topic.removeprefix("goal ")) for level, topic in rows}

    def feats(self) -> Counter[str]:
        """How many games have won each."""
        rows = self._ask("SELECT topic, sum(games) FROM totals WHERE topic GLOB 'feat *' GROUP BY topic")
        return +Counter({topic.removeprefix("feat "): games for topic, games in rows})

    def latest_in(self, levels: Sequence[str], *, won: bool = False) -> Entry | None:
        """The last game in any of these levels, or the last that earned a medal. Practice is left out."""
        names = ", ".join("?" * len(levels))
        marked = f"SELECT file FROM marks WHERE topic = 'level' AND name IN ({names}) AND medal != ?"
        unwanted = Medal.FAILURE if won else ""
        latest = self._entries(f"file IN ({marked}) ORDER BY finished DESC LIMIT 1", *levels, unwanted)
        return latest[0] if latest else None

    def daily_results(self) -> dict[date, Medal]:
        """Of each day's first game. The first release let a day have several."""
        rows = self._ask(
            "SELECT name, medal, min(finished) FROM marks JOIN games USING (file) WHERE topic = 'daily' "
            "GROUP BY name ORDER BY name DESC LIMIT ?",
            _MOST_DAYS,
        )
        return {date.fromisoformat(day): Medal(medal) for day, medal, _ in rows}

    def _entries(self, which: str, *values: object) -> list[Entry]:
        def read(row: tuple[str, float]) -> Entry:
            entry = entry_format().validate_json(row[0])
            entry = without_names(entry) if entry.path.name in nameless else entry
            return replace(entry, path=folder / entry.path.name, order=1000 * row[1])

        folder, nameless = self.folder, self._names_to_remove()
        return self._ask(f"SELECT entry, finished FROM games WHERE {which}", *values, read=read)

    def _totals(self, topic: str) -> dict[str, Counter[str]]:
        totals: dict[str, Counter[str]] = defaultdict(Counter)
        for name, medal, games in self._ask(
            "SELECT name, medal, games FROM totals WHERE topic = ? AND games > 0", topic
        ):
            totals[name][medal] = games
        return dict(totals)

    def _ask(self, query: str, *values: object, read: Callable[[Any], Any] = tuple) -> list[Any]:
        try:
            return logbook_index.ask(self.folder, query, *values, read=read)
        except OSError as error:
            log_error(error)
            return []

    # Changes

    def keep(self, record: Record, state: Any) -> None:
        """Write a finished game that has a slot. Doing so twice counts it once. Raises OSError."""
        path = self.folder / f"{record.slot}.json"
        write_record(path, record, self.games, state)
        self.index(path, record, state)

    def index(self, path: Path, record: Record, state: Any) -> None:
        """Count a record that is in the folder. Raises OSError."""
        self._store({path.name: _Seen(stamp_of(path), entry_of(path, record, state, self.games))})

    def forget(self, *paths: Path) -> None:
        """Delete games, with their medals, where the disk allows it."""
        gone: dict[str, None] = {}
        for path in paths:
            with suppress(OSError):
                (self.folder / path.name).unlink(missing_ok=True)
                gone[path.name] = None
        with suppress(OSError):
            self._store(gone)

    def trim(self, keep: int) -> None:
        """Forget the oldest of the games that have so many newer ones."""
        if (extra := min(self.count() - keep, _MOST_TRIMMED)) > 0:
            oldest = self._ask("SELECT file FROM games ORDER BY finished LIMIT ?", extra)
            self.forget(*(Path(file) for (file,) in oldest))

    def remove_names(self, path: Path) -> None:
        """No entry shows them from now on. `erase_names` takes them out of the files. Raises OSError."""
        (self.folder.parent / (_NAMELESS + path.name)).touch()

    def erase_names(self) -> Iterator[None]:
        """A record at each step. Raises OSError, and what is left to do is not forgotten."""
        for name in self._names_to_remove():
            path = self.folder / name
            try:
                record, state, _ = load_record(path, self.games)
            except FileError:
                if path.exists():
                    continue
                self._store({name: None})
            else:
                write_record(path, without_names(record), self.games, state)
                self.index(path, without_names(record), state)
            (self.folder.parent / (_NAMELESS + name)).unlink(missing_ok=True)
            yield

    def _names_to_remove(self) -> set[str]:
        try:
            names = os.listdir(self.folder.parent)  # noqa: PTH208
        except OSError:
            return set()
        return {name.removeprefix(_NAMELESS) for name in names if name.startswith(_NAMELESS)}

    # Keeping the index true

    def follow_folder(self, check: bool = False) -> Iterator[None]:
        """Catch up with the records that came, changed or went, a record at each step. Raises OSError.

        With `check`, the index is first searched for damage that no question has come upon.
        """
        if not self.folder.is_dir():
            return
        if check:
            logbook_index.check(self.folder)
            self.entries()
        # In this order, so that a game which ends meanwhile is not taken for one that was deleted.
        known = logbook_index.change(self.folder, _stamps_of_index)
        stamps = {name: stamp for name, stamp in stamps_in(self.folder).items() if _can_be_indexed(name)}
        self._store(dict.fromkeys(known.keys() - stamps.keys()))
        changed = [name for name, stamp in stamps.items() if known.get(name) != stamp]
        seen: dict[str, _Seen] = {}
        # The latest first, since those are the ones that are looked at.
        for name in sorted(changed, key=stamps.__getitem__, reverse=True):
            with suppress(OSError):
                seen[name] = self._look_at(self.folder / name, stamps[name])
            if len(seen) == _BATCH:
                self._store(seen)
                seen = {}
            yield
        self._store(seen)

    def _look_at(self, path: Path, stamp: FileStamp) -> _Seen:
        try:
            record, state, _ = load_record(path, self.games, skim=True)
        except FileError as error:
            if error.notice.kind is NoticeKind.UNREADABLE:  # It may be readable next time.
                raise OSError(str(error)) from error
            return _Seen(stamp, None)
        return _Seen(stamp, entry_of(path, record, state, self.games))

    def _store(self, files: Mapping[str, _Seen | None]) -> None:
        """None stands for a file that is gone."""

        def write(index: sqlite3.Connection) -> None:
            for name, seen in files.items():
                index.execute("DELETE FROM games WHERE file = ?", [name])
                index.execute("DELETE FROM stamps WHERE file = ?", [name])
                if seen:
                    index.execute("INSERT INTO stamps VALUES (?, ?, ?)", (name, *seen.stamp))
                if seen and (entry := seen.entry):
                    row = name, entry.order / 1000, entry.game, entry_format().dump_json(entry)
                    index.execute("INSERT INTO games VALUES (?, ?, ?, ?)", row)
                    medal = entry.summary.medal or ""
                    marks = ((name, *topic, medal) for topic in topics_of(entry, self.games))
                    index.executemany("INSERT INTO marks VALUES (?, ?, ?, ?)", marks)

        if files:
            logbook_index.change(self.folder, write)


def _stamps_of_index(index: sqlite3.Connection) -> dict[str, tuple[int, ...]]:
    """The first release kept none, so its games are all read once more."""
    known: dict[str, tuple[int, ...]] = {file: () for (file,) in index.execute("SELECT file FROM games")}
    return known | {row[0]: row[1:] for row in index.execute("SELECT file, modified, size FROM stamps")}


def _can_be_indexed(name: str) -> bool:
    """SQLite takes only names that are text."""
    return printable(name) == name
