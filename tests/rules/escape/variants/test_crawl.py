from functools import partial

import pytest

from subterra_game import parse_move
from subterra_game.rules.escape import forecast
from subterra_game.rules.escape import refusals as standard_no
from subterra_game.rules.escape.events import Checked
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.routes import routes, why_unreachable
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants import refusals as no
from subterra_game.rules.escape.ways import Ways
from tests.rules.escape.scenario import FAIL, scenario

crawling = partial(scenario, variants=("crawl",))


def test_the_fallen_crawl_one_tile_and_that_is_their_turn():
    game = crawling("G-.-.-M", health={"G": 0})
    assert (game.turn, game.legal()) == ("G1", ["crawl E", "end"])
    assert (game.play("crawl E").picture(), game.turn) == (".-G-.-M", "M2")


@pytest.mark.parametrize("move", ["walk E", "exert", "heal geologist", "drag E"])
def test_the_fallen_can_do_nothing_else(move):
    assert crawling("G-M", health={"G": 0}).refusal(move) is no.CanOnlyCrawl


@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("C-q-M", standard_no.TooNarrow),
        ("C-#-M", standard_no.BlockedByRubble),
        ("D-~-M", standard_no.Flooded),
        ("C M", standard_no.Wall),
    ],
)
def test_a_crawler_has_no_abilities(drawing, reason):
    game = crawling(drawing, health={"C": 0, "D": 0})
    assert game.refusal("crawl E") is reason
    assert isinstance(why_unreachable(game.view, (1, 0)), reason)


def test_a_caver_on_their_feet_cannot_crawl():
    assert crawling("G-M").refusal("crawl E") is no.NotFallen


def test_nothing_hurts_a_crawler_and_no_die_is_rolled():
    game = crawling("G-r-.-M", health={"G": 0}).play("crawl E")
    assert not game.told(Checked)


def test_a_caver_who_falls_in_their_own_turn_crawls_only_in_the_next_round():
    game = crawling("G-r-M", health={"G": 1}, dice=[FAIL]).play("walk E")
    assert game.turn == "M2"
    assert game.play("end", "end").turn == "G1"


def test_drag_takes_all_the_fallen_where_the_dragger_can_walk():
    game = crawling(".-q", at=dict.fromkeys("CGM", (0, 0)), health={"G": 0, "M": 0}).play("drag E")
    assert ([caver.at for caver in game.view.cavers], game.turn) == ([(1, 0)] * 3, "C1")
    assert [event.caver for event in game.told(ev.Dragged)] == ["geologist", "medic"]


def test_drag_needs_somebody_fallen_and_a_way():
    assert crawling("G-M").refusal("drag E") is no.NobodyToDrag
    assert (
        crawling(".-q", at=dict.fromkeys("GM", (0, 0)), health={"M": 0}).refusal("drag E")
        is standard_no.TooNarrow
    )


def test_a_caver_who_is_dragged_out_has_escaped():
    game = crawling(".-X", at=dict.fromkeys("GM", (0, 0)), health={"M": 0}).play("drag E")
    assert game.view.medal == "gold"


def test_the_game_waits_for_a_crawler_near_the_exit():
    game = crawling("G-.-.-X-M", health={"G": 0})
    game.play("crawl E", "walk W", "end", "end", "crawl E")
    assert game.view.medal is None
    assert game.play("crawl E").view.medal == "gold"


@pytest.mark.parametrize("drawing", ["G-.-.-.-X-M", "G-q-X-M"])
def test_it_does_not_wait_for_one_who_is_far_off_or_cut_off(drawing):
    assert crawling(drawing, health={"G": 0}).play("end", "walk W").view.medal == "silver"


def test_a_crawlers_routes_ways_and_risks():
    view = crawling("G-r-!-X M", health={"G": 0}).view
    assert {cell: (route.danger, *map(str, route.moves)) for cell, route in routes(view).items()} == {
        (1, 0): (0, "crawl E")
    }
    way = Ways(view, Role.GEOLOGIST).out()
    assert (way.turns, way.risk, way.now) == (3, Risk(), (parse_move("crawl E"),))
    assert forecast.supposing(view, way.now).cavers[0].at == (1, 0)
