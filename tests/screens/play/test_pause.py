import pytest

from subterra_game.engine.input.intents import Command
from subterra_game.files.history import saves
from subterra_game.games import GAMES
from subterra_game.screens.navigation import Navigation
from tests.games import LOGBOOK
from tests.screens.tables import nearly_out


@pytest.fixture
def table(title):
    table = nearly_out(writer=title.app.writer)
    table.play("exert")
    title.go(Navigation.play, table)
    title.go(Navigation.pause, table)
    return table


@pytest.mark.parametrize("command", [Command.CONFIRM, Command.BACK, Command.MENU])
def test_resuming_returns_to_the_same_game(title, table, command):
    title.press(command)
    assert title.scene.table is table


def test_a_seat_becomes_a_bot_and_is_taken_back(title, table):
    title.choose("seats", "seat-2", "steady")
    assert table.seats[2].bot == "steady"
    title.choose("seat-2", "person")
    assert (table.seats[2].bot, table.seats[2].name) == (None, "سارا")


def test_a_caver_who_is_handed_on_is_played_by_the_new_seat(title, table):
    title.choose("seats", "geologist", "seat-3")
    title.app.writer.flush()
    assert table.decider == 3
    assert [seat.cavers for seat in saves.unfinished(GAMES)[0][0].record.seats[::3]] == [
        (),
        ("diver", "geologist"),
    ]


@pytest.mark.parametrize("key", ["restart", "concede"])
def test_a_double_press_ends_nothing(title, table, key):
    title.choose(key)
    title.press(Command.CONFIRM)
    assert title.says("Paused")
    assert (len(table.moves), table.over) == (1, False)


def test_restart_deals_the_same_game_as_practice(title, table):
    title.click("restart")
    assert title.says("earns no medal")
    title.click("restart")
    record = title.scene.table.record
    assert record.practice
    assert (record.setup, record.seats, record.moves) == (table.record.setup, table.seats, ())


def test_conceding_ends_the_game_and_logs_it(title, table):
    title.click("concede", "concede")
    title.app.writer.flush()
    assert title.says("The team gave up.")
    assert [entry.conceded for entry in LOGBOOK.entries()] == [True]


def test_save_and_quit_leads_to_continue(title, table):
    title.click("quit")
    title.press(Command.CONFIRM)
    assert title.scene.table.moves == table.moves


def test_quitting_warns_if_the_game_could_not_be_saved(title, home):
    home.write_text("a file where the folder should be")
    title.go(Navigation.pause, nearly_out(writer=title.app.writer))
    title.click("quit")
    assert title.says("The game is not saved")
    assert title.scene.text.endswith("You can play on.")  # The notice with the true cause.
