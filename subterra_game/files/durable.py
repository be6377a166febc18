"""Writes that survive a kill or a power cut, and reads that recover from damage."""

import os
import shutil
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from subterra_game.files.notices import FileError, Notice, NoticeKind

T = TypeVar("T")

_DRAFT_SECONDS = 3600
#: Windows' codes for "access denied" and "in use by another process".
_HELD_OPEN = (5, 32)
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6)
_DAMAGE = (NoticeKind.MALFORMED, NoticeKind.TOO_LARGE, NoticeKind.ILLEGAL_MOVE)


class FileStamp(NamedTuple):
    """Tells that a file has changed, without reading it."""

    modified: int
    size: int


def write_atomically(path: Path, data: bytes, to_disk: bool = True) -> None:
    """The file holds all of `data` or what it held before. `to_disk`: even after a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:40]}.{os.getpid()}-{threading.get_native_id()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if to_disk:
                file.flush()
                _sync_file(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()
    if to_disk:
        _sync_folder(path.parent)


def patiently(change: Callable[[], object]) -> None:
    """Windows neither renames nor deletes a file while a virus scanner or an indexer is reading it."""
    for pause in (*_PAUSES, None):
        try:
            change()
            return
        except PermissionError as error:
            if pause is None or getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
            time.sleep(pause)


def _sync_file(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Not every file system can do better.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    # Makes the rename itself durable. Windows and some network drives cannot, and need not.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def last_good_copy(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


def write_with_copy(path: Path, data: bytes) -> None:
    # The copy is written rather than rotated, so that a damaged file can never replace a good copy.
    write_atomically(path, data)
    write_last_good_copy(path, data)


def write_last_good_copy(path: Path, data: bytes) -> None:
    # The file itself is on disk by now, so a power cut cannot take both.
    write_atomically(last_good_copy(path), data, to_disk=False)


def stamps_in(folder: Path) -> dict[str, FileStamp]:
    """Of each record in a folder, by its file's name. Raises OSError."""
    stamps = {}
    with os.scandir(folder) as files:
        for file in files:
            if is_record_name(file.name):
                with suppress(FileNotFoundError):
                    stamps[file.name] = stamp_of(file)
    return stamps


def is_record_name(name: str) -> bool:
    return name.endswith(".json") and not name.startswith(".")


def stamp_of(file: "Path | os.DirEntry[str]") -> FileStamp:
    status = file.stat()
    return FileStamp(status.st_mtime_ns, status.st_size)


def remove_stale_drafts(folder: Path) -> None:
    """Clear away what killed writes left. A recent draft may belong to a game that is still running."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                draft.unlink()


def _name_aside(path: Path, label: str) -> Path:
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def keep_a_copy(path: Path, label: str) -> None:
    """Copy a file to a name that nothing overwrites."""
    write_atomically(_name_aside(path, label), path.read_bytes())


def keep_aside(path: Path, label: str) -> Path:
    """Move a file to a name that nothing overwrites. On a read-only disk it stays where it is."""
    aside = _name_aside(path, label)
    try:
        patiently(lambda: path.rename(aside))
    except OSError:
        return path
    return aside


def read_or_recover(path: Path, read: Callable[[Path], T]) -> tuple[T | None, list[Notice]]:
    """Read one of our own files. If it is damaged, keep it aside and use its last good copy."""
    if not os.path.lexists(path):
        return None, []
    try:
        return read(path), []
    except FileError as error:
        if error.notice.kind not in _DAMAGE:
            # Another copy of the game may have just put it away.
            return None, [error.notice] if os.path.lexists(path) else []
    aside = keep_aside(path, "damaged")
    copy = last_good_copy(path)
    try:
        value = read(copy)
    except FileError:
        keep_aside(copy, "damaged")
        return None, [Notice(NoticeKind.DAMAGED, path, str(aside))]
    if aside != path:
        with suppress(OSError):
            shutil.copy2(copy, path)
    return value, [Notice(NoticeKind.RESTORED, path, str(aside))]
