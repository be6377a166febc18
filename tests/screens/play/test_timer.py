from dataclasses import replace

from subterra_game.engine.input.intents import Command
from subterra_game.games import GAMES
from subterra_game.screens.navigation import Navigation
from subterra_game.table.table import Table
from tests.games import new_record
from tests.screens.escape.play.tables import staged


def sit_down(game, table, seconds=20):
    game.context.change_settings(turn_seconds=seconds, tips=False)
    game.go(Navigation.play, table)
    game.wait(0.5)
    return table


def test_it_shows_pauses_under_a_menu_and_ends_one_turn(title):
    table = sit_down(title, Table(new_record("escape", 1), GAMES))
    first = table.player
    title.wait(10)
    assert title.says("0:10")
    title.press(Command.MENU)
    title.wait(60)
    title.press(Command.BACK)
    title.wait(9)
    assert table.moves == ()
    title.wait(1.5)
    assert (list(map(str, table.moves)), table.player != first) == (["end"], True)
    assert title.says("0:20")


def test_a_drawn_tile_is_placed_before_the_turn_ends(title):
    table = sit_down(title, staged("engineer", "scout", moves=["reveal N"]))
    title.wait(21)
    assert [str(move).split()[0] for move in table.moves] == ["reveal", "place", "end"]


def test_undo_gives_no_time_back(title):
    sit_down(title, Table(new_record("escape", 1), GAMES))
    title.wait(10)
    title.scene.make(title.scene.table.rules.parse_move("end"))
    title.wait(0.5)
    title.scene.undo()
    title.wait(0.2)
    assert title.says("0:10")


def test_in_tunnels_it_waits_behind_the_curtain_and_draws_before_it_ends(title):
    title.app.preferences.settings = title.app.settings.changed(curtain=True)
    table = sit_down(title, Table(new_record("tunnels", 0), GAMES))
    first = table.decider
    title.wait(30)
    assert (table.moves, title.scene.curtained) == ((), True)
    title.scene.lift_curtain()
    title.wait(5.5)
    assert title.says("0:15")
    title.wait(16)
    assert {str(move).split()[0] for move in table.moves} <= {"draw", "end", "drop"}
    assert (table.decider != first, title.scene.curtained) == (True, True)


def test_off_by_default_and_never_in_practice(title):
    for seconds, practice in ((0, False), (20, True)):
        table = sit_down(title, Table(replace(new_record("escape", 1), practice=practice), GAMES), seconds)
        title.wait(25)
        assert table.moves == ()
