"""The ways that a game comes to the table."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from subterra_game.files import saves
from subterra_game.files.notices import Notice
from subterra_game.files.records import Record, final_state
from subterra_game.files.setup import RANDOM_CAVER, Seat, TableSetup
from subterra_game.files.writer import Writer
from subterra_game.rules import chance
from subterra_game.rules.escape import box
from subterra_game.rules.escape.pieces import Difficulty, Kind, Role
from subterra_game.rules.escape.setup import Setup, SetupError, team_of
from subterra_game.rules.games import rules_of
from subterra_game.table.table import AnyTable, Table

#: Cavers whose abilities need no plan: they heal, shield, and get past what stops the others.
_BEGINNERS = (Role.SCOUT, Role.CLIMBER, Role.MEDIC, Role.BODYGUARD)
_DAILY_TEAM_SIZE = 4


def fresh_seed() -> int:
    """Short enough to read out to a friend."""
    return secrets.randbelow(1_000_000_000)


def beginners_table() -> TableSetup:
    return TableSetup(seats=(Seat(cavers=_BEGINNERS),))


def escape_record(table: TableSetup) -> Record:
    """A new game of Escape. Raises ValueError if the table cannot play one."""
    seed = fresh_seed() if table.seed is None else table.seed
    seats = with_cavers_dealt(table.seats, seed)
    if not 0 <= table.first_seat < len(seats) or not all(seat.cavers for seat in seats):
        raise SetupError("seats", "every seat needs a caver, and one of the seats goes first")
    setup = Setup(
        team_of(Role(caver) for seat in seats for caver in seat.cavers),
        seed,
        Difficulty(table.difficulty),
        short=table.short,
        first=sum(len(seat.cavers) for seat in seats[: table.first_seat]),
    )
    return Record("escape", setup, seats=seats, team_name=table.team_name)


def with_cavers_dealt(seats: Sequence[Seat], seed: int) -> tuple[Seat, ...]:
    """The seats, with each RANDOM_CAVER replaced by one whom nobody chose."""
    wanted = [caver for seat in seats for caver in seat.cavers]
    free = chance.Stream(seed, "team").shuffled(role.value for role in Role if role not in wanted)
    if wanted.count(RANDOM_CAVER) > len(free):
        raise SetupError("team", f"a team has 4 to 6 cavers, not {len(wanted)}")
    return tuple(
        seat.model_copy(
            update={"cavers": tuple(free.pop() if caver == RANDOM_CAVER else caver for caver in seat.cavers)}
        )
        for seat in seats
    )


def quick_record(last_table: TableSetup | None, seed: int | None = None) -> Record:
    """The last table in a fresh cave, or the beginners' if there is none that can be played."""
    try:
        return escape_record((last_table or beginners_table()).model_copy(update={"seed": seed}))
    except ValueError:
        return quick_record(None, seed)


def daily_record(day: date, seats: Sequence[Seat] = ()) -> Record:
    """The same cave and team for everyone. The first four seats share its cavers, whatever they held."""
    seed = chance.number(day.toordinal(), "daily", 0) % 1_000_000_000
    players = list(seats[:_DAILY_TEAM_SIZE]) or [Seat()]
    each, extra = divmod(_DAILY_TEAM_SIZE, len(players))
    seated = tuple(
        seat.model_copy(update={"cavers": (RANDOM_CAVER,) * (each + (index < extra))})
        for index, seat in enumerate(players)
    )
    return replace(escape_record(TableSetup(seats=seated, seed=seed)), daily=day)


def _unplayed(record: Record) -> Record:
    return replace(record, moves=(), conceded=False, started=None, played=None, resumed=None, slot="")


def restarted(record: Record) -> Record:
    """The same deal again, which is known and so is practice. It replaces an unfinished game's save."""
    over = rules_of(record.game).outcome(final_state(record)) is not None
    return replace(_unplayed(record), slot="" if over else record.slot, practice=True)


def rematch(record: Record) -> Record:
    """The same table with a fresh deal."""
    setup = rules_of(record.game).redealt(record.setup, fresh_seed())
    if record.level and isinstance(setup, Setup):
        setup = _with_mixes_shuffled(setup, record.level.shuffled)
    return replace(_unplayed(record), setup=setup, practice=False, daily=None, meta=None)


def _with_mixes_shuffled(setup: Setup, decks: Sequence[str]) -> Setup:
    if "tiles" in decks and setup.tiles:
        stream = chance.Stream(setup.seed, "tiles")
        exits = [tile for tile in setup.tiles if tile.kind is Kind.EXIT]
        others = stream.shuffled(tile for tile in setup.tiles if tile.kind is not Kind.EXIT)
        setup = replace(setup, tiles=box.hide_exits(others, exits, box.EXIT_DEPTH, stream))
    if "hazards" in decks and setup.hazards:
        setup = replace(setup, hazards=tuple(chance.Stream(setup.seed, "hazards").shuffled(setup.hazards)))
    return setup


def practice_from(record: Record, move_count: int) -> Record:
    """A game of its own that goes on after so many moves, and earns no medal."""
    return replace(_unplayed(record), moves=record.moves[:move_count], resumed=record.resumed, practice=True)


def open_table(path: Path, writer: Writer | None) -> tuple[AnyTable, list[Notice]]:
    """A save or any other record, where it left off. Raises FileError."""
    if writer:
        writer.flush()
    record, _, notices = saves.open_game(path)
    return Table(record, writer), list(notices)
