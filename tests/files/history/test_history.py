"""A long history, a folder that is changed by hand, and a clock that jumps."""

import errno
import os
import shutil
import threading
import time
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

import pytest

from subterra_game.files.history import librarian, logbook, results, saves
from subterra_game.files.history.saved_list import SavedList
from subterra_game.files.kiosk.config import read_config
from subterra_game.files.notices import NoticeKind
from subterra_game.files.party import Party
from subterra_game.files.records import load_record, record_bytes, write_record
from subterra_game.files.settings import load_settings
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.table import party as parties
from subterra_game.table.opening import open_table
from subterra_game.table.table import Table
from tests.files.history.test_saves import kinds, saved_after
from tests.games import LOGBOOK, played_record
from tests.screens.tables import finished

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def clock(monkeypatch):
    """Call it to move the wall clock, which starts at noon."""
    now = [datetime.now().astimezone().replace(hour=12)]

    class Moved(datetime):
        @classmethod
        def now(cls, tz=None):
            return now[0]

    for module in ("table.table", "table.party", "files.history.results"):
        monkeypatch.setattr(f"subterra_game.{module}.datetime", Moved)
    monkeypatch.setattr(time, "time", lambda: now[0].timestamp())
    monkeypatch.setattr(parties, "_FIRST_DAWN", results.dawn())

    def move(**by):
        now[0] += timedelta(**by)
        return now[0]

    return move


def finish(name, medal=Medal.GOLD, **fields):
    writer = Writer()
    finished(medal, writer, team_name=name, **fields)
    assert writer.flush()


def names(entries):
    return [results.name_of(entry) for entry in entries]


def copy_in(folder, record, count):
    folder.mkdir(parents=True, exist_ok=True)
    data = record_bytes(record, GAMES)
    for number in range(count):
        (folder / f"copy-{number}.json").write_bytes(data)


def follow():
    return len(list(LOGBOOK.follow_folder()))


def test_the_index_follows_records_that_are_copied_in_changed_and_deleted():
    finish("ours")
    copy_in(LOGBOOK.folder, finished(Medal.SILVER).record, 2)
    (LOGBOOK.folder / "notes.json").write_text("{")
    write_record(LOGBOOK.folder / "unfinished.json", played_record(most=3), GAMES)
    assert (follow(), follow()) == (4, 0)
    assert LOGBOOK.medals_by_difficulty() == {"normal": {"gold": 1, "silver": 2}}
    (LOGBOOK.folder / "copy-0.json").unlink()
    write_record(LOGBOOK.folder / "copy-1.json", played_record("tunnels"), GAMES)
    assert (follow(), LOGBOOK.count("tunnels")) == (1, 1)
    assert LOGBOOK.medals_by_difficulty() == {"normal": {"gold": 1}}


def test_no_question_reads_a_record_and_indexing_goes_on_where_it_stopped(monkeypatch):
    copy_in(LOGBOOK.folder, finished().record, 60)
    with monkeypatch.context() as patch:
        patch.setattr(logbook, "load_record", None)
        assert (LOGBOOK.count(), LOGBOOK.entries(), LOGBOOK.best_medals()) == (0, [], {})
    list(islice(LOGBOOK.follow_folder(), 30))
    assert (LOGBOOK.count(), follow(), LOGBOOK.count()) == (25, 35, 60)


def test_the_librarian_indexes_unasked(monkeypatch):
    monkeypatch.setattr(librarian, "_BETWEEN_LOOKS", 0.01)
    working = librarian.Librarian(LOGBOOK)
    for count in (1, 3):
        copy_in(LOGBOOK.folder, finished().record, count)
        assert any(LOGBOOK.count() == count or time.sleep(0.01) for _ in range(3000))
    working.close()


def test_a_list_of_many_saves_waits_for_only_a_few(monkeypatch):
    copy_in(saves.saves_folder(), played_record(most=2), 12)
    look_at, looks, slow_disk = saves.look_at, [], threading.Event()

    def slowly(*arguments):
        looks.append(arguments)
        assert len(looks) <= 5 or slow_disk.wait(30)
        return look_at(*arguments)

    monkeypatch.setattr(saves, "look_at", slowly)
    first = SavedList(GAMES)
    assert (len(first.first_few()), first.complete) == (5, False)
    slow_disk.set()
    assert any(first.complete or time.sleep(0.01) for _ in range(3000))
    assert (len(SavedList(GAMES).first_few()), len(looks)) == (12, 12)


