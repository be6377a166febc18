"""A visit to a real kiosk, with a crash in the middle of it."""

import json
import os
import signal
from contextlib import suppress
from pathlib import Path

from tests.window.harness import RealWindow


def visit_and_crash(folder, **window):
    config = Path(folder, "kiosk.toml")
    config.write_text('pin = "4071"\nidle_seconds = 600\n')
    with RealWindow(folder, "--kiosk", config, **window) as game:
        game.wait_until(lambda: any(_moves(game)) or game.press("Return", "e", "e"), "a move")
        crashed = game.window_pid
        os.kill(crashed, signal.SIGKILL)
        game.wait_until((game.home / "kiosk/errors.log").exists, "the crash to be noticed")
        [before] = _moves(game)
        game.await_window()
        assert game.window_pid != crashed
        game.wait_until(
            lambda: _moves(game) != [before] or game.press("Return", "e", "e"), "the game to go on"
        )
        [after] = _moves(game)
        assert after[: len(before)] == before
        os.kill(game.window_pid, signal.SIGTERM)
        game.wait_until(lambda: "143" in game.output(), "a gentle kill to be noticed")
        game.await_window()
        game.process.terminate()
        assert game.process.wait(60) == 0
        assert game.output().splitlines() == [
            f"subterra: the game ended with status {status}. Starting it again." for status in (-9, 143)
        ]


def _moves(game):
    moves = []
    for path in (game.home / "kiosk/saves").glob("*.json"):
        with suppress(FileNotFoundError):
            moves.append(json.loads(path.read_bytes())["moves"])
    return moves
