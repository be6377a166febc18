import pytest

from subterra_game import new_game
from subterra_game.rules.escape.pace import Verdict, pace, ways_out
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.ways import Block
from tests.rules.escape.scenario import scenario

DECK = ["plain NS"] * 11 + ["exit N"]


def test_a_new_game_is_on_pace():
    found = pace(new_game(["medic", "scout", "diver", "leader"]).view)
    assert found[:3] == (23, 4, 4)
    assert found.verdict is Verdict.ON_PACE


def test_the_pace_falls_as_the_light_burns():
    game = scenario("G-M-", tiles=DECK)
    verdicts = [pace(game.view).verdict, *(pace(game.rest().view).verdict for _ in range(8))]
    assert list(dict.fromkeys(verdicts)) == [Verdict.AHEAD, Verdict.ON_PACE, Verdict.BEHIND]


def test_a_straggler_lengthens_the_way_out():
    together, apart = (pace(scenario(it, tiles=DECK).view) for it in ("G-M-", "G-.-.-.-.-.-.-.-.-M-"))
    assert (together.way_out, apart.way_out) == (1, 4)
    assert apart.spare_rounds == together.spare_rounds - 3


def test_once_the_exit_is_out_each_caver_has_turns_to_it_and_there_is_no_pace():
    assert ways_out(scenario("G-M-", tiles=DECK).view) == {}
    view = scenario("G-.-.-.-X-D M", at={"L": (4, 0)}).view
    out = ways_out(view)
    assert [out[role].turns for role in (Role.GEOLOGIST, Role.DIVER, Role.LEADER)] == [2, 1, 0]
    assert out[Role.MEDIC].block is Block.WALL
    assert pace(view) is None


@pytest.mark.parametrize("variants", [(), ("gear",)])
def test_nobody_is_behind_before_they_have_played(variants):
    team = ["medic", "scout", "diver", "leader", "climber", "bodyguard"]
    found = pace(new_game(team, difficulty="expert", variants=variants).view)
    assert found.spare_rounds < 0
    assert found.verdict is Verdict.ON_PACE
