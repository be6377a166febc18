from dataclasses import replace

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.files.aid import Aid
from subterra_game.files.history import saves
from subterra_game.files.history.logbook import Logbook
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.table.opening import open_table, rematch
from subterra_game.table.table import Table
from tests.files.test_records import SAMPLES
from tests.games import new_record, read_record


def hint(table):
    flow = GAMES[table.game].flow(table, InlineThinker())
    flow.update(0)
    flow.ask_for_hint(table.decider)
    flow.ask_for_hint(table.decider)


def seat_a_bot(table, seat, bot):
    table.change_seats(
        it.model_copy(update={"bot": bot}) if index == seat else it for index, it in enumerate(table.seats)
    )


@pytest.mark.parametrize("game", GAMES)
def test_help_outlasts_a_save_and_reaches_the_logbook(game):
    writer = Writer()
    table = Table(new_record(game, 1), GAMES, writer)
    assert table.aid.unaided
    hint(table)
    seat = table.decider
    seat_a_bot(table, seat, "steady")
    assert not table.aid.bots
    table.play(table.legal_moves()[0])
    seat_a_bot(table, seat, None)
    table, _ = open_table(saves.save_file(table.record), GAMES, writer)
    table.concede()
    writer.flush()
    assert Logbook(GAMES).entries()[0].aid == Aid(hints=1, bot_seats=(seat,), complete=True)
    assert Table(rematch(table.record, GAMES), GAMES).aid.unaided


def test_undo_takes_back_no_help():
    table = Table(new_record("escape", 1), GAMES)
    hint(table)
    seat_a_bot(table, table.decider, "steady")
    table.play("end")
    table.undo()
    assert (table.moves, table.aid.hints, table.aid.bots) == ((), 1, True)


def test_a_rival_bot_is_no_help():
    table = Table(new_record("tunnels", 1), GAMES)
    seat_a_bot(table, table.decider, "steady")
    table.play(table.legal_moves()[0])
    assert table.record.aid.bots
    assert table.aid.unaided


def test_a_game_of_format_1_claims_only_what_it_knows():
    record = read_record(SAMPLES / "first-release/saves/escape-20261225-132631-d8b33031.json", GAMES)
    table = Table(replace(record, seats=()), GAMES)
    assert not table.aid.unaided
    assert not table.aid.helped
    table.count_hint()
    assert table.aid.helped
