"""Give spoilt files to every reader. Each gives a result that can be played, or a clear error."""

import faulthandler
import json
import random
import re
import shutil
import sys
import time
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from subterra_game.files.json_text import to_json
from subterra_game.files.kiosk.config import read_config
from subterra_game.files.levels.reading import read_level
from subterra_game.files.notices import FileError
from subterra_game.files.records import LevelInfo, load_record, record_bytes, report
from subterra_game.files.settings import Settings, load_settings, settings_file
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels
from subterra_game.table.escape.dealer import beginners_table, quick_record
from subterra_game.table.opening import rematch, walk_up_record
from subterra_game.table.table import Table
from tests.games import played_record
from tests.proofs._mutation import spoilt_json, spoilt_text, swollen_json, swollen_text
from tests.proofs._victim import victim

ROUNDS = 30_000
MOST_MEMORY = 600 * 2**20
#: One file in so many is as large as its kind may be.
_LARGE_EVERY = 100
_PYDANTICS_WORDS = re.compile("(?i)(input|tuple|string|dictionary) should|after validation")


def prove(rounds, seed, folder):
    with victim(_under_the_cap, rounds, seed, folder) as (_, pipe):
        while isinstance(figures := pipe.recv(), str):
            pass
    return figures


def _under_the_cap(pipe, rounds, seed, folder):
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    faulthandler.cancel_dump_traceback_later()
    pipe.send(fuzz(rounds, seed, folder))


def fuzz(rounds, seed, folder, large_every=_LARGE_EVERY):
    chance, counts, slowest = random.Random(seed), Counter(), (0, "")
    readers = [_records(folder, seed), _settings(), _levels(folder), _kiosk_config(folder)]
    for number in range(rounds):
        read, samples, spoil, swell = chance.choices(readers, weights=(6, 1, 2, 1))[0]
        path, good = chance.choice(samples)
        path.write_bytes((spoil if (number + 1) % large_every else swell)(good, chance))
        began = time.process_time()
        try:
            read(path, chance)
            counts[f"{read.__name__}_read"] += 1
        except FileError as error:
            cause = error.notice.detail
            assert 0 < len(cause) < 2000, cause[:3000]
            assert not _PYDANTICS_WORDS.search(cause), cause
            counts[f"{read.__name__}_refused"] += 1
            slowest = max(slowest, (round(time.process_time() - began, 2), cause[:100]))
        except Exception as error:
            error.add_note(f"round {number} of seed {seed}, on {path.read_bytes()[:20_000]!r}")
            raise
    figures = {"files": rounds, "large": rounds // large_every, "slowest_refusal_cpu_s": slowest}
    return figures | dict(sorted(counts.items()))


def _records(folder, seed):
    def records(path, chance):
        record, state, _ = load_record(path, GAMES)
        json.dumps(report(record, state, GAMES))
        GAMES[record.game].codec.describe(state)
        table = Table(record, GAMES)
        for _ in range(12):
            if not table.over:
                table.play(chance.choice(table.legal_moves()))
        path.write_bytes(record_bytes(table.record, GAMES))
        try:
            assert Table(load_record(path, GAMES).record, GAMES).view() == table.view()
        except FileError as error:
            raise AssertionError("a record that we wrote was refused") from error
        Table(rematch(record, GAMES), GAMES)

    return (
        records,
        [(folder / "record.json", data) for data in _good_records(seed)],
        spoilt_json,
        swollen_json,
    )


def _good_records(seed):
    now = datetime(2026, 1, 1, tzinfo=UTC)
    about = {"played": now, "daily": now.date(), "level": LevelInfo(id="a", titles={"en": "A"}), "meta": {}}
    for game in GAMES:
        for moves in (0, 7, 23, 40):
            fields = json.loads(
                record_bytes(replace(played_record(game, seed + moves, moves), **about), GAMES)
            )
            yield to_json(fields)
            # From older rules, so that play goes on from the stored position.
            yield to_json(fields | {"revision": 0, "moves": ["no longer a move"]})


def _settings():
    def settings(path, chance):
        loaded, _ = load_settings()
        to_json(loaded.changed(tips=False).model_dump(mode="json"))
        Table(quick_record(loaded.last_table), GAMES)
        for aside in path.parent.glob("*.damaged-*"):
            aside.unlink()

    good = Settings(last_table=beginners_table(), keys={"undo": "q"}, tips_seen=("gas",))
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    return settings, [(settings_file(), to_json(good.model_dump(mode="json")))], spoilt_json, swollen_json


def _kiosk_config(folder):
    def configs(path, chance):
        config, _ = read_config(path, GAMES)
        Table(
            walk_up_record(
                GAMES[chance.choice(config.offered(GAMES))], 1, config.difficulty, config.short_cave
            ),
            GAMES,
        )

    example = Path(__file__).parents[2] / "build/package_parts/kiosk/kiosk.toml"
    return (
        configs,
        [(folder / "kiosk.toml", example.read_bytes())],
        spoilt_text,
        partial(swollen_text, size=64_000),
    )


def _levels(folder):
    def levels(path, chance):
        read_level(path, GAMES)

    maps = sorted(shutil.copytree(shipped_levels(), folder / "levels").rglob("*.tmx"))
    return (
        levels,
        [(path, path.read_bytes()) for path in maps],
        spoilt_text,
        partial(swollen_text, size=4_900_000),
    )
