import shutil
from dataclasses import replace

import pytest

from subterra_game.engine.input.intents import Command
from subterra_game.files.aid import Aid
from subterra_game.files.history.logbook import logbook_folder
from subterra_game.files.levels import shelf
from subterra_game.files.levels.descent import LEADS_TO
from subterra_game.files.records import LevelInfo
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.descent.goals import GoalNews
from subterra_game.screens.escape.descent.section import CHAMBERS, PASSAGES
from subterra_game.screens.escape.descent.story import CHAPTERS
from subterra_game.screens.navigation import Navigation
from subterra_game.table.table import Table
from tests.files.escape.test_goals import table_after
from tests.files.levels.test_campaign import WINS
from tests.games import LOGBOOK, read_record
from tests.screens.driver import Driver
from tests.screens.tables import finished
from tests.screens.walk.descent import keep


@pytest.fixture
def game(monkeypatch, plain_backdrops):
    with Driver(size=(1024, 600), reduced_motion=True) as driver:
        driver.started = []
        monkeypatch.setattr(Navigation, "play", lambda _, table: driver.started.append(table))
        yield driver


def open_descent(game):
    game.go(Navigation.title)
    game.go(Navigation.campaign)
    game.wait(1)


def gear_of(table):
    return {member.caver: member.item.id for member in table.record.setup.team if member.item}


def test_the_picture_and_the_story_follow_the_journey():
    assert list(CHAMBERS) == list(CHAPTERS) == list(LEADS_TO)
    links = {(above, below) for above in LEADS_TO for below in LEADS_TO[above]}
    assert set(PASSAGES) == {(None, "first-light"), *links}
    assert [sum(it.stratum == stratum for it in CHAMBERS.values()) for stratum in range(3)] == [5, 5, 5]


def test_a_win_shows_its_medal_and_the_next_expedition_is_offered(game):
    win = read_record(WINS / "first-light.json", GAMES)
    table = Table(replace(win, moves=(), seats=()), GAMES, game.app.writer)
    for move in win.moves:
        table.play(move)
    open_descent(game)
    assert LOGBOOK.medals_in_levels() == {"gold": 1}
    assert game.scene.focus.key == "two-camps"
    game.steer_to("first-light")
    game.wait(0.1)
    assert game.says("Gold, unaided")
    game.choose("two-camps", "start")
    assert game.started[0].record.level.id == "two-camps"


def test_a_medal_of_format_1_shows_and_claims_nothing(game):
    logbook_folder().mkdir(parents=True)
    shutil.copy(WINS / "nest.json", logbook_folder())
    assert '"format": 1' in (WINS / "nest.json").read_text("utf-8")
    list(LOGBOOK.follow_folder())
    open_descent(game)
    assert game.scene.chosen == "quick-shadows"
    game.click("nest")
    game.wait(0.1)
    assert "Gold" in game.texts()


def test_a_medal_is_marked_as_helped_until_it_is_won_unaided():
    keep("nest", Medal.GOLD, Aid(hints=1, complete=True))
    keep("nest", Medal.SILVER, Aid(complete=True))
    assert LOGBOOK.best_results() == {"nest": (Medal.GOLD, True, False)}
    keep("nest", Medal.GOLD, Aid(complete=True))
    assert LOGBOOK.best_results() == {"nest": (Medal.GOLD, False, True)}


def test_any_expedition_can_be_opened(game):
    open_descent(game)
    game.click("heart")
    game.wait(0.1)
    assert game.says("Skip ahead")
    game.click("descend", "start")
    assert game.started[0].record.level.id == "heart"


def test_gear_goes_down_either_way_of_a_fork_and_outlasts_a_failure(game):
    keep("old-depot", gear=("spade",))
    keep("old-depot", gear=("ladder", "from a later version", "air-tank"))
    keep("old-depot", Medal.FAILURE)
    keep("bad-air", Medal.FAILURE)
    open_descent(game)
    game.press(Command.CONFIRM)
    game.click("start")
    assert gear_of(game.started[0]) == {"bodyguard": "ladder", "medic": "air-tank"}
    game.go(Navigation.open_file, shelf.expedition_path("long-way-down"))
    game.click("pack", "item-0", "back", "start")
    assert gear_of(game.started[1]) == {"scout": "ladder", "climber": "air-tank"}
    game.go(Navigation.open_file, shelf.expedition_path("nest"))
    game.click("start")
    assert game.started[2].record.setup.variants == ()


def test_goals_show_in_play_and_at_the_ending_and_are_remembered(game):
    table = table_after(goals=["rounds 2", "no rough"], writer=game.app.writer)
    news = GoalNews(game.context, table)
    table.play("walk E")
    news.await_decision()
    game.go(Navigation.pause, table)
    assert game.says("Side goal missed: Lose no health on rough ground")
    assert game.says("Finish by round 2 (now 1)")
    table.play("walk E")
    game.go(Navigation.finish, table)
    game.app.writer.flush()
    assert "Finish by round 2" in game.texts()
    assert game.says("Unaided")
    assert LOGBOOK.goals_met() == {("test", "rounds 2")}


def test_a_feat_is_announced_the_first_time_and_kept_in_the_logbook(game):
    for announced in (True, False):
        game.context.toasts.showing.clear()
        game.go(Navigation.finish, finished(writer=game.app.writer, level=LevelInfo(id="heart")))
        game.wait(0.2)
        assert game.says("New feats: A full sofa, Rock bottom") is announced
    assert game.says("The spring is running")
    game.go(Navigation.logbook)
    assert game.says("With bots")
    game.click("feats")
    assert game.texts().count("Won 2 times") == 2
