"""The slowest menu's time with a long history, over that menu's time on an empty folder."""

import os
import shutil
import statistics
import tempfile
import time
from contextlib import contextmanager
from typing import NamedTuple

from subterra_game.files.history import saved_list, saves
from subterra_game.files.history.logbook import logbook_folder
from subterra_game.files.levels import shelf
from subterra_game.files.records import record_bytes
from subterra_game.games import GAMES
from tests.games import played_record
from tests.screens.driver import Driver

_GAMES, _SAVES, _LEVELS = 10_000, 500, 300
_RUNS, _FRAMES = 3, 10
#: What is pressed from the title, of which the last is timed. With nothing, the title itself is.
_MENUS = {
    "title": (),
    "continue": ("continue",),
    "quick": ("quick",),
    "new": ("new",),
    "campaign": ("campaign",),
    "my_levels": ("campaign", "own"),
    "daily": ("daily",),
    "party": ("party",),
    "party_start": ("party", "start"),
    "logbook": ("logbook",),
    "medals": ("logbook", "medals"),
}


class _Time(NamedTuple):
    first: float
    whole: float


def _fill(folder, count, moves):
    folder.mkdir(parents=True, exist_ok=True)
    records = [record_bytes(played_record(game, seed, moves), GAMES) for game in GAMES for seed in range(6)]
    for number in range(count):
        (folder / f"game-{number}.json").write_bytes(records[number % len(records)])


def _write_history():
    _fill(logbook_folder(), _GAMES, 100_000)
    _fill(saves.saves_folder(), _SAVES, 40)
    shelf.own_folder().mkdir(parents=True)
    maps = shelf.campaign_paths()
    for tileset in maps[0].parent.glob("*.tsx"):
        shutil.copy(tileset, shelf.own_folder())
    for number in range(_LEVELS):
        shutil.copy(maps[number % len(maps)], shelf.own_folder() / f"level-{number}.tmx")


def _milliseconds(game, keys):
    """To the first frame and to the last. On the clock, since a frame can also wait for another thread."""
    game.app.stack.quit()
    game.app.writer.flush()
    saved_list._known.clear()
    before = set(saves.saves_folder().glob("*"))
    began = time.perf_counter()
    game.app.navigator.title()
    game.frame()
    for key in keys:
        began = time.perf_counter()
        game.control(key).press()
        game.frame()
    first = time.perf_counter() - began
    for _ in range(_FRAMES - 1):
        game.frame(1 / 60)
    took = time.perf_counter() - began
    game.app.writer.flush()
    for path in set(saves.saves_folder().glob("*")) - before:
        path.unlink()
    return _Time(1000 * first, 1000 * took)


def _time(game, name):
    # The first run only fills the caches of pictures.
    runs = [_milliseconds(game, _MENUS[name]) for _ in range(_RUNS + 1)][1:]
    return _Time(*map(statistics.median, zip(*runs, strict=True)))


@contextmanager
def _another_folder():
    usual = os.environ["SUBTERRA_HOME"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as os.environ["SUBTERRA_HOME"]:
        yield
    os.environ["SUBTERRA_HOME"] = usual


def measure():
    with _another_folder(), Driver((1920, 1080), lesson_offered=True) as game:
        empty = {name: _time(game, name) for name in _MENUS if name != "continue"}
        _fill(saves.saves_folder(), 2, 40)  # The fewest that make a list.
        empty["continue"] = _time(game, "continue")
    with _another_folder():
        _write_history()
        with Driver((1920, 1080), lesson_offered=True) as game:
            while game.context.logbook.count() < 100:  # Enough to fill a page.
                time.sleep(0.1)
            full = {name: _time(game, name) for name in _MENUS}
            indexed = game.context.logbook.count()
    for measured, part in (("history", "whole"), ("history-first-frame", "first")):
        times = {name: (getattr(full[name], part), getattr(empty[name], part)) for name in full}
        slowest = max(times, key=times.get)
        yield {
            "name": measured,
            "ratio": round(times[slowest][0] / times[slowest][1], 2),
            "slowest": slowest,
            "indexed_meanwhile": indexed,
            "ms_full_and_empty": {name: [round(each) for each in pair] for name, pair in times.items()},
        }
