"""Fits the weights of Escape's bots by self-play on the real rules, and prints them for `weights.py`.

Each seed is played twice: with every chosen weight raised or lowered at random, and then the other way.
So every game tells something about every weight. After a batch, those with a clear effect are moved.
"""

import argparse
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from subterra_game.bots.escape import weights
from subterra_game.files.setup import RANDOM_CAVER, Seat, TableSetup
from subterra_game.games import GAMES
from subterra_game.options import whole_number
from subterra_game.rules.chance import Stream
from subterra_game.rules.grades import Medal
from subterra_game.table.escape.dealer import escape_record
from subterra_game.table.simulation import in_processes, play_out

NAMES = [name for name in vars(weights) if name.isupper()]
SCORES = {Medal.GOLD: 3.0, Medal.SILVER: 2.1, Medal.BRONZE: 1.4, Medal.FAILURE: 0.0}
#: A weight is tried at this many times its value, and at as many times less.
SPREAD = 1.35
#: How many standard errors make an effect clear.
CLEAR = 2.0

#: By name, how many times its present value each weight is to be.
Scales = Mapping[str, float]


class Effect(NamedTuple):
    """What raising a weight does to a game's score, against lowering it."""

    mean: float
    error: float


def scaled(value: Any, scale: float) -> Any:
    return (
        tuple(scaled(it, scale) for it in value)
        if isinstance(value, tuple)
        else float(f"{value * scale:.3g}")
    )


@contextmanager
def weighted(scales: Scales) -> Iterator[None]:
    usual = {name: getattr(weights, name) for name in scales}
    vars(weights).update({name: scaled(usual[name], scale) for name, scale in scales.items()})
    try:
        yield
    finally:
        vars(weights).update(usual)


def score(short: bool, seed: int) -> float:
    table = TableSetup(seats=(Seat(cavers=(RANDOM_CAVER,) * 4),), short=short, seed=seed)
    medal = play_out(escape_record(table), GAMES, "veteran").outcome
    assert medal is not None
    return SCORES[medal]


def pair(scales: Scales, short: bool, seed: int) -> dict[str, float]:
    """For each weight: the score of the game in which it was raised, less that of the other."""
    stream = Stream(seed, "weights")
    signs = {name: stream.choice([-1, 1]) for name in scales}
    lead = 0.0
    for side in (1, -1):
        with weighted({name: scale * SPREAD ** (side * signs[name]) for name, scale in scales.items()}):
            lead += side * score(short, seed)
    return {name: sign * lead for name, sign in signs.items()}


def effects(scales: Scales, seeds: Sequence[int], short: bool, jobs: int) -> dict[str, Effect]:
    pairs = list(in_processes(partial(pair, scales, short), seeds, jobs))
    leads = {name: [it[name] for it in pairs] for name in scales}
    return {
        name: Effect(fmean(its), stdev(its) / sqrt(len(its)) if its[1:] else inf)
        for name, its in leads.items()
    }


def moved(scale: float, effect: Effect) -> float:
    """Half of the way to the better value."""
    if abs(effect.mean) <= CLEAR * effect.error:
        return scale
    return scale * sqrt(SPREAD) if effect.mean > 0 else scale / sqrt(SPREAD)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WEIGHT", help="default: all of them")
    parser.add_argument("--pairs", type=whole_number(1, 1_000_000), default=1000, help="of games in a batch")
    parser.add_argument("--batches", type=whole_number(1, 1000), default=1)
    parser.add_argument(
        "--seed", type=int, default=100_000, help="the first; keep clear of those to measure on"
    )
    parser.add_argument("--jobs", type=whole_number(1, 61), default=1)
    parser.add_argument("--short", action="store_true", help="the short cave")
    options = parser.parse_args(argv)
    if unknown := [name for name in options.names if name not in NAMES]:
        parser.error(f"weights.py has no {unknown[0]}")
    scales = dict.fromkeys(options.names or NAMES, 1.0)
    for batch in range(options.batches):
        first = options.seed + batch * options.pairs
        found = effects(scales, range(first, first + options.pairs), options.short, options.jobs)
        scales = {name: moved(scale, found[name]) for name, scale in scales.items()}
        print(f"# After batch {batch + 1}")
        for name, (mean, error) in found.items():
            value = scaled(getattr(weights, name), scales[name])
            print(f"{name} = {value}  # raising it: {mean:+.2f} +- {error:.2f}", flush=True)


if __name__ == "__main__":
    main()
