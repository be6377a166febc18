"""Reads any file of the player's as any editor saved it, and makes its text fit for a message."""

import json
import os
import re
import stat
from pathlib import Path

from subterra_game.files.notices import FileError, NoticeKind

MAX_BYTES = 5 * 1024 * 1024
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def read_bytes(path: Path) -> bytes:
    """The contents of a file or a pipe of at most `MAX_BYTES`, or a `FileError`."""
    try:
        mode = path.stat().st_mode
        if not (stat.S_ISREG(mode) or stat.S_ISFIFO(mode)):
            what = "a folder" if stat.S_ISDIR(mode) else "a device"
            raise FileError(NoticeKind.UNREADABLE, path, f"this is {what}, not a file")
        with open(path, "rb", opener=_open_without_waiting) as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise FileError(NoticeKind.UNREADABLE, path, f"cannot be read: {cause}") from error
    if len(data) > MAX_BYTES:
        raise FileError(NoticeKind.TOO_LARGE, path, "the file is over the limit of 5 MB")
    return data


def _open_without_waiting(path: str | Path, flags: int) -> int:
    # Opening a named pipe that nobody writes to would otherwise wait for ever.
    no_wait = getattr(os, "O_NONBLOCK", 0)
    descriptor = os.open(path, flags | no_wait)
    if no_wait:
        os.set_blocking(descriptor, True)
    return descriptor


def decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether any letters were lost because it is not UTF-8, UTF-16 or UTF-32."""
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, errors="replace")
    # A sound file may hold the replacement mark too: a save of a game whose record had lost letters does.
    letters_lost = "\ufffd" in text and text != data.decode(encoding, errors="ignore")
    return text.lstrip("\ufeff").rstrip("\x1a"), letters_lost


def printable(text: str) -> str:
    return text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)


def quoted(value: object) -> str:
    """A value from a file, made short and harmless enough for a message."""
    text = printable(json.dumps(value, ensure_ascii=False, default=str))
    return text if len(text) <= 60 else text[:57] + "..."
