"""A copy of the game in a process of its own, which tells of each move once it has been made."""

import faulthandler
import multiprocessing
import os
import threading
from contextlib import contextmanager, suppress

from subterra_game.cli import main
from subterra_game.files.settings import SettingsStore, load_settings
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.table.opening import open_table
from subterra_game.table.table import Table


@contextmanager
def victim(play, *arguments):
    """Yields the process and its pipe, and kills it at the end. A fork of a warm process costs little."""
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    if can_fork:
        context.set_forkserver_preload(["tests.proofs._warm"])
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(dict(os.environ), theirs, play, *arguments))
    process.start()
    theirs.close()
    try:
        yield process, ours
    finally:
        process.kill()
        process.join()


def told(pipe):
    """All that a victim has sent and that is yet to be received."""
    with suppress(EOFError, OSError):
        while pipe.poll():
            yield pipe.recv()


def _run(environment, pipe, play, *arguments):
    faulthandler.dump_traceback_later(300, exit=True)  # A game that makes no move must not hang the proof.
    os.environ.update(environment)
    untold = Table.play

    def play_and_tell(table, move):
        events = untold(table, move)
        pipe.send(str(move))
        return events

    Table.play = play_and_tell
    play(pipe, *arguments)
    threading.Event().wait()


def in_a_window(pipe, path):
    main([str(path), "--size", "1024x600"])
    os._exit(1)


def at_a_table(pipe, path):
    table, _ = open_table(path, GAMES, Writer())
    while not table.over:
        _move(table, 0)


def as_one_of_two(pipe, path, seed, moves, setting):
    """Opens the save and waits for the word. Ends by telling the kinds of its notices."""
    writer = Writer()
    table, _ = open_table(path, GAMES, writer)
    settings = load_settings()[0]
    pipe.send("ready")
    pipe.recv()
    SettingsStore(settings, writer).save(settings.changed(**setting))
    for _ in range(moves):
        if not table.over:
            _move(table, seed)
    table.save()
    assert writer.flush(60)
    pipe.send({notice.kind.name for notice in writer.take_notices()})


def _move(table, seed):
    table.play(GAMES[table.game].choose("random", table.view(), table.bot_seed + seed).move)
