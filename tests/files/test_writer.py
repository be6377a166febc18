import threading
from pathlib import Path

from subterra_game.files.writer import Writer


def test_a_disk_that_hangs_holds_up_only_one_move():
    writer, disk = Writer(), threading.Event()
    writer.submit(Path("save"), lambda: disk.wait(30))
    writer.catch_up(timeout=0.01)
    writer.catch_up(timeout=60)
    assert not writer.flush(timeout=0)
    disk.set()
    assert writer.flush()
