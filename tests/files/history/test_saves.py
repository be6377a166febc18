import errno
import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from subterra_game.files.exports import export_record
from subterra_game.files.history import saves
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.records import record_bytes, write_record
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.table.opening import open_table
from subterra_game.table.table import Table
from tests.files.test_records import from_other_rules
from tests.games import LOGBOOK, new_record, played_record, read_record


@pytest.fixture
def writer():
    writer = Writer()
    yield writer
    writer.flush()


def saved_after(moves, writer, game="escape", seed=0):
    table = Table(new_record(game, seed), GAMES, writer)
    for move in played_record(game, seed, moves).moves:
        table.play(move)
    assert writer.flush()
    return table, saves.save_file(table.record)


def kinds(notices):
    return [notice.kind for notice in notices]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_goes_on_in_its_own_file_where_it_left_off(writer, game):
    table, path = saved_after(20, writer, game)
    again, notices = open_table(path, GAMES, writer)
    assert (again.record.moves, again.view(), notices) == (table.moves, table.view(), [])
    move = table.legal_moves()[-1]
    assert again.play(move) == Table(table.record, GAMES).play(move)
    writer.flush()
    assert [(game.path, len(game.record.moves)) for game in saves.unfinished(GAMES)[0]] == [(path, 21)]


def test_a_new_game_leaves_the_others_and_the_last_played_is_first(writer):
    assert not saves.any_unfinished()
    (first, first_path), (_, second_path) = saved_after(3, writer), saved_after(3, writer)
    first.play(first.legal_moves()[0])
    writer.flush()
    assert [game.path for game in saves.unfinished(GAMES)[0]] == [first_path, second_path]
    saves.discard(first_path)
    assert [game.path for game in saves.unfinished(GAMES)[0]] == [second_path]


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_moves_to_the_logbook(writer, game):
    whole = played_record(game)
    table = Table(replace(whole, moves=whole.moves[:-2]), GAMES, writer)
    for move in whole.moves[-2:]:
        table.play(move)
    writer.flush()
    assert list(saves.saves_folder().iterdir()) == []
    [entry] = LOGBOOK.entries()
    assert (entry.summary, read_record(entry.path, GAMES).moves) == (table.summary, table.moves)


def test_a_game_stopped_just_after_its_last_move_still_reaches_the_logbook():
    write_record(saves.saves_folder() / "stopped.json", played_record(), GAMES)
    assert saves.unfinished(GAMES) == ([], [])
    assert (LOGBOOK.count(), saves.any_unfinished()) == (1, False)


@pytest.mark.parametrize("damage", [b"", b"\0" * 4096, b'{"format": 1, "game": "esc'], ids=len)
def test_a_damaged_save_is_kept_aside_and_its_copy_used(writer, damage):
    table, path = saved_after(10, writer)
    path.write_bytes(damage)
    [game], [notice] = saves.unfinished(GAMES)
    assert (game.record.moves, notice.kind) == (table.moves, NoticeKind.RESTORED)
    assert Path(notice.detail).read_bytes() == damage
    assert saves.unfinished(GAMES)[1] == []


def test_a_save_with_no_good_copy_does_not_hide_the_others(writer):
    _, path = saved_after(3, writer)
    path.with_name("bad.json").write_text("{")
    games, notices = saves.unfinished(GAMES)
    assert ([game.path for game in games], kinds(notices)) == ([path], [NoticeKind.DAMAGED])


def test_a_newer_save_is_left_untouched(writer):
    _, path = saved_after(3, writer)
    path.write_text('{"format": 3}')
    games, notices = saves.unfinished(GAMES)
    assert (games, kinds(notices)) == ([], [NoticeKind.NEWER_FORMAT])
    with pytest.raises(FileError, match="format 3"):
        open_table(path, GAMES, writer)
    assert path.read_text() == '{"format": 3}'


def test_the_original_of_an_older_save_is_kept(writer):
    _, path = saved_after(10, writer)
    path.write_text(original := json.dumps(from_other_rules(played_record(most=10))))
    table, notices = open_table(path, GAMES, writer)
    table.play(table.legal_moves()[0])
    writer.flush()
    assert kinds(notices) == [NoticeKind.OLDER_RULES]
    assert [file.read_text() for file in path.parent.glob("*.original-*")] == [original]
    assert len(read_record(path, GAMES).moves) == 1


def test_a_friends_record_is_never_written_to(writer):
    path = export_record(played_record(most=5), GAMES)
    table, _ = open_table(path, GAMES, writer)
    table.play(table.legal_moves()[0])
    writer.flush()
    assert path.read_bytes() == record_bytes(played_record(most=5), GAMES)
    assert [len(game.record.moves) for game in saves.unfinished(GAMES)[0]] == [6]
    assert export_record(table.record, GAMES) != path


def test_looking_at_a_finished_record_earns_nothing(writer):
    table, _ = open_table(export_record(played_record(), GAMES), GAMES, writer)
    table.save()
    table.change_seats(table.seats)
    writer.flush()
    assert (table.over, LOGBOOK.count(), saves.any_unfinished()) == (True, 0, False)


@pytest.mark.parametrize(
    ("code", "kind"), [(errno.ENOSPC, NoticeKind.DISK_FULL), (errno.EROFS, NoticeKind.READ_ONLY)]
)
def test_play_goes_on_while_the_disk_fails_and_is_saved_when_it_mends(writer, monkeypatch, code, kind):
    table, path = saved_after(3, writer)

    def fail(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", fail)
        for _ in range(3):
            table.play(table.legal_moves()[0])
            assert not writer.flush()
    assert (kinds(writer.take_notices()), len(read_record(path, GAMES).moves)) == ([kind], 3)
    assert writer.flush()
    assert (len(read_record(path, GAMES).moves), len(list(path.parent.iterdir()))) == (6, 2)


def test_a_data_folder_that_is_a_file_stops_nothing(writer, home):
    home.write_text("")
    table = Table(new_record(), GAMES, writer)
    table.concede()
    assert not writer.flush()
    assert kinds(writer.take_notices()) == [NoticeKind.NOT_SAVED]
    assert (saves.unfinished(GAMES), LOGBOOK.entries()) == (([], []), [])
