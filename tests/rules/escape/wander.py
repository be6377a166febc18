"""Random games that last. A team that picks evenly among its moves falls before the cave is half open."""

from random import Random

from subterra_game import legal_moves, new_game, play
from subterra_game.rules.escape.pieces import Difficulty, Role

_KEENNESS = {
    **{"explore": 60, "repel": 60, "heal": 25, "dive": 25, "reveal": 10},
    **{"walk": 3, "exert": 0.5, "end": 0.5, "run": 0.3},
    **{"take": 60, "charge": 60, "strike": 60, "use": 10, "drag": 25},
}


def deal(seed, variants=()):
    random = Random(seed)
    team = random.sample(list(Role), random.randint(4, 6))
    difficulty = random.choice(list(Difficulty))
    return new_game(team, seed=seed, difficulty=difficulty, short=seed % 3 == 0, variants=variants)


def wander(seed, variants=()):
    """Each step of one game: the state before, the move, the state after and the events."""
    return wander_from(deal(seed, variants), Random(seed))


def wander_from(state, random):
    while moves := legal_moves(state):
        (move,) = random.choices(moves, [_KEENNESS.get(move.action, 4) for move in moves])
        then, events = play(state, move)
        yield state, move, then, events
        state = then
