from datetime import date, timedelta

import pytest

from subterra_game.files.history import saves
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.setup.daily import DailyScene
from subterra_game.screens.navigation import Navigation
from tests.screens.driver import Driver
from tests.screens.tables import finished

TODAY = date(2026, 3, 9)


@pytest.fixture
def game(monkeypatch, plain_backdrops):
    with Driver(size=(1024, 600)) as driver:
        driver.started = []
        monkeypatch.setattr(Navigation, "play", lambda _, table: driver.started.append(table))
        yield driver


def play(game, **medals_by_days_ago):
    for ago, medals in medals_by_days_ago.items():
        for medal in medals.split():
            finished(Medal(medal), game.app.writer, daily=TODAY - timedelta(int(ago[1:])))
            game.app.writer.flush()
    game.open(DailyScene(game.context, TODAY))


def test_the_streak_counts_first_attempts(game):
    play(game, d4="gold", d3="failure gold", d2="bronze failure", d1="gold")
    assert game.says("Streak: 2 days")
    play(game, d0="silver gold")
    assert game.says("Streak: 3 days")
    assert game.says("Today's result: Silver")
    game.click("start")
    assert game.started[0].record.practice


def test_leaving_the_first_attempt_buys_no_second(game):
    play(game, d1="gold")
    game.click("start")
    first = game.started[0]
    first.play("end")
    play(game)
    assert game.says("Streak: 1 day")
    game.click("start")
    assert (game.started[1].moves, game.started[1].record.practice) == (first.moves, False)
    saves.discard(saves.save_file(first.record))
    play(game)
    assert game.says("abandoned")
    assert not game.says("Streak")
    game.click("start")
    assert game.started[2].record.practice
