"""What the logbook's index holds of one finished game."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from subterra_game.files.aid import Aid
from subterra_game.files.codec import StoredGames, Summary
from subterra_game.files.honours import Honours
from subterra_game.files.records import LevelInfo, Record, order_of
from subterra_game.files.setup import Seat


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
    party: datetime | None = None
    #: Higher for a later game, whatever the clock did.
    order: float = 0
    #: The help that its people had.
    aid: Aid = field(default_factory=Aid)
    honours: Honours = field(default_factory=Honours)


_Named = TypeVar("_Named", Entry, Record)


def entry_of(path: Path, record: Record, state: Any, games: StoredGames) -> Entry | None:
    """None for a game that is not over."""
    game = games[record.game]
    if game.rules.outcome(state) is None:
        return None
    seats = record.seats or game.codec.default_seats(record.setup)
    summary = game.codec.summary(record.setup, state)
    return Entry(
        Path(path.name),
        record.game,
        record.played or datetime.fromtimestamp(path.stat().st_mtime, UTC),
        seats,
        record.team_name,
        record.level and record.level.model_copy(update={"briefings": {}}),
        record.daily,
        record.practice,
        record.conceded,
        summary,
        record.party,
        order_of(record, path),
        record.aid.without_rivals(seats, summary.scores),
        record.honours,
    )


def topics_of(entry: Entry, games: StoredGames) -> Iterable[tuple[str, str]]:
    """Each total that the game counts towards, as its topic and its name."""
    yield "game", entry.game
    if entry.party:
        yield "party", str(entry.party.timestamp())
    yield from ((f"feat {feat}", "") for feat in set(entry.honours.feats))
    if entry.practice or not entry.summary.medal:
        return
    if entry.level:
        yield "level", entry.level.id
        yield from ((f"goal {goal}", entry.level.id) for goal in set(entry.honours.goals))
        if entry.aid.helped or entry.aid.unaided:
            yield "helped" if entry.aid.helped else "unaided", entry.level.id
        return
    yield "difficulty", entry.summary.difficulty
    yield "team", " ".join(games[entry.game].codec.in_rank_order(entry.summary.team))
    if entry.daily:
        yield "daily", entry.daily.isoformat()


@cache
def entry_format() -> TypeAdapter[Entry]:
    return TypeAdapter(Entry)


def without_names(game: _Named) -> _Named:
    seats = tuple(seat.model_copy(update={"name": ""}) for seat in game.seats)
    return replace(game, team_name="", seats=seats)
