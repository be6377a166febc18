import os
import signal
import sys
import time

import pytest

from subterra_game.cli.kiosk import keep_running


def _troubled(pulse, diary):
    """Dies, then fails, and then ends well."""
    with diary.open("a") as file:
        file.write(".")
    lives = len(diary.read_text())
    if lives == 1:
        os.kill(os.getpid(), signal.SIGTERM)
    sys.exit(3 - lives)


def _hanging(pulse, diary):
    with diary.open("a") as file:
        file.write(".")
    if len(diary.read_text()) == 1:
        time.sleep(600)


@pytest.fixture(autouse=True)
def signals_as_they_were():
    before = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGINT)}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


def test_the_game_is_started_again_until_it_ends_well(tmp_path, home):
    assert keep_running(_troubled, tmp_path / "diary") == 0
    assert (tmp_path / "diary").read_text() == "..."
    assert (home / "errors.log").read_text().count("was started again") == 2


@pytest.mark.slow
def test_a_game_that_hangs_is_started_again(tmp_path, home):
    assert keep_running(_hanging, tmp_path / "diary", patience=8) == 0
    assert (tmp_path / "diary").read_text() == ".."
    assert "stopped answering" in (home / "errors.log").read_text()
