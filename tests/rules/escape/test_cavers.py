import pytest

from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape.pieces import Ability, Role
from tests.rules.escape.scenario import FAIL, PASS, QUIET, scenario

HERE = (0, 0)


def test_the_roster_in_order_of_rank():
    roster = ["diver", "scout", "geologist", "engineer", "climber", "medic", "bodyguard", "leader"]
    assert [Role(name).rank for name in roster] == [1, 2, 3, 4, 5, 6, 7, 8]
    clocks = {ability for ability in Ability if ability.costs_ap}
    assert clocks == {"dive", "excavate", "demolish", "anchor", "bandage", "sprint", "repel", "direct"}


@pytest.mark.parametrize("move", ["dive", "demolish N", "sprint E", "repel E", "direct medic", "redraw"])
def test_an_ability_is_its_owners_alone(move):
    assert scenario("w-!-M", at={"C": HERE}, team="CM").refusal(move) is no.LacksAbility


def test_the_diver_dives_from_water_and_surfaces_in_any_water_next_turn():
    game = scenario("w-M ~", at={"D": HERE}, team="DM").play("exert", "dive")
    assert (game["D"].at, game.turn, game.state.rolls) == (None, "M2", 0)
    game.play("end", "end")
    assert (game.turn, game.legal()) == ("D0", ["surface 0,0", "surface 2,0"])
    assert game.refusal("end") is no.MustSurface
    assert game.refusal("surface 1,0") is no.NotWater
    assert (game.play("surface 2,0")["D"].at, game.view.round, game.turn) == ((2, 0), 3, "D2")


def test_dive_needs_water_and_two_points():
    assert scenario("D-w").refusal("dive") is no.NotWater
    assert scenario("D-w").play("walk E").refusal("dive") is no.NotEnoughPoints


def test_a_diving_caver_is_no_victim_and_keeps_the_game_going():
    game = scenario("w-!", at={"D": HERE}).play("dive")
    assert (game.nightmares, game.view.medal) == ([], None)


def test_surfacing_is_entering():
    game = scenario("w !-w-.-.-M", at={"D": HERE}, team="DM").play("dive", "end", "end", "surface 2,0")
    assert game["D"].health == 0


def test_the_diver_walks_into_floods_and_loses_no_health_to_them():
    game = scenario("D-~")
    assert game.refusal("swim E") is no.CanWalk
    assert (game.play("walk E").turn, game.rest().health) == ("D1", [3])


def test_the_scout_redraws_once_a_placement_and_three_times_a_game():
    game = scenario("S-", tiles=["gas NS", "plain NS"] * 4)
    for _ in range(3):
        game.play("explore E", "redraw")
        assert game.refusal("redraw") in (no.AlreadyRedrawn, no.NoUsesLeft)
        assert game.play("place EW").turn == "S1"
        game.rest()
    assert game.picture() == ".-.-.-S"
    assert game.play("explore E").refusal("redraw") is no.NoUsesLeft


def test_a_hunch_needs_a_tile_in_the_deck():
    assert scenario("S-", tiles=["gas NS"]).play("reveal E").refusal("redraw") is no.DeckEmpty


def test_the_scout_is_never_a_victim_and_contact_does_no_harm():
    game = scenario("S-!-.-.-M")
    assert game.rest().picture() == "S-.-!-.-M"
    assert game.play("end", "run E E").health == [3, 3]


def test_the_geologist_may_place_the_spare_and_keep_the_drawn_tile():
    game = scenario("G-", tiles=["gas NE", "water NS"])
    assert (game.view.spare.kind, game.view.tiles.left) == ("gas", 1)
    assert game.play("explore E").legal() == ["place EW", "place-spare NW", "place-spare SW"]
    game.play("place-spare SW")
    assert (game.view.cave[1, 0].kind, game.view.spare.kind, game["G"].at) == ("gas", "water", (1, 0))


def test_there_is_no_spare_if_the_top_tile_is_the_exit_or_there_is_no_geologist():
    for game in (scenario("G-", tiles=["exit N"]), scenario("M-", tiles=["gas NS"])):
        assert (game.view.spare, game.view.tiles.left) == (None, 1)


def test_only_the_geologist_uses_the_spare():
    game = scenario("G-M-", team="MG", tiles=["gas NS", "water NS"]).play("reveal E")
    assert game.refusal("place-spare EW") is no.LacksAbility


def test_the_geologist_digs_for_one_point():
    assert scenario("G-#").play("dig E").turn == "G1"


def test_demolish_opens_both_walls_and_then_resolves_a_cave_in():
    game = scenario("E .-c", dice=[1]).play("demolish E")
    assert (game.picture(), game.turn) == ("E-.-#", "E0")
    assert game.rest().play("walk E")["E"].at == (1, 0)


def test_demolish_makes_an_open_end_where_there_is_no_neighbour():
    assert scenario("E", tiles=["gas NS"]).play("demolish N").rest().legal("reveal") == ["reveal N"]


def test_demolish_opens_a_neighbours_wall_behind_an_open_side():
    game = scenario("-E-  .", tiles=["plain NS"]).play("explore E", "place EW").rest().play("demolish E")
    assert (game.view.cave[1, 0].open, game.view.cave[2, 0].open) == ("EW", "W")


def test_demolish_needs_a_wall_and_works_three_times():
    assert scenario("-E-.").legal("demolish") == ["demolish N", "demolish S"]
    game = scenario("E")
    for side in "NES":
        game.play(f"demolish {side}").rest()
    assert game.refusal("demolish W") is no.NoUsesLeft


