"""Tunnels' `Dealer`."""

from collections.abc import Sequence
from dataclasses import replace

from subterra_game.bots.kinds import BotKind
from subterra_game.files.records import Record
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.rules.grades import Difficulty, Variant
from subterra_game.rules.tunnels import setup
from subterra_game.table.opening import fresh_seed

STAND_IN: BotKind = "steady"


def walk_up(
    seats: Sequence[Seat], difficulty: Difficulty, short: bool, variants: Sequence[Variant] = ()
) -> Record:
    """Two people at one screen cannot hide a hand from each other, and seldom stay for the long game."""
    pair = sum(not seat.bot for seat in seats) == 2
    return tunnels_record(
        seats, house=setup.DEFAULT_RULES._replace(short=pair, open_hands=pair), seed=fresh_seed()
    )


def redealt(record: Record, seed: int) -> setup.Setup:
    last: setup.Setup = record.setup
    return setup.redealt(replace(last, board=last.board.clockwise(last.players)), seed)
