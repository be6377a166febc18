"""What holds at every move of random games, with each variant and with all of them."""

import json
import pickle
from collections import Counter
from functools import reduce
from random import Random

import pytest

from subterra_game import legal_moves, parse_move, play
from subterra_game.files.escape import position
from subterra_game.files.escape.items import shipped_items
from subterra_game.files.escape.record import CODEC
from subterra_game.rules.escape import forecast, game, listing, pace
from subterra_game.rules.escape.consequences import hunts
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import ADDED_BY, Action
from subterra_game.rules.escape.pieces import Variant
from subterra_game.rules.escape.routes import STEPPING, routes
from subterra_game.rules.escape.setup import Setup, team_of
from subterra_game.rules.escape.variants import events as ev
from subterra_game.rules.escape.variants.views import view_after
from subterra_game.rules.escape.ways import Ways
from tests.rules.escape.scenario import scenario
from tests.rules.escape.test_forecast import every_roll, risk_of
from tests.rules.escape.wander import deal, wander_from

MIXES = [*((variant,) for variant in Variant), ("crawl", "gear", "leapers"), tuple(Variant)]


def setup_of(seed, variants):
    roles = [caver.role for caver in deal(seed).view.cavers]
    items = tuple(shipped_items().values()) * 2 if "gear" in variants else ()
    return Setup(team_of(roles), seed, variants=tuple(map(Variant, variants)), items=items)


@pytest.fixture(scope="module")
def games():
    setups = [setup_of(seed, variants) for variants in MIXES for seed in range(3)]
    return {setup: list(wander_from(game.start(setup)[0], Random(setup.seed))) for setup in setups}


@pytest.fixture(scope="module")
def steps(games):
    return [step for played in games.values() for step in played]


def test_the_games_use_every_added_action_and_all_end(games, steps):
    assert {move.action for _, move, _, _ in steps} >= set(ADDED_BY)
    assert all(played[-1][2].view.medal for played in games.values())


def test_the_listed_moves_are_those_that_are_not_refused(steps):
    for state, *_ in steps[::9]:
        moves = [move for move in legal_moves(state) if move.action is not Action.SURFACE]
        assert Counter(moves) == Counter(move for move in listing.WRITTEN if not refusal(state.view, move))
        for action in ADDED_BY:
            assert bool(listing.why_not(state.view, action)) == all(it.action != action for it in moves)
        assert all(play(state, move)[0] != state for move in moves if move.action in ADDED_BY)


def test_a_move_gives_the_same_result_again(steps):
    for state, move, then, events in steps[::40]:
        assert play(pickle.loads(pickle.dumps(state)), move) == (then, events)


def test_items_are_conserved(games):
    for setup, played in games.items():
        events = [event for *_, happened in played for event in happened]
        spent = [it.item for it in events if isinstance(it, ev.ItemUsed)]
        spent += [it.dropped for it in events if isinstance(it, ev.ItemTaken) and it.dropped]
        view = played[-1][2].view
        kept = [it.item for it in (*view.caches, *view.cavers) if it.item]
        assert Counter([*spent, *kept, *view.supply]) == Counter(setup.items)


def test_the_events_tell_all_that_changes_in_the_variants_fields(steps):
    def fields(view):
        return view.caches, view.supply, view.charges, [caver.item for caver in view.cavers]

    for state, _, then, events in steps:
        followed = reduce(lambda view, event: view_after(view, event) or view, events, state.view)
        assert fields(followed) == fields(then.view)


def test_a_position_and_a_setup_read_back_from_a_record(games):
    for setup, played in games.items():
        assert CODEC.read_setup(as_json(CODEC.write_setup(setup, played[-1][2])), 2) == setup
        for _, _, then, _ in played[::-45]:
            assert position.read(setup, as_json(position.write(then))) == then


def as_json(fields):
    return json.loads(json.dumps(fields))


def test_foresight_and_pace_answer_in_every_position(steps):
    for state, *_ in steps[::150]:
        assert len(hunts(state.view)) == len(state.view.nightmares)
        assert all(
            0 <= risk.knocked_out <= risk.hurt <= 1 for risk in forecast.round_risks(state.view).values()
        )
        found = pace.pace(state.view)
        assert found is None or 1 <= found.tiles_a_round <= state.view.tiles.left


def reached_by_search(view):
    """The least AP to each tile, by trying every step with the real rules."""
    least, waiting = {}, [view]
    for now in waiting:
        for move in listing.legal_moves(now):
            if move.action in STEPPING:
                then = forecast.supposing(now._replace(nightmares=(), gas=False), [move])
                if view.ap - then.ap < least.get(then.active.at, 99):
                    least[then.active.at] = view.ap - then.ap
                    waiting.append(then)
    least.pop(view.active.at, None)
    return least


def test_routes_reach_what_a_plain_search_does(steps):
    for (view, _, _), *_ in steps[::15]:
        found = {cell: route for cell, route in routes(view).items() if cell in view.cave}
        least = reached_by_search(view)
        assert set(found) == set(least)
        assert all(route.cost >= least[cell] for cell, route in found.items())


def test_a_crawlers_ways_are_as_long_as_a_plain_search_finds(steps):
    views = [state.view for state, *_ in steps if not state.view.active.health][::12]
    assert views
    for view in views:
        turns, waiting = {view.active.at: 0}, [view]
        for now in waiting:
            for move in listing.legal_moves(now)[1:] if not now.on_exit(now.active) else ():
                then = forecast.supposing(now, [move])._replace(turn=view.turn)
                if then.active.at not in turns:
                    turns[then.active.at] = turns[now.active.at] + 1
                    waiting.append(then)
        assert Ways(view, view.active.role).turns() == turns


@pytest.mark.parametrize(
    ("drawing", "places", "health", "cards", "moves"),
    [
        ("d-.-d", {"G": (0, 0), "M": (2, 0), "L": (0, 0)}, {"G": 1, "M": 2}, ["tremor", "gas"], []),
        ("d-.-d", {"G": (0, 0), "M": (2, 0)}, {"G": 3, "M": 2}, ["tremor x2"], []),
        ("^-.-.-.-g-d", {"G": (4, 0), "M": (3, 0)}, {"M": 2}, ["nightmare", "gas"], []),
        ("d-^-.", {"G": (0, 0), "M": (2, 0)}, {"G": 2}, ["flood", "tremor"], ["strike W"]),
        ("d-r-.-!", {"G": (0, 0), "M": (0, 0)}, {"G": 0, "M": 1}, ["nightmare"], ["drag E"]),
        ("d-.-X", {"G": (1, 0), "M": (1, 0)}, {"G": 0}, [], ["drag E"]),
    ],
)
def test_the_risks_of_the_round_are_what_every_roll_and_card_gives(drawing, places, health, cards, moves):
    given = {"at": places, "health": health, "hazards": cards, "holds": {"M": "helmet"}}
    played = scenario(drawing, variants=("crawl", "gear", "leapers"), **given)
    while played.view.turn.owner < len(places) - 1:
        played.play("end")
    state = played.state
    decks = [(card,) * len(cards) for card in state.secrets.hazards] or [()]
    ends = [
        (odds / len(decks), view)
        for deck in decks
        for odds, view in every_roll(
            state._replace(secrets=state.secrets._replace(hazards=deck)), [*moves, "end"]
        )
    ]
    foreseen = forecast.round_risks(state.view, [parse_move(move) for move in moves])
    assert foreseen == {it.role: risk_of(it, ends) for it in state.view.cavers}
