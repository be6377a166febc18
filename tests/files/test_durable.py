import errno
import time
from contextlib import nullcontext
from pathlib import Path

import pytest

from subterra_game.files.durable import write_atomically


@pytest.mark.parametrize(
    ("winerror", "refusals", "held", "pauses"),
    [(5, 2, b"new", 2), (32, 5, b"new", 5), (32, 6, b"old", 5), (None, 1, b"old", 0)],
)
def test_a_write_waits_a_while_for_a_file_that_windows_holds_open(
    winerror, refusals, held, pauses, tmp_path, monkeypatch
):
    path, replace, slept = tmp_path / "save.json", Path.replace, []
    path.write_bytes(b"old")

    def scanned(draft, target):
        if len(slept) < refusals:
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = winerror
            raise error
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr(time, "sleep", slept.append)
    with nullcontext() if held == b"new" else pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert (path.read_bytes(), len(slept), list(tmp_path.iterdir())) == (held, pauses, [path])
