"""The log of unexpected errors, which never grows past two small files."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from subterra_game.files.folders import data_folder
from subterra_game.version import __version__

MOST_BYTES = 256 * 1024


def log_error(error: BaseException) -> Path | None:
    """Add an error to the log, and say where that is. None if nowhere could be written to."""
    heading = f"Subterra {__version__}, Python {platform.python_version()}, {platform.platform()}"
    trace = "".join(traceback.format_exception(error))[-MOST_BYTES // 8 :]
    for folder in (data_folder, lambda: Path(tempfile.mkdtemp(prefix="subterra-"))):
        with suppress(OSError):
            return _append(folder() / "errors.log", f"{datetime.now().astimezone()}: {heading}\n{trace}\n")
    return None


def _append(log: Path, text: str) -> Path:
    data = text.encode(errors="backslashreplace")
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.is_file() and log.stat().st_size + len(data) > MOST_BYTES:
        log.replace(log.with_suffix(".old.log"))
    with log.open("ab") as file:
        file.write(data)
    return log
