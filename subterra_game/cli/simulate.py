"""`subterra simulate`: bots play many games, and the results are counted."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from concurrent.futures import BrokenExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from typing import Any

from tqdm import tqdm

from subterra_game.bots.kinds import BOT_KINDS
from subterra_game.files.records import Record, write_record
from subterra_game.options import names_among, whole_number
from subterra_game.table.game import Games
from subterra_game.table.simulation import in_processes, play_out

MOST_GAMES = 1_000_000
MOST_SEED = 10**15
#: Windows can wait on no more processes.
MOST_JOBS = 61


def add_arguments(parser: ArgumentParser, games: Games) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, choices=list(games), default=next(iter(games)), help="default: %(default)s")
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
    for name, game in games.items():
        game.simulation.add_arguments(parser.add_argument_group(name))


def _bots(text: str) -> list[str]:
    return names_among(text, "bot", BOT_KINDS)


def run(arguments: Namespace, games: Games) -> int:
    try:
        first = _first_game(arguments, games)
    except ValueError as error:
        print(f"subterra simulate: {error}", file=sys.stderr)
        return 2
    if arguments.save:
        arguments.save.mkdir(parents=True, exist_ok=True)
    count = arguments.games
    jobs = min(arguments.jobs or _cores(), count, MOST_JOBS)
    results = in_processes(
        partial(_play, arguments, games), range(arguments.seed, arguments.seed + count), jobs
    )
    try:
        outcomes = list(
            tqdm(results, total=count, unit="game", mininterval=0.1 if sys.stderr.isatty() else 10)
        )
    except BrokenExecutor:
        print("subterra simulate: one of its processes was ended", file=sys.stderr)
        return 1
    fields, counts = games[arguments.game].simulation.tally(first, outcomes)
    if arguments.json:
        print(json.dumps({"games": count, **fields}))
        return 0
    print(f"{'':<18}{'games':>7}{'share':>8}  95% interval")
    for name, times in counts.items():
        low, high = interval(times, count)
        print(f"{name:<18}{times:>7}{times / count:>8.1%}  {low:.1%} to {high:.1%}")
    if "rounds" in fields:
        print(f"The median game took {fields['rounds']} rounds.")
    return 0


def _first_game(arguments: Namespace, games: Games) -> Record:
    """Raises ValueError if the options make no game."""
    for name, game in games.items():
        for option in game.simulation.OPTIONS:
            if name != arguments.game and getattr(arguments, option):
                raise ValueError(f"--{option} is for --game {name}")
    return games[arguments.game].simulation.deal(arguments, arguments.seed)


def _play(arguments: Namespace, games: Games, seed: int) -> Any:
    table = play_out(games[arguments.game].simulation.deal(arguments, seed), games)
    if arguments.save:
        write_record(arguments.save / f"{arguments.game}-{seed}.json", table.record, games)
    return table.outcome


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share."""
    z = 1.96
    centre, spread = count + z * z / 2, z * sqrt(count * (total - count) / total + z * z / 4)
    return max(0.0, (centre - spread) / (total + z * z)), min(1.0, (centre + spread) / (total + z * z))
