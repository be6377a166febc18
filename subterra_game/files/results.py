"""The day's results, ranked for a board. They come from the logbook, so there is nothing else to store."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path

from subterra_game.files.logbook import Entry, Logbook, logbook_folder
from subterra_game.files.notices import FileError
from subterra_game.files.records import Record, load_record
from subterra_game.rules.grades import Difficulty, Medal

#: A day begins at this hour, so that an evening may run past midnight.
DAWN = 5
_MOST = 2000


def dawn(now: datetime | None = None) -> datetime:
    """When the present day began."""
    now = now or datetime.now().astimezone()
    return (now - timedelta(hours=DAWN)).replace(hour=DAWN, minute=0, second=0, microsecond=0)


def played_since(logbook: Logbook, since: datetime, game: str | None = None) -> list[Entry]:
    """The games that count: not practice, and with a person at the table."""
    found = logbook.entries(_MOST, game=game, since=since)
    return [entry for entry in found if not entry.practice and not all(seat.bot for seat in entry.seats)]


def best_seat(entry: Entry) -> int:
    """Of a game with scores: the person who scored most."""
    people = (index for index, seat in enumerate(entry.seats) if not seat.bot)
    return max(people, key=entry.summary.scores.__getitem__)


def merit(entry: Entry) -> tuple[float, ...]:
    """Lower is better: by medal, difficulty, the full cave and then speed, or else by score."""
    summary, finished = entry.summary, entry.finished.timestamp()
    if not summary.medal:
        return -summary.scores[best_seat(entry)], finished
    medal = Medal(summary.medal)
    difficulty = next((at for at, each in enumerate(Difficulty) if each == summary.difficulty), 0)
    # Of two teams that failed, the one that held out longer did better.
    rounds = -summary.round if medal is Medal.FAILURE else summary.round
    return list(Medal).index(medal), entry.conceded, -difficulty, summary.short, rounds, finished


def best_results(logbook: Logbook, game: str, since: datetime) -> list[Entry]:
    played = played_since(logbook, since, game)
    proud = (entry for entry in played if not entry.conceded and entry.summary.medal != Medal.FAILURE)
    return sorted(proud, key=merit)


def name_of(entry: Entry) -> str:
    """What the board calls a result. Empty if nobody gave a name."""
    if entry.team_name:
        return entry.team_name
    if not entry.summary.medal:
        return entry.seats[best_seat(entry)].name
    return ", ".join(seat.name for seat in entry.seats if seat.name and not seat.bot)


def sign(logbook: Logbook, record: Record, name: str) -> None:
    """Puts a name to a game that is in the logbook."""
    _rewrite(logbook, logbook_folder() / f"{record.slot}.json", lambda kept: replace(kept, team_name=name))


def remove_names(logbook: Logbook, entries: Iterable[Entry]) -> None:
    """The results stay. Every name goes, from the records too."""

    def nameless(record: Record) -> Record:
        seats = tuple(seat.model_copy(update={"name": ""}) for seat in record.seats)
        return replace(record, team_name="", seats=seats)

    for entry in entries:
        if not _rewrite(logbook, entry.path, nameless):
            logbook.forget(entry.path)


def _rewrite(logbook: Logbook, path: Path, change: Callable[[Record], Record]) -> bool:
    with suppress(FileError, OSError):
        record, state, _ = load_record(path, logbook.games)
        logbook.keep(replace(change(record), slot=path.stem), state, path.parent)
        return True
    return False
