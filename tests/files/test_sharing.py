"""Two copies of the game on one data folder. Each has a writer of its own."""

import errno
import subprocess
import sys
from contextlib import contextmanager

import pytest

from subterra_game.files import sharing
from subterra_game.files.history import saves
from subterra_game.files.kiosk.folder import interrupted_game
from subterra_game.files.notices import NoticeKind, write_failure
from subterra_game.files.settings import Settings, SettingsStore, load_settings
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.table.opening import open_table, restarted
from subterra_game.table.table import Table
from tests.files.history.test_saves import kinds, saved_after
from tests.games import LOGBOOK, played_record, read_record


def two_copies(game, moves=3):
    ours, theirs = Writer(), Writer()
    table, path = saved_after(moves, ours, game)
    return table, ours, open_table(path, GAMES, theirs)[0], theirs


def lengths():
    return [len(game.record.moves) for game in saves.unfinished(GAMES)[0]]


@contextmanager
def another_process(home, holding):
    script = (
        "import sys, pathlib; from subterra_game.files.sharing import *; home = pathlib.Path(sys.argv[1])\n"
        f"{holding}: print(flush=True); input()"
    )
    command = [sys.executable, "-c", script, str(home)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        yield
        process.kill()


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_that_fell_behind_saves_apart_and_is_told_once(game):
    table, ours, stale, theirs = two_copies(game)
    for move in played_record(game, 0, 20).moves[3:]:
        table.play(move)
    ours.flush()
    stale.save()
    stale.play(stale.legal_moves()[0])
    theirs.flush()
    table.save()
    ours.flush()
    assert (lengths(), ours.take_notices()) == ([20, 4], [])
    assert kinds(theirs.take_notices()) == [NoticeKind.SAVED_APART]
    assert read_record(saves.save_file(stale.record), GAMES).moves == stale.moves


@pytest.mark.parametrize("game", GAMES)
def test_a_result_is_not_replaced_by_another_copys_concession(game):
    whole = played_record(game)
    table, ours, stale, theirs = two_copies(game, len(whole.moves) - 1)
    table.play(whole.moves[-1])
    ours.flush()
    stale.concede()
    theirs.flush()
    found = [(entry.path.stem, entry.conceded) for entry in LOGBOOK.entries()]
    assert found == [(stale.record.slot, True), (table.record.slot, False)]


def test_a_restart_is_no_conflict_and_a_deleted_save_comes_back():
    writer = Writer()
    table, path = saved_after(3, writer)
    saves.discard(path)
    table.play(table.legal_moves()[0])
    again = Table(restarted(table.record, GAMES), GAMES, writer)
    writer.flush()
    assert (lengths(), saves.save_file(again.record), writer.take_notices()) == ([0], path, [])


def test_both_copies_changes_to_the_settings_stay():
    start, ours, theirs = Settings(keys={"hint": "h", "redo": "r"}), Writer(), Writer()
    first, second = SettingsStore(start, ours), SettingsStore(start, theirs)
    first.save(start.changed(language="tr", keys={"hint": "h", "undo": "q"}, tips_seen=["gas"]))
    ours.flush()
    for size in (1.25, 1.5):
        second.save(start.changed(text_size=size, keys={"hint": "j", "redo": "r"}, tips_seen=["den"]))
        theirs.flush()
    both = Settings(language="tr", text_size=1.5, keys={"hint": "j", "undo": "q"}, tips_seen=("den", "gas"))
    assert load_settings() == (both, [])
    assert (ours.take_notices(), kinds(theirs.take_notices())) == ([], [NoticeKind.SETTINGS_MERGED])


def test_a_frozen_copy_is_named_and_a_killed_one_leaves_no_lock(home, monkeypatch):
    monkeypatch.setattr(sharing, "_LONGEST_WAIT", 0.05)
    writer = Writer()
    with another_process(home, "with writing_alone(home)"):
        Table(played_record(most=0), GAMES, writer)
        assert not writer.flush()
        assert kinds(writer.take_notices()) == [NoticeKind.IN_USE]
    assert (writer.flush(), lengths()) == (True, [0])


def test_a_second_kiosk_leaves_the_first_ones_saves(home):
    saved_after(1, Writer()), saved_after(2, Writer())
    with another_process(home, "if is_first_copy(home)"):
        assert (interrupted_game(GAMES), lengths()) == ((None, []), [2, 1])
    assert (len(interrupted_game(GAMES)[0].moves), lengths()) == (2, [2])


@pytest.mark.parametrize(
    ("winerror", "exists", "kind"),
    [
        (32, False, NoticeKind.IN_USE),
        (5, True, NoticeKind.IN_USE),
        (5, False, NoticeKind.READ_ONLY),
        (None, False, NoticeKind.READ_ONLY),
    ],
)
def test_a_file_that_another_program_holds_is_not_called_read_only(tmp_path, winerror, exists, kind):
    error, path = PermissionError(errno.EACCES, "Access is denied"), tmp_path / "save.json"
    error.winerror = winerror
    if exists:
        path.touch()
    assert write_failure(path, error).kind is kind
