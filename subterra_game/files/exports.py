"""Records and pictures that the player asks to keep or to send to a friend."""

from datetime import date
from itertools import count
from pathlib import Path

from subterra_game.files.codec import StoredGames
from subterra_game.files.durable import write_atomically
from subterra_game.files.folders import exports_folder
from subterra_game.files.records import Record, write_record


def unused_path(subject: str, suffix: str) -> Path:
    """A name in the exports folder, with today's date and a number."""
    stem = f"subterra-{subject}-{date.today()}"
    names = (exports_folder() / f"{stem}-{number}{suffix}" for number in count(1))
    return next(name for name in names if not name.exists())


def export_record(record: Record, games: StoredGames) -> Path:
    path = unused_path(record.game, ".json")
    write_record(path, record, games)
    return path


def export_picture(record: Record, png: bytes) -> Path:
    path = unused_path(record.game, ".png")
    write_atomically(path, png)
    return path
