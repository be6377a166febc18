import pytest

from subterra_game.files.history import saves
from subterra_game.games import GAMES
from subterra_game.screens.launch import run_guarded
from subterra_game.table.table import Table
from tests.games import new_record
from tests.screens.driver import Driver


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(home):
    with Driver() as game:
        told = []

        def play_and_fail():
            Table(new_record(), GAMES, game.app.writer).play("end")
            raise RuntimeError("the roof fell in")

        def read_and_answer():
            game.frame()
            told.extend(game.texts())
            game.click("ok")

        game.app.run = read_and_answer
        assert run_guarded(game.app, play_and_fail) == 1
        assert "errors.log" in "".join(told)
        assert "the roof fell in" in (home / "errors.log").read_text()
        assert [len(saved.record.moves) for saved in saves.unfinished(GAMES)[0]] == [1]


def test_an_error_that_comes_straight_back_ends_the_program():
    with Driver() as game:
        game.app.run = lambda: 1 / 0
        with pytest.raises(ZeroDivisionError):
            run_guarded(game.app, lambda: game.app.navigator.title())
