from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest

from subterra_game import SetupError, parse_move
from subterra_game.files.escape.items import item_named
from subterra_game.rules.escape import forecast
from subterra_game.rules.escape import refusals as standard_no
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.listing import why_not
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Cache, Role
from subterra_game.rules.escape.routes import routes
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants import gear
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.ways import Ways
from tests.rules.escape.scenario import FAIL, Scenario, scenario

with_gear = partial(scenario, variants=("gear",))
FLARE, SALTS = item_named("flare"), item_named("salts")


def held(game):
    return [caver.item and caver.item.id for caver in game.view.cavers]


def test_every_fifth_tile_holds_a_cache_until_the_supply_is_empty():
    game = with_gear("M-", tiles=["plain NS"] * 15, items=(FLARE, SALTS), hazards=["flood"] * 20)
    assert gear.tiles_to_cache(game.view) == 4
    for _ in range(14):
        game.play("explore E", "place EW").rest()
    assert [cache.at for cache in game.view.caches] == [(4, 0), (9, 0)]
    assert {event.item for event in game.told(ev.CacheFound)} == {FLARE, SALTS}
    assert gear.tiles_to_cache(game.view) is None


def test_foresight_does_not_show_what_the_next_cache_holds():
    game = with_gear(".-.-.-M-", tiles=["plain NS"], items=(FLARE, SALTS)).play("explore E")
    assert forecast.supposing(game.view, [parse_move("place EW")]).caches == ()


def test_take_is_free_and_loses_the_item_that_was_held():
    game = with_gear("M", holds={"M": "salts"}, caches=(Cache((0, 0), FLARE),)).play("take")
    assert (held(game), game.view.caches, game.turn) == (["flare"], (), "M2")
    assert game.told(ev.ItemTaken)[0].dropped == SALTS
    assert game.refusal("take") is no.NoCache


def test_an_item_goes_to_empty_conscious_hands_on_this_tile_or_the_next():
    game = with_gear("G-M-L-S\n  |\n  D", team="MGLSD", holds={"M": "flare", "G": "boots"}, health={"D": 0})
    assert game.legal("give") == ["give leader"]
    reasons = [game.refusal(f"give {name}") for name in ("geologist", "scout", "diver", "medic")]
    assert reasons == [no.HandsFull, no.TooFar, no.NobodyToGiveTo, no.NobodyToGiveTo]
    assert (held(game.play("give leader")), game.turn) == ([None, "boots", "flare", None, None], "M2")
    assert why_not(game.view, Action.GIVE) == no.NoItem()


def test_a_directed_caver_leaves_gear_alone():
    game = with_gear("L-M", holds={"M": "chocolate"}).play("direct medic")
    assert game.refusal("use") is no.GearWhileDirected


def test_first_aid_wakes_a_friend_here_up_to_full_health():
    game = with_gear(
        "B-G", at={"M": (0, 0)}, team="MBG", holds={"M": "first-aid"}, health={"B": 0, "G": 1, "M": 2}
    )
    assert game.legal("use") == ["use medic", "use bodyguard"][::-1]
    assert Scenario(game.setup).play("use medic").health == [3, 0, 1]
    assert (game.play("use bodyguard").health, held(game)[0]) == ([2, 3, 1], None)


def test_reach_counts_steps_and_stops_at_walls():
    game = with_gear("L M-.-.-G-D", team="MLGD", holds={"M": "salts"}, health=dict.fromkeys("LGD", 0))
    assert game.legal("use") == ["use geologist"]
    assert game.refusal("use leader") is game.refusal("use diver") is no.TooFar


def test_chocolate_gives_points_that_routes_can_spend():
    game = with_gear("G-.-.-.-.-.-.-.", holds={"G": "chocolate"}).play("use")
    assert (game.turn, max(routes(game.view))) == ("G4", (6, 0))


def test_a_flare_drives_off_all_within_reach():
    assert with_gear("!-M-.-.-!-!", holds={"M": "flare"}).play("use").nightmares == [(5, 0)]


