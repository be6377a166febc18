import math
import threading
from concurrent.futures import wait
from itertools import combinations, pairwise
from pathlib import Path

import pygame
import pytest

from subterra_game.engine.audio import Cue
from subterra_game.engine.input.intents import Command
from subterra_game.files.levels import shelf
from subterra_game.files.records import LevelInfo
from subterra_game.games import GAMES
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.ending.ceremony import seconds_to_climb, stances
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.hill import MEADOW
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.play import ending
from subterra_game.table.escape.dealer import beginners_table, escape_record
from tests.games import read_record
from tests.screens.tables import NAMES, SIX, WIDE_NAME, finished


def await_the_disk(game):
    wait([game.scene.saving] if getattr(game.scene, "saving", None) else [], 30)
    game.wait(0.1)


def file_named_on_screen(game):
    await_the_disk(game)
    name, folder = next(text for text in game.texts() if "\n" in text).split("\n")
    return Path(folder, name)


@pytest.mark.parametrize(("medal", "left"), list(zip(Medal, range(4), strict=True)))
def test_each_outcome_has_its_name_its_fanfare_and_its_roll_call(title, medal, left):
    title.go(Navigation.finish, finished(medal))
    title.wait(1)
    texts = title.texts()
    assert medal.title() in texts
    called = [name or role.title() for name, role in zip(NAMES, SIX, strict=True)]
    for heading, count in (("Got out", 6 - left), ("Left behind", left)):
        names = texts[texts.index(heading) + 1] if heading in texts else ""
        assert sum(name in names for name in called) == count
    assert title.app.audio.heard == [Cue(medal)]


@pytest.mark.parametrize("medal", Medal)
def test_those_who_got_out_climb_without_a_jump_and_the_others_stay_below(medal):
    view = finished(medal).view()
    film = [dict(stances(view, tick / 60)) for tick in range(round(60 * seconds_to_climb(view)) + 90)]
    for caver in view.cavers:
        way = [frame[caver] for frame in film]
        assert way[0].y > MEADOW + 200
        assert (way[-1].y < MEADOW + 10) == view.on_exit(caver)
        assert (way[-1].pose is Pose.CHEER) == (view.on_exit(caver) and medal is not Medal.FAILURE)
        assert max(math.dist(one[:2], other[:2]) for one, other in pairwise(way)) < 15
    assert min(math.dist(one[:2], other[:2]) for one, other in combinations(film[-1].values(), 2)) > 70


def test_the_scene_comes_before_the_medal_and_the_table(title):
    title.context.change_settings(animation_speed="normal")
    title.go(Navigation.finish, finished(Medal.SILVER))
    title.wait(3)
    assert (title.texts(), title.keys(), title.app.audio.heard) == ([], [], [])
    title.wait_until(lambda: not title.scene.lively)
    assert title.says("Silver")
    assert {"again", "cave"} <= set(title.keys())


def test_the_story_is_told(title):
    title.go(Navigation.finish, finished())
    assert title.says(f"{WIDE_NAME}: 1 tile.")
    assert title.says("The Medic woke the Bodyguard.")
    assert title.says("Exertion left the Geologist with 2 health in round 1.")


def test_practice_earns_no_medal(title):
    title.go(Navigation.finish, finished(practice=True))
    title.wait(1)
    assert title.says("Practice earns no medal.")
    assert not title.says("Gold")
    assert title.app.audio.heard == []


def test_a_press_hurries_the_ceremony_and_the_next_plays_again(title):
    title.context.change_settings(animation_speed="normal")
    table = finished()
    ceremony = title.go(Navigation.finish, table)
    title.press(Command.CONFIRM)
    assert title.scene is ceremony
    title.press(Command.CONFIRM)
    again = title.scene.table
    assert (again.seats, again.moves) == (table.seats, ())
    assert again.record.setup.seed != table.record.setup.seed


def test_the_picture_and_the_record_are_saved_where_the_screen_says(title):
    table = finished()
    title.go(Navigation.finish, table)
    title.click("picture")
    assert title.says("Painting the picture")
    title.wait(0.3)
    picture = pygame.image.load(file_named_on_screen(title))
    assert picture.width >= 1920
    assert picture.get_at(picture.get_rect().center) != picture.get_at((0, 0))
    title.click("ok", "export")
    assert read_record(file_named_on_screen(title), GAMES).moves == table.moves


def test_a_disk_that_refuses_the_record_is_named_as_the_cause(title, home):
    home.write_text("a file where the folder should be")
    title.go(Navigation.finish, finished())
    title.click("export")
    await_the_disk(title)
    assert title.says("It could not be saved")


def test_a_failure_is_told_even_to_one_who_has_left(title, home):
    home.write_text("a file where the folder should be")
    medals = title.go(Navigation.finish, finished())
    medals.focus.find("export").press()
    title.go(Navigation.title)
    assert title.says("It could not be saved")


def test_frames_go_on_while_a_slow_disk_takes_the_record(title, monkeypatch, tmp_path):
    disk = threading.Event()
    monkeypatch.setattr(ending, "export_record", lambda *_: disk.wait(30) and tmp_path / "kept.json")
    medals = title.go(Navigation.finish, finished())
    title.click("export")
    title.wait(0.2)
    assert title.scene is medals
    disk.set()
    assert file_named_on_screen(title) == tmp_path / "kept.json"


def test_a_campaign_medal_leads_to_the_next_expedition(title):
    title.go(
        Navigation.finish, finished(Medal.BRONZE, title.app.writer, level=LevelInfo(id=shelf.CAMPAIGN[0]))
    )
    title.press(Command.CONFIRM, Command.CONFIRM)
    title.click("start")
    assert title.scene.table.record.level.id == shelf.CAMPAIGN[1]


@pytest.mark.parametrize(
    ("medal", "level", "practice"),
    [
        (Medal.FAILURE, shelf.CAMPAIGN[0], False),
        (Medal.GOLD, shelf.CAMPAIGN[0], True),
        (Medal.GOLD, shelf.CAMPAIGN[-1], False),
        (Medal.GOLD, "my-own", False),
    ],
)
def test_other_endings_offer_only_to_play_again(title, medal, level, practice):
    title.go(Navigation.finish, finished(medal, level=LevelInfo(id=level), practice=practice))
    assert "next" not in title.keys()  # noqa: SIM118
    assert title.scene.focus.key == "again"


def test_the_cave_can_be_seen_large(title):
    medals = title.go(Navigation.finish, finished())
    title.choose("cave")
    assert title.keys() == ["back"]
    title.press(Command.CONFIRM)
    assert title.scene is medals


def test_the_ending_and_the_logbook_name_the_variants(title):
    chosen = beginners_table().model_copy(update={"variants": ("crawl", "gear", "charges", "leapers")})
    table = title.context.table_for(escape_record(chosen))
    table.concede()
    name = "Escape, Normal, Crawl, Gear, Charges, Leapers"
    title.go(Navigation.finish, table)
    title.wait(1)
    assert title.says(name)
    assert not title.says("Unaided")
    title.go(Navigation.logbook)
    assert title.says(name)
