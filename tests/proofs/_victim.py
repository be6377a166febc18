"""The process that `kills` kills. It prints each move once it has been made."""

import faulthandler
import os
import sys
import threading
from pathlib import Path

from subterra_game.cli import main
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.table.opening import open_table
from subterra_game.table.table import Table


def telling(play):
    def play_and_tell(table, move):
        events = play(table, move)
        os.write(1, f"{move}\n".encode())
        return events

    return play_and_tell


if __name__ == "__main__":
    faulthandler.dump_traceback_later(120, exit=True)  # A game that makes no move must not hang the proof.
    way, path = sys.argv[1:]
    Table.play = telling(Table.play)
    if way == "window":
        sys.exit(main([path, "--size", "1024x600"]))
    table, _ = open_table(Path(path), GAMES, Writer())
    while not table.over:
        table.play(GAMES[table.game].choose("random", table.view(), table.bot_seed).move)
    threading.Event().wait()
