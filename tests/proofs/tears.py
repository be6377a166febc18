"""Tear a file as a power cut can, on a disk that breaks its promises. The game goes on where it was."""

import random
from collections import Counter

from subterra_game.files.durable import last_good_copy
from subterra_game.files.history import saves
from subterra_game.files.settings import Settings, SettingsStore, load_settings, settings_file
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.table.opening import open_table
from subterra_game.table.table import Table
from tests.games import LOGBOOK, new_record

ROUNDS = 1000


def prove(rounds, seed, folder):
    chance, counts, writer, finished = random.Random(seed), Counter(), Writer(), []
    table = None
    for number in range(rounds):
        if table is None or chance.random() < 0.05:
            if table:
                table.concede()
                finished.append(table.record.slot)
            table = Table(new_record(chance.choice(list(GAMES)), seed + number), GAMES, writer)
        table.play(chance.choice(table.legal_moves()))
        if table.over:
            finished.append(table.record.slot)
            table = Table(new_record(seed=seed + number), GAMES, writer)
        settings = Settings(turn_seconds=number % 3600)
        SettingsStore(load_settings()[0], writer).save(settings)
        assert writer.flush()
        assert not writer.take_notices()
        save = saves.save_file(table.record)
        files = {
            "save": save,
            "copy": last_good_copy(save),
            "settings": settings_file(),
            "order": settings_file().with_name("order.txt"),
            "index": LOGBOOK.folder / "index-1.sqlite",
        }
        kind = chance.choice([kind for kind, path in files.items() if path.exists()])
        files[kind].write_bytes(_torn(files[kind].read_bytes(), chance))
        counts[kind] += 1
        resumed, _ = open_table(save, GAMES, writer)
        assert resumed.moves == table.moves, f"round {number} tore the {kind}"
        assert load_settings()[0] == settings
        list(LOGBOOK.follow_folder(check=True))
        assert [entry.path.stem for entry in LOGBOOK.entries(rounds)] == finished[::-1], number
        assert LOGBOOK.count() == len(finished)
        table = resumed
    return {"tears": rounds, "games_finished": len(finished), **dict(sorted(counts.items()))}


def _torn(data, chance):
    """Cut short, or with zeros for its end or for one sector."""
    cut = chance.choice((0, chance.randrange(len(data))))
    sector = cut - cut % 512
    return chance.choice(
        (
            data[:cut],
            data[:cut].ljust(len(data), b"\0"),
            data[:sector] + bytes(len(data[sector : sector + 512])) + data[sector + 512 :],
        )
    )
