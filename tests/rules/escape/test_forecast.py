"""Odds, against counting every roll of the dice and every order of the deck with the real rules."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

from subterra_game import legal_moves, new_game, parse_move, play
from subterra_game.rules.escape import forecast
from subterra_game.rules.escape.events import NightmareLeft, NightmareStepped
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.pieces import OUT_OF_TIME, Side
from tests.rules.escape.scenario import Scenario, scenario

#: Each stands for the faces that no check, and no cave-in tile of a scenario, can tell from it.
FACES = {1: 1, 2: 1, 3: 1, 4: 1, 5: 2}


def every_roll(state, moves, dice=()):
    """The chance of each way that the moves can end, and the view then."""
    then = state._replace(secrets=state.secrets._replace(dice=dice), rolls=0)
    for move in moves:
        if then.view.turn and then.view.turn.owner == state.view.turn.owner:
            then = play(then, move)[0]
    if then.rolls <= len(dice):
        return [(Fraction(1), then.view)]
    return [
        (odds * faces / 6, view)
        for face, faces in FACES.items()
        for odds, view in every_roll(state, moves, (*dice, face))
    ]


def risk_of(caver, ends):
    ends = [(odds, view.cavers[caver.order]) for odds, view in ends]
    worse = [(odds, then) for odds, then in ends if then.health < caver.health or then.lost]
    return Risk(sum(odds for odds, _ in worse), sum(odds for odds, then in worse if not then.health))


@pytest.mark.parametrize(
    ("drawing", "health", "moves"),
    [
        ("G-r-r-r M", {"G": 2}, ["run E E E"]),
        ("L-r-r M", {"L": 1}, ["walk E", "walk E"]),
        ("G-r-! M", {}, ["run E E"]),
        ("G-r M", {"G": 2}, ["exert", "walk E", "end"]),
        ("E-c M", {"E": 1}, ["exert", "walk E", "demolish E"]),
        ("G-. M", {}, ["walk E"]),
    ],
)
def test_the_risk_of_moves(drawing, health, moves):
    game = scenario(drawing, health=health)
    counted = risk_of(game.view.active, every_roll(game.state, moves))
    assert forecast.move_risk(game.view, [parse_move(move) for move in moves]) == counted


CARDS = ["tremor", "tremor", "flood x2", "gas", "cave-in", "cave-in x2", "nightmare", "nightmare x2"]


@pytest.mark.parametrize(
    ("drawing", "places", "health", "cards"),
    [
        ("w-g-c", {"G": (0, 0), "M": (1, 0), "L": (2, 0)}, {"G": 2, "M": 2, "L": 1}, CARDS),
        ("!-.-.-g-d", {"G": (2, 0), "M": (4, 0)}, {"M": 1}, CARDS),
        ("g", {"G": (0, 0), "B": (0, 0)}, {"B": 1, "G": 1}, ["tremor x2", "gas x2", "gas"]),
        ("!-.-X", {"G": (2, 0), "M": (1, 0)}, {}, CARDS),
        (".-X", {"G": (0, 0), "M": (1, 0), "L": (0, 0)}, {"G": 0}, []),
    ],
)
def test_the_risks_of_ending_the_round(drawing, places, health, cards):
    game = scenario(drawing, at=places, health=health, hazards=cards)
    while game.view.turn.owner < len(places) - 1:
        game.play("end")
    state = game.play("exert").state
    decks = [(card,) * len(cards) for card in state.secrets.hazards] or [()]
    ends = [
        (odds / len(decks), view)
        for deck in decks
        for odds, view in every_roll(state._replace(secrets=state.secrets._replace(hazards=deck)), ["end"])
    ]
    assert forecast.round_risks(game.view) == {it.role: risk_of(it, ends) for it in game.view.cavers}


@pytest.mark.parametrize("drawing", ["C-", "-L-", "M-"])
def test_the_odds_of_exploring_with_tiles_that_may_be_discarded(drawing):
    tiles = ["den N", "plain N", "rough NESW", "squeeze NS", "exit N"]
    game = scenario(drawing, tiles=tiles, health=dict.fromkeys("CLM", 1))
    caver, decks = game.view.active, list(permutations(game.setup.tiles))
    drawn, ends = Counter(), []
    for deck in decks:
        state = Scenario(replace(game.setup, tiles=deck)).play("explore E").state
        drawn[state.view.placing.tile] += Fraction(1, len(decks))
        ends += [(odds / len(decks), view) for odds, view in every_roll(state, legal_moves(state)[:1])]
    assert forecast.tile_odds(game.view, Side.E) == drawn
    assert forecast.explore_odds(game.view, Side.E) == (
        sum(odds for odds, view in ends if view.cavers[0].at == caver.at),
        risk_of(caver, ends),
        sum(odds for odds, view in ends if view.cave.exits),
    )


def test_the_exit_can_come_only_among_the_last_six():
    game = scenario("M-", tiles=["plain NS"] * 7 + ["exit N"])
    odds = []
    for _ in range(8):
        odds.append(forecast.exit_odds(game.view))
        game.play("explore E").play(game.legal()[0]).rest()
    assert odds == [0, 0, *(Fraction(1, left) for left in range(6, 0, -1))]


def test_the_next_card_is_any_of_the_unseen_ones_whether_dealt_or_not():
    state = new_game(["medic", "scout", "diver", "leader"], difficulty="hard")
    for _ in range(4):
        state = play(state, "end")[0]
    (seen,) = state.view.hazards.seen
    odds = forecast.hazard_odds(state.view)
    assert odds.pop(seen.hazard) == Fraction(5, 29)
    assert sorted(odds.values()) == [0, *[Fraction(6, 29)] * 4]
    assert forecast.card_odds(scenario("M", hazards=[]).view) == {OUT_OF_TIME: 1}


def test_the_foreseen_steps_of_nightmares_are_the_ones_that_they_take():
    game = scenario("!-G-!-.-M !")
    foreseen = forecast.nightmare_steps(game.view)
    assert len(foreseen) == 3
    assert foreseen == game.rest().told(NightmareStepped | NightmareLeft)


@pytest.mark.parametrize(("caver", "odds"), [("G", Fraction(1, 2)), ("L", Fraction(2, 3))])
def test_the_odds_of_a_check(caver, odds):
    assert forecast.check_odds(scenario(caver)[caver]) == odds


@pytest.mark.parametrize(
    ("moves", "due"), [((), False), (("exert",), True), (("exert", "walk E"), False)], ids=str
)
def test_the_check_for_exert_is_due_only_off_the_exit(moves, due):
    game = scenario("M-X-.-D").play(*moves)
    assert forecast.exertion_is_due(game.state.view) is due
