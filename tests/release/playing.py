"""Whole games in the real window, played by an installed or a frozen copy."""

from dataclasses import replace

from subterra_game.files.records import write_record
from subterra_game.games import GAMES
from tests.games import played_record
from tests.window.harness import RealWindow

QUICK = {"animation_speed": "instant", "lesson_offered": True, "tips": False}
_LAST_MOVES = 20


def play_with_bots(name, folder, command, **popen):
    """Open a game near its end, with a bot in every seat, and see it into the logbook."""
    record = played_record(name, seed=1)
    bots = tuple(seat.model_copy(update={"bot": "random"}) for seat in record.seats)
    record = replace(record, seats=bots, moves=record.moves[:-_LAST_MOVES])
    write_record(folder / "kayıt 1.json", record, GAMES)
    (folder / "kayıt 1.json").chmod(0o644)
    with RealWindow(folder, folder / "kayıt 1.json", command=command, settings=QUICK, **popen) as game:
        game.wait_until(lambda: any("--multiprocessing-fork" in line for line in game.children()), "the bots")
        [finished] = game.wait_until(game.finished, "the end of the game", seconds=300)
        game.quit()
    assert finished["moves"][: len(record.moves)] == [str(move) for move in record.moves]
    assert finished["outcome"]
