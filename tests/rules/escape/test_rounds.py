import pytest

from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape.pieces import Role
from tests.rules.escape.scenario import FAIL, PASS, scenario


def turns(game):
    return "".join(turn.caver[0].upper() for turn in game.told(ev.TurnStarted))


def test_a_round_has_four_phases_in_order():
    phases = [started.phase for started in scenario("M").rest().told(ev.PhaseStarted)]
    assert phases == ["action", "nightmare", "hazard", "end", "action"]


def test_turns_go_in_team_order_from_the_token_which_passes_each_round():
    assert turns(scenario("G-M-C").rest(3)) == "GMC" + "MCG" + "CGM" + "G"


def test_the_unconscious_have_no_turn_but_do_get_the_token():
    game = scenario("G-M-C", health={"M": 0}).rest()
    assert game.view.first == 1
    assert turns(game.rest(2)) == "GC" + "CG" + "CG" + "G"


def test_the_lost_get_the_token_too():
    game = scenario("G-M-C", hazards=[], dice=[PASS, FAIL, PASS]).rest()
    assert (game.view.first, game.turn) == (1, "C2")


@pytest.mark.parametrize(("team", "then"), [("GMC", "M2"), ("MGC", "C2")])
def test_a_woken_caver_takes_this_rounds_turn_if_it_has_not_passed(team, then):
    game = scenario("G-C", at={"M": (0, 0)}, team=team, health={"M": 0}).play("heal medic", "end")
    assert (game["M"].health, game.turn) == (1, then)


def test_a_caver_on_the_exit_still_takes_turns_and_may_leave():
    assert scenario("X-.-M", at={"G": (0, 0)}, team="GM").play("walk E").picture() == "X-G-M"


def test_the_game_ends_the_moment_that_the_last_caver_reaches_the_exit():
    game = scenario("G-X").play("exert", "walk E")
    assert (game.view.medal, game.view.active, game.legal(), game.state.rolls) == ("gold", None, [], 0)
    assert game.refusal("end") is no.GameIsOver


def test_the_game_ends_after_the_nightmare_phase_with_no_card_drawn():
    game = scenario("X-M-!", at={"G": (0, 0)}).rest()
    assert (game.view.medal, game.view.hazards.seen) == ("silver", ())
    assert game.told(ev.GameOver) == [ev.GameOver("silver", (Role.GEOLOGIST,), (Role.MEDIC,))]


def test_the_game_ends_after_the_hazard_phase_in_the_same_round():
    game = scenario("M", hazards=[], dice=[FAIL]).rest()
    assert (game.view.medal, game.view.round) == ("failure", 1)


def test_a_game_may_be_over_at_setup():
    assert scenario("X", at={"M": (0, 0)}).view.medal == "gold"


@pytest.mark.parametrize(
    ("team", "fallen", "medal"),
    [
        ("GMCDE", "", "gold"),
        ("GMCDE", "M", "silver"),
        ("GMCDE", "MC", "bronze"),
        ("GMCDE", "MCD", "failure"),
        ("GM", "GM", "failure"),
        ("G", "G", "failure"),
    ],
)
def test_the_medal_goes_by_how_many_are_left_behind(team, fallen, medal):
    places = {caver: (1, 0) if caver in fallen else (0, 0) for caver in team}
    assert scenario("X-.", at=places, health=dict.fromkeys(fallen, 0)).view.medal == medal


def test_the_unconscious_on_the_exit_are_not_left_behind():
    assert scenario("G-X", at={"M": (1, 0)}, health={"M": 0}).play("walk E").view.medal == "gold"
