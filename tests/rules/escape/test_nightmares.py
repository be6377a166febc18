import pytest

from subterra_game.rules.escape import events as ev
from tests.rules.escape.scenario import PASS, scenario


def corridor(first, steps, last):
    return "-".join([first, *"." * (steps - 1), last])


def test_a_nightmare_steps_toward_the_nearest_victim():
    assert scenario("D-.-.-!-.-M").rest().picture() == "D-.-.-.-!-M"


def test_a_nightmare_between_two_cavers_hunts_the_lower_rank():
    assert scenario("M-.-!-.-D").rest().picture() == "M-.-.-!-D"
    assert scenario("D-.-!-.-M").rest().picture() == "D-!-.-.-M"


@pytest.mark.parametrize(
    ("drawing", "to"),
    [("M-.\n| |\n.-!", (1, 0)), ("!-.\n| |\n.-M", (1, 0)), (".-!\n| |\nM-.", (1, 1))],
    ids=["north before west", "east before south", "south before west"],
)
def test_equally_short_ways_go_to_the_first_of_nesw(drawing, to):
    assert scenario(drawing).rest().nightmares == [to]


def test_a_nightmare_counts_steps_and_not_the_straight_line():
    assert scenario("M !\n| |\n.-.").rest().nightmares == [(1, 1)]


@pytest.mark.parametrize("tile", "~#qg<>")
def test_nightmares_ignore_obstacles(tile):
    assert scenario(f"!-{tile}-{tile}-.-M").rest(3).nightmares == [(3, 0)]


@pytest.mark.parametrize(("steps", "after"), [(7, [(1, 0)]), (8, [])])
def test_a_nightmare_with_no_victim_within_seven_steps_leaves(steps, after):
    assert scenario(corridor("!", steps, "M")).rest().nightmares == after


def test_nightmares_may_share_a_tile():
    assert scenario("!-.-!\n  |\n  .\n  |\n  M").rest().nightmares == [(1, 0), (1, 0)]


def test_contact_takes_all_health():
    assert scenario("!-B M").rest().health == [0, 3]
    assert scenario("B-! M").play("walk E").health == [0, 3]


def test_contact_holds_from_setup_on():
    game = scenario("G-.-.-M", nightmares=((0, 0),))
    assert (game.health, game.turn) == ([0, 3], "M2")


def test_a_caver_woken_beside_a_nightmare_falls_again():
    game = scenario("S", at={"G": (0, 0)}, health={"G": 0}, nightmares=((0, 0),)).play("heal geologist")
    assert game.health == [3, 0]


def test_the_hidden_are_not_hunted_but_are_struck_in_passing():
    assert scenario("G-!-.-.-M", dice=[PASS]).play("hide").rest().picture() == "G-.-!-.-M"
    assert scenario("!-G-.-M", dice=[PASS]).play("hide").rest().health == [0, 3]


def test_the_unconscious_and_those_on_the_exit_are_not_hunted():
    assert scenario("G-!-.-.-M", health={"G": 0}).rest().picture() == "G-.-!-.-M"
    assert scenario("X-!-.-.-M", at={"G": (0, 0)}).rest().picture() == "G-.-!-.-M"


def test_a_nightmare_does_no_harm_on_the_exit():
    game = scenario("!-X-.-.-M", at={"G": (1, 0)}).rest()
    assert (game.nightmares, game.health) == ([(1, 0)], [3, 3])


def test_the_oldest_strikes_before_the_next_picks_its_victim():
    game = scenario("!-G-!-.-.-M").rest()
    assert game.nightmares == [(1, 0), (3, 0)]
    assert [step.nightmare for step in game.told(ev.NightmareStepped)] == [0, 1]


def test_one_spawns_on_the_den_nearest_to_a_victim():
    assert scenario("d-.-.-M-.-d", hazards=["nightmare"]).rest().picture() == "d-.-.-M-.-!"


@pytest.mark.parametrize(("steps", "after"), [(7, [(0, 0)]), (8, [])])
def test_none_spawns_more_than_seven_steps_away(steps, after):
    assert scenario(corridor("d", steps, "M"), hazards=["nightmare"]).rest().nightmares == after


def test_spawning_ties_go_to_the_lowest_rank_and_then_the_oldest_den():
    assert scenario("d-M-.-D-d", hazards=["nightmare"]).rest().nightmares == [(4, 0)]
    assert scenario("d-M-d", hazards=["nightmare"]).rest().nightmares == [(0, 0)]


def test_one_spawns_whoever_stands_on_the_den():
    game = scenario("d-.-M", at={"G": (0, 0)}, team="GM", hazards=["nightmare"]).rest()
    assert (game.nightmares, game.health) == ([(0, 0)], [0, 3])


def test_none_spawns_without_a_victim():
    assert scenario("d-S", hazards=["nightmare"]).rest().nightmares == []


def test_there_are_at_most_three():
    game = scenario(corridor("d", 7, "M"), nightmares=((0, 0),) * 2, hazards=["nightmare x2"]).rest()
    assert game.nightmares == [(3, 0), (3, 0), (0, 0)]


def test_the_card_moves_every_nightmare_and_then_spawns_one():
    game = scenario("d-!-.-.-.-M", hazards=["nightmare"]).rest()
    assert game.picture() == "!-.-.-!-.-M"


def test_the_double_card_is_two_rounds_of_steps_and_then_two_spawns():
    game = scenario("d-!-.-.-.-M", hazards=["nightmare x2"]).rest()
    assert game.nightmares == [(4, 0), (0, 0), (0, 0)]
