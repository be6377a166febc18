from dataclasses import replace

import pygame
import pytest

from subterra_game.files.levels import shelf
from subterra_game.files.records import read_record
from subterra_game.rules.escape.pieces import Role
from subterra_game.table.table import Table
from subterra_game.ui import routes
from subterra_game.ui.scenes.campaign import CampaignScene
from subterra_game.ui.scenes.level_opening import ProblemsScene
from tests.files.levels.maps import write_map
from tests.files.levels.test_campaign import WINS
from tests.ui.driver import Driver
from tests.ui.walk.levels import fill_own_folder


@pytest.fixture
def game():
    with Driver(size=(1024, 600)) as driver:
        driver.go(routes.title)
        yield driver


@pytest.fixture
def started(monkeypatch):
    """The tables that would be played."""
    tables = []
    monkeypatch.setattr(routes, "play", lambda app, table: tables.append(table))
    return tables


def test_a_win_shows_its_medal_and_the_next_expedition_is_offered(game, started):
    win = read_record(WINS / f"{shelf.CAMPAIGN[0]}.json")
    table = Table(replace(win, moves=()), game.app.writer)
    for move in win.moves:
        table.play(move)
    game.open(CampaignScene(game.app))
    game.wait(1)
    assert game.says("Gold")
    assert game.scene.focus.key == "level-1"
    game.choose("level-1", "start")
    assert started[0].record.level.id == shelf.CAMPAIGN[1]


def test_a_broken_level_is_listed_with_its_error_and_stops_no_other(game, started):
    fill_own_folder()
    game.open(CampaignScene(game.app))
    game.click("own")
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
    game.open(CampaignScene(game.app))
    game.click("own", "new")
    game.wait(1)
    assert game.says("My cave")
    assert (shelf.own_folder() / "subterra.png").is_file()
