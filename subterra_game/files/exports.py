"""Records and pictures that the player asks to keep or to send to a friend."""

from datetime import datetime
from itertools import count
from pathlib import Path

from subterra_game.files.codec import StoredGames
from subterra_game.files.durable import write_atomically
from subterra_game.files.folders import exports_folder
from subterra_game.files.records import Record, write_record


def _unused_path(record: Record, suffix: str) -> Path:
    """An unused name in the exports folder, which is made if need be. Raises OSError."""
    folder = exports_folder()
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"subterra-{record.game}-{datetime.now():%Y-%m-%d}"
    names = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(name for name in names if not name.exists())


def export_record(record: Record, games: StoredGames) -> Path:
    path = _unused_path(record, ".json")
    write_record(path, record, games)
    return path


def export_picture(record: Record, png: bytes) -> Path:
    path = _unused_path(record, ".png")
    write_atomically(path, png)
    return path
