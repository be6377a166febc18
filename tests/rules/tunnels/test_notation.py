import pytest

from subterra_game.rules.contract import MalformedMoveError, SetupError
from subterra_game.rules.tunnels.board import parse_board
from subterra_game.rules.tunnels.fairness import warnings
from subterra_game.rules.tunnels.moves import parse_move
from tests.rules.tunnels.scenario import BOARD


@pytest.mark.parametrize(
    ("text", "tidy"),
    [
        ("Dig  Bend 3 , 2 ws", "dig bend 3,2 SW"),
        ("BUİLD Crystal Hall 10,12", "build crystal-hall 10,12"),
        ("play supply_crate", "play supply-crate"),
        ("play siphon 0", "play siphon 0"),
        ("use 0,0", "use 0,0"),
        ("use 3,12", "use 3,12"),
        ("use 3,1 2", "use 3,1 2"),
        ("draw  DECK", "draw deck"),
    ],
)
def test_a_move_is_read_in_any_case_and_spacing(text, tidy):
    assert str(parse_move(text)) == tidy


@pytest.mark.parametrize(
    "text",
    [
        *("dig bend 3,2 NS", "dig bend 3,2 NNE", "dig bend 3,2", "dig garden 3,2 NE", "dig bend 3,2 NE 1"),
        *("build bend 3,2", "build garden", "play garden", "play siphon 1,1", "use", "use garden 1,1"),
        *("draw", "draw bend", "discard", "discard rooms", "drop bend 1", "end 1", "end 1,1", "discard pony"),
    ],
)
def test_a_malformed_move_is_answered_with_an_example(text):
    with pytest.raises(MalformedMoveError, match=f"write it like '{text.split()[0]}"):
        parse_move(text)


def test_a_board_prints_as_it_was_read_and_unused_shafts_are_boulders():
    board = parse_board([row.lower() for row in BOARD])
    assert board.rows() == list(BOARD)
    assert board.boulders_at(3) == {(1, 1), (14, 3)}


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        (["1.2", "LGF", "RM"], "same length"),
        (["1?2", "LGF", "RM."], "unknown letter '\\?' at 1,0"),
        (["1.3", "LGF", "RM."], "numbered from 1"),
        (["1..", "LGF", "RM."], "2 to 4 shafts"),
        (["1.2", "LGF", "RML"], "one lake landmark, not 2"),
        ([], "3 to 15 cells"),
    ],
)
def test_a_bad_board_is_refused_by_name(rows, problem):
    with pytest.raises(SetupError, match=problem):
        parse_board(rows)


def test_a_boards_maker_is_warned_of_a_walled_in_shaft_and_a_landmark_out_of_reach():
    found = list(warnings(parse_board(["1.#....2", "##......", "L#......", "#GFRM..."])))
    assert found[0][0] == (0, 0)
    assert found[0][1].startswith("shaft 1 is walled in")
    assert ((7, 0), "shaft 2 cannot reach the lake with 12 tunnels") in found
