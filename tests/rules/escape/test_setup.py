from collections import Counter
from hashlib import sha256

import pytest

from subterra_game import SetupError, new_game
from subterra_game.rules import chance
from subterra_game.rules.escape import box
from subterra_game.rules.escape.game import imagine, start
from subterra_game.rules.escape.pieces import Card, Hazard, Kind, Role, Tile, rotations
from subterra_game.rules.escape.setup import START_ONLY, Member, Setup, cavers_each, team_of

TEAM = ["medic", "bodyguard", "scout", "diver", "leader", "climber"]


def test_the_box_holds_the_64_tiles_of_the_table():
    shapes = ["N", "NS", "NE", "NES", "NESW"]
    counts = Counter((tile.kind, tile.open) for tile in box.CAVE_TILES)
    assert len(box.CAVE_TILES) == 64
    assert {kind: [counts[kind, shape] for shape in shapes] for kind, _ in counts} == {
        "plain": [2, 4, 4, 3, 3],
        "water": [0, 4, 0, 2, 2],
        "gas": [0, 1, 5, 2, 0],
        "cave-in": [0, 0, 4, 8, 0],
        "den": [6, 0, 2, 0, 0],
        "squeeze": [0, 3, 0, 0, 0],
        "ledge": [0, 3, 0, 0, 0],
        "slide": [0, 3, 0, 0, 0],
        "rough": [0, 0, 0, 0, 3],
    }
    assert [len(rotations(shape)) for shape in shapes] == [4, 2, 4, 4, 1]


@pytest.mark.parametrize(("shape", "faces"), [("NE", "14 15 26 36"), ("NES", "13 16 23 24 25 35 45 46")])
def test_cave_in_faces(shape, faces):
    tiles = [tile for tile in box.CAVE_TILES if tile.kind is Kind.CAVE_IN and tile.open == shape]
    assert [f"{tile.faces[0]}{tile.faces[1]}" for tile in tiles] == faces.split()


def test_all_start_on_the_start_tile_at_full_health():
    view = new_game(TEAM[:4]).view
    assert dict(view.cave) == {(0, 0): Tile(Kind.START, "NESW")}
    assert [(caver.at, caver.health) for caver in view.cavers] == [((0, 0), it) for it in (3, 5, 3, 3)]
    assert (view.round, view.active.role, view.ap) == (1, "medic", 2)


def test_the_token_may_start_with_any_caver():
    assert new_game(TEAM[:4], first=2).view.active.role == "scout"


def test_the_exit_is_a_dead_end_anywhere_among_the_last_six():
    decks = [new_game(TEAM[:4], seed=seed).secrets.tiles for seed in range(40)]
    assert {deck.index(Tile(Kind.EXIT, "N")) for deck in decks} == set(range(59, 65))
    assert Counter(decks[0]) == Counter([*box.CAVE_TILES, box.EXIT_TILE])


def test_a_cave_that_has_an_exit_is_dealt_no_other():
    setup = Setup(team_of(list(Role)[:4]), cave=(*START_ONLY, ((5, 5), box.EXIT_TILE)))
    assert Counter(box.deal_tiles(setup)) == Counter(box.CAVE_TILES)


@pytest.mark.parametrize(
    ("difficulty", "dealt", "doubles"),
    [
        ("easy", [25, 22, 20], 0),
        ("normal", [22, 19, 17], 0),
        ("hard", [20, 17, 15], 1),
        ("expert", [18, 15, 13], 1),
    ],
)
def test_hazard_cards_by_difficulty_and_team(difficulty, dealt, doubles):
    games = [new_game(TEAM[:size], difficulty=difficulty) for size in (4, 5, 6)]
    assert [len(game.secrets.hazards) for game in games] == dealt
    cards = Counter({Card(it, times): count for it in box.HAZARDS for times, count in [(1, 5), (2, doubles)]})
    assert len(box.HAZARDS) == 5
    assert all(Counter(game.secrets.hazards) <= cards == game.view.hazards.unseen() for game in games)


