import os
import sys

import pygame
import pytest

from subterra_game.files import file_manager
from subterra_game.files.levels import shelf
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.setup.briefing import BriefingScene
from subterra_game.screens.menus.levels.level_problems import ProblemsScene
from subterra_game.screens.menus.levels.scene import LevelsScene
from subterra_game.screens.navigation import Navigation
from tests.files.levels.maps import EXIT, START, layer, write_map
from tests.screens.driver import Driver
from tests.screens.walk.levels import fill_own_folder


@pytest.fixture
def game():
    with Driver(size=(1024, 600)) as driver:
        driver.go(Navigation.title)
        yield driver


@pytest.fixture
def started(monkeypatch):
    """The tables that would be played."""
    tables = []
    monkeypatch.setattr(Navigation, "play", lambda app, table: tables.append(table))
    return tables


def test_a_broken_level_is_listed_with_its_error_and_stops_no_other(game, started):
    fill_own_folder()
    game.open(LevelsScene(game.context))
    game.wait(1)
    assert game.says("slips.tmx")
    assert game.says("nromal")
    game.click("level-2")
    assert isinstance(game.scene, ProblemsScene)
    assert game.says('did you mean "hazards"')
    game.click("back", "level-1", "start")
    assert started[0].game == "tunnels"


def test_a_dropped_map_is_played_by_the_chosen_team(game, started, tmp_path):
    path = write_map(tmp_path, title="100% {mine}", briefing="<b>Run</b>", team="3")
    game.frame(0.02, [pygame.event.Event(pygame.DROPFILE, file=str(path))])
    game.wait(0.1)
    assert game.says("100% {mine}")
    assert game.says("<b>Run</b>")
    game.click("more-players", "caver-0", "diver", "caver-2", "random", "start")
    record = started[0].record
    assert [len(seat.cavers) for seat in record.seats] == [2, 1]
    assert record.setup.team[0].caver is Role.DIVER


def test_a_new_level_appears_in_the_list(game):
    game.open(LevelsScene(game.context))
    game.click("new")
    game.wait(1)
    assert game.says("My cave")
    assert (shelf.own_folder() / "subterra.png").is_file()


def test_the_briefing_counts_the_cards_that_a_variant_takes(game, tmp_path):
    briefing = game.go(Navigation.open_file, write_map(tmp_path, variants="gear"))
    told = game.texts()
    game.click("start")
    assert game.scene is not briefing
    assert f"{game.scene.table.view().hazards.left} rounds of light" in told


def test_the_problems_and_the_briefing_follow_each_save(game, tmp_path):
    game.go(Navigation.open_file, write_map(tmp_path, hazards="flod"))
    assert isinstance(game.scene, ProblemsScene)
    for hazards in ("7", "12"):
        write_map(tmp_path, hazards=hazards)
        game.wait(0.1)
        assert game.says(f"{hazards} rounds of light")
    assert len(game.app.stack.scenes) == 2


def test_only_the_author_hears_of_a_walled_passage(game, tmp_path):
    walled = layer([[START, EXIT]])
    game.go(Navigation.open_file, write_map(tmp_path, walled))
    assert not game.says("ends at the wall")
    write_map(tmp_path, walled, hazards="7")
    game.wait(0.3)
    assert game.says("ends at the wall")


def test_a_map_from_elsewhere_is_listed_and_follows_each_save(game, tmp_path):
    game.go(Navigation.open_file, write_map(tmp_path, title="Draft"))
    game.open(LevelsScene(game.context))
    game.wait(0.1)
    assert game.says("Draft")
    write_map(tmp_path, title="Masterpiece")
    game.wait(1.2)
    assert game.says("Masterpiece")


def test_playing_again_opens_the_map_only_once_it_is_redrawn(game, started, tmp_path):
    game.go(Navigation.open_file, write_map(tmp_path))
    game.click("start", "back")
    started[0].concede()
    game.go(Navigation.finish, started[0])
    game.wait_until(lambda: not game.scene.lively)
    game.click("again")
    assert started[1].record.level == started[0].record.level
    write_map(tmp_path, hazards="7")
    game.click("again")
    assert isinstance(game.scene, BriefingScene)
    game.click("start")
    write_map(tmp_path, hazards="12")
    game.go(Navigation.pause, started[2])
    game.click("restart")
    assert game.says("12 rounds of light")


def test_the_players_stay_seated_for_the_next_expedition(game, started):
    first, second = shelf.campaign_paths()[:2]
    game.context.seed = 5
    game.go(Navigation.open_file, first)
    game.click("more-players", "more-players", "start")
    game.go(Navigation.open_file, second)
    game.click("start")
    game.app.navigator.quick_game()
    assert [len(table.seats) for table in started] == [3, 3, 3]
    assert [table.record.setup.seed == 5 for table in started] == [True, False, False]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows starts no program for it")
def test_the_file_manager_is_started_without_the_executables_libraries(game, monkeypatch):
    calls = []

    def missing(words, env, **_):
        calls.append((words[1], env["LD_LIBRARY_PATH"]))
        raise FileNotFoundError

    monkeypatch.setattr(file_manager.subprocess, "Popen", missing)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setitem(os.environ, "LD_LIBRARY_PATH", "_internal:usual")
    monkeypatch.setitem(os.environ, "LD_LIBRARY_PATH_ORIG", "usual")
    game.open(LevelsScene(game.context))
    game.click("folder")
    assert calls == [(shelf.own_folder(), "usual")]
    assert game.says("could not be opened")


def test_play_again_finds_a_map_that_was_broken_and_mended(game, tmp_path):
    game.go(Navigation.open_file, write_map(tmp_path))
    game.click("start")
    table = game.scene.table
    table.concede()
    game.go(Navigation.finish, table)
    game.wait(5)
    write_map(tmp_path, hazards="flod")
    game.click("again", "back")
    write_map(tmp_path, hazards="7")
    game.click("again")
    assert game.says("7 rounds of light")


def test_the_players_stay_seated_while_the_map_is_saved(game, tmp_path):
    game.go(Navigation.open_file, write_map(tmp_path))
    game.click("more-players", "more-players")
    write_map(tmp_path, title="Another title")
    game.wait(0.2)
    assert game.says("Another title")
    assert len(game.scene.team.seats) == 3


def test_the_briefing_of_an_authors_level_names_its_variants(game, tmp_path):
    game.context.navigator.open_file(write_map(tmp_path, variants="gear, leapers"))
    game.wait(0.1)
    assert game.says("Leapers")
