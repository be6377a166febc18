"""Without variants, the API gives what it gave in the first release, from which the digests were taken."""

import hashlib
from random import Random

import pytest

from subterra_game import IllegalMoveError, SetupError, legal_moves, new_game, play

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


def as_released(view):
    """A view's fields without those that were added at the end of it and of its pieces."""
    pieces = [tuple(caver[:7]) for caver in view.cavers], [tuple(it[:2]) for it in view.nightmares]
    return view.cave, pieces, tuple(view[3:13])


def digest(seed):
    """Of every legal move, event and view of one random game."""
    random, seen = Random(seed), hashlib.sha256()
    team, difficulty = ROLES[seed % 5 :][: 4 + seed % 3], ["easy", "normal", "hard", "expert"][seed % 4]
    state = new_game(team, seed=seed, difficulty=difficulty, short=seed == 5)
    while moves := legal_moves(state):
        (move,) = random.choices(moves, [KEENNESS.get(move.action, 4) for move in moves])
        state, events = play(state, move)
        seen.update(repr((moves, events, as_released(state.view))).encode())
    return seen.hexdigest()[:12]


RELEASED = (
    "9b4562434647 0a5c5f5368d4 0ec5827e7d80 61c49be1d9cb f1d579f33135 916743cf109b f5afe3bc3097 ddc0efe94898"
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
