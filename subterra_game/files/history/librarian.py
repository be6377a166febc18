"""Work on the player's history, done beside the frames."""

import threading
import time
from collections.abc import Iterable
from contextlib import suppress

from subterra_game.files.crashes import log_error
from subterra_game.files.durable import FileStamp, stamp_of
from subterra_game.files.history.logbook import Logbook

_BETWEEN_LOOKS = 1.0
#: As a multiple of the work before it.
_REST = 3


def work_gently(steps: Iterable[object], stop: threading.Event, eager: int = 0) -> None:
    """Rests after every step but the first few, since Python runs one thread at a time."""
    used = time.thread_time()
    for done, _ in enumerate(steps, start=1):
        if stop.wait(0 if done < eager else _REST * (time.thread_time() - used)):
            return
        used = time.thread_time()


class Librarian:
    """Keeps the logbook's index true to its folder, until it is closed. The next one goes on from there."""

    def __init__(self, logbook: Logbook) -> None:
        self._logbook = Logbook(logbook.games, logbook.folder)
        self._followed: FileStamp | None = None
        self._stop = threading.Event()
        threading.Thread(target=self._work, name="librarian", daemon=True).start()

    def close(self) -> None:
        self._stop.set()

    def _work(self) -> None:
        try:
            while not self._stop.wait(_BETWEEN_LOOKS):
                self._look()
        except Exception as error:
            log_error(error)

    def _look(self) -> None:
        # A folder that is missing, full or read-only is simply looked at again.
        with suppress(OSError):
            work_gently(self._logbook.erase_names(), self._stop)
        with suppress(OSError):
            if (stamp := stamp_of(self._logbook.folder)) != self._followed:
                work_gently(self._logbook.follow_folder(check=self._followed is None), self._stop)
                self._followed = stamp
