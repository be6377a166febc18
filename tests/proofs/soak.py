"""A kiosk's weekend with the clock sped up: no error, and no more memory at the end than early on."""

import gc
import os
import random
import time
from collections import Counter
from itertools import count
from pathlib import Path
from unittest.mock import patch

from subterra_game.engine.audio import Audio
from subterra_game.engine.input.intents import Command
from subterra_game.files.folders import data_folder
from subterra_game.files.history import saves
from subterra_game.games import GAMES
from subterra_game.screens.kiosk.attract import AttractScene
from subterra_game.screens.kiosk.still_there import StillThere
from subterra_game.screens.kiosk.welcome import WelcomeScene
from subterra_game.screens.play.table_scene import TableScene
from tests.games import LOGBOOK
from tests.proofs._quick_bots import QuickThinker
from tests.screens.driver import Driver
from tests.screens.kiosk.booth import open_kiosk

ROUNDS = 200
WARM = 20
MOST_GROWTH = 1.10
_HISTORY = 50
#: Seconds of the game's time in a frame, and one frame in how many is drawn.
_STRIDE, _DRAWN = 0.5, 10


def prove(rounds, seed, folder):
    chance, began, played, memory = random.Random(seed), time.process_time(), Counter(), {}
    with patch("secrets.randbelow", chance.randrange), Driver((1024, 600), thinker=QuickThinker()) as game:
        game.app.audio = Audio()
        open_kiosk(game, history=_HISTORY, idle_seconds=3600, demo_seconds=6, board_seconds=3)
        for number in range(1, rounds + 1):
            # Four games to a visit: each kind, and a rematch of each.
            name, rematch = list(GAMES)[(number - 1) // 2 % len(GAMES)], number % 2 == 0
            played["moves"] += _play(game, chance, name, rematch)
            played[name] += 1
            if number % 4 == 0:
                _walk_away(game)
            assert game.app.writer.flush()
            assert not saves.any_unfinished()
            assert min(number, _HISTORY) <= LOGBOOK.count() <= _HISTORY + 1
            if number % WARM == 0 or number == rounds:
                memory[number] = _megabytes()
    assert not (data_folder() / "errors.log").exists()
    growth = memory[rounds] / memory[min(WARM, rounds)]
    assert growth <= MOST_GROWTH, f"megabytes by game: {memory}"
    return {
        **played,
        "megabytes": memory,
        "growth": round(growth, 3),
        "cpu_seconds": round(time.process_time() - began),
    }


def _play(game, chance, name, rematch):
    """Visitors start a game and leave it to the bots. Returns how many moves it took."""
    if rematch:
        game.click("again")
    else:
        while not isinstance(game.scene, WelcomeScene):
            game.press(Command.CONFIRM if isinstance(game.scene, AttractScene) else Command.BACK)
        game.click(f"language-{chance.choice(game.context.host.languages)}")
        game.click(*[chance.choice(("more-players", "fewer-players"))] * chance.randrange(4), f"play-{name}")
        _run(game, lambda: game.scene.ready)
        seats = game.scene.table.seats
        game.press(Command.MENU)
        game.click(
            "seats", *(f"swap-{at}" for at, seat in enumerate(seats) if not seat.bot), "back", "resume"
        )
    table = game.scene.table
    _run(game, lambda: not isinstance(game.scene, TableScene | StillThere))
    _run(game, lambda: game.scene.focus.find("again") and not game.scene.lively)
    assert table.game == name
    assert table.over
    return len(table.moves)


def _walk_away(game):
    """The kiosk gives up on its visitors, and goes through its whole show."""
    game.app.update(game.context.host.config.idle_seconds)
    _run(game, lambda: isinstance(game.scene, AttractScene))
    config = game.context.host.config
    end = game.app.ui.time + len(GAMES) * (config.demo_seconds + config.board_seconds)
    _run(game, lambda: game.app.ui.time >= end - _STRIDE)


def _run(game, until):
    for frame in count(1):
        if until():
            return game.frame()
        assert frame < 50_000, f"stuck in {game.scene}"
        game.frame(_STRIDE) if frame % _DRAWN == 0 else game.app.update(_STRIDE)
    return None


def _megabytes():
    """The resident set, as Linux reports it."""
    gc.collect()
    return round(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6, 1)
