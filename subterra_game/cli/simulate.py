"""`subterra simulate`: bots play many games, and the results are counted."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from subterra_game.bots.kinds import BOT_KINDS
from subterra_game.cli.options import whole_number
from subterra_game.files.json_text import JsonObject
from subterra_game.files.records import Record, write_record
from subterra_game.files.setup import RANDOM_CAVER, Seat, TableSetup
from subterra_game.files.tunnels.box import DEFAULT_BOARD, shipped_board
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.rules.escape.pieces import Difficulty, Medal, Role
from subterra_game.rules.escape.setup import TEAM_SIZES
from subterra_game.table.opening import escape_record
from subterra_game.table.simulation import in_processes, play_out

MOST_GAMES = 1_000_000
MOST_SEED = 10**15
#: Windows can wait on no more processes.
MOST_JOBS = 61
_BAR_WIDTH = 30


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, choices=list(_GAMES), default="escape", help="default: escape")
    add(
        "--bots",
        type=_bots,
        default="veteran",
        help=f"{', '.join(BOT_KINDS)}: one for all, or one a seat with commas",
    )
    add("--games", type=whole_number(1, MOST_GAMES), default=100, metavar="N", help="default: 100")
    add(
        "--seed",
        type=whole_number(-MOST_SEED, MOST_SEED),
        default=0,
        metavar="S",
        help="games use S, S+1, ...; default: 0",
    )
    add("--jobs", type=whole_number(1, MOST_JOBS), metavar="J", help="processes; default: one for each core")
    add("--save", type=Path, metavar="FOLDER", help="write each game's record there")
    add("--json", action="store_true", help="print the result as JSON")
    add = parser.add_argument_group("escape").add_argument
    add("--cavers", type=_cavers, help="4, 5 or 6 at random (default: 4), or their names with commas")
    add("--difficulty", type=str.lower, choices=[it.value for it in Difficulty], help="default: normal")
    add("--short", action="store_true", help="the short cave")
    add = parser.add_argument_group("tunnels").add_argument
    add("--board", help=f"a shipped board; default: {DEFAULT_BOARD}")


def _names(text: str, what: str, known: Iterable[str]) -> list[str]:
    names, choices = [name.strip().lower() for name in text.split(",")], list(known)
    for name in names:
        if name not in choices:
            raise ArgumentTypeError(f"unknown {what} {name!r}; use one of: {', '.join(choices)}")
    return names


def _bots(text: str) -> list[str]:
    return _names(text, "bot", BOT_KINDS)


def _cavers(text: str) -> list[str]:
    if any(letter.isalpha() for letter in text):
        return _names(text, "caver", [*Role, RANDOM_CAVER])
    return [RANDOM_CAVER] * whole_number(min(TEAM_SIZES), max(TEAM_SIZES))(text)


def _deal_escape(arguments: Namespace, seed: int) -> Record:
    cavers = arguments.cavers or [RANDOM_CAVER] * min(TEAM_SIZES)
    bots = arguments.bots * len(cavers) if len(arguments.bots) == 1 else arguments.bots
    if len(bots) != len(cavers):
        raise ValueError(f"--bots names one bot for all, or one for each of the {len(cavers)} cavers")
    seats = tuple(Seat(cavers=(caver,), bot=bot) for caver, bot in zip(cavers, bots, strict=True))
    difficulty = arguments.difficulty or Difficulty.NORMAL.value
    return escape_record(TableSetup(seats=seats, difficulty=difficulty, short=arguments.short, seed=seed))


def _count_medals(first: Record, outcomes: Sequence[Any]) -> tuple[JsonObject, dict[str, int]]:
    medals = Counter(outcomes)
    counts = {medal.value: medals[medal] for medal in Medal}
    return {"medals": counts}, {**counts, "any medal": len(outcomes) - medals[Medal.FAILURE]}


def _deal_tunnels(arguments: Namespace, seed: int) -> Record:
    bots = arguments.bots * 2 if len(arguments.bots) == 1 else arguments.bots
    board = shipped_board(arguments.board or DEFAULT_BOARD)
    return tunnels_record([Seat(bot=bot) for bot in bots], board, seed=seed)


def _count_wins(first: Record, outcomes: Sequence[Any]) -> tuple[JsonObject, dict[str, int]]:
    """A shared win counts for each winner."""
    wins = [sum(seat in outcome.winners for outcome in outcomes) for seat in range(len(first.seats))]
    rounds = median(outcome.rounds for outcome in outcomes)
    named = {f"seat {index + 1}, {seat.bot}": wins[index] for index, seat in enumerate(first.seats)}
    return {"wins": wins, "rounds": int(rounds) if rounds == int(rounds) else rounds}, named


class _Game(NamedTuple):
    own_options: tuple[str, ...]
    deal: Callable[[Namespace, int], Record]
    #: Gives the fields of the JSON, and the counts to show a person.
    tally: Callable[[Record, Sequence[Any]], tuple[JsonObject, dict[str, int]]]


_GAMES = {
    "escape": _Game(("cavers", "difficulty", "short"), _deal_escape, _count_medals),
    "tunnels": _Game(("board",), _deal_tunnels, _count_wins),
}


def run(arguments: Namespace) -> int:
    try:
        first = _first_game(arguments)
    except ValueError as error:
        print(f"subterra simulate: {error}", file=sys.stderr)
        return 2
    if arguments.save:
        arguments.save.mkdir(parents=True, exist_ok=True)
    games = arguments.games
    jobs = min(arguments.jobs or _cores(), games, MOST_JOBS)
    results = in_processes(partial(_play, arguments), range(arguments.seed, arguments.seed + games), jobs)
    try:
        outcomes = list(_with_progress(results, games))
    except BrokenExecutor:
        print("subterra simulate: one of its processes was ended", file=sys.stderr)
        return 1
    fields, counts = _GAMES[arguments.game].tally(first, outcomes)
    if arguments.json:
        print(json.dumps({"games": games, **fields}))
        return 0
    print(f"{'':<18}{'games':>7}{'share':>8}  95% interval")
    for name, count in counts.items():
        low, high = interval(count, games)
        print(f"{name:<18}{count:>7}{count / games:>8.1%}  {low:.1%} to {high:.1%}")
    if "rounds" in fields:
        print(f"The median game took {fields['rounds']} rounds.")
    return 0


def _first_game(arguments: Namespace) -> Record:
    """Raises ValueError if the options make no game."""
    for name, game in _GAMES.items():
        for option in game.own_options:
            if name != arguments.game and getattr(arguments, option):
                raise ValueError(f"--{option} is for --game {name}")
    return _GAMES[arguments.game].deal(arguments, arguments.seed)


def _play(arguments: Namespace, seed: int) -> Any:
    record, outcome = play_out(_GAMES[arguments.game].deal(arguments, seed))
    if arguments.save:
        write_record(arguments.save / f"{arguments.game}-{seed}.json", record)
    return outcome


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _with_progress(results: Iterable[Any], total: int) -> Iterator[Any]:
    """A bar on standard error. Where that is no terminal, it is a line for each tenth."""
    live = sys.stderr.isatty()

    def show(done: int) -> None:
        bar = f"[{'#' * (_BAR_WIDTH * done // total):-<{_BAR_WIDTH}}] {done}/{total}"
        print(f"\r{bar}" if live else bar, end="" if live else "\n", file=sys.stderr, flush=True)

    try:
        if live:
            show(0)
        for done, result in enumerate(results, start=1):
            if live or 10 * done // total > 10 * (done - 1) // total:
                show(done)
            yield result
    finally:
        if live:
            print(file=sys.stderr)


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share."""
    z = 1.96
    centre, spread = count + z * z / 2, z * sqrt(count * (total - count) / total + z * z / 4)
    return max(0.0, (centre - spread) / (total + z * z)), min(1.0, (centre + spread) / (total + z * z))
