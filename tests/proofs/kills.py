"""Kill the game at random moments. Every time it resumes, at most one move behind."""

import random
import time
from collections import Counter
from dataclasses import replace

from subterra_game.files.history import saves
from subterra_game.files.records import write_record
from subterra_game.files.settings import settings_file
from subterra_game.games import GAMES
from subterra_game.table.table import Table
from tests.games import LOGBOOK, new_record, read_record
from tests.proofs._victim import at_a_table, in_a_window, told, victim

ROUNDS = 2000


def prove(rounds, seed, folder, window_every=100):
    """Now and then the victim is the whole game with bots in every seat. The rest move at full speed."""
    chance, behind, finished = random.Random(seed), Counter(), 0
    log = settings_file().with_name("errors.log")
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text('{"animation_speed": "instant", "lesson_offered": true, "tips": false}')
    for number in range(rounds):
        path = saves.saves_folder() / f"game-{finished}.json"
        if not path.exists():
            record = new_record(list(GAMES)[finished % len(GAMES)], seed + finished)
            bots = tuple(seat.model_copy(update={"bot": "random"}) for seat in record.seats)
            write_record(path, replace(record, seats=bots), GAMES)
        table = Table(read_record(path, GAMES), GAMES)
        way, longest = (at_a_table, 0.03) if (number + 1) % window_every else (in_a_window, 0.15)
        for move in _moves_until_killed(path, way, chance.uniform(0, longest)):
            table.play(move)
        games, notices = saves.unfinished(GAMES)
        assert not notices, notices
        assert not log.exists(), log.read_text()
        finished += not games
        if not games:
            list(LOGBOOK.follow_folder())
        assert LOGBOOK.count() == finished
        resumed = Table(games[0].record if games else read_record(LOGBOOK.entries(1)[0].path, GAMES), GAMES)
        shared = min(len(resumed.moves), len(table.moves))
        assert resumed.steps[:shared] == table.steps[:shared]
        # It is ahead if it was killed between saving a move and telling of it.
        behind[len(table.moves) - shared] += 1
        assert max(behind) <= 1, f"kill {number} lost {max(behind)} moves"
    return {"kills": rounds, "games_finished": finished, "moves_behind": dict(sorted(behind.items()))}


def _moves_until_killed(path, way, seconds):
    with victim(way, path) as (game, pipe):
        first = pipe.recv()
        time.sleep(seconds)
        assert game.is_alive(), "the game stopped by itself"
    return [first, *told(pipe)]
