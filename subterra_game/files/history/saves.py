"""Unfinished games. Each has a file of its own, until it ends and goes to the logbook."""

import hashlib
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from subterra_game.files.codec import StoredGames, Summary
from subterra_game.files.durable import (
    is_record_name,
    keep_a_copy,
    last_good_copy,
    patiently,
    read_or_recover,
    remove_stale_drafts,
    write_atomically,
    write_last_good_copy,
)
from subterra_game.files.folders import data_folder
from subterra_game.files.history.logbook import Logbook, logbook_folder
from subterra_game.files.notices import FileError, Notice, NoticeKind
from subterra_game.files.records import Hold, Loaded, Record, order_of, parse_record, record_bytes
from subterra_game.files.sharing import next_order, writing_alone
from subterra_game.files.text import MAX_BYTES, read_bytes
from subterra_game.files.writer import Writer


class SavedGame(NamedTuple):
    """For a list. `open_game` gives a record to play on from."""

    path: Path
    record: Record
    summary: Summary
    order: float


def saves_folder() -> Path:
    return data_folder() / "saves"


def new_slot(record: Record) -> str:
    tag = _team_tag(record.party, record.team_name) if record.party else ""
    tag += _day_tag(record.daily) if record.daily else ""
    return f"{record.game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}{tag}"


def _team_tag(party: datetime, team: str) -> str:
    return "-" + _digest(f"{party.timestamp()} {team}".encode(errors="replace")).hex()[:8]


def _day_tag(day: date) -> str:
    return f"-daily-{day}"


def save_file(record: Record) -> Path:
    return saves_folder() / f"{record.slot}.json"


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


# Writing


def save(record: Record, state: Any, games: StoredGames, writer: Writer) -> None:
    """Have the writer store a game that has a slot."""
    folder = saves_folder()
    job = partial(_write, record, state, folder, Logbook(games, logbook_folder()))
    writer.submit(folder / f"{record.hold.first_slot}.json", job)


def _write(record: Record, state: Any, folder: Path, logbook: Logbook) -> Notice | None:
    hold, over = record.hold, logbook.games[record.game].rules.outcome(state) is not None
    with writing_alone(folder.parent):
        order = next_order(folder.parent, above=logbook.last_order() if over else 0, to_disk=over)
        record = replace(record, order=order)
        data = record_bytes(record, logbook.games, state)
        slot = hold.slot if _is_still_ours(hold, folder, logbook.folder) else new_slot(record)
        path = folder / f"{slot}.json"
        write_atomically(path, data)
        hold.slot, hold.digest, hold.moved = slot, _digest(data), hold.moved or slot != hold.slot
        if over:
            _shelve(path, record, state, logbook)
        else:
            write_last_good_copy(path, data)
    moved, hold.moved = hold.moved, False
    return Notice(NoticeKind.SAVED_APART, path) if moved else None


def _is_still_ours(hold: Hold, *folders: Path) -> bool:
    """Whether nobody else has played on in this save, or finished it, since this copy last saw it."""
    for folder in folders:
        with suppress(FileNotFoundError), (folder / f"{hold.slot}.json").open("rb") as file:
            return _digest(file.read(MAX_BYTES)) == hold.digest
    return True


def _shelve(path: Path, record: Record, state: Any, logbook: Logbook) -> None:
    """By a rename, so that at no moment is a finished game in both folders, or in neither."""
    place = logbook.folder / path.name
    if place.exists() and _digest(place.read_bytes()) != record.hold.digest:
        place = place.with_stem(new_slot(record))
    logbook.folder.mkdir(exist_ok=True)
    patiently(lambda: last_good_copy(path).unlink(missing_ok=True))
    patiently(lambda: shutil.move(path, place))
    with suppress(OSError):  # The librarian will come to it.
        logbook.index(place, record, state)


def discard(path: Path) -> None:
    """Delete a saved game, where the disk allows it."""
    with suppress(OSError):
        patiently(lambda: last_good_copy(path).unlink(missing_ok=True))
        patiently(lambda: path.unlink(missing_ok=True))


