import json
from pathlib import Path

import pytest

from subterra_game.files.levels import descent, shelf
from subterra_game.files.levels.reading import read_level
from subterra_game.files.records import final_state
from subterra_game.games import GAMES
from subterra_game.resources import shipped_levels
from subterra_game.rules.escape.game import start
from subterra_game.rules.escape.pieces import Kind, Role
from subterra_game.rules.grades import Medal
from subterra_game.table.table import Table
from tests.games import read_record

WINS = Path(__file__).with_name("wins")


@pytest.mark.parametrize("path", shelf.campaign_paths(), ids=shelf.CAMPAIGN)
def test_each_expedition_has_its_words_and_has_been_won(path):
    """After changing a level: subterra level rate levels/NAME.tmx --keep tests/files/levels/wins"""
    level, win = read_level(path, GAMES, lenient=False), read_record(WINS / f"{path.stem}.json", GAMES)
    assert level.id == win.level.id == path.stem
    assert set(level.titles) == set(level.briefings) == {"en", "tr", "fa"}
    dealt, played = (start(setup)[0] for setup in (level.record(seed=win.setup.seed).setup, win.setup))
    assert (dealt.view, dealt.secrets[:3]) == (played.view, played.secrets[:3])
    assert final_state(win, GAMES).view.medal in (Medal.GOLD, Medal.SILVER, Medal.BRONZE)


@pytest.mark.parametrize("name", shelf.CAMPAIGN)
def test_each_expedition_has_two_side_goals_that_have_been_met(name):
    level = read_level(shelf.expedition_path(name), GAMES)
    games = json.loads((WINS / "goals.json").read_text("utf-8"))[name]
    assert len(level.design.goals) == 2
    for goal in map(str, level.design.goals):
        table = Table(level.record(seed=games[goal]["seed"]), GAMES)
        for move in games[goal]["moves"].split("; "):
            table.play(move)
        assert goal in table.record.honours.goals


@pytest.mark.parametrize(
    ("won", "last_played", "expected"),
    [
        ((), None, "first-light"),
        (("old-depot",), "old-depot", "long-way-down"),
        (("old-depot", "bad-air"), "bad-air", "falling-roof"),
        (("old-depot",), "bad-air", "bad-air"),
        (("first-light", "two-camps"), "first-light", "old-depot"),
        (shelf.CAMPAIGN, "nest", "heart"),
    ],
)
def test_the_team_stands_where_it_left_off(won, last_played, expected):
    assert descent.next_up(won, last_played) == expected


def test_the_campaign_shows_every_kind_and_every_caver():
    designs = [read_level(path, GAMES).design for path in shelf.campaign_paths()]
    assert len(designs) >= 8
    assert {tile.kind for design in designs for _, tile in design.cave} == set(Kind)
    assert {role for design in designs for role in design.team or ()} == set(Role)


def test_each_expedition_has_a_cover():
    """After adding a level: python build/bake.py covers"""
    assert {path.stem for path in (shipped_levels() / "covers").iterdir()} == set(shelf.CAMPAIGN)


def test_every_other_shipped_map_passes_the_check():
    others = set(shipped_levels().rglob("*.tmx")) - set(shelf.campaign_paths())
    assert {"lesson", "starter"} <= {read_level(path, GAMES, lenient=False).id for path in others}


def test_the_players_folder_is_searched_for_maps(home):
    assert list(shelf.own_paths()) == []
    for name in ("b.TMX", "a.tmx", "._a.tmx", "subterra.tsx", "pack/c.tmx", "__MACOSX/d.tmx"):
        (home / "levels" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "levels" / name).touch()
    assert [path.name for path in shelf.own_paths()] == ["a.tmx", "b.TMX", "c.tmx"]


def test_the_last_maps_opened_elsewhere_are_listed_while_they_exist(home, tmp_path):
    paths = [*(tmp_path / f"{letter}.tmx" for letter in "abcdefghijk"), home / "levels" / "own.tmx"]
    opened = {}
    for path in [*paths, paths[0]]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        opened = shelf.with_opened(opened, path, "id")
    paths[5].unlink()
    assert [path.stem for path in shelf.own_paths(opened)] == [*"adeghijk", "own"]
