"""A first map for an author, with the tileset beside it."""

import os
from hashlib import sha256
from pathlib import Path

from subterra_game.files.durable import write_atomically
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.tiled.linked import TILESET
from subterra_game.resources import shipped_levels

#: With the digests of the first release's, which lack the items and the leaper.
_TILESET_FILES = {TILESET: "250d033b9e4c6fd4", "subterra.png": "165ab317d525d48a"}


def write_starter(folder: Path) -> Path:
    """Returns the map's path. No work is overwritten: a second map gets a number. Raises FileError."""
    path, number = folder / "level.tmx", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"level-{number}.tmx"
    try:
        outdated = all(_digest(folder / name) == released for name, released in _TILESET_FILES.items())
        for name in _TILESET_FILES:
            if outdated or not os.path.lexists(folder / name):
                write_atomically(folder / name, (shipped_levels() / name).read_bytes())
        write_atomically(path, (shipped_levels() / "starter.tmx").read_bytes())
    except OSError as error:
        cause = "this is a file, not a folder" if os.path.isfile(folder) else error.strerror or error  # noqa: PTH113
        raise FileError(NoticeKind.NOT_SAVED, folder, f"cannot be written to: {cause}") from error
    return path


def _digest(path: Path) -> str | None:
    return sha256(path.read_bytes()).hexdigest()[:16] if path.is_file() else None
