"""Unfinished games. Each has a file of its own, until it ends and goes to the logbook."""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from subterra_game.files.codec import StoredGames, Summary
from subterra_game.files.durable import (
    keep_a_copy,
    last_good_copy,
    patiently,
    read_or_recover,
    remove_stale_drafts,
    write_with_copy,
)
from subterra_game.files.folders import data_folder
from subterra_game.files.logbook import Logbook, logbook_folder
from subterra_game.files.notices import FileError, Notice, NoticeKind
from subterra_game.files.records import Loaded, Record, load_record, record_bytes
from subterra_game.files.writer import Writer


class SavedGame(NamedTuple):
    path: Path
    record: Record
    summary: Summary
    #: As the first player sees it.
    view: Any


def saves_folder() -> Path:
    return data_folder() / "saves"


def new_slot(game: str, now: datetime) -> str:
    return f"{game}-{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"


def save_file(record: Record) -> Path:
    return saves_folder() / f"{record.slot}.json"


def save(record: Record, state: Any, games: StoredGames, writer: Writer) -> None:
    """Have the writer store a game that has a slot."""
    path, shelf = save_file(record), logbook_folder()

    def write() -> None:
        write_with_copy(path, record_bytes(record, games, state))
        if games[record.game].rules.outcome(state) is not None:
            Logbook(games).keep(record, state, shelf)
            _remove(path)

    writer.submit(path, write)


def _remove(path: Path) -> None:
    patiently(lambda: last_good_copy(path).unlink(missing_ok=True))
    patiently(lambda: path.unlink(missing_ok=True))


def discard(path: Path) -> None:
    """Delete a saved game, where the disk allows it."""
    with suppress(OSError):
        _remove(path)


def _files() -> list[Path]:
    try:
        return sorted(path for path in saves_folder().glob("*.json") if not path.name.startswith("."))
    except OSError:
        return []


def any_unfinished() -> bool:
    """Reads no file, so one of them may yet prove damaged."""
    return bool(_files())


def unfinished(games: StoredGames) -> tuple[list[SavedGame], list[Notice]]:
    """The games that can go on, the last played first, and what was wrong with any file."""
    remove_stale_drafts(saves_folder())
    saved, notices = [], []
    for path in _files():
        loaded, faults = read_or_recover(path, partial(load_record, games=games))
        notices += faults
        if loaded is None:
            continue
        record, state = replace(loaded.record, slot=path.stem), loaded.state
        rules = games[record.game].rules
        if rules.outcome(state) is None:
            summary = games[record.game].codec.summary(record.setup, state)
            saved.append(SavedGame(path, record, summary, rules.view(state, 0)))
        else:
            # The game was stopped between its last move and its entry in the logbook.
            with suppress(OSError):
                _keep_the_original(path, loaded)
                Logbook(games).keep(record, state, logbook_folder())
                _remove(path)
    saved.sort(key=lambda game: game.record.played.timestamp() if game.record.played else 0, reverse=True)
    return saved, notices


def open_game(path: Path, games: StoredGames) -> Loaded:
    """A save, which goes on in its own file, or any other record, which is never written to."""
    if not _is_a_save(path):
        return load_record(path, games)
    loaded, notices = read_or_recover(path, partial(load_record, games=games))
    if loaded is None:
        fault = notices[0] if notices else Notice(NoticeKind.UNREADABLE, path, "it is gone")
        raise FileError(fault.kind, fault.file, fault.detail)
    slot = path.stem
    try:
        _keep_the_original(path, loaded)
    except OSError:
        slot = ""
    return Loaded(replace(loaded.record, slot=slot), loaded.state, [*notices, *loaded.notices])


def _is_a_save(path: Path) -> bool:
    try:
        return path.suffix == ".json" and path.parent.samefile(saves_folder())
    except OSError:
        return False


def _keep_the_original(path: Path, loaded: Loaded) -> None:
    if any(notice.kind in (NoticeKind.OLDER_RULES, NoticeKind.NOT_UTF8) for notice in loaded.notices):
        keep_a_copy(path, "original")
