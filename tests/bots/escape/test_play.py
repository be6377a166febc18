"""What the bots do in positions where a player would know what to do."""

import pytest

from subterra_game.bots.escape.purposes import CaverPurpose, PurposeKind
from subterra_game.games import GAMES
from subterra_game.rules.escape import events as ev
from subterra_game.rules.escape.pieces import Role
from tests.rules.escape.scenario import PASS, QUIET, scenario

DECK = ["plain NS"] * 30 + ["exit N"]
THINKERS = ["steady", "veteran"]
HERE = (0, 0)


def choice(game, kind="veteran"):
    move, purpose = GAMES["escape"].choose(kind, game.view, 0)
    return str(move), purpose


def play_out(game, kind="veteran"):
    while game.view.turn:
        game.play(choice(game, kind)[0])
    return game


def actions(game):
    return {taken.move.action for taken in game.told(ev.ActionTaken)}


@pytest.mark.parametrize("kind", THINKERS)
def test_they_open_the_cave_and_leave_by_the_exit(kind):
    game = scenario("-C-", at={"M": HERE}, tiles=["plain NES"] * 9 + ["exit N"])
    assert choice(game, kind)[1].kind is PurposeKind.OPEN_CAVE
    assert play_out(game, kind).view.medal == "gold"


@pytest.mark.parametrize("kind", THINKERS)
def test_they_get_past_every_obstacle_to_an_exit_on_the_map(kind):
    game = scenario("G-q-.-~-.-#-.->-.-X", hazards=["gas"] * 14, dice=[PASS] * 40)
    assert play_out(game, kind).view.medal == "gold"
    assert actions(game) >= {"squeeze", "swim", "dig", "rope"}


@pytest.mark.parametrize("kind", THINKERS)
def test_they_reveal_their_way_to_an_exit_that_stands_apart(kind):
    game = scenario("-C-\n\n\n\n        -X", tiles=["plain NESW", "plain NES"] * 6)
    assert play_out(game, kind).view.medal == "gold"


@pytest.mark.parametrize("kind", THINKERS)
def test_with_no_way_out_they_still_play_to_the_end(kind):
    for drawing in ("C-M X", "C-M", "-C- X"):
        assert play_out(scenario(drawing, hazards=QUIET[:2]), kind).view.medal == "failure"


@pytest.mark.parametrize("kind", THINKERS)
def test_they_go_back_for_the_fallen_before_the_last_one_leaves(kind):
    game = scenario("G-.-.-C-X", team="CG", health={"G": 0})
    assert choice(game, kind)[1][:2] == (PurposeKind.RESCUE, Role.GEOLOGIST)
    assert play_out(game, kind).view.medal == "gold"


def test_the_veteran_gives_up_a_rescue_for_which_there_is_no_time():
    game = scenario("G-q-q-q-.-.-M-X", team="MG", health={"G": 0}, hazards=[])
    assert play_out(game).view.medal == "silver"


def test_the_veteran_exerts_to_reach_the_exit_before_time_runs_out():
    game = scenario("G-.-.-.-X", hazards=[])
    assert (play_out(game).view.medal, game.state.rolls) == ("gold", 0)


@pytest.mark.parametrize("kind", THINKERS)
def test_they_move_away_from_a_nightmare(kind):
    game = scenario("!-C-.-.-.-.-", tiles=DECK, hazards=QUIET * 2)
    move, purpose = choice(game, kind)
    assert (move[-1], purpose.kind) == ("E", PurposeKind.AVOID_NIGHTMARE)


def test_the_veteran_hides_when_cornered():
    game = scenario("C-!-.-.-X")
    assert choice(game) == ("hide", CaverPurpose(PurposeKind.AVOID_NIGHTMARE))


def test_a_lone_veteran_hides_from_a_nightmare_in_the_way_so_that_it_leaves():
    game = scenario("C-.-.-.-!-.-X", hazards=["gas"] * 12, dice=[PASS] * 20)
    assert (play_out(game).view.medal, "hide" in actions(game)) == ("gold", True)
    assert game.told(ev.NightmareLeft)


def test_a_veteran_waits_outside_the_exit_for_a_friend_who_might_fall():
    game = scenario("X-C-.-.-.-.-.-.-.-G", team="CG", hazards=["gas"] * 12)
    while game.view.active.role is Role.CLIMBER:
        game.play(choice(game)[0])
    assert not game.view.on_exit(game.view.caver(Role.CLIMBER))
    assert play_out(game).view.medal == "gold"


@pytest.mark.parametrize("kind", THINKERS)
def test_two_camps_open_the_cave_toward_each_other(kind):
    game = scenario("C-     -M", tiles=["plain NESW"] * 14 + ["exit N"], hazards=["gas"] * 12)
    assert play_out(game, kind).view.medal == "gold"


@pytest.mark.parametrize("kind", THINKERS)
def test_a_bot_with_nothing_to_do_does_not_pace(kind):
    assert actions(play_out(scenario(".-C-.", hazards=QUIET[:3]), kind)) == {"end"}


def test_a_bot_on_the_exit_stays_there():
    assert choice(scenario("X-.-.-M", at={"G": HERE}, team="GM")) == ("end", CaverPurpose(PurposeKind.WAIT))


def test_a_tile_is_turned_to_join_the_cave_up():
    game = scenario(".-.-.-X\n|   |\n.-C-", tiles=["plain NE"] * 3).play("reveal E")
    assert choice(game)[0] == "place NW"


@pytest.mark.parametrize(
    ("drawing", "setup", "action"),
    [
        ("w-q-q-q-q-w-X", {"at": {"D": HERE}}, "dive"),
        ("E .-X", {}, "demolish"),
        ("M-.-.-.-.-X", {}, "sprint"),
        ("B-!-.-X", {}, "repel"),
        ("S-!-.-X", {}, "run"),
        ("X-C", {"at": {"L": HERE}, "team": "LC"}, "direct"),
        ("S-", {"tiles": ["slide NS", "plain NS", "exit N"]}, "redraw"),
        ("-G-", {"tiles": ["plain NESW", "den N", *DECK[-9:]]}, "place-spare"),
    ],
)
def test_each_caver_uses_the_ability_that_gets_the_team_out(drawing, setup, action):
    game = play_out(scenario(drawing, **{"hazards": ["gas"] * 12, **setup}))
    assert (game.view.medal, action in actions(game)) == ("gold", True)
