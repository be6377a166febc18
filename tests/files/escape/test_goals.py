import json

import pytest

from subterra_game.files.escape.goals import Verdict, progress, read_goal, read_goals
from subterra_game.files.levels.reading import read_level
from subterra_game.files.notices import FileError
from subterra_game.files.records import parse_record
from subterra_game.games import GAMES
from subterra_game.screens.escape.descent.goals import goal_text
from subterra_game.table.table import Table
from tests.files.levels.maps import write_map

CAVE = [
    {"at": [0, 0], "kind": "start", "open": "NE"},
    {"at": [1, 0], "kind": "rough", "open": "EW"},
    {"at": [2, 0], "kind": "exit", "open": "W"},
]


def table_after(*moves, goals=(), writer=None, **fields):
    """The Medic stumbles on the way to the Exit."""
    record = {"format": 2, "game": "escape", "team": [{"caver": "medic"}], "cave": CAVE, "dice": [1]}
    record |= {"hazards": ["gas"] * 5, "level": {"id": "test", "goals": goals}, **fields}
    table = Table(parse_record(json.dumps(record).encode(), None, GAMES).record, GAMES, writer)
    for move in moves:
        table.play(move)
    return table


def verdict(goal, *moves):
    table = table_after(*moves)
    return progress([goal], table.events(), table.view())[0].verdict


@pytest.mark.parametrize(
    ("goal", "midway", "at_the_end"),
    [
        ("rounds 1", Verdict.MISSED, Verdict.MISSED),
        ("rounds 2", Verdict.OPEN, Verdict.MET),
        ("wounds 0", Verdict.MISSED, Verdict.MISSED),
        ("wounds 1", Verdict.OPEN, Verdict.MET),
        ("falls 0", Verdict.OPEN, Verdict.MET),
        ("no rough", Verdict.MISSED, Verdict.MISSED),
        ("no gas", Verdict.OPEN, Verdict.MET),
        ("no walk", Verdict.MISSED, Verdict.MISSED),
        ("no exert", Verdict.OPEN, Verdict.MET),
        ("use walk 1", Verdict.REACHED, Verdict.MET),
        ("use walk 2", Verdict.OPEN, Verdict.MET),
        ("tiles 1", Verdict.OPEN, Verdict.MISSED),
    ],
)
def test_a_goal_is_judged_as_the_game_goes(goal, midway, at_the_end):
    assert str(read_goal(goal)) == goal
    assert verdict(goal, "walk E", "end") is midway
    assert verdict(goal, "walk E", "end", "walk E") is at_the_end


def test_only_a_medal_outside_practice_keeps_a_goal():
    goals, moves = ["rounds 2", "wounds 0"], ("walk E", "walk E")
    assert table_after(*moves, goals=[*goals, "from a later version"]).record.honours.goals == ("rounds 2",)
    assert table_after(*moves, goals=goals, practice=True).record.honours.goals == ()
    given_up = table_after(goals=goals)
    given_up.concede()
    assert given_up.record.honours.goals == ()


def test_goals_may_have_any_case_and_spacing():
    assert list(map(str, read_goals(" Rounds  6;\nNO Cave-In "))) == ["rounds 6", "no cave-in"]


@pytest.mark.parametrize(
    ("goals", "cause"),
    [
        ("runds 6", 'did you mean "rounds"'),
        ("rounds", "is not a goal"),
        ("rounds 0", "must be 1 to 999"),
        ("no exrt", 'did you mean "exert"'),
        ("use 2", "is not a goal"),
        ("use gas 2", "unknown action"),
        ("use boots", "is worn"),
        ("use flair", 'did you mean "flare"'),
        ("no gas, no gas", "twice"),
        ("no gas, no swim, no run", "at most 2"),
    ],
)
def test_a_map_with_a_bad_goal_names_the_cause(tmp_path, goals, cause):
    with pytest.raises(FileError, match=f'"goals".*{cause}'):
        read_level(write_map(tmp_path, goals=goals), GAMES)


def test_a_level_hands_its_goals_to_the_record_and_keeps_its_id(tmp_path):
    plain = read_level(write_map(tmp_path), GAMES)
    level = read_level(write_map(tmp_path, goals="Rounds 6"), GAMES)
    assert (level.id, level.record().level.goals) == (plain.id, ("rounds 6",))


def test_a_goal_may_ask_for_an_item_and_leave_out_its_number():
    goals = read_goals("use First aid, use chocolate 1")
    assert list(map(str, goals)) == ["use first-aid 1", "use chocolate 1"]
    assert "First aid" in goal_text(goals[0])
    table = table_after("use", team=[{"caver": "medic", "item": "chocolate"}], variants=["gear"])
    standings = progress(map(str, goals), table.events(), table.view())
    assert [it.verdict for it in standings] == [Verdict.OPEN, Verdict.REACHED]


@pytest.mark.parametrize(
    ("given", "doubt"),
    [
        ({"goals": "gear 3", "variants": "gear", "team": 2}, "a caver holds one item, and the team has 2"),
        ({"goals": "gear 1"}, "too few items"),
        ({"goals": "use flare 2", "variants": "gear"}, "too few of that item"),
        ({"goals": "use strike, use rope"}, 'add leapers to "variants"'),
    ],
)
def test_a_goal_that_cannot_be_met_gets_a_note(tmp_path, given, doubt):
    (remark,) = read_level(write_map(tmp_path, **given), GAMES).remarks
    assert remark.endswith(doubt)
