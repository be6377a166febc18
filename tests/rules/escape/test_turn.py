import pytest

from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape import refusals as no
from tests.rules.escape.scenario import FAIL, PASS, scenario


def test_a_caver_has_two_points_may_repeat_an_action_and_plays_until_end():
    game = scenario("G-.-.-.-M").play("walk E", "walk E")
    assert (game.picture(), game.turn) == (".-.-G-.-M", "G0")
    assert game.refusal("walk E") is no.NotEnoughPoints
    assert game.legal() == ["end", "exert"]
    assert game.play("end").turn == "M2"


def test_x_grows_east_and_y_grows_south():
    game = scenario("G-.\n  |\n  .").play("walk E", "walk S")
    assert game["G"].at == (1, 1)


@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("G .", no.Wall),
        ("G-", no.NoTileThere),
        ("G-q", no.TooNarrow),
        ("G-~", no.Flooded),
        ("G-#", no.BlockedByRubble),
    ],
)
def test_what_stops_a_walk_or_a_run(drawing, reason):
    assert scenario(drawing).refusal("walk E") is reason
    assert scenario(f".-{drawing}", at={"G": (0, 0)}).refusal("run E E") is reason


def test_tiles_connect_only_where_both_facing_sides_are_open():
    game = scenario("-M-  .", tiles=["plain NS"] * 2).play("explore E", "place EW")
    assert game.refusal("walk E") is no.Wall
    assert game.refusal("reveal E") is no.AlreadyRevealed


@pytest.mark.parametrize("tile", "q~#")
def test_leaving_a_squeeze_a_flood_or_rubble_is_free(tile):
    assert scenario(f"{tile}-.", at={"G": (0, 0)}).play("walk E").turn == "G1"


@pytest.mark.parametrize(("move", "to"), [("run E E E", 3), ("run E E", 2), ("run E", 1), ("run E E W", 1)])
def test_a_run_is_up_to_three_walks_for_two_points(move, to):
    game = scenario("G-.-.-.").play(move)
    assert (game["G"].at, game.turn) == ((to, 0), "G0")


def test_a_run_does_not_stop_at_the_exit():
    game = scenario("G-X-.-.").play("run E E E")
    assert (game.picture(), game.view.medal) == (".-X-.-G", None)


def test_a_run_stops_where_the_caver_falls():
    game = scenario("G-r-.-.-M", health={"G": 1}, dice=[FAIL]).play("run E E E")
    assert (game.picture(), game.turn) == (".-G-.-.-M", "M2")


@pytest.mark.parametrize(
    ("tile", "move", "elsewhere"), [("~", "swim", no.NotFlooded), ("q", "squeeze", no.NotASqueeze)]
)
def test_swim_and_squeeze_cost_two_points(tile, move, elsewhere):
    game = scenario(f"w-G-{tile}")
    assert game.refusal(f"{move} W") is elsewhere
    assert (game.play(f"{move} E")["G"].at, game.turn) == ((2, 0), "G0")


def test_heal_gives_one_health_to_oneself_or_a_caver_on_the_same_tile():
    hurt = {"at": {"S": (0, 0), "D": (0, 0)}, "team": "GSDC", "health": {"G": 1, "S": 2, "C": 1}}
    game = scenario("G-C", **hurt)
    assert game.legal("heal") == ["heal geologist", "heal scout"]
    assert game.refusal("heal diver") is no.FullHealth
    assert game.refusal("heal climber") is no.NotHere
    assert game.refusal("heal medic") is no.NotInTeam
    assert (game.play("heal scout").health, game.turn) == ([1, 3, 3, 1], "G0")
    assert scenario("G-C", **hurt).play("heal geologist").health == [2, 2, 3, 1]


def test_dig_clears_this_tile_or_a_connected_one():
    game = scenario("# #-#-#", at={"M": (1, 0)})
    assert game.legal("dig") == ["dig", "dig E"]
    assert (game.play("dig E").picture(), game.turn) == ("#-M-c-#", "M0")
    assert not game.rest().play("dig").view.cave[1, 0].rubble


