"""What the bots do with each variant, in positions where a player would know what to do."""

import pytest

from subterra_game.bots.escape import choose
from subterra_game.bots.escape.orders import Order, OrderKind
from subterra_game.bots.escape.purposes import PurposeKind
from subterra_game.files.escape.items import item_named, shipped_items
from subterra_game.rules.escape.events import Hurt
from subterra_game.rules.escape.pieces import Cache, Role, Variant
from subterra_game.rules.escape.setup import Setup, team_of
from subterra_game.rules.escape.variants.events import FuseLit, ItemUsed
from tests.bots.escape.test_play import DECK, HERE, THINKERS, actions, choice, play_out
from tests.rules.escape.scenario import PASS, QUIET, Scenario, scenario


def play_turn(game, kind="veteran"):
    turn = game.view.round, game.view.turn.owner
    while game.view.turn and (game.view.round, game.view.turn.owner) == turn:
        game.play(choice(game, kind)[0])
    return game


@pytest.mark.parametrize("kind", THINKERS)
def test_the_fallen_crawl_out_or_toward_help(kind):
    assert play_out(scenario("G-.-.-X", health={"G": 0}, variants=("crawl",)), kind).view.medal == "gold"
    assert (
        choice(scenario(".-G-.-.-M-", health={"G": 0}, tiles=DECK, variants=("crawl",)), kind)[0] == "crawl E"
    )


@pytest.mark.parametrize("kind", THINKERS)
def test_they_crawl_the_long_way_round_when_the_whole_team_is_down(kind):
    drawing = """
        X-L-q-G
          |   |
          .   .
          |   |
          .   .
          |   |
          .-.-M
    """
    game = scenario(drawing, team="GLM", health=dict.fromkeys("GLM", 0), variants=("crawl",))
    move, purpose = choice(game, kind)
    assert (move, purpose.cell) == ("crawl S", (3, 1))


def test_a_friend_is_dragged_out_when_there_is_no_time_to_heal():
    game = scenario(".-.-X", at={"G": HERE, "L": HERE}, health={"L": 0}, hazards=[], variants=("crawl",))
    assert (play_out(game).view.medal, actions(game)) == ("gold", {"drag"})


@pytest.mark.parametrize("kind", THINKERS)
def test_they_take_a_cache_on_their_way(kind):
    game = scenario("G-.-", tiles=DECK, variants=("gear",), caches=(Cache((1, 0), item_named("boots")),))
    assert play_turn(game, kind)["G"].item.id == "boots"


@pytest.mark.parametrize(
    ("item", "drawing", "given"),
    [
        ("first-aid", ".-.-.-.-.-X", {"at": {"G": HERE, "L": HERE}, "health": {"L": 0}}),
        ("salts", "L-q-G-.-.-.-.-X", {"team": "GL", "health": {"L": 0}}),
        ("chocolate", "G-.-.-.-.-.-X", {"hazards": []}),
        ("flare", "G-!-.-.-X", {}),
        ("smoke", "!-G-!-.-X", {}),
        ("lifeline", "L-q-q-G-.-.-.-X", {"team": "GL", "health": {"L": 0}}),
        ("ladder", "G->->-.-X", {}),
        ("spade", "L-#-#-.-X", {}),
        ("dynamite", "G .-X", {}),
    ],
)
def test_each_item_is_used_where_it_helps(item, drawing, given):
    holder = "G" if item != "spade" else "L"
    game = play_turn(scenario(drawing, variants=("gear",), holds={holder: item}, **given))
    assert [used.item.id for used in game.told(ItemUsed)] == [item]


def test_an_item_is_kept_while_it_would_gain_little():
    game = scenario("G-", tiles=DECK, health={"G": 2}, variants=("gear",), holds={"G": "first-aid"})
    assert not play_turn(game).told(ItemUsed)


@pytest.mark.parametrize("kind", THINKERS)
def test_they_find_the_nests_charge_them_and_get_back(kind):
    tiles = ["plain NES", "den N", "plain NES", "plain NS", "den N", *["plain NES"] * 5]
    game = scenario("X-C-", at={"M": (1, 0)}, tiles=tiles, variants=("charges",))
    assert choice(game, kind)[1].kind is PurposeKind.OPEN_CAVE
    assert play_out(game, kind).view.medal == "gold"


def test_the_fuse_is_not_lit_while_a_friend_is_too_far_from_their_nest():
    game = scenario("d-X-.-G-.-.-.-.-d", at={"M": HERE}, team="MG", fuse=3, variants=("charges",))
    assert not play_turn(game).told(FuseLit)
    assert play_out(game).view.medal == "gold"


def test_orders_to_explore_and_to_leave_are_obeyed_while_nests_are_missing():
    view = scenario("X-C-", at={"M": (1, 0)}, tiles=["plain NS"] * 9 + ["den N"], variants=("charges",)).view
    assert choose("steady", view, 0, Order(OrderKind.EXPLORE)).move.action in ("explore", "reveal")
    assert str(choose("steady", view, 0, Order(OrderKind.EXIT)).move) == "walk W"


@pytest.mark.parametrize("kind", THINKERS)
def test_a_cornered_caver_strikes_the_leaper(kind):
    game = scenario("G-^-.-.-.-.-X", health={"G": 1}, dice=[PASS] * 9, variants=("leapers",))
    assert choice(game, kind)[0] == "strike E"
    assert not play_out(game, kind).told(Hurt)


@pytest.mark.parametrize("kind", [*THINKERS, "random"])
def test_a_small_game_with_all_four_is_played_to_its_end(kind):
    game = scenario(
        "X-C-^-\n  |\n  G",
        health={"G": 0},
        tiles=["plain NES", "den NE", "rough NESW", "den N", "gas NES"] * 2,
        hazards=["tremor", "nightmare", *QUIET[:3], "tremor"],
        variants=tuple(Variant),
        items=tuple(shipped_items().values()),
        charges=2,
    )
    assert play_out(game, kind).view.medal


def test_nobody_stands_idle_at_an_open_end_when_time_is_short():
    game = Scenario(Setup(team_of(list(Role)[3:7]), seed=5, short=True, variants=(Variant.CHARGES,)))
    for _ in range(4):
        drawn = len(game.view.tiles.seen)
        assert len(play_turn(game, "steady").view.tiles.seen) > drawn
