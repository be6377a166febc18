"""Whatever a level or a record sets up, a bot plays legal moves to the end."""

from dataclasses import replace
from random import Random

import pytest

from subterra_game import play
from subterra_game.files.escape.items import shipped_items
from subterra_game.games import GAMES
from subterra_game.rules.escape.box import CAVE_TILES, EXIT_TILE, hazard_cards
from subterra_game.rules.escape.game import start
from subterra_game.rules.escape.pieces import Cache, Kind, Role, Tile, Variant, in_order
from subterra_game.rules.escape.setup import Member, Setup
from subterra_game.rules.grades import Difficulty


def odd_setup(seed):
    """Scattered tiles that may not join, any number of Exits, short decks, and a hurt team of any size."""
    random = Random(seed)
    cave = {}
    for _ in range(random.randint(1, 14)):
        tile, blocked = random.choice([*CAVE_TILES, *[EXIT_TILE] * 5]), random.random() < 0.5
        cave[random.randint(0, 3), random.randint(0, 2)] = tile._replace(
            open=in_order(random.sample("NESW", random.choice([0, 1, 2, 3, 4, 4, 4]))),
            barred=random.choice("NESW") if tile.kind in (Kind.LEDGE, Kind.SLIDE) else "",
            flooded=blocked and tile.kind is Kind.WATER,
            rubble=blocked and tile.kind is Kind.CAVE_IN,
        )
    cells = list(cave)
    team = random.sample(list(Role), random.randint(1, 5))
    return Setup(
        tuple(Member(role, random.choice(cells), random.choice([0, 1, None, None])) for role in team),
        seed,
        cave=tuple(cave.items()),
        nightmares=tuple(random.choices(cells, k=random.randint(0, 2))),
        tiles=tuple(random.choices([*CAVE_TILES, *[EXIT_TILE] * 9], k=random.randint(0, 8))),
        hazards=tuple(random.sample(hazard_cards(Difficulty.HARD), random.randint(0, 3))),
    )


def medal_of(seed, kind):
    state = start(odd_setup(seed))[0]
    while state.view.turn:
        state = play(state, GAMES["escape"].choose(kind, state.view, seed).move)[0]
    return state.view.medal


@pytest.mark.parametrize("kind", ["steady", "veteran"])
def test_every_odd_game_is_played_to_its_end(kind):
    medals = {medal_of(seed, kind) for seed in range(25)}
    assert None not in medals
    assert len(medals) > 2


def with_every_variant(setup):
    random, items, cave = Random(setup.seed), list(shipped_items().values()), dict(setup.cave)
    cave |= {(4, 0): Tile(Kind.DEN, "SW"), (4, 1): Tile(Kind.EXIT, "NW")}
    return replace(
        setup,
        variants=tuple(Variant),
        team=tuple(member._replace(item=random.choice(items)) for member in setup.team),
        cave=tuple(cave.items()),
        items=tuple(items),
        caches=(Cache(random.choice(list(cave)), random.choice(items)),),
        leapers=(random.choice(list(cave)),),
    )


@pytest.mark.parametrize("kind", ["steady", "veteran"])
def test_so_is_one_with_every_variant(kind):
    for seed in range(12):
        state = start(with_every_variant(odd_setup(seed)))[0]
        while state.view.turn:
            state = play(state, GAMES["escape"].choose(kind, state.view, seed).move)[0]
        assert state.view.medal
