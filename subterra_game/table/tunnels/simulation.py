"""Tunnels' part of `subterra simulate`."""

from argparse import Namespace, _ArgumentGroup
from collections.abc import Sequence
from statistics import median
from typing import Any

from subterra_game.files.json_text import JsonObject
from subterra_game.files.records import Record
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.box import shipped_board
from subterra_game.files.tunnels.record import tunnels_record

OPTIONS: tuple[str, ...] = ("board",)


def add_arguments(group: _ArgumentGroup) -> None:
    group.add_argument("--board", help="a shipped board; default: the one for that many players")


def deal(arguments: Namespace, seed: int) -> Record:
    bots = arguments.bots * 2 if len(arguments.bots) == 1 else arguments.bots
    board = shipped_board(arguments.board) if arguments.board else None
    return tunnels_record([Seat(bot=bot) for bot in bots], board, seed=seed)


def tally(first: Record, outcomes: Sequence[Any]) -> tuple[JsonObject, dict[str, int]]:
    """A shared win counts for each winner."""
    wins = [sum(seat in outcome.winners for outcome in outcomes) for seat in range(len(first.seats))]
    rounds = median(outcome.rounds for outcome in outcomes)
    named = {f"seat {index + 1}, {seat.bot}": wins[index] for index, seat in enumerate(first.seats)}
    return {"wins": wins, "rounds": int(rounds) if rounds == int(rounds) else rounds}, named
