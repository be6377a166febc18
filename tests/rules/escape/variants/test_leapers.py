from fractions import Fraction
from functools import partial

import pytest

from subterra_game import parse_move
from subterra_game.rules.escape import refusals as standard_no
from subterra_game.rules.escape.consequences import Hunt, Threat, hunts, worst
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.routes import routes
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants import refusals as no
from tests.rules.escape.scenario import FAIL, PASS, scenario

with_leapers = partial(scenario, variants=("leapers",))


def test_a_tremor_wakes_a_leaper_on_the_nearest_den_besides_three_nightmares():
    game = with_leapers("!-!-!-.-.-.-M-.-.-d-d", hazards=["tremor"], dice=[PASS]).rest()
    assert [(it.at, it.leaper) for it in game.view.nightmares[3:]] == [((9, 0), True)]


def test_there_are_at_most_two_and_they_take_no_nightmares_place():
    game = with_leapers("M-.-.-.-.-.-^-d", hazards=["tremor x2", "nightmare"], dice=[PASS] * 2).rest()
    assert [it.leaper for it in game.view.nightmares] == [True, True]
    full = with_leapers("M-.-.-.-.-^-^-d", hazards=["nightmare"], nightmares=((7, 0), (7, 0))).rest()
    assert [it.leaper for it in full.view.nightmares].count(False) == 3


def test_a_leaper_takes_two_steps_for_a_nightmares_one():
    assert with_leapers("^-.-.-M-.-.-!").rest().picture() == ".-.-!-M-.-!-."


def test_it_bites_one_caver_and_flees():
    game = with_leapers("^-.-.", at=dict.fromkeys("LGS", (1, 0))).rest()
    assert (game.health, game.nightmares) == ([3, 1, 3], [])
    assert (len(game.told(ev.LeaperStepped)), len(game.told(ev.LeaperFled))) == (1, 1)


def test_walking_into_one_is_a_bite_that_routes_count():
    game = with_leapers("G-^-. M")
    assert routes(game.view)[1, 0].danger == 4
    assert (game.play("run E E")["G"][2:4], game.nightmares) == (((2, 0), 1), [])


@pytest.mark.parametrize(("die", "left"), [(PASS, 0), (FAIL, 1)])
def test_anyone_may_strike_with_a_check(die, left):
    game = with_leapers("G-^", dice=[die]).play("strike E")
    assert (len(game.nightmares), game.turn) == (left, "G1")


def test_strike_is_for_a_leaper_on_a_connected_tile():
    assert with_leapers("G-!").refusal("strike E") is no.NoLeaper
    assert with_leapers("G ^").refusal("strike E") is standard_no.Wall


def test_repel_and_hiding_work_as_on_any_nightmare():
    assert with_leapers("B-^").play("repel E").nightmares == []
    assert with_leapers("G-.-^", dice=[PASS]).play("hide").rest().health == [3]


def test_foresight_knows_its_speed_and_the_odds_of_a_strike():
    view = with_leapers("!-.-.-.-G-.-^").view
    assert hunts(view)[1] == Hunt(1, (6, 0), Role.GEOLOGIST, ((5, 0), (4, 0)), 2)
    assert worst(view, [])[:2] == (Threat.HURTS, 1)
    assert worst(view, [parse_move("walk E"), parse_move("strike E")])[:2] == (
        Threat.MAY_HURT,
        Fraction(1, 2),
    )
