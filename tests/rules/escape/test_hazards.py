import pytest

from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape import refusals as no
from tests.rules.escape.scenario import FAIL, PASS, QUIET, scenario


def test_in_a_tremor_all_check_in_team_order_whoever_has_the_token():
    game = scenario("G-M-C", hazards=["tremor"], dice=[FAIL, PASS, PASS], first=1).rest()
    assert (game.health, game.state.rolls) == ([2, 3, 3], 3)


def test_the_unconscious_and_the_safe_do_not_roll_for_a_tremor():
    places = {"D": (0, 0), "G": (1, 0)}
    game = scenario("w-X-C-M", at=places, team="DGCM", health={"C": 0}, hazards=["tremor"], dice=[FAIL])
    assert (game.play("dive").rest().health, game.state.rolls) == ([3, 3, 0, 2], 1)


def test_a_flood_fills_every_water_tile_for_good_and_costs_one_health_there():
    game = scenario("w-w-~-M", at={"G": (0, 0), "C": (2, 0)}, team="GCM", hazards=["flood", "gas", "gas"])
    assert game.rest(3).health == [2, 2, 3]
    assert [tile.flooded for tile in game.view.cave.values()] == [True, True, True, False]


def test_water_placed_after_a_flood_is_dry():
    game = scenario("M-", tiles=["water NS"]).rest().play("reveal E", "place EW")
    assert game.picture() == "M-w"


def test_gas_costs_two_on_gas_tiles():
    assert scenario("g-M", at={"G": (0, 0)}, team="GM", hazards=["gas"]).rest().health == [1, 3]


@pytest.mark.parametrize("card", ["gas", "gas x2"])
def test_entering_gas_costs_two_until_the_next_hazard_phase(card):
    game = scenario("B-g-g-.-g", hazards=[card, *QUIET]).rest().play("run E E E")
    assert game.health == [1]
    assert game.rest().play("walk E").health == [1]


def test_exploring_into_gas_during_a_leak_hurts():
    game = scenario("M-", tiles=["gas NS"], hazards=["gas"]).rest().play("explore E", "place EW")
    assert game.health == [1]


@pytest.mark.parametrize(("die", "picture", "health"), [(1, "#-B", 2), (4, "#-B", 2), (2, "c-B", 5)])
def test_a_cave_in_buries_the_tiles_that_show_the_die(die, picture, health):
    game = scenario("c-c", at={"B": (1, 0)}, hazards=["cave-in"], dice=[die]).rest()
    assert (game.picture(), game.health) == (picture, [health])


def test_a_tile_with_rubble_does_not_collapse_again_until_it_is_dug():
    game = scenario("#", at={"B": (0, 0)}, hazards=["cave-in"] * 2, dice=[1, 1]).rest()
    assert game.health == [5]
    assert game.play("dig").rest().health == [2]


def test_a_cave_in_rolls_even_with_no_such_tile():
    assert scenario("M", hazards=["cave-in"]).rest().state.rolls == 1


@pytest.mark.parametrize(
    ("tile", "card", "dice", "health"),
    [
        (".", "tremor", [FAIL, FAIL], 3),
        ("w", "flood", [], 3),
        ("g", "gas", [], 1),
        ("c", "cave-in", [2, 1], 2),
    ],
)
def test_a_double_card_has_its_effect_twice(tile, card, dice, health):
    game = scenario(tile, at={"B": (0, 0)}, hazards=[f"{card} x2"], dice=dice).rest()
    assert (game.health, game.state.rolls) == ([health], len(dice))


def test_out_of_time_lies_under_the_deck_and_comes_every_round_after():
    game = scenario("G-M", hazards=["gas"], dice=[PASS, PASS, FAIL, PASS, PASS]).rest()
    assert not game.view.hazards.out_of_time
    assert game.rest().view.hazards.out_of_time
    assert not game.view.gas
    game.rest()
    assert (game["G"].lost, game["G"].at, game.health) == (True, None, [0, 3])
    assert game.refusal("heal geologist") is no.NotHere
    assert game.rest().state.rolls == 5


def test_out_of_time_takes_the_unconscious_and_the_diving_but_nobody_on_the_exit():
    places = {"D": (0, 0), "G": (1, 0)}
    game = scenario("w-X-C-M", at=places, team="DGCM", health={"C": 0}, hazards=[], dice=[FAIL, FAIL, PASS])
    game.play("dive").rest()
    assert [lost.caver for lost in game.told(ev.Lost)] == ["diver", "climber"]
    assert game.turn == "G2"
