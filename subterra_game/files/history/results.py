"""The day's results, ranked for a board. They come from the logbook, so there is nothing else to store."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from subterra_game.files.history.entries import Entry
from subterra_game.files.history.logbook import Logbook
from subterra_game.files.notices import FileError, Notice, write_failure
from subterra_game.files.records import Hold, Record, load_record
from subterra_game.rules.grades import Difficulty, Medal

#: A day begins at this hour, so that an evening may run past midnight.
DAWN = 5
_MOST = 2000
_PAGE = 100
#: While the operator waits. The librarian does the rest.
_ERASED_AT_ONCE = 5


def dawn(now: datetime | None = None) -> datetime:
    """When the present day began."""
    now = now or datetime.now().astimezone()
    return (now - timedelta(hours=DAWN)).replace(hour=DAWN, minute=0, second=0, microsecond=0)


def played_today(logbook: Logbook, game: str | None = None, now: datetime | None = None) -> list[Entry]:
    """The games that count, the latest first. A clock that goes back begins no new day, and ends none."""
    later = now or datetime.now().astimezone()
    today, morning = [], dawn(later)
    for entry in _latest_first(logbook):
        if entry.finished < dawn(later) and not morning <= entry.finished < morning + timedelta(days=1):
            break
        today.append(entry)
        later = entry.finished
    return [entry for entry in today if counts(entry) and game in (None, entry.game)]


def _latest_first(logbook: Logbook) -> Iterator[Entry]:
    for offset in range(0, _MOST, _PAGE):
        page = logbook.entries(_PAGE, offset)
        yield from page
        if len(page) < _PAGE:
            return


def counts(entry: Entry) -> bool:
    """It was not practice, and had a person at the table."""
    return not entry.practice and not all(seat.bot for seat in entry.seats)


def best_seat(entry: Entry) -> int:
    """Of a game with scores: the person who scored most."""
    people = (index for index, seat in enumerate(entry.seats) if not seat.bot)
    return max(people, key=entry.summary.scores.__getitem__)


def merit(entry: Entry) -> tuple[float, ...]:
    """Lower is better: unaided first, and then by medal, difficulty, the full cave and speed, or by score."""
    summary = entry.summary
    if not summary.medal:
        return entry.aid.helped, -summary.scores[best_seat(entry)], entry.order
    medal = Medal(summary.medal)
    difficulty = next((at for at, each in enumerate(Difficulty) if each == summary.difficulty), 0)
    # Of two teams that failed, the one that held out longer did better.
    rounds = -summary.round if medal is Medal.FAILURE else summary.round
    # Any medal beats a failure, however that came about.
    failed, rank = medal is Medal.FAILURE, list(Medal).index(medal)
    return failed, entry.aid.helped, rank, entry.conceded, -difficulty, summary.short, rounds, entry.order


def best_results(logbook: Logbook, game: str) -> list[Entry]:
    """The unaided lead, and those who took hints come last."""
    played = played_today(logbook, game)
    proud = (entry for entry in played if not entry.conceded and entry.summary.medal != Medal.FAILURE)
    return sorted(proud, key=lambda entry: (entry.aid.hints > 0, entry.aid.bots, merit(entry)))


def name_of(entry: Entry) -> str:
    """What the board calls a result. Empty if nobody gave a name."""
    if entry.team_name:
        return entry.team_name
    if not entry.summary.medal:
        return entry.seats[best_seat(entry)].name
    return ", ".join(seat.name for seat in entry.seats if seat.name and not seat.bot)


def sign(logbook: Logbook, record: Record, name: str) -> list[Notice]:
    """Puts a name to a game that is in the logbook, or says why not."""
    path = logbook.folder / f"{record.slot}.json"
    try:
        kept, state, _ = load_record(path, logbook.games)
        logbook.keep(replace(kept, team_name=name, hold=Hold(record.slot)), state)
    except FileError as error:
        return [error.notice]
    except OSError as error:
        return [write_failure(path, error)]
    return []


def remove_names(logbook: Logbook, entries: Iterable[Entry]) -> list[Notice]:
    """The results stay. Every name leaves the board at once, and the records when the disk allows it."""
    path = logbook.folder
    try:
        for path in (entry.path for entry in entries):
            logbook.remove_names(path)
        list(islice(logbook.erase_names(), _ERASED_AT_ONCE))
    except OSError as error:
        return [write_failure(path, error)]
    return []
