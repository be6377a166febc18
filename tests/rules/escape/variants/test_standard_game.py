"""Without variants, the API gives what it gave in the first release, from which the digests were taken."""

import hashlib
import pickle
from random import Random

import pytest

from subterra_game import IllegalMoveError, SetupError, legal_moves, new_game, play
from subterra_game.rules.escape.game import start
from subterra_game.rules.escape.pieces import Leaper, Nightmare, Role
from subterra_game.rules.escape.setup import Setup, team_of
from subterra_game.rules.escape.state import with_variants

ROLES = ["diver", "scout", "geologist", "engineer", "climber", "medic", "bodyguard", "leader"]
KEENNESS = {
    "explore": 60,
    "repel": 60,
    "heal": 25,
    "dive": 25,
    "reveal": 10,
    "exert": 0.5,
    "end": 0.5,
    "run": 0.3,
}


def digest(seed):
    """Of every legal move, event and state, as printed, of one random game."""
    random, seen = Random(seed), hashlib.sha256()
    team, difficulty = ROLES[seed % 5 :][: 4 + seed % 3], ["easy", "normal", "hard", "expert"][seed % 4]
    state = new_game(team, seed=seed, difficulty=difficulty, short=seed == 5)
    while moves := legal_moves(state):
        (move,) = random.choices(moves, [KEENNESS.get(move.action, 4) for move in moves])
        state, events = play(state, move)
        seen.update(repr((moves, events, state)).encode())
    return seen.hexdigest()[:12]


RELEASED = (
    "f8790823a942 c52bf31adf08 7e09a113dd83 c90262637031 80a286a2ff67 3da3ff5c2732 26141de5e60f 046aa64437ff"
)


@pytest.mark.parametrize(("seed", "released"), list(enumerate(RELEASED.split())))
def test_a_seed_gives_the_same_moves_events_and_views(seed, released):
    assert digest(seed) == released


@pytest.mark.parametrize("move", ["crawl N", "drag N", "take", "give scout", "use", "charge", "strike N"])
def test_a_variants_move_is_refused(move):
    with pytest.raises(IllegalMoveError, match="played without the variant"):
        play(new_game(ROLES[:4]), move)


def test_variants_may_be_named_in_any_order_and_an_unknown_one_is_refused():
    assert new_game(ROLES[:4], variants=["leapers", "gear", "gear"]).view.variants == ("gear", "leapers")
    with pytest.raises(SetupError, match="variants: unknown variant 'bats'; use any of: crawl, gear"):
        new_game(ROLES[:4], variants=["bats"])


def test_a_view_and_its_pieces_unpack_and_compare_as_they_did():
    state = start(Setup(team_of(map(Role, ROLES[1:5])), nightmares=((0, 0),)))[0]
    _cave, cavers, nightmares, *_, medal = state.view
    assert (len(state.view), medal) == (13, None)
    assert nightmares[0] == (0, (0, 0))
    assert new_game(ROLES[:4]).view.cavers[0] == ("diver", 0, (0, 0), 3, False, False, 0)
    assert {len(caver) for caver in cavers} == {7}


def test_a_variants_fields_are_compared_and_survive_a_change_and_pickle():
    view = new_game(ROLES[:4], variants=["gear"]).view
    caver, leaper = view.cavers[0], Leaper(0, (0, 0))
    holder = caver.holding(view.supply[0])
    assert holder != caver == holder.holding(None)
    assert leaper != Nightmare(0, (0, 0))
    changed = holder.moved_to((1, 1)).with_health(1)._replace(hidden=True)
    view = view._replace(cavers=(changed,), nightmares=(leaper._replace(at=(1, 1)),))
    copy = pickle.loads(pickle.dumps(view))
    assert copy == view != with_variants(view, supply=())
    assert (copy.variants, copy.cavers[0].item, copy.nightmares[0].leaper) == (("gear",), holder.item, True)
