"""The ways that a game comes to the table."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from subterra_game.files.aid import Aid
from subterra_game.files.history import saves
from subterra_game.files.honours import Honours
from subterra_game.files.notices import Notice
from subterra_game.files.records import Hold, Record, final_state
from subterra_game.files.setup import Seat
from subterra_game.files.writer import Writer
from subterra_game.rules.grades import Difficulty, Variant
from subterra_game.table.game import Game, Games
from subterra_game.table.table import AnyTable, Table

#: So few that a seed is short enough to read out to a friend.
SEEDS = 1_000_000_000
#: How many people can sit down to a game that nobody has set up.
CROWDS = range(1, 5)


def fresh_seed() -> int:
    return secrets.randbelow(SEEDS)


def _unplayed(record: Record) -> Record:
    return replace(
        record,
        moves=(),
        conceded=False,
        conceded_by=None,
        started=None,
        played=None,
        order=None,
        resumed=None,
        aid=Aid(),
        bot_orders={},
        honours=Honours(),
        hold=Hold(),
    )


def restarted(record: Record, games: Games) -> Record:
    """The same deal again, which is known and so is practice. It replaces an unfinished game's save."""
    over = games[record.game].rules.outcome(final_state(record, games)) is not None
    return replace(_unplayed(record), hold=Hold() if over else record.hold, practice=True)


def rematch(record: Record, games: Games) -> Record:
    """The same table with a fresh deal."""
    setup = games[record.game].dealer.redealt(record, fresh_seed())
    return replace(_unplayed(record), setup=setup, practice=False, daily=None, meta=None)


def practice_from(record: Record, move_count: int) -> Record:
    """A game of its own that goes on after so many moves, and earns no medal."""
    return replace(_unplayed(record), moves=record.moves[:move_count], resumed=record.resumed, practice=True)


def open_table(path: Path, games: Games, writer: Writer | None) -> tuple[AnyTable, list[Notice]]:
    """A save or any other record, where it left off. Raises FileError."""
    if writer:
        writer.flush()
    record, _, notices = saves.open_game(path, games)
    return Table(record, games, writer), list(notices)


def walk_up_record(
    game: Game[Any], people: int, difficulty: Difficulty, short: bool, variants: Sequence[Variant] = ()
) -> Record:
    """A game for so many people. An odd number of them get a bot, whose seat a latecomer can take."""
    seats = [Seat()] * people + [Seat(bot=game.dealer.STAND_IN)] * (people % 2)
    return game.dealer.walk_up(seats, difficulty, short, variants)
