import pytest

from subterra_game.engine.input.intents import Command
from subterra_game.files.levels import map_file, shelf
from subterra_game.resources import shipped_levels
from subterra_game.screens.navigation import Navigation
from tests.screens.driver import Driver


@pytest.fixture
def game():
    with Driver() as game:
        yield game


def open_own(game, count):
    shelf.own_folder().mkdir(parents=True)
    starter = (shipped_levels() / "starter.tmx").read_bytes()
    for index in range(count):
        (shelf.own_folder() / f"cave-{index:04}.tmx").write_bytes(starter)
    game.go(Navigation.campaign)
    game.click("own")
    settle(game)


def settle(game):
    for _ in range(200):
        game.frame()
        if not game.scene.lively:
            return
    raise AssertionError("it never settles")


def test_300_levels_are_all_listed_and_only_those_in_view_are_touched(game, monkeypatch):
    looked_at, stamp_of = set(), map_file._stamp_of
    monkeypatch.setattr(map_file, "_stamp_of", lambda path: looked_at.add(path) or stamp_of(path))
    open_own(game, 300)
    game.wait(2)
    assert len(looked_at) <= 20
    assert len(game.keys()) < 45
    assert not game.says("Only the first")
    game.scene.focus.key = "level-289"
    game.frame()
    game.press(Command.DOWN, Command.DOWN)
    settle(game)
    assert game.scene.focus.key == "level-299"
    assert game.says("cave-0299.tmx")


def test_past_the_limit_the_player_is_told(game):
    open_own(game, shelf.MOST_OWN_LEVELS + 1)
    assert game.says("Only the first 1000 maps are listed")
    assert game.layout_faults() == []