# Reading


def _names() -> Iterator[str]:
    with suppress(OSError), os.scandir(saves_folder()) as files:
        yield from (file.name for file in files if is_record_name(file.name))


def any_unfinished() -> bool:
    """Reads no file, so one of them may yet prove damaged."""
    return any(_names())


def of_team(party: datetime, team: str) -> list[Path]:
    """The saves of one of a party's teams. Their names tell, so no other is read."""
    ending = f"{_team_tag(party, team)}.json"
    return [saves_folder() / name for name in sorted(_names()) if name.endswith(ending)]


def of_day(day: date) -> list[Path]:
    """Likewise, those of a daily cave."""
    return [saves_folder() / name for name in sorted(_names()) if name.endswith(f"{_day_tag(day)}.json")]


def of_unknown_party(since: datetime) -> list[Path]:
    """The saves that a team may have begun since then in format 1, whose names tell no party."""
    earliest = f"{since - timedelta(days=1):%Y%m%d}"
    untagged = (re.fullmatch(r"\w+-(\d{8})-\d{6}-\w{8}\.json", name) for name in sorted(_names()))
    paths = (saves_folder() / name[0] for name in untagged if name and name[1] >= earliest)
    return [path for path in paths if _names_a_team(path)]


def _names_a_team(path: Path) -> bool:
    """Far quicker than a replay."""
    try:
        return b'"team_name"' in read_bytes(path)
    except FileError:
        return False


def unfinished(games: StoredGames, paths: list[Path] | None = None) -> tuple[list[SavedGame], list[Notice]]:
    """The games that can go on, the last played first, and what was wrong with any file.

    Every save is replayed, unless `paths` picks some. A menu uses a `SavedList`.
    """
    if paths is None:
        remove_stale_drafts(saves_folder())
        paths = [saves_folder() / name for name in sorted(_names())]
    read = [look_at(path, Logbook(games)) for path in paths]
    saved = sorted((game for game, _ in read if game), key=lambda game: game.order, reverse=True)
    return saved, [notice for _, notices in read for notice in notices]


def look_at(path: Path, logbook: Logbook) -> tuple[SavedGame | None, list[Notice]]:
    """One save, if it can go on."""
    loaded, notices = read_or_recover(path, partial(_load, path.stem, logbook.games))
    if loaded is None:
        return None, notices
    record, state, _ = loaded
    game = logbook.games[record.game]
    with suppress(OSError):
        if game.rules.outcome(state) is None:
            summary = game.codec.summary(record.setup, state)
            return SavedGame(path, record, summary, order_of(record, path)), notices
        # The game was stopped between its last move and its entry in the logbook.
        with writing_alone(logbook.folder.parent):
            if _is_still_ours(record.hold, path.parent):
                _shelve(path, record, state, logbook)
    return None, notices


def _load(slot: str, games: StoredGames, path: Path) -> Loaded:
    data = read_bytes(path)
    loaded = parse_record(data, path, games)
    return loaded._replace(record=replace(loaded.record, hold=Hold(slot, _digest(data))))


def open_game(path: Path, games: StoredGames) -> Loaded:
    """A save, which goes on in its own file, or any other record, which is never written to."""
    if not _is_a_save(path):
        return parse_record(read_bytes(path), path, games)
    loaded, notices = read_or_recover(path, partial(_load, path.stem, games))
    if loaded is None:
        fault = notices[0] if notices else Notice(NoticeKind.UNREADABLE, path, "it is gone")
        raise FileError(fault.kind, fault.file, fault.detail)
    record = loaded.record
    if any(notice.kind in (NoticeKind.OLDER_RULES, NoticeKind.NOT_UTF8) for notice in loaded.notices):
        try:
            keep_a_copy(path, "original")
        except OSError:
            record = replace(record, hold=Hold())
    return Loaded(record, loaded.state, [*notices, *loaded.notices])


def _is_a_save(path: Path) -> bool:
    try:
        return path.suffix == ".json" and path.parent.samefile(saves_folder())
    except OSError:
        return False
