import math
from itertools import combinations

import pytest

from subterra_game.engine.effects.clock import Clock
from subterra_game.engine.graphics.sprites import FEET
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.animation.cave.crowds import caver_places, nightmare_places
from subterra_game.screens.escape.animation.cave.figures import Figures
from subterra_game.screens.escape.feelings import feeling_of
from subterra_game.screens.escape.figure_art import Feeling, NightmarePose, Pose, nightmare_frame
from tests.rules.escape.scenario import scenario

#: How far a nightmare's antlers reach above its feet, in its own heights.
NIGHTMARE_REACH = 1.32


@pytest.mark.parametrize("stooping", [False, True])
@pytest.mark.parametrize("count", range(1, len(Role) + 1))
def test_every_face_in_a_crowd_is_clear_of_the_others_and_on_the_tile(count, stooping):
    places = caver_places(count, stooping)
    assert len(places) == count
    assert all(
        abs(x) < 0.5 and abs(y) < 0.5 and y - height >= (-0.27 if stooping else -0.5)
        for x, y, height in places
    )
    assert all(math.dist(one[:2], other[:2]) > 0.5 * one.height for one, other in combinations(places, 2))


@pytest.mark.parametrize(
    ("drawing", "cell", "looms"), [("!-M", (0, 0), True), (". M\n| |\n!-.", (0, 1), False)]
)
def test_a_nightmare_rears_up_only_over_rock(drawing, cell, looms):
    frame = nightmare_frame(NightmarePose.LURK, 0, 100)
    assert frame.height * FEET[1] - frame.get_bounding_rect(230).top < 100 * NIGHTMARE_REACH
    [(_, feet, height)] = nightmare_places(scenario(drawing).view, cell, 1)
    assert (feet - height * NIGHTMARE_REACH < -0.65) is looms


@pytest.mark.parametrize(
    ("drawing", "health", "feeling", "bearing"),
    [
        ("!-.-M", 3, Feeling.WARY, Pose.IDLE),
        ("!-.-M", 2, Feeling.WARY, Pose.IDLE),
        ("!-.-M", 1, Feeling.HURT, Pose.WOUNDED),
        ("!-M", 1, Feeling.AFRAID, Pose.AFRAID),
    ],
)
def test_a_caver_shows_fear_and_wounds(drawing, health, feeling, bearing):
    view, figures = scenario(drawing, health={"M": health}).view, Figures(Clock())
    figures.follow(view)
    figures.update(0.1)
    medic = figures.by_piece[Role.MEDIC]
    assert (feeling_of(view, view.caver(Role.MEDIC)), medic.bearing) == (feeling, bearing)
    assert medic.mirrored is (feeling is Feeling.AFRAID)


def test_the_dark_is_frightening_but_not_on_the_exit_or_to_the_fallen():
    view = scenario("X-M-D", at={"G": (0, 0)}, team="MDG", health={"D": 0}).view
    view = view._replace(hazards=view.hazards._replace(out_of_time=True))
    assert [feeling_of(view, each) for each in view.cavers] == [
        Feeling.AFRAID,
        Feeling.OUT_COLD,
        Feeling.GLAD,
    ]


@pytest.mark.parametrize("fallen", range(4))
def test_whoever_has_fallen_lies_at_the_front_of_a_crowd(fallen):
    view = scenario("M-D-G-L", team="MDGL").view
    cavers = [it.with_health(0) if it.order == fallen else it for it in view.cavers]
    figures = Figures(Clock())
    figures.follow(view._replace(cavers=tuple(it.moved_to((0, 0)) for it in cavers)))
    assert figures[cavers[fallen].role].y == max(figures[it.role].y for it in cavers)
