"""A kiosk's weekend with the clock sped up: no error, and no more memory at the end than early on."""

import gc
import os
import random
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

from subterra_game.engine.mixer import Audio
from subterra_game.files.folders import data_folder
from subterra_game.files.history import saves
from tests.games import LOGBOOK
from tests.proofs._quick_bots import QuickThinker
from tests.proofs._visitors import Visitors
from tests.screens.driver import Driver
from tests.screens.kiosk.booth import open_kiosk

ROUNDS = 200
#: Games, which are twice through every kind of visit.
WARM = 20
MOST_GROWTH = 1.10
_HISTORY = 50


def prove(rounds, seed, folder):
    """It ends with the visit that makes `rounds` games."""
    chance, began, played, memory = random.Random(seed), time.process_time(), Counter(), {}
    with (
        patch.dict(os.environ, SUBTERRA_PHONES="127.0.0.1:0"),
        patch("secrets.randbelow", chance.randrange),
        patch("random.sample", chance.sample),
        Driver((1024, 600), thinker=QuickThinker()) as game,
    ):
        game.app.audio = Audio()
        times = {"idle_seconds": 3600, "demo_seconds": 6, "board_seconds": 3}
        open_kiosk(game, history=_HISTORY, board_names="approved", phones=True, hints=2, **times)
        visitors, games = Visitors(game, chance), 0
        for visit in cycle(visitors.visits):
            for table in visit():
                assert table.over
                games += 1
                played.update({table.game: 1, "moves": len(table.moves)})
            visitors.walk_away()
            assert game.app.writer.flush()
            assert not saves.any_unfinished()
            assert LOGBOOK.count() == min(games, _HISTORY)
            if games % WARM == 0 or games >= rounds:
                memory[games] = _megabytes()
            if games >= rounds:
                break
        days = game.context.host.figures.days()[0].values()
        assert sum(day.finished for day in days) == games
    assert not (data_folder() / "errors.log").exists()
    growth = memory[games] / memory[min(WARM, games)]
    assert growth <= MOST_GROWTH, f"megabytes by game: {memory}"
    options = visitors.coverage.missed_options()
    assert rounds < ROUNDS or not options, f"the soak never came to {options}"
    return {
        **played,
        **visitors.done,
        "megabytes": memory,
        "growth": round(growth, 3),
        "options_never_reached": options,
        "never_reached": visitors.coverage.missed_scenes(),
        "cpu_seconds": round(time.process_time() - began),
    }


def _megabytes():
    """The resident set, as Linux reports it."""
    gc.collect()
    return round(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6, 1)
