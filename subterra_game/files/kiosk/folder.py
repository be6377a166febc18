"""The kiosk's own files. They are kept apart, so that capping them touches no game played at home."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from subterra_game.files.codec import StoredGames
from subterra_game.files.durable import remove_stale_drafts, write_atomically
from subterra_game.files.folders import data_folder
from subterra_game.files.history import logbook, saves
from subterra_game.files.notices import Notice
from subterra_game.files.records import Record
from subterra_game.files.sharing import is_first_copy

_MOST_SET_ASIDE = 10


def move_in() -> None:
    """From here on, this process and those that it starts keep everything in the kiosk's folder."""
    os.environ["SUBTERRA_HOME"] = str(data_folder() / "kiosk")


def interrupted_game(games: StoredGames, party: datetime | None = None) -> tuple[Record | None, list[Notice]]:
    """The save that was played last. Any other but that party's is deleted, and so is old wreckage.

    While another kiosk runs on this folder the saves are its own, and are left alone.
    """
    if not is_first_copy(data_folder()):
        return None, []
    saved, notices = saves.unfinished(games)
    for game in saved[1:]:
        if party is None or game.record.party != party:
            saves.discard(game.path)
    for folder in (data_folder(), saves.saves_folder(), logbook.logbook_folder()):
        remove_stale_drafts(folder)
        with suppress(OSError):
            aside = [*folder.glob("*.damaged-*"), *folder.glob("*.original-*")]
            for path in sorted(aside, key=lambda path: path.stat().st_mtime)[:-_MOST_SET_ASIDE]:
                path.unlink()
    return saved[0].record if saved else None, notices


def _tally_file() -> Path:
    return data_folder() / "wrong-pins.txt"


def wrong_pins() -> int:
    """How many were tried in a row. It is on disk, so that pulling the plug buys no guesses."""
    try:
        with _tally_file().open("rb") as file:
            return max(0, int(file.read(9)))
    except (OSError, ValueError):
        return 0


def keep_wrong_pins(count: int) -> None:
    with suppress(OSError):
        write_atomically(_tally_file(), f"{count}\n".encode())
