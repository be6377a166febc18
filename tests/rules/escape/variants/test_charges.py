from functools import partial
from itertools import combinations

import pytest

from subterra_game import SetupError, new_game, parse_move
from subterra_game.rules.escape import box, forecast, pace
from subterra_game.rules.escape.events import GameOver, Lost, TileDiscarded
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.pieces import Kind, Role
from subterra_game.rules.escape.setup import BOXED_DENS
from subterra_game.rules.escape.variants import charges
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants import refusals as no
from tests.rules.escape.scenario import PASS, scenario

with_charges = partial(scenario, variants=("charges",))
TEAM = ["medic", "scout", "diver", "leader"]


@pytest.mark.parametrize(
    ("short", "needed"), [(False, charges.NEEDED), (True, charges.NEEDED_IN_A_SHORT_CAVE)]
)
def test_the_exit_lies_south_of_the_start_and_the_deck_has_every_den(short, needed):
    state = new_game(TEAM, variants=["charges"], short=short)
    kinds = [tile.kind for tile in state.secrets.tiles]
    assert (state.view.cave.exits, state.view.charges.needed) == ({(0, 1)}, needed)
    assert (len(kinds), kinds.count(Kind.EXIT), kinds.count(Kind.DEN)) == (64, 0, BOXED_DENS)
    assert state.view.charges.fuse == (charges.FUSE_IN_A_SHORT_CAVE if short else charges.FUSE)
    assert state.view.hazards.left == box.cards_dealt("normal", 4, short, ["charges"])


def test_the_first_charge_cuts_the_hazard_deck_and_later_ones_do_not():
    game = with_charges("X-d-d", at={"G": (1, 0), "M": (2, 0)}, fuse=3).play("charge")
    assert (game.view.hazards.left, game.view.charges.missing, game.turn) == (3, 1, "G1")
    game.rest().play("charge")
    assert (game.view.hazards.left, game.told(ev.FuseLit)) == (2, [ev.FuseLit(3)])


def test_a_fuse_gives_no_more_time_than_there_was():
    game = with_charges("X-d", at={"G": (1, 0)}, fuse=3, hazards=["flood"]).play("charge")
    assert game.view.hazards.left == 1


def test_a_charge_goes_on_a_nest_that_has_none_while_one_is_missing():
    game = with_charges("X-d-d-M", at=dict.fromkeys("GL", (1, 0)), team="GLM", charges=2).play(
        "charge", "end"
    )
    assert game.refusal("charge") is no.AlreadyCharged
    assert game.play("end").refusal("charge") is no.NoNest
    assert game.play("exert", "walk W", "charge").refusal("charge") is no.EnoughCharges


def test_the_blast_takes_everyone_inside_with_no_roll():
    game = with_charges("X-d", at={"M": (0, 0), "G": (1, 0)}, fuse=0).play("end")
    assert forecast.round_risks(game.view, [parse_move("charge")])[Role.GEOLOGIST] == Risk(1, 1)
    game.play("charge", "end")
    assert [type(event) for event in game.events[-3:]] == [ev.ChargesBlew, Lost, GameOver]
    assert (game.view.medal, game.state.rolls) == ("silver", 0)


def test_until_the_fuse_is_lit_out_of_time_is_as_usual():
    assert with_charges("X-d-G", hazards=[], dice=[PASS]).rest()["G"].conscious


def test_the_charges_blow_behind_a_team_that_is_out():
    game = with_charges("X-d", at={"G": (1, 0)}).play("exert", "charge", "walk W")
    assert (game.events[-2], game.view.medal) == (ev.ChargesBlew(((1, 0),)), "gold")


def test_a_team_that_leaves_a_charge_unset_has_failed():
    assert with_charges("X-d-d", at={"G": (1, 0)}).play("exert", "charge", "walk W").view.medal == "failure"


def test_the_cave_stays_open_while_nests_are_still_to_be_found():
    tiles = ["plain N", "den NS", "plain N"]
    game = with_charges("X-M-", tiles=tiles).play("explore E")
    assert (len(game.told(TileDiscarded)), game.view.placing.tile.kind) == (1, Kind.DEN)
    assert game.play("place EW", "reveal E").legal() == ["place W"]


def test_pace_counts_the_draws_to_the_nests_as_every_order_of_the_deck_would():
    view = with_charges("X-M-", tiles=["plain NS"] * 4 + ["den NS"] * 3, charges=2).view
    draws = [sorted(dens)[1] for dens in combinations(range(1, 8), 3)]
    assert charges.draws_to_the_nests(view) == sum(draws) / len(draws)
    assert pace.pace(view)[:2] == (13, 2)
    assert pace.pace(with_charges("X-G-d").view) is None


@pytest.mark.parametrize(
    ("drawing", "given", "fault"),
    [
        ("X-G", {}, "each charge needs a den"),
        ("X-G-d", {"charges": 2}, "there are 1"),
        ("G-d", {}, "there is no Exit"),
    ],
)
def test_a_game_that_cannot_be_won_is_refused(drawing, given, fault):
    with pytest.raises(SetupError, match=fault):
        with_charges(drawing, **given)
