"""What the player is told about a file. `screens/notices.py` has the sentence for each kind."""

import errno
import os
import sys
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

NOT_UTF8_ADVICE = (
    "some letters were not UTF-8, and could not be read: save the file as UTF-8 in a text editor"
)


class NoticeKind(Enum):
    # A file was refused. The detail is the cause, in English.
    UNREADABLE = auto()
    TOO_LARGE = auto()
    MALFORMED = auto()
    NEWER_FORMAT = auto()
    ILLEGAL_MOVE = auto()

    # A file was damaged. The detail is where it was kept aside.
    RESTORED = auto()
    DAMAGED = auto()

    # A setting fell back to its default. The detail is its key.
    BAD_SETTING = auto()

    # A file opened, with replacement marks for its letters that were not UTF-8. The detail is the advice.
    NOT_UTF8 = auto()

    # The moves no longer reach the stored position, so play goes on from that position.
    OLDER_RULES = auto()

    # Another copy of the game changed a file that this one had open, and the work of both was kept.
    SAVED_APART = auto()
    SETTINGS_MERGED = auto()

    # A file could not be written. The detail is the system's message.
    DISK_FULL = auto()
    READ_ONLY = auto()
    IN_USE = auto()
    NOT_SAVED = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    kind: NoticeKind
    file: Path
    detail: str = ""


class FileError(Exception):
    """A file that cannot be used. Its text names the file and the cause."""

    def __init__(self, kind: NoticeKind, file: Path, detail: str) -> None:
        super().__init__(kind, file, detail)
        self.notice = Notice(kind, file, detail)

    def __str__(self) -> str:
        return f"{self.notice.file}: {self.notice.detail}"


_WRITE_FAILURES = {
    errno.ENOSPC: NoticeKind.DISK_FULL,
    errno.EDQUOT: NoticeKind.DISK_FULL,
    errno.EFBIG: NoticeKind.DISK_FULL,
    errno.EROFS: NoticeKind.READ_ONLY,
    errno.EACCES: NoticeKind.READ_ONLY,
    errno.EPERM: NoticeKind.READ_ONLY,
    errno.EBUSY: NoticeKind.IN_USE,
}


def write_failure(file: Path, error: OSError) -> Notice:
    kind = _WRITE_FAILURES.get(error.errno or 0, NoticeKind.NOT_SAVED)
    return Notice(NoticeKind.IN_USE if _is_held(file, error) else kind, file, error.strerror or str(error))


def _is_held(file: Path, error: OSError) -> bool:
    """Windows also says "access denied" of a writable file that another program has open."""
    code = getattr(error, "winerror", None)
    denied = code == 5 or (sys.platform == "win32" and error.errno == errno.EACCES and not _is_draft(error))
    return code in (32, 33) or (denied and os.access(file, os.W_OK))


def _is_draft(error: OSError) -> bool:
    """Nobody else has a draft open, so one that cannot be made points to the folder."""
    return str(error.filename).endswith(".tmp")
