"""The one background writer, which keeps the disk off the frame's thread."""

import atexit
import threading
from collections.abc import Callable
from pathlib import Path

from subterra_game.files.crashes import log_error
from subterra_game.files.notices import Notice, NoticeKind, write_failure

#: It may return something to tell the player.
Job = Callable[[], Notice | None]


class Writer:
    """Runs the newest job for each file. A job that fails becomes a notice and is tried again later."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: dict[Path, Job] = {}
        self._failed: dict[Path, Job] = {}
        self._notices: list[Notice] = []
        self._reported: set[NoticeKind] = set()
        self._working = False
        self._hung = False
        #: Why a job last failed, until all have succeeded.
        self.failure: Notice | None = None

    def submit(self, file: Path, job: Job) -> None:
        """Have `job` write `file`, in place of any older job for that file. Returns at once."""
        with self._changed:
            self._waiting[file] = job
            self._start()

    def flush(self, timeout: float = 10.0) -> bool:
        """Wait for every job, trying the failed ones once more. True if everything is on disk."""
        with self._changed:
            if self._failed:
                self._start()
            return self._changed.wait_for(lambda: not self._working, timeout) and not self._failed

    def catch_up(self, timeout: float = 10.0) -> None:
        """Wait for the jobs in hand, whether they succeed or not. A disk that hangs is waited for once."""
        with self._changed:
            self._hung = not self._changed.wait_for(lambda: not self._working, 0 if self._hung else timeout)

    def take_notices(self) -> list[Notice]:
        """What there is to tell since the last call. A failure that goes on is reported only once."""
        with self._changed:
            notices, self._notices = self._notices, []
        return notices

    def _start(self) -> None:
        self._waiting = self._failed | self._waiting
        self._failed = {}
        if not self._working:
            self._working = True
            # A daemon that is waited for at exit, so that a hung disk cannot keep the game from closing.
            atexit.unregister(self.catch_up)
            atexit.register(self.catch_up)
            threading.Thread(target=self._work, name="writer", daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._waiting:
                    if not self._failed:
                        self._reported.clear()
                        self.failure = None
                    self._working = False
                    self._changed.notify_all()
                    return
                file = next(iter(self._waiting))
                job = self._waiting.pop(file)
            self._run(file, job)

    def _run(self, file: Path, job: Job) -> None:
        try:
            notice = job()
        except OSError as error:
            self._fail(job, write_failure(file, error))
        except Exception as error:
            log_error(error)
            self._fail(job, Notice(NoticeKind.NOT_SAVED, file, repr(error)))
        else:
            with self._changed:
                self._notices += [notice] if notice else []

    def _fail(self, job: Job, notice: Notice) -> None:
        with self._changed:
            self.failure = notice
            if notice.file not in self._waiting:
                self._failed[notice.file] = job
            if notice.kind not in self._reported:
                self._reported.add(notice.kind)
                self._notices.append(notice)
