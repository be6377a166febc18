"""Escape's random moves a second, over catanatron's actions a second in four-player random games.

Needs `pip install catanatron==3.2.1`. Both sides are timed in CPU seconds, so a busy machine matters little.
"""

import random
from importlib.metadata import PackageNotFoundError, version
from itertools import count, islice
from statistics import median
from time import process_time

from subterra_game import legal_moves, play
from tests.rules.escape.wander import deal, wander_from

YARDSTICK = "3.2.1"
#: No Exit comes before a cave has about this many tiles.
FULL_SIZE = 55
GAMES = 12
RUNS = 7
TRIES, STRETCH = 8, 12


def full_size_games():
    """Random games, as their seed and moves. Of every few tries at a stretch, the best is kept."""
    for seed in count():
        state, moves, chance = deal(seed), [], random.Random(seed)
        while state.view.turn and len(state.view.tiles.seen) + state.view.tiles.left > FULL_SIZE:
            tries = [list(islice(wander_from(state, chance), STRETCH)) for _ in range(TRIES)]
            steps = max(tries, key=lambda steps: promise(steps[-1][2].view))
            state = steps[-1][2]
            moves += [move for _, move, _, _ in steps]
        if len(state.view.cave) >= FULL_SIZE:
            yield seed, moves


def promise(view):
    return len(view.cave) + sum(caver.health + 3 * caver.conscious for caver in view.cavers) / 2


def moves_a_second(games):
    """Each game is dealt afresh, so nothing that the rules remember is carried over."""
    began = process_time()
    for seed, moves in games:
        state = deal(seed)
        for move in moves:
            legal_moves(state)
            state, _ = play(state, move)
    return sum(len(moves) for _, moves in games) / (process_time() - began)


def actions_a_second():
    from catanatron import Color, Game, RandomPlayer

    random.seed(0)
    games = [Game([RandomPlayer(colour) for colour in Color], seed=seed) for seed in range(1, 6)]
    began = process_time()
    for game in games:
        game.play()
    return sum(len(game.state.actions) for game in games) / (process_time() - began)


def measure():
    try:
        installed = version("catanatron")
    except PackageNotFoundError:
        installed = None
    if installed != YARDSTICK:
        yield {"name": "rules", "ratio": None, "error": f"needs: pip install catanatron=={YARDSTICK}"}
        return
    games = list(islice(full_size_games(), GAMES))
    runs = [(moves_a_second(games), actions_a_second()) for _ in range(RUNS)]
    ours, theirs = (median(side) for side in zip(*runs, strict=True))
    yield {
        "name": "rules",
        "ratio": round(ours / theirs, 2),
        "moves_per_second": round(ours),
        "catanatron_actions_per_second": round(theirs),
    }