@pytest.mark.parametrize("days", [-30, -1 / 24, 400])
def test_order_and_trimming_outlast_a_jump_and_the_loss_of_the_index(clock, days):
    for name, jump in (("first", days), ("second", -days), ("third", -1), ("fourth", 0)):
        finish(name)
        saved_after(len(name), Writer())
        clock(days=jump)
    assert [len(game.record.moves) for game in saves.unfinished(GAMES)[0]] == [6, 5, 6, 5]
    (LOGBOOK.folder / "index-1.sqlite").unlink()
    follow()
    assert names(sorted(LOGBOOK.entries(), key=results.merit)) == ["first", "second", "third", "fourth"]
    LOGBOOK.trim(2)
    assert names(LOGBOOK.entries()) == ["fourth", "third"]


def test_a_clock_that_goes_back_neither_empties_the_days_board_nor_brings_back_other_days(clock):
    for name, days in (("yesterday", 1), ("before", -30), ("after", 0)):
        finish(name)
        clock(days=days)
    assert names(results.played_today(LOGBOOK)) == ["after", "before"]
    clock(days=1)
    assert results.played_today(LOGBOOK) == []


@pytest.mark.parametrize("hours", [-1, -720, 720])
def test_a_party_keeps_its_results_and_its_caves_when_the_clock_jumps(clock, hours):
    party, writer = Party(teams=("A", "B"), started=clock(hours=0)), Writer()
    finish("A", party=party.started)
    clock(hours=hours)
    finish("B", Medal.SILVER, party=party.started)
    left = Table(parties.party_record(GAMES, party, "A"), GAMES, writer)
    writer.flush()
    assert parties.tonight(party) == party
    assert [team.best.summary.medal for team in parties.standings(GAMES, party)] == ["gold", "silver"]
    assert parties.cave_left_by(GAMES, party, "A")[0].slot == left.record.slot
    assert parties.cave_left_by(GAMES, party, "B") == (None, [])
    cleared = party.model_copy(update={"started": clock(minutes=1)})
    assert [team.games for team in parties.standings(GAMES, cleared)] == [0, 0]


def test_yesterdays_party_begins_afresh(clock):
    now = clock(hours=0)
    assert parties.tonight(Party(teams=("A", "B"), started=now - timedelta(1))).started == now


def test_on_a_full_disk_a_name_leaves_the_board_at_once_and_the_record_later(monkeypatch, home):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    finish("Rude")
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert kinds(results.remove_names(LOGBOOK, LOGBOOK.entries())) == [NoticeKind.DISK_FULL]
    [entry] = logbook.Logbook(GAMES).entries()
    assert (results.name_of(entry), load_record(entry.path, GAMES).state.view.medal) == ("", "gold")
    assert len(list(LOGBOOK.erase_names())) == 1
    assert [file for file in home.rglob("*") if file.is_file() and b"Rude" in file.read_bytes()] == []
    assert (names(LOGBOOK.entries()), list(LOGBOOK.erase_names())) == ([""], [])


def test_the_first_releases_data_folder_opens_whole(home):
    def logged():
        found = [(entry.summary.medal, entry.summary.scores, entry.team_name) for entry in LOGBOOK.entries()]
        return found, LOGBOOK.best_medals(), LOGBOOK.medals_by_difficulty()

    shutil.copytree(SAMPLES / "first-release", home)
    games = [(None, (33, 19), ""), ("silver", (), ""), ("gold", (), "Işıl")]
    assert logged() == (games, {"nest": "silver"}, {"normal": {"gold": 1}})
    assert (follow(), logged()) == (3, (games, {"nest": "silver"}, {"normal": {"gold": 1}}))
    settings, notices = load_settings()
    assert (settings.language, settings.keys, settings.party.teams[0]) == ("fa", {"undo": "q"}, "Işıl")
    config, faults = read_config(home / "kiosk.toml", GAMES)
    assert (config.history, faults, notices) == (1000, [], [])
    saved, writer = saves.unfinished(GAMES)[0], Writer()
    assert [(game.record.game, len(game.record.moves)) for game in saved] == [("tunnels", 12), ("escape", 12)]
    for game in saved:
        open_table(game.path, GAMES, writer)[0].concede()
    writer.flush()
    assert [entry.path.name for entry in LOGBOOK.entries(2)] == [game.path.name for game in saved[::-1]]
    assert (writer.take_notices(), LOGBOOK.count(), list(home.rglob("*.damaged-*"))) == ([], 5, [])


def test_a_format_2_record_still_opens():
    record, state, notices = load_record(SAMPLES / "escape-format-2.json", GAMES)
    assert (record.order, record.party.isoformat()) == (1767283200000, "2026-01-01T18:00:00+03:00")
    assert (record.team_name, state.view.medal, notices) == ("Işıl", "gold", ())