def test_the_short_cave_has_24_tiles_and_45_percent_of_the_cards_rounded_up():
    games = [new_game(TEAM[:size], short=True) for size in (4, 5, 6)]
    assert [(game.view.tiles.left, game.view.hazards.left) for game in games] == [(25, 10), (25, 9), (25, 8)]
    assert box.EXIT_TILE in games[0].secrets.tiles[-6:]


@pytest.mark.parametrize("short", [False, True])
def test_the_opening_view_says_nothing_of_the_deal(short):
    assert new_game(TEAM[:4], seed=1, short=short).view == new_game(TEAM[:4], seed=2, short=short).view


def test_an_imagined_deal_has_the_same_view_and_other_secrets():
    real = new_game([*TEAM[:3], "geologist"], seed=5)
    imagined = imagine(real.view, seed=1)
    assert imagined.view == real.view
    assert imagined.secrets.tiles != real.secrets.tiles[1:]
    assert Counter(imagined.secrets.tiles) == Counter(real.secrets.tiles[1:])
    assert box.EXIT_TILE in imagined.secrets.tiles[-6:]
    assert len(imagined.secrets.hazards) == 22


def test_a_seed_deals_the_same_for_ever():
    secrets = new_game(TEAM[:4], seed=7, difficulty="hard").secrets
    tiles = [f"{tile.kind} {tile.open} {tile.faces}" for tile in secrets.tiles]
    assert tiles[:3] == ["water NS ()", "plain NS ()", "plain NES ()"]
    assert sha256(", ".join(tiles).encode()).hexdigest()[:16] == "d4c00318c2ead42f"
    assert [str(card) for card in secrets.hazards[:6]] == [
        "tremor",
        "gas",
        "gas",
        "tremor",
        "cave-in",
        "tremor x2",
    ]
    assert [chance.die(7, index) for index in range(12)] == [2, 2, 4, 2, 5, 5, 1, 4, 4, 4, 2, 6]


def test_how_many_cavers_each_player_leads():
    assert [cavers_each(players) for players in range(1, 7)] == [(4, 5, 6), (2,), (2,), (1,), (1,), (1,)]


@pytest.mark.parametrize(
    ("team", "problem"),
    [
        (TEAM[:3], "4 to 6 cavers"),
        ([*TEAM, "engineer"], "4 to 6 cavers"),
        ([*TEAM[:3], "medic"], "the medic is given twice"),
        ([*TEAM[:3], "cook"], "unknown caver 'cook'"),
    ],
)
def test_a_team_is_four_to_six_different_cavers(team, problem):
    with pytest.raises(SetupError, match=problem):
        new_game(team)


@pytest.mark.parametrize(
    ("fields", "path"),
    [
        ({"team": (Member(Role.MEDIC, health=4),)}, "team.0.health"),
        ({"team": (Member(Role.MEDIC, at=(1, 1)),)}, "team.0.at"),
        ({"nightmares": ((0, 0),) * 4}, "nightmares"),
        ({"nightmares": ((0, 1),)}, "nightmares.0"),
        ({"cave": START_ONLY * 2}, "cave.1.at"),
        ({"tiles": (Tile(Kind.PLAIN, "N", flooded=True),)}, "tiles.0.flooded"),
        ({"tiles": (Tile(Kind.PLAIN, ""),)}, "tiles.0.open"),
        ({"hazards": (Card(Hazard.OUT_OF_TIME),)}, "hazards.0"),
        ({"dice": (7,)}, "dice.0"),
        ({"first": 1}, "first"),
    ],
)
def test_a_faulty_setup_is_refused_by_field(fields, path):
    with pytest.raises(SetupError) as refused:
        start(Setup(**{"team": team_of([Role.MEDIC]), "hazards": (), **fields}))
    assert refused.value.field == path
