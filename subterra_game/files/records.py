"""Game records: a setup and its moves. One reader and one writer serve every game."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AwareDatetime, Field, ValidationError

from subterra_game.files.aid import Aid
from subterra_game.files.codec import StoredGame, StoredGames
from subterra_game.files.durable import write_atomically
from subterra_game.files.honours import Honours
from subterra_game.files.json_text import JsonObject, parse_json, to_json
from subterra_game.files.notices import FileError, Notice, NoticeKind
from subterra_game.files.schema import (
    Few,
    Forgiving,
    Model,
    Whole,
    cause_of,
    field_name,
    unknown,
    with_tidy_names,
    word,
)
from subterra_game.files.setup import Seat
from subterra_game.files.sharing import LAST_ORDER
from subterra_game.files.text import quoted, read_bytes
from subterra_game.rules.contract import AnyRules, Event, IllegalMoveError, MalformedMoveError

FORMAT = 2
MOST_MOVES = 50_000
#: No format will have so many at the top of a record.
_MOST_FIELDS = 200


class LevelInfo(Model):
    """What a record keeps of the level that it came from. The words are by language."""

    id: str
    titles: dict[str, str] = Field(default_factory=dict)
    briefings: dict[str, str] = Field(default_factory=dict)
    #: The decks that the level gives as a mix, which a rematch shuffles again.
    shuffled: Few[Annotated[Literal["tiles", "hazards"], Forgiving]] = ()
    #: Its side goals, in its game's words.
    goals: Few[str] = ()


class Resumed(NamedTuple):
    """Where play went on from after a change of the rules, and the moves that had led there."""

    state: Any
    earlier_moves: tuple[str, ...]


@dataclass(eq=False, slots=True)
class Hold:
    """This copy's hold on a save. It is shared by all of a game's records, and the writer keeps it true."""

    #: The name of the file, among the saves and then in the logbook. Empty until there is one.
    slot: str = ""
    #: Of what this copy last read or wrote there.
    digest: bytes = b""
    #: It had to leave its slot to another copy, and the player is yet to be told.
    moved: bool = False
    #: Names the game to the writer, even after it has had to move to another slot.
    first_slot: str = field(init=False)

    def __post_init__(self) -> None:
        self.first_slot = self.slot


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    #: The rules' own setup and moves.
    setup: Any
    moves: tuple[Any, ...] = ()
    seats: tuple[Seat, ...] = ()
    level: LevelInfo | None = None
    #: Practice earns no medal.
    practice: bool = False
    conceded: bool = False
    #: The seat that gave up, where that is known.
    conceded_by: int | None = None
    daily: date | None = None
    team_name: str = ""
    started: datetime | None = None
    played: datetime | None = None
    #: Of two saves in one data folder the later has the higher, whatever the clock did. See `next_order`.
    order: int | None = field(default=None, compare=False)
    #: The `started` of the party that the game was dealt for.
    party: datetime | None = None
    aid: Aid = field(default_factory=Aid)
    #: What each caver's bot has been told to do, in the words of the game's bots.
    bot_orders: dict[str, str] = field(default_factory=dict)
    honours: Honours = field(default_factory=Honours)
    meta: Any = None
    resumed: Resumed | None = None
    #: No file holds this, so none can choose where it is written.
    hold: Hold = field(default_factory=Hold, compare=False)

    @property
    def slot(self) -> str:
        return self.hold.slot


class Loaded(NamedTuple):
    record: Record
    #: After the last move.
    state: Any
    notices: Sequence[Notice] = ()


class _Resumed(Model):
    position: JsonObject
    earlier_moves: tuple[str, ...]


class _Outcome(Model):
    medal: str | None = None
    winners: tuple[Whole, ...] | None = None
    scores: tuple[Whole, ...] = ()


class _About(Model):
    """The fields that a record holds just as a `Record` does."""

    seats: Few[Seat] = ()
    team_name: str = ""
    level: LevelInfo | None = None
    daily: date | None = None
    practice: bool = False
    conceded: bool = False
    conceded_by: Annotated[Whole, Field(ge=0)] | None = None
    started: AwareDatetime | None = None
    played: AwareDatetime | None = None
    order: Annotated[Whole, Field(ge=0, le=LAST_ORDER)] | None = None
    party: AwareDatetime | None = None
    aid: Aid = Field(default_factory=Aid)
    bot_orders: dict[str, str] = Field(default_factory=dict, max_length=100)
    honours: Honours = Field(default_factory=Honours)
    meta: Any = None


class _Shared(_About):
    moves: tuple[str, ...] = Field(default=(), max_length=MOST_MOVES)
    resumed: _Resumed | None = None
    revision: Whole | None = None
    position: JsonObject | None = None
    outcome: _Outcome | None = None


# Playing a record


def opening(record: Record, rules: AnyRules) -> tuple[Any, Sequence[Event]]:
    """The state that the moves start from, and what happened on the way to it."""
    return (record.resumed.state, ()) if record.resumed else rules.start(record.setup)


def final_state(record: Record, games: StoredGames) -> Any:
    rules = games[record.game].rules
    state = opening(record, rules)[0]
    for move in record.moves:
        state = rules.play(state, move)[0]
    return rules.concede(state, record.conceded_by) if record.conceded else state


def order_of(record: Record, path: Path) -> float:
    """Where a stored game stands among the others. One from format 1 has only its time. Raises OSError."""
    if record.order is not None:
        return record.order
    return 1000 * (record.played.timestamp() if record.played else path.stat().st_mtime)


def report(record: Record, state: Any, games: StoredGames) -> JsonObject:
    """The line that `subterra replay --json` prints."""
    game = games[record.game]
    legal = sorted(map(str, game.rules.legal_moves(state)))
    flags = {"practice": record.practice, "conceded": record.conceded}
    return game.codec.report(state) | flags | {"legal": legal}


# Reading


def load_record(path: Path, games: StoredGames, *, skim: bool = False) -> Loaded:
    """A record whose moves are all legal, or a `FileError` that names the cause.

    With `skim`, a stored ending is taken on trust and the moves are left out: enough for an index.
    """
    return parse_record(read_bytes(path), path, games, skim=skim)


def parse_record(data: bytes, path: Path, games: StoredGames, *, skim: bool = False) -> Loaded:
    fields, notices = parse_json(data, path)
    record, state, of_the_rules = _from_fields(fields, path, games, skim)
    return Loaded(record, state, (*notices, *of_the_rules))


def _from_fields(fields: JsonObject, path: Path, games: StoredGames, skim: bool) -> Loaded:
    with _naming_faults(path):
        game_name, format_number = _game_and_format(fields, path, list(games))
        game = games[game_name]
        codec = game.codec
        fields = with_tidy_names(fields, ["format", "game", *codec.fields, *_Shared.model_fields])
        shared = _Shared.model_validate(
            {name: fields[name] for name in _Shared.model_fields if name in fields}
        )
        setup = codec.read_setup(
            {name: fields[name] for name in codec.fields if name in fields}, format_number
        )
        if shared.seats:
            codec.check_seats(setup, shared.seats)
    record = Record(game_name, setup, **{name: getattr(shared, name) for name in _About.model_fields})
    if shared.resumed:
        with _naming_faults(path, "resumed.position: "):
            origin = codec.read_position(setup, shared.resumed.position)
        record = replace(record, resumed=Resumed(origin, shared.resumed.earlier_moves))
    if shared.position is None:
        return _replayed(record, shared.moves, path, game.rules)
    if skim and shared.outcome:
        with suppress(ValueError):
            return Loaded(record, codec.read_position(setup, shared.position))
    if shared.revision not in (None, game.rules.revision):
        with _naming_faults(path, "position: "):
            stored = codec.read_position(setup, shared.position)
        return _from_other_rules(record, shared, stored, path, game)
    # Setup and moves decide, so that a person can edit them. The position need only be spelt right.
    try:
        codec.read_position(setup, shared.position)
    except ValidationError as error:
        raise FileError(NoticeKind.MALFORMED, path, f"position: {cause_of(error)}") from error
    except ValueError:
        pass
    return _replayed(record, shared.moves, path, game.rules)


@contextmanager
def _naming_faults(path: Path, where: str = "") -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise FileError(NoticeKind.MALFORMED, path, where + cause_of(error)) from error


def _game_and_format(fields: JsonObject, path: Path, games: Sequence[str]) -> tuple[str, int]:
    """The format comes first, because a newer one may have fields and games that this one lacks."""
    given = {field_name(key): value for key, value in islice(fields.items(), _MOST_FIELDS)}
    number = given.get("format")
    if isinstance(number, str) and number.strip().isdecimal():
        number = int(number[:20])
    if isinstance(number, int | float) and number > FORMAT:
        cause = f"the record is in format {number}, and this version reads format {FORMAT}: update Subterra"
        raise FileError(NoticeKind.NEWER_FORMAT, path, cause)
    for name, example in (("format", FORMAT), ("game", games[0])):
        if name not in given:
            near = "".join(f", not {quoted(key)}" for key in get_close_matches(name, given, n=1))
            raise ValueError(f'a record needs the field "{name}", as in "{name}": {quoted(example)}{near}')
    if number not in range(1, FORMAT + 1) or number is True:
        raise ValueError(f"format: expected 1 to {FORMAT}, not {quoted(number)}")
    if (game := word(str(given["game"]))) not in games:
        raise unknown("game", given["game"], games)
    return game, int(number or FORMAT)


def _replayed(record: Record, texts: Sequence[str], path: Path, rules: AnyRules) -> Loaded:
    state = opening(record, rules)[0]
    moves = []
    for number, text in enumerate(texts, start=1):
        try:
            moves.append(rules.parse_move(text if text.isascii() else word(text)))
            state = rules.play(state, moves[-1])[0]
        except MalformedMoveError as error:
            raise FileError(NoticeKind.MALFORMED, path, f"move {number}: {error}") from error
        except IllegalMoveError as error:
            raise FileError(NoticeKind.ILLEGAL_MOVE, path, f"move {number}: {error}") from error
    state = rules.concede(state, record.conceded_by) if record.conceded else state
    return Loaded(replace(record, moves=tuple(moves)), state)


def _from_other_rules(record: Record, shared: _Shared, stored: Any, path: Path, game: StoredGame) -> Loaded:
    write_position = game.codec.write_position
    with suppress(FileError):
        loaded = _replayed(record, shared.moves, path, game.rules)
        if write_position(loaded.state) == write_position(stored):
            return loaded
    ours = game.rules.revision
    if (shared.revision or 0) > ours:
        cause = f"its rules are revision {shared.revision}, and this version has {ours}: update Subterra"
        raise FileError(NoticeKind.NEWER_FORMAT, path, cause)
    earlier = (*(record.resumed.earlier_moves if record.resumed else ()), *shared.moves)
    record = replace(record, resumed=Resumed(stored, earlier))
    return Loaded(record, stored, [Notice(NoticeKind.OLDER_RULES, path)])


# Writing


def record_bytes(record: Record, games: StoredGames, state: Any = None) -> bytes:
    """The record as a file. Given the `state` after the last move, this need not replay it."""
    rules, codec = games[record.game].rules, games[record.game].codec
    state = final_state(record, games) if state is None else state
    if len(record.moves) > MOST_MOVES:
        # Too many to be read back, so play will go on from the position.
        earlier = record.resumed.earlier_moves if record.resumed else ()
        record = replace(record, moves=(), resumed=Resumed(state, (*earlier, *map(str, record.moves))))
    about = _About(**{name: getattr(record, name) for name in _About.model_fields})
    fields = {"format": FORMAT, "game": record.game}
    fields |= about.model_dump(mode="json", exclude_defaults=True)
    fields |= codec.write_setup(record.setup, state)
    if record.resumed:
        origin, earlier_moves = record.resumed
        fields["resumed"] = {"earlier_moves": earlier_moves, "position": codec.write_position(origin)}
    summary = codec.summary(record.setup, state)
    outcome = _Outcome(medal=summary.medal, winners=summary.winners, scores=summary.scores)
    fields["moves"] = [str(move) for move in record.moves]
    fields["revision"] = rules.revision
    fields["outcome"] = None if rules.outcome(state) is None else outcome.model_dump(exclude_defaults=True)
    fields["position"] = codec.write_position(state)
    return to_json(fields)


def write_record(path: Path, record: Record, games: StoredGames, state: Any = None) -> None:
    write_atomically(path, record_bytes(record, games, state))
