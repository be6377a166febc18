"""What a level can say, and the problems of one that says it wrongly."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest

from subterra_game.files.levels.reading import read_level
from subterra_game.files.notices import FileError
from subterra_game.files.records import final_state, write_record
from subterra_game.files.setup import Seat
from subterra_game.games import GAMES
from subterra_game.rules.contract import SetupError
from subterra_game.rules.escape import box
from subterra_game.rules.escape.pieces import Kind, Role, Tile
from subterra_game.rules.escape.setup import Member
from subterra_game.rules.tunnels.board import parse_board
from subterra_game.table.opening import rematch
from tests.files.levels.maps import (
    ANTICLOCKWISE,
    CAVE_IN,
    CLOCKWISE,
    CORRIDOR,
    CROSS,
    DEAD_END,
    EXIT,
    FIRST_CAVER,
    LEDGE,
    MEDIC,
    NIGHTMARE,
    START,
    WATER,
    design_of,
    layer,
    objects,
    piece,
    problems_of,
    write_map,
)
from tests.games import read_record

FROZEN = Path(__file__).with_name("format-1.tmx")
ONLY_A_START = layer([[START, 0, 0]])
WALLED_OFF = layer([[START, DEAD_END | ANTICLOCKWISE, EXIT | ANTICLOCKWISE]])


def test_a_map_of_the_first_format_keeps_its_meaning():
    level = read_level(FROZEN, GAMES)
    setup = level.record().setup
    assert setup.cave == (
        ((0, 0), Tile(Kind.START, "NESW")),
        ((1, 0), Tile(Kind.LEDGE, "EW", barred="E")),
        ((2, 0), Tile(Kind.WATER, "NESW", flooded=True)),
        ((0, 1), Tile(Kind.SLIDE, "NS", barred="N", rope=True)),
        ((2, 1), Tile(Kind.CAVE_IN, "NS", faces=(1, 2), rubble=True)),
        ((0, 2), Tile(Kind.CAVE_IN, "NS", faces=(3, 6))),
        ((2, 2), Tile(Kind.EXIT, "N")),
    )
    assert setup.team == (Member(Role.MEDIC, (1, 0), 1), Member(Role.SCOUT), Member(Role.DIVER, (2, 0)))
    assert setup.nightmares == ((0, 2),)
    assert setup.tiles == (Tile(Kind.WATER, "NESW"),) * 2 + (Tile(Kind.CAVE_IN, "NE", faces=(1, 4)),)
    assert list(map(str, setup.hazards)) == ["tremor", "flood x2", "flood x2"]
    assert (setup.dice, setup.difficulty) == ((4, 1), "hard")
    assert level.titles == {"en": "All {of} it", "tr": "Hepsi", "fa": "همه"}
    assert level.briefings == {"en": "Two\nlines <b>"}


def test_a_level_becomes_a_record_that_needs_no_map(tmp_path):
    path = write_map(tmp_path, title="Mine", team="diver scout", tiles="5 any", hazards="3")
    seats = Seat(name="Ada", cavers=("scout",)), Seat(bot="steady", cavers=("diver",))
    record = read_level(path, GAMES).record(seats, seed=3, first_seat=1)
    write_record(tmp_path / "save.json", record, GAMES)
    path.unlink()
    read = read_record(tmp_path / "save.json", GAMES)
    assert (read.level, read.seats) == (record.level, seats)
    assert final_state(read, GAMES).view == final_state(record, GAMES).view
    assert final_state(read, GAMES).view.active.role is Role.DIVER


def test_the_id_follows_the_design_and_not_the_words(tmp_path):
    ids = [
        read_level(write_map(tmp_path, **given), GAMES).id
        for given in ({}, {"title": "New"}, {"hazards": "9"})
    ]
    assert ids[0] == ids[1] != ids[2]


def test_a_free_team_begins_on_numbered_helmets(tmp_path):
    design = design_of(tmp_path, layer(CORRIDOR), layer([[0, FIRST_CAVER + 1, 0]], name="Pieces"))
    team = design.setup(team=list(Role)[:5]).team
    assert [member.at for member in team] == [None, (1, 0), None, None, None]
    with pytest.raises(SetupError, match="takes 4 or 5 or 6 cavers"):
        design.setup(team=[Role.MEDIC])


def test_a_fixed_team_takes_no_other(tmp_path):
    with pytest.raises(SetupError, match="this level's team is: medic"):
        design_of(tmp_path, team="Medic").setup(team=[Role.SCOUT])


def test_standard_decks_are_the_rules_own(tmp_path):
    setup = design_of(tmp_path, ONLY_A_START, tiles="short", hazards="short").setup()
    assert (setup.tiles, setup.hazards, setup.short) == (None, None, True)
    setup = design_of(tmp_path, ONLY_A_START, hazards="short", team="2").setup()
    assert Counter(setup.tiles) == Counter((*box.CAVE_TILES, box.EXIT_TILE))
    assert (len(setup.hazards), len(setup.team)) == (10, 2)


def test_a_mix_is_shuffled_by_the_seed_with_the_exit_near_the_bottom(tmp_path):
    level = read_level(
        write_map(tmp_path, ONLY_A_START, tiles="8 water; 3 Cave in T\n2 any", hazards="4 gas, 4"), GAMES
    )
    setups = [level.record(seed=seed).setup for seed in range(20)]
    for setup in [*setups, rematch(level.record(), GAMES).setup]:
        kinds = [tile.kind for tile in setup.tiles]
        assert len(kinds) == 14
        assert kinds.count(Kind.WATER) >= 8
        assert Kind.EXIT in kinds[-6:]
        assert [card.hazard for card in setup.hazards].count("gas") >= 4
    assert len({setup.tiles for setup in setups}) == 20
    assert level.record(seed=7).setup == setups[7]
    assert level.record().level.shuffled == ("tiles", "hazards")


@pytest.mark.parametrize(
    ("parts", "given", "said"),
    [
        ([layer([[CROSS, EXIT, 0]])], {}, "there is no Start tile"),
        (
            [WALLED_OFF],
            {"tiles": "none"},
            'layer "Cave", cell 2,0: the Exit cannot be reached from the Start',
        ),
        ([WALLED_OFF], {}, 'layer "Cave", cell 2,0: the Exit cannot be reached from the Start'),
        ([layer([[START, 0, 0, EXIT | ANTICLOCKWISE]])], {"tiles": "1 any"}, "cannot be reached"),
        ([ONLY_A_START], {"tiles": "none"}, "there is no Exit"),
        ([ONLY_A_START], {"tiles": "3 plain", "shuffle_tiles": "false"}, "there is no Exit"),
        ([layer([[START - 4 | CLOCKWISE, DEAD_END | ANTICLOCKWISE]])], {}, "no open end can be reached"),
        ([objects(piece(MEDIC, 1, 4))], {}, 'layer "Pieces", cell 1,4: the medic is off the cave'),
        ([objects(piece(NIGHTMARE, -1, 0))], {}, "cell -1,0: this nightmare is off the cave"),
        ([layer([[START, NIGHTMARE, EXIT]])], {}, "paint a tile here, and put pieces on another layer"),
        ([layer([[101, 0, 102]])], {}, 'or for a board set the map property "game" to tunnels'),
        ([objects(*[piece(NIGHTMARE, 1, 0)] * 4)], {}, "at most three nightmares"),
        ([objects(piece(MEDIC, 0, 0), piece(MEDIC, 1, 0))], {}, "cell 1,0: the medic is on the map twice"),
        ([objects(piece(MEDIC, 1, 0))], {"team": "free"}, 'the medic is not in the map property "team"'),
        ([objects(piece(FIRST_CAVER + 2, 1, 0))], {"team": "2"}, "caver 3 is not in a team of 2"),
        ([objects(piece(MEDIC, 1, 0, health=4))], {}, "health must be 0 to 3"),
        (
            [objects(piece(MEDIC, 1, 0, helth=1))],
            {},
            'cell 1,0: unknown property "helth"; did you mean "health"',
        ),
        ([objects(piece(MEDIC, 1, 0, caver="medik"))], {}, 'did you mean "medic"'),
        ([objects(piece(MEDIC, 2, 0))], {}, "the game would be over at once"),
        ([objects('<object type="nightmear" x="130"/>')], {}, 'did you mean "nightmare"'),
        ([objects(piece(WATER, 1, 0, floded="true"))], {}, 'did you mean "flooded"'),
        ([objects(piece(WATER, 1, 0, 'type="watre"'))], {}, 'did you mean "water"'),
        ([objects(piece(CROSS, 1, 0, rope="true"))], {}, '"rope" is for ledge and slide tiles'),
        ([objects(piece(LEDGE, 1, 0, barred="E"))], {}, '"barred" must be one of the open sides'),
        ([objects(piece(CAVE_IN, 1, 0, faces="0/7"))], {}, "a die face must be 1 to 6"),
        ([objects(piece(CROSS, 1, 0, 'rotation="30"'))], {}, "turned by 30 degrees"),
        ([], {"hazrds": "3"}, 'did you mean "hazards"'),
        ([], {"titel_tr": "Mağara"}, 'did you mean "title_tr"'),
        ([], {"difficulty": "hrad"}, 'did you mean "hard"'),
        ([], {"team": "medic, medic"}, "the medic is listed twice"),
        (
            [],
            {"hazards": "2 flod"},
            'the map property "hazards": unknown hazard "flod"; did you mean "flood"',
        ),
        ([], {"tiles": "water crosss"}, 'did you mean "cross"'),
        ([], {"tiles": "standrad"}, 'did you mean "standard"'),
        ([], {"tiles": "999999999 plain"}, "at most 500 cards"),
        ([], {"shuffle_tiles": "maybe"}, "must be true or false"),
        ([], {"game": "tunels"}, 'did you mean "tunnels"'),
        ([], {"title": "x" * 81}, "longer than the limit of 80"),
    ],
)
def test_each_problem_is_told_once_with_its_place(tmp_path, parts, given, said):
    cave = [] if parts and parts[0].startswith("<layer") else [layer(CORRIDOR)]
    (problem,) = problems_of(tmp_path, *cave, *parts, **given)
    assert said in problem


def test_all_problems_are_told_at_once(tmp_path):
    problems = problems_of(tmp_path, WALLED_OFF, objects(piece(MEDIC, 5, 5)), dificulty="hard", dice="7")
    assert len(problems) == 4


def test_a_wall_is_remarked_on_only_where_it_parts_the_cave(tmp_path):
    assert read_level(write_map(tmp_path, layer([[START, EXIT]])), GAMES).remarks == (
        'layer "Cave", cell 0,0: this passage ends at the wall of 1,0, and no other painted way leads there',
    )
    way_round = layer([[CROSS, CROSS], [START, EXIT]])
    assert read_level(write_map(tmp_path, way_round), GAMES).remarks == ()


def test_scenery_may_be_called_a_cavern(tmp_path):
    label = objects('<object type="Cavern" x="0" y="0" width="384" height="128"/>')
    assert design_of(tmp_path, layer(CORRIDOR), label) == design_of(tmp_path)


def test_tiles_blasts_and_dives_are_ways_out(tmp_path):
    assert design_of(tmp_path, layer([[START, 0, 0, EXIT | ANTICLOCKWISE]]), tiles="2 any").tiles.places
    assert design_of(tmp_path, WALLED_OFF, tiles="none", team="engineer, medic").team
    pools = layer([[START, WATER, 0, WATER, EXIT | ANTICLOCKWISE]])
    assert design_of(tmp_path, pools, tiles="none", team="diver").team
    assert "cannot be reached" in problems_of(tmp_path, pools, tiles="none", team="diver, medic")[0]


BOARD = ["1..L..2", ".......", "G..*..F", "..#M...", "3..R..4"]


def board_layer(rows):
    gids = dict(zip("1234#*.LGFRM", [*range(101, 108), *range(111, 116)], strict=True))
    return layer([[gids[letter] for letter in row] for row in rows])


def test_a_tunnels_board(tmp_path):
    level = read_level(write_map(tmp_path, board_layer(BOARD), size=(7, 5), game="tunnels"), GAMES)
    assert level.design == parse_board(BOARD)
    assert level.record([Seat(), Seat()]).game == "tunnels"


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("1.....2", "a board has one lake landmark, not 0"),
        ("1..L..1", "cell 6,0: shaft 1 is on the map twice"),
        ("1..L...", "shaft 2 is missing"),
    ],
)
def test_problems_of_a_board(tmp_path, row, said):
    assert said in problems_of(tmp_path, board_layer([row, *BOARD[1:]]), size=(7, 5), game="tunnels")[0]


def test_a_walled_in_shaft_is_named_with_its_cell(tmp_path):
    rows = ["1#.L..2", "#......", *BOARD[2:]]
    (problem,) = problems_of(tmp_path, board_layer(rows), size=(7, 5), game="tunnels")
    assert problem.startswith('layer "Cave", cell 0,0: shaft 1 is walled in')


def test_a_mangled_map_is_played_or_refused_and_nothing_else(tmp_path):
    chance = random.Random(1)
    pieces = re.split('(?<==)"([^"]*)"', FROZEN.read_text("utf-8"))
    values = [
        "",
        "-1",
        "0",
        "0.5",
        "1e9",
        "inf",
        "x",
        "²",
        "٣",
        "4294967295",
        "exit",
        "caver",
        "open",
        "team",
    ]
    outcomes = Counter()
    for _ in range(80):
        changed = [f'"{piece}"' if index % 2 else piece for index, piece in enumerate(pieces)]
        changed[chance.randrange(5, len(pieces), 2)] = f'"{chance.choice(values)}"'
        (tmp_path / "mangled.tmx").write_text("".join(changed), "utf-8")
        try:
            outcomes[final_state(read_level(tmp_path / "mangled.tmx", GAMES).record(), GAMES).view.round] += 1
        except FileError:
            outcomes["refused"] += 1
    assert min(outcomes[1], outcomes["refused"]) > 10
