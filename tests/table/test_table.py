import time

import pytest

from subterra_game.files.history.saves import save_file
from subterra_game.files.setup import Seat, TableSetup
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.rules.contract import IllegalMoveError
from subterra_game.table.escape.dealer import escape_record
from subterra_game.table.table import Table
from tests.games import new_record, played_record, read_record

PAIRS = Seat(name="Ada", cavers=("leader", "medic")), Seat(name="Bo", cavers=("scout", "diver"))


def two_players(writer=None):
    return Table(escape_record(TableSetup(seats=PAIRS, seed=1)), GAMES, writer)


@pytest.mark.parametrize("game", GAMES)
def test_undo_goes_back_to_the_last_thing_shown_and_redo_returns(game):
    table, undone = Table(new_record(game), GAMES), 0
    for move in played_record(game, most=60).moves:
        table.play(move)
        moves, view = table.moves, table.view()
        while table.can_undo:
            assert not any(event.reveals for event in table.steps[-1].events)
            table.undo()
            undone += 1
        assert not table.steps or table.over or any(event.reveals for event in table.steps[-1].events)
        while table.can_redo:
            table.redo()
        assert (table.moves, table.view()) == (moves, view)
    assert undone


def test_undo_is_saved_and_another_move_ends_redo():
    writer = Writer()
    table = two_players(writer)
    table.play("end")
    table.undo()
    writer.flush()
    assert (read_record(save_file(table.record), GAMES).moves, table.can_redo) == ((), True)
    table.play("exert")
    assert not table.can_redo
    writer.flush()


def test_an_illegal_move_changes_nothing():
    table = two_players()
    with pytest.raises(IllegalMoveError):
        table.play("walk N")
    assert (table.moves, table.steps, table.view()) == ((), [], table.opening_view)


def test_a_directed_caver_is_moved_by_its_own_seat():
    table = two_players()
    table.play("direct scout")
    assert (table.steps[0].seat, table.decider) == (0, 1)


def test_a_caver_can_be_handed_over_but_not_dropped():
    table = two_players()
    table.change_seats([Seat(cavers=("medic",)), Seat(cavers=("scout", "diver", "leader"), bot="steady")])
    assert table.seats[table.decider].bot == "steady"
    with pytest.raises(ValueError, match="belongs to one seat"):
        table.change_seats(PAIRS[:1])


def test_a_conceded_game_is_a_failure_for_good():
    table = two_players()
    table.play("end")
    table.concede()
    for each in (table, Table(table.record, GAMES)):
        assert (each.outcome, each.decider, each.legal_moves(), each.can_undo) == ("failure", None, [], False)


def test_a_table_without_a_writer_saves_nothing(home):
    two_players().play("end")
    assert not home.exists()


def test_the_bots_seed_follows_the_move():
    table = two_players()
    first = table.bot_seed
    table.play("end")
    assert first != table.bot_seed == Table(table.record, GAMES).bot_seed


def test_a_slow_disk_is_never_more_than_one_move_behind(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: time.sleep(0.15))
    writer = Writer()
    table = two_players(writer)
    for made in (1, 2):
        table.play("end")
        assert len(read_record(save_file(table.record), GAMES).moves) >= made - 1
    writer.flush()
