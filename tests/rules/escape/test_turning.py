import pytest

from subterra_game import legal_moves, play
from subterra_game.rules.escape.moves import PLACEMENTS
from subterra_game.rules.escape.pieces import Side
from subterra_game.rules.escape.turning import ranked_rotations
from tests.rules.escape.scenario import scenario
from tests.rules.escape.wander import wander


def test_a_rotation_that_faces_a_wall_comes_last_and_does_not_lead_on():
    game = scenario("M-.-\n|\nL-", team="LM", tiles=["plain NE", "exit N"]).play("explore E")
    assert [(it.sides, it.leads_on, it.blind) for it in ranked_rotations(game.view)] == [
        ("SW", "S", ""),
        ("NW", "", "N"),
    ]
    assert [str(move) for move in legal_moves(game.state)] == ["place NW", "place SW"]


@pytest.mark.parametrize("seed", range(6))
def test_every_placement_is_ranked_and_its_sides_are_what_the_cave_then_has(seed):
    for state, *_ in wander(seed):
        drawn, spare = ranked_rotations(state.view), ranked_rotations(state.view, spare=True)
        assert {it.move for it in drawn + spare} == {
            it for it in legal_moves(state) if it.action in PLACEMENTS
        }
        assert [len(it.blind) for it in drawn] == sorted(len(it.blind) for it in drawn)
        for rotation in drawn + spare:
            cave, cell = play(state, rotation.move)[0].view.cave, state.view.placing.cell
            assert [Side(it) for it in rotation.open_ends] == [side for side, _ in cave.open_ends_of(cell)]
            assert {*rotation.joins, state.view.placing.side.opposite} == {
                side for side, _ in cave.links(cell)
            }
