"""Ways over many turns, against a plain search over legal moves."""

from fractions import Fraction
from random import Random

import pytest

from subterra_game import play
from subterra_game.rules.escape import forecast
from subterra_game.rules.escape.forecast import Risk
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import Action
from subterra_game.rules.escape.pieces import Role, Side
from subterra_game.rules.escape.routes import STEPPING
from subterra_game.rules.escape.state import Turn
from subterra_game.rules.escape.ways import Block, NoWay, Way, Ways
from tests.rules.escape.scenario import ROLES, scenario
from tests.rules.escape.wander import wander

TRAVEL = STEPPING | {Action.DIG, Action.ROPE, Action.DIVE, Action.SURFACE, Action.EXPLORE}


def next_turn(view):
    order = view.turn.actor
    return view._replace(turn=Turn(order, order, 2 if view.active.at else 0), gas=False)


def plain_search(view):
    """The fewest turns to each cell, by trying every legal move of travel with the real rules."""
    turns, seen, starts, turn = {view.active.at: 0}, set(), [view], 0
    while starts:
        turn += 1
        waiting, starts = starts, []
        for now in waiting:
            caver = now.active
            # Work done more than a step away is left behind.
            near = (
                [now.cave.get(cell) for cell in [caver.at, *(it.of(caver.at) for it in Side)]]
                if caver.at
                else []
            )
            key = (caver.at, caver.health, now.ap, now.gas, *near)
            if key in seen:
                continue
            seen.add(key)
            starts += [next_turn(now)] if caver.at else []
            for move in legal_moves(now):
                if move.action is Action.EXPLORE:
                    turns.setdefault(move.sides[0].of(caver.at), turn)
                elif move.action in TRAVEL and (then := forecast.supposing(now, [move])).active.health:
                    turns.setdefault(then.active.at, turn)
                    if move.action in (Action.DIVE, Action.SURFACE):
                        starts.append(next_turn(then))
                    else:
                        waiting.append(then)
    turns.pop(None, None)
    return turns


def positions(seed):
    states = [it for it, *_ in wander(seed) if not it.view.placing and not it.view.turn.directed]
    return [*Random(seed).sample(states, 2), states[len(states) * 3 // 4]]


@pytest.mark.parametrize("seed", range(24))
def test_ways_take_as_few_turns_as_a_plain_search_and_can_be_played(seed):
    for state in positions(seed):
        view = state.view
        ways = Ways(view, view.active.role)
        assert ways.turns() == plain_search(view)
        for cell in {side.of(at) for at in view.cave for side in Side}:
            way = ways.to(cell)
            assert isinstance(way, Way) == (cell in ways.turns())
            if isinstance(way, Way) and way.legs:
                assert (way.turns, way.cells[-1]) == (ways.turns()[cell], cell)
                walk_through(view, way)
                lucky = state._replace(secrets=state.secrets._replace(dice=(6,) * 9), rolls=0)
                for move in way.now:
                    lucky = play(lucky, move)[0]
                if way.turns == 1 and way.now == way.legs[0].moves:
                    assert way.risk == forecast.move_risk(view, way.now)


def walk_through(view, way):
    for leg in way.legs:
        for move in leg.moves:
            assert move in legal_moves(view)
            view = forecast.supposing(view, [move])
        assert view.active.health
        assert not leg.cells or view.active.at in (leg.cells[-1], None)
        view = next_turn(view)


def way(game, initial, cell):
    return Ways(game.view, ROLES[initial]).to(cell)


def spelt(way):
    return [", ".join(map(str, leg.moves)) for leg in way.legs]


def test_a_way_names_its_digs_swims_squeezes_and_ropes():
    found = way(scenario("L-#-~-q->-.-r M"), "L", (6, 0))
    assert spelt(found) == ["dig E", "walk E", "swim E", "squeeze E", "walk E", "rope", "run E E"]
    assert found.labours == (("dig", (1, 0)), ("swim", (2, 0)), ("squeeze", (3, 0)), ("rope", (4, 0)))
    assert (found.risk, found.ropes_hold) == (Risk(Fraction(1, 3), 0), Fraction(2, 3))


def test_this_turns_part_stops_at_a_rope_that_may_not_hold():
    found = way(scenario(">-. M", team="GM", at={"G": (0, 0)}).play("exert"), "G", (1, 0))
    assert (spelt(found), [str(move) for move in found.now]) == (["rope, walk E"], ["rope"])


def test_risk_adds_up_over_the_turns():
    found = way(scenario("G-r-.-.-r M", health={"G": 2}), "G", (4, 0))
    assert found.risk == Risk(Fraction(3, 4), Fraction(1, 4))


def test_a_caver_waits_for_a_leak_that_would_knock_them_out():
    game = scenario("G-g-. M", health={"G": 2}, hazards=["gas", "flood"]).rest().play("end")
    found = way(game, "G", (2, 0))
    assert (spelt(found), found.risk) == (["", "run E E"], Risk())


def test_the_diver_goes_by_water():
    game = scenario("w w-. M", team="DM", at={"D": (0, 0)})
    assert spelt(way(game, "D", (2, 0))) == ["dive", "surface 1,0", "walk E"]
    assert spelt(way(game.play("dive"), "D", (1, 0))) == ["surface 1,0"]


def test_a_caver_who_has_played_starts_in_the_next_round():
    game = scenario("G-.-.-.-X-.-.-.-L", hazards=["flood"]).play("end")
    late, waiting = way(game, "G", (4, 0)), way(game, "L", (4, 0))
    assert (late.turns, late.rounds, late.in_time, late.now) == (2, 2, False, ())
    assert (waiting.turns, waiting.rounds, waiting.in_time) == (2, 1, True)


def test_a_directed_caver_has_one_point_and_then_their_own_turn():
    found = way(scenario("L G-.-.-.-.").play("direct geologist"), "G", (5, 0))
    assert (spelt(found), found.rounds) == (["walk E", "run E E E"], 0)


@pytest.mark.parametrize(
    ("drawing", "health", "goal", "why"),
    [
        ("G-.-!-.-. M", 3, (4, 0), NoWay(Block.NIGHTMARE, (2, 0))),
        ("G-.-! M", 3, (2, 0), NoWay(Block.NIGHTMARE, (2, 0))),
        ("G-. .-M", 3, (3, 0), NoWay(Block.WALL, (1, 0), Side.E)),
        ("G-M", 0, (1, 0), NoWay(Block.UNCONSCIOUS, (0, 0))),
        ("G-M-", 3, (2, 0), NoWay(Block.DECK_EMPTY, (2, 0))),
        ("G-M", 3, (0, 1), NoWay(Block.ROCK, (0, 1))),
    ],
)
def test_what_blocks_the_way_and_where(drawing, health, goal, why):
    assert way(scenario(drawing, health={"G": health}), "G", goal) == why


def test_the_scout_slips_past_a_nightmare():
    assert Ways(scenario("S-!-X M").view, Role.SCOUT).out().turns == 1
