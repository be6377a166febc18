import pytest

from subterra_game import MalformedMoveError, Move, parse_move, play
from subterra_game.rules.escape import listing
from subterra_game.rules.escape import refusals as no
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Side
from tests.rules.escape.scenario import scenario


def test_every_move_reads_back_from_its_notation():
    moves = [*listing.WRITTEN, Move(Action.SURFACE, cell=(0, 0)), Move(Action.SURFACE, cell=(3, -1))]
    assert {move.action for move in moves} == set(Action)
    assert [parse_move(str(move)) for move in moves] == moves


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("  RUN n e  e ", "run N E E"),
        ("place se", "place ES"),
        ("Place Spare W N", "place-spare NW"),
        ("surface 3, -1", "surface 3,-1"),
        ("Heal Scout", "heal scout"),
    ],
)
def test_case_spacing_and_the_order_of_open_sides_are_free(typed, notation):
    assert str(parse_move(typed)) == notation


@pytest.mark.parametrize(
    "text",
    ["", "fly", "walk", "walk N E", "run N N N N", "place NN", "heal", "heal cook", "end N", "x" * 999],
)
def test_what_is_not_a_move_is_malformed(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)


@pytest.mark.parametrize("move", [Move(Action.WALK), Move(Action.END, (Side.N,)), Move("fly"), None, 3])
def test_a_malformed_move_object_is_refused(move):
    with pytest.raises(MalformedMoveError):
        play(scenario("M-.").state, move)


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (Move("exert"), "exert"),
        (Move("explore", ("W",)), "explore W"),
        (Move("heal", caver="medic"), "heal medic"),
    ],
)
def test_a_move_made_of_plain_strings_does_what_its_notation_does(move, text):
    state = scenario("-M-.-", health={"M": 1}, tiles=["plain NS"]).state
    assert play(state, move) == play(state, text)


@pytest.mark.parametrize(
    ("drawing", "action", "reason"),
    [
        ("M-.", Action.WALK, type(None)),
        ("M-~", Action.WALK, no.Flooded),
        ("M-.", Action.EXPLORE, no.NoOpenEnd),
        ("M-", Action.EXPLORE, no.DeckEmpty),
        ("M-.", Action.HEAL, no.NobodyToHeal),
        ("M-.", Action.DIG, no.NoRubble),
        ("C-q", Action.SQUEEZE, no.CanWalk),
        ("B-.", Action.REPEL, no.NoNightmare),
    ],
)
def test_why_an_action_cannot_be_taken_at_all(drawing, action, reason):
    assert type(listing.why_not(scenario(drawing).view, action)) is reason
