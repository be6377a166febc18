from fractions import Fraction

import pytest

from subterra_game import parse_move
from subterra_game.rules.escape import forecast
from subterra_game.rules.escape.consequences import Consequence, Hunt, Threat, hunts, worst
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.pieces import Role
from tests.rules.escape.scenario import scenario

HALF, THIRD = Fraction(1, 2), Fraction(1, 3)


@pytest.mark.parametrize(
    ("drawing", "health", "moves", "expected"),
    [
        ("G-. M", 3, ["walk E"], Consequence()),
        ("G-r M", 3, ["walk E"], (Threat.MAY_HURT, HALF, "geologist", "rough")),
        ("G-r M", 1, ["walk E"], (Threat.MAY_KNOCK_OUT, HALF, "geologist", "rough")),
        ("G-! M", 3, ["walk E"], (Threat.KNOCKS_OUT, 1, "geologist", "nightmare")),
        ("G-.-! M", 3, ["walk E"], (Threat.KNOCKS_OUT, 1, "geologist", "nightmare")),
        ("G-r-! M", 3, ["walk E"], (Threat.KNOCKS_OUT, 1, "geologist", "nightmare")),
        ("G-. M", 3, ["exert", "walk E"], (Threat.MAY_HURT, HALF, "geologist", "exertion")),
        ("G-. M", 3, ["exert", "end"], (Threat.MAY_HURT, HALF, "geologist", "exertion")),
        # The Medic's fate is no fault of this move; but here the move turns the nightmare on her.
        ("G-. M-!", 3, ["walk E"], Consequence()),
        (".-G-!-M", 3, ["walk W"], (Threat.KNOCKS_OUT, 1, "medic", "nightmare")),
    ],
)
def test_the_worst_that_follows_a_move_this_round(drawing, health, moves, expected):
    view = scenario(drawing, health={"G": health}).view
    assert worst(view, [parse_move(move) for move in moves]) == expected


def test_a_leak_hurts_for_certain():
    view = scenario("G-g M", hazards=["gas", "flood"]).rest().play("end").view
    found = worst(view, [parse_move("walk E")])
    assert (found.threat, found.threat.certain, found.cause) == (Threat.HURTS, True, "gas")


def test_foresight_covers_a_friend_whom_a_demolish_can_bury():
    view = scenario("E-c", at={"L": (1, 0)}, hazards=["cave-in", "flood"]).view
    blast = [parse_move("demolish N")]
    assert forecast.move_risks(view, blast) == {Role.ENGINEER: Risk(), Role.LEADER: Risk(THIRD, THIRD)}
    assert worst(view, blast) == (Threat.MAY_KNOCK_OUT, THIRD, "leader", "cave-in")
    assert forecast.round_risks(view)[Role.LEADER].knocked_out == HALF * THIRD
    assert forecast.round_risks(view, blast)[Role.LEADER].knocked_out == THIRD + (1 - THIRD) * HALF * THIRD


def test_a_nightmares_path_is_the_one_that_it_walks():
    game = scenario("!-.-. !\n|   |\n.-.-G M")
    chase, idle = hunts(game.view)
    assert idle == Hunt(1, (3, 0), None, ())
    assert (chase.victim, len(chase.path)) == (Role.GEOLOGIST, 3)
    assert chase.path == tuple(game.rest().nightmares[0] for _ in range(3))