def test_smoke_hides_those_nearby_with_no_check():
    game = with_gear("M-G-L-.-!", holds={"M": "smoke"}).play("use")
    assert [caver.hidden for caver in game.view.cavers] == [True, True, False]


def test_a_lifeline_pulls_a_friend_over_anything_and_they_enter_the_tile():
    game = with_gear("r-#-q-G", at={"M": (0, 0)}, team="MG", holds={"M": "lifeline"}, dice=[FAIL])
    assert forecast.move_risks(game.view, [parse_move("use geologist")])[Role.GEOLOGIST] == Risk(
        Fraction(1, 2), 0
    )
    assert (game.play("use geologist")["G"].at, game.health) == ((0, 0), [3, 2])


def test_a_ladder_and_a_spade_clear_all_within_reach():
    assert [
        it.rope for it in with_gear(">-M-.-<->", holds={"M": "ladder"}).play("use").view.cave.values()
    ] == [True, False, False, True, False]
    assert with_gear("#-M-#-#-#", holds={"M": "spade"}).play("use").picture() == "c-M-c-c-#"


def test_dynamite_opens_a_wall_and_brings_nothing_down():
    game = with_gear("c-M G", holds={"M": "dynamite"})
    assert game.refusal("use W") is standard_no.NothingToDemolish
    assert game.play("use E", "walk E").state.rolls == 0


@pytest.mark.parametrize(
    ("item", "tile", "card"),
    [
        ("helmet", ".", "tremor"),
        ("helmet", "c", "cave-in"),
        ("air-tank", "g", "gas"),
        ("air-tank", "w", "flood"),
    ],
)
def test_what_is_worn_guards_its_wearer_alone(item, tile, card):
    game = with_gear(tile, at=dict.fromkeys("GM", (0, 0)), holds={"G": item}, hazards=[card], dice=[1, 1])
    risks = forecast.round_risks(game.view)
    assert (risks[Role.GEOLOGIST], risks[Role.MEDIC].hurt > 0) == (Risk(), True)
    assert game.refusal("use") is no.ItemIsWorn
    assert game.rest()["G"].health == 3 > game["M"].health
    assert (len(game.told(ev.Guarded)), held(game)[0]) == (1, item)


def test_boots_make_rough_ground_and_exertion_safe():
    game = with_gear("G-r-.-M", holds={"G": "boots"}, dice=[FAIL, FAIL])
    assert (routes(game.view)[2, 0].danger, Ways(game.view, Role.GEOLOGIST).to((2, 0)).risk) == (0, Risk())
    assert game.play("exert", "walk E", "end").health == [3, 3]


@pytest.mark.parametrize("item", ["flare", "smoke", "ladder", "spade", "lifeline", "first-aid"])
def test_a_use_that_would_do_nothing_is_refused(item):
    game = with_gear("M-.", holds={"M": item})
    assert (game.legal("use"), why_not(game.view, Action.USE)) == ([], no.NothingToUseOn())


def test_gear_is_brought_into_a_cave_that_has_none_and_out_of_it():
    plain = scenario("M-X G", health={"G": 0}).setup
    game = Scenario(gear.with_gear(plain, {Role.MEDIC: FLARE, Role.GEOLOGIST: SALTS})).play("walk E")
    assert gear.brought_out(game.view) == {Role.MEDIC: FLARE}
    assert gear.with_gear(plain, {}) == plain


def test_gear_that_is_only_brought_along_changes_no_deck():
    plain = replace(scenario("M-G-L-S").setup, hazards=None, tiles=None)
    assert Scenario(gear.with_gear(plain, {Role.MEDIC: FLARE})).state.secrets == Scenario(plain).state.secrets


def test_gear_needs_its_variant_and_a_tile_to_lie_on():
    with pytest.raises(SetupError, match="is for the variant 'gear'"):
        scenario("M", holds={"M": "flare"})
    with pytest.raises(SetupError, match="the cache at 5,5 is off the cave"):
        with_gear("M", caches=(Cache((5, 5), FLARE),))
