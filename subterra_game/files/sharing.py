"""What copies of the game on one data folder agree on: whose turn it is to write, and what came first."""

import errno
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from subterra_game.files.durable import write_atomically

if TYPE_CHECKING:
    from filelock import BaseFileLock

LAST_ORDER = 10**15
_LONGEST_WAIT = 2.0


def _lock(file: Path) -> "BaseFileLock":
    """The system holds it, and lets go when the process ends in any way. The file itself means nothing."""
    from filelock import FileLock

    file.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(file, fallback_to_soft=False)


@contextmanager
def writing_alone(home: Path) -> Iterator[None]:
    """For as long as it takes to look at a file and then write it. Raises OSError."""
    lock = _lock(home / "writing.lock")
    try:
        lock.acquire(timeout=_LONGEST_WAIT, poll_interval=0.005)
    except TimeoutError as error:
        raise OSError(errno.EBUSY, "another copy of Subterra is writing") from error
    except OSError as error:
        # Some network drives have no locks. Saving without one is better than not saving.
        if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
            raise
    try:
        yield
    finally:
        lock.release()


_lasting_lock = cache(_lock)


def is_first_copy(home: Path) -> bool:
    """Whether no other process that asked this is still running."""
    try:
        _lasting_lock(home / "running.lock").acquire(blocking=False)
    except OSError as error:
        return not isinstance(error, TimeoutError)
    return True


def next_order(home: Path, above: int = 0, to_disk: bool = False) -> int:
    """A number above every earlier one, for a caller that is `writing_alone`. Raises OSError.

    While the clock behaves it is the time in milliseconds, so records from elsewhere fall into place.
    """
    file = home / "order.txt"
    try:
        with file.open("rb") as text:
            last = int(text.read(20))
    except (FileNotFoundError, ValueError):
        last = 0
    order = min(max(last + 1, above + 1, int(time.time() * 1000)), LAST_ORDER)
    write_atomically(file, f"{order}\n".encode(), to_disk)
    return order
