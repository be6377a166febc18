"""Each order changes what a bot does, in the way that it says."""

import pytest

from subterra_game import legal_moves, play
from subterra_game.bots.escape import choose
from subterra_game.bots.escape.orders import Hindrance, Order, OrderKind, parse_order
from subterra_game.bots.escape.purposes import PurposeKind
from subterra_game.rules.escape.game import start
from subterra_game.rules.escape.pieces import Role
from tests.bots.escape.test_odd_levels import odd_setup
from tests.bots.escape.test_play import DECK
from tests.rules.escape.scenario import PASS, scenario

EVERY_ORDER = ["explore", "follow medic", "rescue", "exit", "caution", "go 3,-1"]


def turns(drawing, order, count=1, kind="veteran", **setup):
    """The Climber's first turns, while the others stand still. Returns the game and the bot's choices."""
    game = scenario(drawing, **{"tiles": DECK, "hazards": ["gas"] * 15, "dice": [PASS] * 20, **setup})
    choices = []
    while game.view.turn and game.view.round <= count:
        if game.view.active.role is Role.CLIMBER:
            choices.append(choose(kind, game.view, 0, order and parse_order(order)))
            game.play(str(choices[-1].move))
        else:
            game.play("end")
    return game, choices


def climber(game):
    return game.view.caver(Role.CLIMBER).at


def actions(choices):
    return {choice.move.action for choice in choices}


@pytest.mark.parametrize("text", EVERY_ORDER)
def test_an_order_is_read_as_it_is_written(text):
    assert str(parse_order(text)) == text


@pytest.mark.parametrize("kind", ["random", "steady", "veteran"])
def test_a_bot_goes_to_the_tile_pointed_at_and_waits_there(kind):
    game, choices = turns(".-.-.-.-.-C-", "go 1,0", 3, kind)
    assert climber(game) == (1, 0)
    assert PurposeKind.GO_THERE in {choice.purpose.kind for choice in choices}
    assert climber(turns(".-.-.-.-.-C-", None)[0])[0] >= 5


def test_a_bot_steps_into_the_open_end_pointed_at():
    assert climber(turns("-.-.-.-C-", "go -1,0", 2)[0]) == (-1, 0)


def test_an_explorer_leaves_a_fallen_friend_to_open_the_cave():
    fallen = {"team": "CM", "health": {"M": 0}}
    assert turns("M-C-.-.-", None, **fallen)[0].view.caver(Role.MEDIC).conscious
    game, _ = turns("M-C-.-.-", "explore", 2, **fallen)
    assert len(game.view.cave) > 5
    assert not game.view.caver(Role.MEDIC).conscious


def test_a_follower_comes_and_stays_within_a_step():
    game, choices = turns("M-.-.-.-.-.-C-", "follow medic", 4, team="CM")
    assert climber(game)[0] <= 1
    assert choices[0].purpose[:2] == (PurposeKind.FOLLOW, Role.MEDIC)
    assert climber(turns("M-.-.-.-.-.-C-", None, team="CM")[0])[0] >= 6


@pytest.mark.parametrize("order", ["rescue", "follow medic"])
def test_a_bot_that_is_sent_wakes_a_friend_whom_it_would_have_left(order):
    drawing, setup = "M-.-.-.-.-.-.-.-.-C-X", {"team": "CM", "health": {"M": 0}, "hazards": ["gas"] * 3}
    assert turns(drawing, None, 4, **setup)[0].view.medal == "silver"
    assert turns(drawing, order, 4, **setup)[0].view.caver(Role.MEDIC).conscious


def test_a_bot_makes_for_the_exit_though_it_would_have_gone_back():
    fallen = {"team": "CM", "health": {"M": 0}}
    assert turns("M-C-.-X", None, **fallen)[0].view.caver(Role.MEDIC).conscious
    assert turns("M-C-.-X", "exit", **fallen)[0].view.medal == "silver"


def test_a_cautious_bot_never_exerts_or_steps_in_blind_and_still_opens_the_cave():
    assert actions(turns("C-", None, 3)[1]) >= {"exert", "explore"}
    game, choices = turns("C-", "caution", 3)
    assert not actions(choices) & {"exert", "explore"}
    assert len(game.view.cave) > 2


@pytest.mark.parametrize(
    ("drawing", "order", "hindrance"),
    [
        (". C-", "go 0,0", Hindrance.NO_WAY),
        ("M C-", "follow medic", Hindrance.NO_WAY),
        ("C-", "rescue", Hindrance.NOBODY_DOWN),
        ("C-", "exit", Hindrance.NO_EXIT_YET),
        ("-C-.-X", "explore", Hindrance.NOTHING_TO_EXPLORE),
    ],
)
def test_a_bot_that_cannot_obey_says_why_and_plays_on(drawing, order, hindrance):
    hindered, free = (turns(drawing, it)[1] for it in (order, None))
    assert hindered[0].purpose.hindrance is hindrance
    assert [it.move for it in hindered] == [it.move for it in free]


def test_no_order_sends_a_bot_into_a_nightmare():
    game, choices = turns(".-!-.-C-.-.-", "go 0,0")
    assert game.view.caver(Role.CLIMBER).conscious
    assert choices[0].purpose.hindrance is Hindrance.DANGER


@pytest.mark.parametrize("kind", OrderKind)
def test_in_odd_levels_every_order_gives_legal_moves_to_the_end(kind):
    for seed in range(8):
        state = start(odd_setup(seed))[0]
        friend = state.view.cavers[-1].role if kind is OrderKind.FOLLOW else None
        order = Order(kind, friend, (1, 1) if kind is OrderKind.GO else None)
        while state.view.turn:
            move = choose("steady", state.view, seed, order).move
            assert move in legal_moves(state)
            state = play(state, move)[0]
