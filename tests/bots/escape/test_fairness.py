"""A bot's choice is legal, and depends on nothing but what a player sees."""

import pickle

import pytest

from subterra_game import legal_moves, new_game, play
from subterra_game.bots.escape import search
from subterra_game.bots.escape.outlook import Outlook
from subterra_game.bots.kinds import BOT_KINDS
from subterra_game.games import GAMES
from subterra_game.rules.escape.game import imagine, start
from subterra_game.rules.escape.pieces import Kind, Role, Tile
from subterra_game.rules.escape.rulebook import ESCAPE
from subterra_game.rules.escape.setup import Setup, team_of
from tests.rules.escape.wander import wander


@pytest.fixture(scope="module")
def states():
    return [state for seed in range(12) for state, *_ in list(wander(seed))[::37]]


@pytest.mark.parametrize("kind", BOT_KINDS)
def test_reshuffling_the_hidden_decks_and_dice_changes_no_choice(states, kind):
    for number, state in enumerate(states):
        # Pickled as for the thinking process, which also drops all that the cave remembers.
        reshuffled = pickle.loads(pickle.dumps(imagine(state.view, seed=number)))
        assert reshuffled.secrets != state.secrets
        choices = [GAMES["escape"].choose(kind, ESCAPE.view(it, None), 5) for it in (state, reshuffled)]
        assert choices[0] == choices[1]
        assert choices[0].move in legal_moves(state)


def test_games_dealt_alike_on_top_are_played_alike_until_they_differ():
    one = new_game(["medic", "leader", "scout", "diver"], seed=1)
    tiles, hazards, seed, _ = one.secrets
    other = one._replace(
        secrets=one.secrets._replace(
            tiles=(*tiles[:12], *tiles[:11:-1]), hazards=(*hazards[:3], *hazards[:2:-1])
        )
    )
    moves = 0
    while one.view.tiles.left > len(tiles) - 12 and one.view.round <= 3:
        move = GAMES["escape"].choose("veteran", one.view, seed).move
        assert GAMES["escape"].choose("veteran", other.view, seed).move == move
        one, other, moves = play(one, move)[0], play(other, move)[0], moves + 1
    assert moves > 20


def test_the_random_bot_follows_its_seed():
    view = new_game(["medic", "leader", "scout", "diver"]).view
    assert {GAMES["escape"].choose("random", view, seed).move for seed in range(200)} == set(
        legal_moves(imagine(view, 0))
    )


def test_the_search_is_bounded_in_steps(monkeypatch):
    hall = tuple(((x, y), Tile(Kind.PLAIN, "NESW")) for x in range(-4, 5) for y in range(-4, 5))
    view = start(Setup(team_of([Role.MEDIC, Role.SCOUT]), cave=hall, hazards=()))[0].view
    judged, cost = [], Outlook.cost
    monkeypatch.setattr(Outlook, "cost", lambda *arguments: judged.append(1) or cost(*arguments))
    counts = []
    for most in (search.MOST_PLANS, 0):
        monkeypatch.setattr(search, "MOST_PLANS", most)
        GAMES["escape"].choose("veteran", view, 0)
        counts.append(len(judged) - sum(counts))
    assert counts[1] <= len(legal_moves(imagine(view, 0))) < counts[0]


def test_a_finished_game_has_no_move():
    over = ESCAPE.concede(new_game(["medic", "leader", "scout", "diver"]))
    with pytest.raises(ValueError, match="over"):
        GAMES["escape"].choose("steady", over.view, 0)