def test_a_cave_in_costs_the_engineer_one_health():
    assert scenario("c", at={"E": HERE}, hazards=["cave-in"], dice=[1]).rest().health == [2]


def test_the_climber_walks_into_squeezes_and_rubble_but_not_floods():
    game = scenario("~-C-q-#")
    assert game.refusal("squeeze E") is no.CanWalk
    assert game.refusal("walk W") is no.Flooded
    assert game.play("walk E", "walk E").picture() == "~-.-q-C"


def test_the_climber_fixes_a_rope_for_one_point_with_no_check():
    game = scenario(">-.", at={"C": HERE}).play("rope", "walk E")
    assert (game.picture(), game.state.rolls) == (">-C", 0)


def test_the_medic_heals_others_for_one_point_and_themself_for_two():
    game = scenario("M", at={"G": HERE}, health={"M": 1, "G": 0}).play("heal geologist")
    assert (game.turn, game.health) == ("M1", [1, 1])
    assert game.refusal("heal medic") is no.NotEnoughPoints


def test_the_medic_sprints_one_or_two_walks_for_one_point():
    game = scenario("M-.-.-.-~")
    assert game.legal("sprint") == ["sprint E", "sprint E E", "sprint E W"]
    assert game.play("sprint E E").refusal("sprint E E") is no.Flooded
    assert (game.play("sprint E")["M"].at, game.turn) == ((3, 0), "M0")


def test_the_bodyguard_repels_the_oldest_nightmare_on_a_connected_tile():
    game = scenario(". B-.", nightmares=((0, 0), (2, 0), (2, 0)))
    assert game.legal("repel") == ["repel E"]
    assert ([it.id for it in game.play("repel E").view.nightmares], game.turn) == ([0, 2], "B1")


@pytest.mark.parametrize(
    ("tile", "card", "dice", "health"),
    [(".", "tremor", [FAIL], 4), ("w", "flood", [], 4), ("g", "gas", [], 3), ("c", "cave-in", [1], 2)],
)
def test_the_bodyguard_shields_the_others_on_the_tile(tile, card, dice, health):
    game = scenario(tile, at={"G": HERE, "B": HERE}, hazards=[card], dice=dice).rest()
    assert (game.health, game.state.rolls) == ([3, health], len(dice))


def test_the_shield_does_not_reach_another_tile():
    assert scenario("g-B", at={"G": HERE}, hazards=["gas"]).rest()["G"].health == 1


def test_the_shield_covers_entering_gas():
    game = scenario("g-G", at={"B": HERE}, team="BG", hazards=["gas"]).rest().play("walk W")
    assert game.health == [3, 3]


def test_the_shield_is_no_help_against_rough_ground_exertion_or_nightmares():
    game = scenario("G-r-!", at={"B": (1, 0)}, dice=[FAIL, FAIL]).play("exert", "walk E", "end")
    assert game.health == [1, 5]
    assert game.rest().health == [0, 0]


@pytest.mark.parametrize(("card", "health"), [("gas", 3), ("gas x2", 1)])
def test_who_is_shielded_is_settled_before_each_effect(card, health):
    game = scenario("g", at={"B": HERE, "G": HERE}, health={"B": 1}, hazards=[card]).rest()
    assert game.health == [0, health]


def test_the_leader_directs_one_action_and_then_goes_on():
    game = scenario("L-G-.-.").play("exert", "direct geologist")
    assert game.turn == "G1"
    assert game.refusal("exert") is no.ExertWhileDirected
    assert game.refusal("run E E") is no.NotEnoughPoints
    assert (game.play("walk E").picture(), game.turn) == ("L-.-G-.", "L2")
    assert game.refusal("direct geologist") is no.AlreadyDirected
    assert game.refusal("exert") is no.AlreadyExerted
    assert game.play("end").turn == "G2"


def test_a_directed_caver_may_end_with_no_exertion_check_for_the_leader():
    game = scenario("L-G").play("exert", "direct geologist", "end")
    assert (game.turn, game.state.rolls) == ("L2", 0)
    assert [check.caver for check in game.play("end").told(ev.Checked)] == ["leader"]


def test_a_directed_caver_places_the_tile():
    game = scenario("L-S-", tiles=["gas NS", "plain NS"]).play("direct scout", "explore E", "redraw")
    assert game.turn == "S0"
    assert (game.play("place EW").picture(), game.turn) == ("L-.-S", "L1")


def test_the_leader_goes_on_if_the_directed_caver_falls():
    assert scenario("L-G-!").play("direct geologist", "walk E").turn == "L1"


def test_only_another_conscious_caver_who_is_not_diving_can_be_directed():
    game = scenario("w-X-L-C", at={"D": HERE, "G": (1, 0)}, team="DLGC", health={"C": 0}).play("dive")
    assert game.legal("direct") == ["direct geologist"]
    assert {game.refusal(f"direct {it}") for it in ("leader", "diver", "climber")} == {no.CannotBeDirected}


@pytest.mark.parametrize(("die", "health"), [(3, 3), (2, 2)])
def test_the_leader_adds_one_to_checks(die, health):
    assert scenario("L", hazards=["tremor", *QUIET], dice=[die]).rest().health == [health]


def test_the_unconscious_have_no_abilities():
    assert scenario("L-M", health={"L": 0}, hazards=[], dice=[3, PASS]).rest()["L"].lost
    game = scenario("g", at={"B": HERE, "G": HERE}, health={"B": 0}, hazards=["gas"]).rest()
    assert game.health == [0, 1]
