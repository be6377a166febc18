import multiprocessing
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from subterra_game.cli import kiosk
from subterra_game.cli.kiosk import keep_running
from tests.cli.lives import hanging, living, troubled


def _listening(pulse, diary):
    diary.write_text(str(signal.getsignal(signal.SIGINT) == signal.SIG_IGN))


@pytest.fixture(autouse=True)
def signals_as_they_were():
    before = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGINT)}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


def test_the_game_is_started_again_until_it_ends_well(tmp_path, home):
    assert keep_running(troubled, tmp_path / "diary") == 0
    assert (tmp_path / "diary").read_text() == "..."
    assert (home / "errors.log").read_text().count("was started again") == 2


@pytest.mark.parametrize(
    ("lives", "status"),
    [
        ([(b"", 3), (b"", 0)], 0),
        ([(kiosk._NO_DISPLAY, 1)], 1),
        ([(kiosk._FRAME, 1), (kiosk._NO_DISPLAY, 1), (b"", 0)], 0),
    ],
    ids=["an abort on Windows", "no display at all", "a display that restarts"],
)
def test_only_a_display_that_was_never_there_ends_the_kiosk(tmp_path, lives, status):
    assert keep_running(living, tmp_path / "diary", lives) == status
    assert len((tmp_path / "diary").read_text()) == len(lives)


def test_a_process_that_cannot_be_started_is_tried_again(tmp_path, home):
    def refuse_once(process):
        del multiprocessing.context.SpawnProcess.start
        raise OSError("out of memory")

    multiprocessing.context.SpawnProcess.start = refuse_once
    assert keep_running(living, tmp_path / "diary", [(b"", 0)]) == 0
    assert "could not be started (out of memory)" in (home / "errors.log").read_text()


SUPERVISOR = """
import pathlib, sys
from subterra_game.cli.kiosk import keep_running
from subterra_game.cli.streams import prepare_streams
from tests.cli.lives import living
prepare_streams()
sys.exit(keep_running(living, pathlib.Path(sys.argv[1]), [(b"", 1), (b"", 0)]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="writes to /dev/full")
def test_a_full_disk_under_standard_error_stops_no_restart(tmp_path):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-c", SUPERVISOR, tmp_path / "diary"], stderr=full, check=False
        )
    assert (done.returncode, (tmp_path / "diary").read_text()) == (0, "..")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="there a process does not inherit an ignored signal")
def test_ctrl_c_is_for_the_first_process_alone_from_the_start(tmp_path):
    assert keep_running(_listening, tmp_path / "diary") == 0
    assert (tmp_path / "diary").read_text() == "True"
    assert callable(signal.getsignal(signal.SIGINT))


def test_a_game_that_hangs_is_started_again(tmp_path, home):
    assert keep_running(hanging, tmp_path / "diary", patience=8) == 0
    assert (tmp_path / "diary").read_text() == ".."
    assert "stopped answering" in (home / "errors.log").read_text()
