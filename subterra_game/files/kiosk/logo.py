"""The venue's logo. Its size is read from its header, so that a huge one is refused without decoding it."""

import struct
from pathlib import Path
from typing import NamedTuple

from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.text import read_bytes

LONGEST_SIDE = 4096
_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


class Logo(NamedTuple):
    path: Path
    #: Kept, so that the kiosk comes back from a crash even if the file has gone.
    png: bytes


def read_logo(path: Path) -> Logo:
    """Raises FileError."""
    png = read_bytes(path)
    if not png.startswith(_PNG_START):
        raise FileError(NoticeKind.MALFORMED, path, "this is not a PNG picture; save it as one")
    width, height = struct.unpack_from(">II", png[:24].ljust(24, b"\0"), len(_PNG_START))
    if max(width, height) > LONGEST_SIDE:
        cause = f"it is {width} by {height} pixels, and the limit is {LONGEST_SIDE} by {LONGEST_SIDE}"
        raise FileError(NoticeKind.TOO_LARGE, path, cause)
    return Logo(path, png)
