"""Standard streams that cannot stop the game."""

import io
import os
import sys
from pathlib import Path
from typing import Any


class _Lossy(io.RawIOBase):
    """Drops what cannot be written. Kept in a buffer, it would fail every later flush, and the exit."""

    def __init__(self, target: Any) -> None:
        self._target = target

    def write(self, data: Any) -> int:
        try:
            return self._target.write(data) or len(data)
        except OSError:
            return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return int(self._target.fileno())

    def isatty(self) -> bool:
        return bool(self._target.isatty())


def prepare_streams() -> None:
    """A windowed build has none, a console may lack the letters of a name, and a log's disk may be full."""
    if (errors := sys.__stderr__) is not None and sys.stderr is errors:
        lossy = io.BufferedWriter(_Lossy(getattr(errors.buffer, "raw", errors.buffer)))
        sys.stderr = io.TextIOWrapper(lossy, errors.encoding, line_buffering=True)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
