import pytest

from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape import refusals as no
from tests.rules.escape.scenario import FAIL, scenario

#: The Medic's only open end but one looks into a hole, which the cave encloses.
RING = """
    .-.-.
    |   |
    .-  M-
    |   |
    .-.-.
"""


def test_reveal_draws_a_tile_which_must_then_be_placed():
    game = scenario("-M-", tiles=["gas NE", "plain N"])
    assert game.refusal("place ES") is no.NothingToPlace
    assert game.refusal("reveal N") is no.Wall
    assert (game.play("reveal E").turn, game.view.tiles.left) == ("M1", 1)
    assert game.legal() == ["place NW", "place SW"]
    assert game.refusal("end") is no.MustPlace
    assert game.refusal("place ES") is no.MustFaceRevealer
    assert game.refusal("place EW") is no.WrongShape
    assert (game.play("place SW").picture(), game.turn) == ("M-g", "M1")
    assert game.view.cave[1, 0].open == "SW"


@pytest.mark.parametrize("move", ["reveal E", "explore E"])
def test_revealing_needs_a_tile_in_the_deck(move):
    assert scenario("M-").refusal(move) is no.DeckEmpty


def test_explore_reveals_and_enters_for_one_point():
    game = scenario("M-", tiles=["rough NESW"], dice=[FAIL]).play("explore E", "place NESW")
    assert (game.picture(), game.turn, game.health) == (".-M", "M1", [2])


def test_an_explorer_who_cannot_walk_there_stays():
    game = scenario("M-", tiles=["squeeze NS"]).play("explore E", "place EW")
    assert (game.picture(), game.turn) == ("M-q", "M1")


@pytest.mark.parametrize(("kind", "barred"), [("ledge", "E"), ("slide", "W")])
def test_a_ledge_bars_the_far_side_and_a_slide_the_near_one(kind, barred):
    game = scenario("M-", tiles=[f"{kind} NS"]).play("reveal E", "place EW")
    assert game.view.cave[1, 0].barred == barred


def test_other_sides_need_not_match_their_neighbours():
    game = scenario("-M-\n\n   .", tiles=["plain NES"]).play("reveal E")
    assert game.legal() == ["place ESW", "place NEW", "place NSW"]


@pytest.mark.parametrize(("caver", "move"), [("S", "redraw"), ("G", "place-spare EW")])
def test_a_drawn_exit_is_always_placed(caver, move):
    spare = ["plain NS"] if caver == "G" else []
    game = scenario(f"{caver}-", tiles=[*spare, "exit N", "plain NS"]).play("reveal E")
    assert game.refusal(move) is no.ExitMustBePlaced
    assert game.legal() == ["place W"]


def test_a_placement_must_leave_an_open_end():
    game = scenario("M-\n\n  .", tiles=["plain NE"]).play("reveal E")
    assert game.refusal("place SW") is no.WouldCloseCave
    assert game.legal() == ["place NW"]


def test_an_open_end_into_an_enclosed_hole_does_not_keep_the_cave_open():
    game = scenario(RING, tiles=["den N", "plain NS"]).play("reveal E")
    assert [event.tile.kind for event in game.told(ev.TileDiscarded)] == ["den"]
    assert (game.legal(), game.view.tiles.left) == (["place EW"], 0)


def test_an_open_end_that_gets_outside_by_a_winding_way_counts():
    drawing = """
        .-.-.-.
        |     |
        .-    M-
        |
        .-.   .

          .

            .
    """
    assert scenario(drawing, tiles=["den N"]).play("reveal E").legal() == ["place W"]


def test_a_barred_open_end_keeps_the_cave_open():
    assert scenario("-<-M-", tiles=["den N"]).play("reveal E").legal() == ["place W"]


def test_once_the_exit_is_in_the_cave_it_may_close():
    assert scenario("X-M-", tiles=["den N"]).play("reveal E").legal() == ["place W"]


def test_a_tile_that_would_close_the_cave_is_discarded_even_if_the_spare_fits():
    game = scenario("G-", tiles=["gas NS", "den N", "plain NS"]).play("reveal E")
    assert (game.view.placing.tile.kind, game.view.spare.kind) == ("plain", "gas")


def test_the_spare_may_not_close_the_cave():
    game = scenario("G-", tiles=["den N", "plain NS"]).play("reveal E")
    assert game.refusal("place-spare W") is no.WouldCloseCave


def test_if_the_deck_runs_out_nothing_is_placed_and_the_point_stays_spent():
    game = scenario("M-", tiles=["den N", "plain N"]).play("explore E")
    assert (game.picture(), game.turn, game.view.placing, game.view.tiles.left) == ("M", "M1", None, 0)