@pytest.mark.parametrize(("tile", "barred", "free"), [(">", "E", "W"), ("<", "W", "E")])
def test_a_barred_side_stops_leaving_until_there_is_a_rope(tile, barred, free):
    game = scenario(f".-{tile}-.", at={"G": (1, 0)}, dice=[FAIL, PASS])
    assert game.legal("walk") == [f"walk {free}"]
    assert game.play("rope").turn == "G0"
    assert game.rest().refusal(f"walk {barred}") is no.NeedsRope
    game.play("rope").rest(3)
    assert game.legal("walk") == ["walk E", "walk W"]
    assert game.refusal("rope") is no.AlreadyRoped


@pytest.mark.parametrize(
    ("drawing", "move"), [(">-", "reveal E"), (">-", "explore E"), (">-~", "swim E"), (">-q", "squeeze E")]
)
def test_a_barred_side_stops_every_way_through(drawing, move):
    assert scenario(drawing, at={"G": (0, 0)}, tiles=["plain NS"] * 2).refusal(move) is no.NeedsRope


def test_a_barred_side_is_no_obstacle_to_entering_digging_or_repelling():
    assert scenario(">-G").play("walk W")["G"].at == (0, 0)
    assert scenario(">-#", at={"G": (0, 0)}).play("dig E").picture() == "G-c"
    assert scenario(">-!", at={"B": (0, 0)}).play("repel E").picture() == "B-."


def test_a_rope_goes_only_on_a_ledge_or_a_slide():
    assert scenario("G->").refusal("rope") is no.NoPlaceForRope


@pytest.mark.parametrize("die", range(1, 7))
def test_a_check_succeeds_on_four_or_more(die):
    game = scenario("G", dice=[die]).play("hide")
    assert (game["G"].hidden, game.turn) == (die >= 4, "G0")


def test_hiding_lasts_until_the_end_phase():
    game = scenario("G-M", dice=[PASS]).play("hide", "end")
    assert game["G"].hidden
    assert not game.play("end")["G"].hidden


def test_the_hidden_cannot_hide_again():
    game = scenario("G")
    hidden = game.view._replace(cavers=(game["G"]._replace(hidden=True),))
    game.state = game.state._replace(view=hidden)
    assert game.refusal("hide") is no.AlreadyHidden


@pytest.mark.parametrize(("die", "health"), [(PASS, 3), (FAIL, 2)])
def test_exert_gives_a_point_once_a_turn_and_is_checked_at_end(die, health):
    game = scenario("G-M", dice=[die]).play("exert")
    assert (game.turn, game.state.rolls) == ("G3", 0)
    assert game.refusal("exert") is no.AlreadyExerted
    assert game.play("end")["G"].health == health
    assert game.play("exert").turn == "M3"


def test_a_turn_ends_at_once_when_its_caver_falls_with_no_exertion_check():
    game = scenario("M-G-!", team="GM").play("exert", "walk E")
    assert (game.turn, game.state.rolls) == ("M2", 0)


def test_a_caver_on_the_exit_does_not_roll_for_exertion():
    game = scenario("G-X-M").play("exert", "walk E", "end")
    assert (game.turn, game.state.rolls) == ("M2", 0)


def test_rough_ground_asks_a_check_at_every_step():
    game = scenario("G-r-r-r", dice=[FAIL, PASS, FAIL]).play("run E E E")
    assert (game.health, game.state.rolls) == ([1], 3)


@pytest.mark.parametrize("tile", "gr")
def test_a_nightmare_strikes_before_gas_or_rough_ground(tile):
    game = scenario(f"M-G-{tile}", team="GM", nightmares=((2, 0),))
    game.state = game.state._replace(view=game.view._replace(gas=True))
    game.play("walk E")
    assert [(hurt.cause, hurt.amount) for hurt in game.told(ev.Hurt)] == [("nightmare", 3)]
    assert game.state.rolls == 0
