"""Two copies play on in one save and change the settings, and now and then one is killed. Nothing is lost."""

import random
import time
from collections import Counter

from subterra_game.files.history import saves
from subterra_game.files.records import write_record
from subterra_game.files.settings import load_settings, settings_file
from subterra_game.games import GAMES
from tests.games import LOGBOOK, played_record, read_record
from tests.proofs._victim import as_one_of_two, told, victim

ROUNDS = 200


def prove(rounds, seed, folder):
    chance, counts = random.Random(seed), Counter()
    path = saves.saves_folder() / "shared.json"
    for number in range(rounds):
        game = chance.choice(list(GAMES))
        # Half of the games are near their end, so that the copies also race to the logbook.
        record = played_record(game, seed + number)
        begun = chance.choice((3, len(record.moves) - 2))
        write_record(path, played_record(game, seed + number, begun), GAMES)
        kill = number % 3 == 2
        lines, notices = _race(path, number, kill, chance)
        kept = [[str(move) for move in record.moves[begun:]] for record in _take_every_record()]
        settings, faults = load_settings()
        assert lines[0] in kept, f"round {number} lost the first copy's game"
        assert (settings.turn_seconds, faults) == (number + 1, [])
        if kill:
            assert any(line[: len(lines[1]) - 1] == lines[1][:-1] for line in kept) or not lines[1]
        else:
            assert sorted(kept) == sorted(lines), f"round {number} kept {kept} of {lines}"
            assert settings.tips_seen == (str(number),)
            assert "SAVED_APART" in notices
        assert not settings_file().with_name("errors.log").exists()
        counts["killed" if kill else "both_kept"] += 1
    return {"races": rounds, **counts}


def _race(path, number, kill, chance):
    """The moves that each copy made, and the kinds of notice that were given."""
    first = victim(as_one_of_two, path, 1, chance.randrange(12), {"turn_seconds": number + 1})
    second = victim(as_one_of_two, path, 2, chance.randrange(12), {"tips_seen": [str(number)]})
    with first as (_, first_pipe), second as (process, second_pipe):
        pipes = [first_pipe, second_pipe]
        assert [pipe.recv() for pipe in pipes] == ["ready", "ready"]
        for pipe in chance.sample(pipes, 2):
            pipe.send("go")
        if kill:
            time.sleep(chance.uniform(0, 0.03))
            process.kill()
            process.join()
        heard = [_to_the_end(first_pipe), list(told(second_pipe)) if kill else _to_the_end(second_pipe)]
    lines = [[each for each in messages if isinstance(each, str)] for messages in heard]
    return lines, set().union(*(each for messages in heard for each in messages if isinstance(each, set)))


def _to_the_end(pipe):
    heard = [pipe.recv()]
    while not isinstance(heard[-1], set):
        heard.append(pipe.recv())
    return heard


def _take_every_record():
    paths = [*saves.saves_folder().glob("*.json"), *LOGBOOK.folder.glob("*.json")]
    records = [read_record(path, GAMES) for path in paths]
    for path in paths:
        saves.discard(path)
    return records
