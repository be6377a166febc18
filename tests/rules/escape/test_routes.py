import pytest

from subterra_game import legal_moves
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape.costs import cost
from subterra_game.rules.escape.forecast import supposing
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.routes import STEPPING, routes, why_unreachable
from tests.rules.escape.scenario import scenario
from tests.rules.escape.wander import wander


def written(game):
    return {cell: ", ".join(map(str, route.moves)) for cell, route in routes(game.view).items()}


def test_each_tile_in_reach_gets_its_cheapest_moves():
    assert written(scenario("~-G-.-.-.-.")) == {
        (0, 0): "swim W",
        (2, 0): "walk E",
        (3, 0): "run E E",
        (4, 0): "run E E E",
    }


def test_the_medic_sprints_but_walks_a_single_step():
    ways = written(scenario("M-.-.-.-.-."))
    assert (ways[1, 0], ways[2, 0], ways[4, 0]) == ("walk E", "sprint E E", "sprint E E, sprint E E")
    assert (5, 0) not in ways


def test_an_open_end_is_reached_by_exploring():
    assert written(scenario("C-.-", tiles=["plain NS"]))[2, 0] == "walk E, explore E"


@pytest.mark.parametrize("danger", "r!")
def test_the_safer_way_comes_first(danger):
    assert routes(scenario(f"G-{danger}\n| |\n.-.").view)[1, 1].cells == ((0, 1), (1, 1))


def test_there_are_none_while_placing_or_with_no_points():
    assert routes(scenario("C-", tiles=["plain NS"]).play("reveal E").view) == {}
    assert routes(scenario("C-.-.").play("run E").view) == {}


@pytest.mark.parametrize(
    ("drawing", "cell", "reason"),
    [
        ("G-#", (1, 0), no.BlockedByRubble),
        ("G .", (1, 0), no.Wall),
        ("G-", (1, 0), no.DeckEmpty),
        ("G-.-.-.-.", (4, 0), no.OutOfReach),
    ],
)
def test_why_a_tile_is_out_of_reach(drawing, cell, reason):
    assert type(why_unreachable(scenario(drawing).view, cell)) is reason


def reachable(state):
    found = set()
    for move in legal_moves(state):
        if move.action in STEPPING:
            view = supposing(state.view, [move])
            found |= {view.active.at} | reachable(state._replace(view=view))
    return found


def test_routes_are_legal_and_miss_no_tile_in_random_games():
    states = [state for seed in range(3) for state, *_ in list(wander(seed))[::6]]
    # With no danger of falling on the way.
    states = [it._replace(view=it.view._replace(nightmares=(), gas=False)) for it in states]
    for state in states:
        view, found = state.view, routes(state.view)
        assert found.keys() & view.cave.keys() == reachable(state) - {view.active.at}
        for cell, route in found.items():
            assert not any(
                refusal(supposing(view, route.moves[:n]), move) for n, move in enumerate(route.moves)
            )
            assert supposing(view, route.moves).active.at == cell
            assert route.cost == sum(cost(view.active.role, move) for move in route.moves)
