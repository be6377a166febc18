import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from subterra_game.cli import main
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.records import load_record, record_bytes, report
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.box import (
    board_for,
    board_ids,
    card_set_fields,
    first_cards,
    read_cards,
    shipped_board,
    shipped_cards,
)
from subterra_game.files.tunnels.record import CODEC, tunnels_record
from subterra_game.games import GAMES
from subterra_game.rules.tunnels.cards import CARDS_OF, Card
from subterra_game.rules.tunnels.fairness import warnings
from subterra_game.rules.tunnels.setup import HouseRules
from subterra_game.table.table import Table
from tests.games import played_record
from tests.test_examples import blocks, page

SAMPLE = Path(__file__).parents[1] / "samples" / "tunnels-format-1.json"


@pytest.fixture
def load(tmp_path):
    def load(**fields):
        path = tmp_path / "game.json"
        path.write_text(json.dumps({"format": 1, "game": "tunnels"} | fields))
        return load_record(path, GAMES)

    return load


def test_the_shipped_box_has_the_pieces_of_the_game():
    cards = shipped_cards()
    assert [sum(cards[card].copies for card in pile) for pile in CARDS_OF.values()] == [60, 40, 20]
    assert len(set(cards.goals)) == 15
    assert (cards[Card.STRAIGHT].cost, cards[Card.BEDROOM].cost) == (1, 2)


def test_there_is_a_wide_board_for_each_table_and_three_for_any_with_every_landmark_in_reach():
    boards = [shipped_board(name) for name in board_ids()]
    assert len(set(boards)) == 6
    assert [(len(board.shafts), list(warnings(board))) for board in boards] == [
        (n, []) for n in (2, 3, 4, 4, 4, 4)
    ]
    for players in (2, 3, 4):
        assert board_for(players) == board_for(players).clockwise(players) == boards[players - 2]
        assert board_for(players).width > 2 * board_for(players).height


def test_a_minimal_record_is_a_new_game_for_two(load):
    record, state, _ = load()
    line = report(record, state, GAMES)
    assert (record.setup.board, record.setup.cards) == (shipped_board("old-quarry"), first_cards())
    assert (line["scores"], line["winners"]) == ([-1, -1], None)
    assert line["legal"] == ["draw rooms", "draw specials", "draw tunnels"]


def test_format_1_keeps_its_shafts_and_its_energy_for_a_missed_turn_when_it_is_saved_again(load):
    record = load(players=3).record
    assert (record.setup.board, record.setup.house.missed_turn_energy) == (shipped_board("old-quarry"), True)
    assert load(**json.loads(record_bytes(record, GAMES))).record.setup == record.setup


@pytest.mark.parametrize("players", [2, 3, 4])
def test_format_2_has_the_shipped_cards_and_the_board_for_its_players(load, players):
    setup = load(format=2, players=players).record.setup
    assert setup == tunnels_record([Seat()] * players, seed=0).setup
    assert (setup.board, setup.house) == (board_for(players).clockwise(players), HouseRules())


def test_a_new_game_for_three_on_the_old_quarry_goes_clockwise(load):
    board = load(format=2, players=3, board="old-quarry").record.setup.board
    assert board.shafts[:3] == ((2, 2), (6, 2), (6, 6))


@pytest.mark.parametrize("moves", [0, 4, 9, 30])
def test_a_draft_and_a_market_outlive_a_change_of_the_rules(load, moves):
    table = Table(tunnels_record([Seat()] * 3, house=HouseRules(market=True, draft=True), seed=1), GAMES)
    for _ in range(moves):
        table.play(table.legal_moves()[-1])
    fields = json.loads(record_bytes(table.record, GAMES))
    assert load(**fields).record.setup == table.record.setup
    assert load(**fields | {"revision": 0, "moves": ["end"]}).state.view == load(**fields).state.view


@pytest.mark.parametrize("first", [0, 1])
def test_a_person_who_concedes_loses_whoever_is_to_move(load, first):
    record = tunnels_record([Seat(bot="steady"), Seat()], seed=1)
    table = Table(replace(record, setup=replace(record.setup, first=first)), GAMES)
    table.concede()
    fields = json.loads(record_bytes(table.record, GAMES))
    stored = load(**fields)
    assert table.outcome.winners == stored.state.view.outcome.winners == (0,)
    assert CODEC.read_position(stored.record.setup, fields["position"]).view.outcome == table.outcome
    assert load(conceded=True).state.view.outcome.winners == (0, 1)


def test_a_hand_written_record_may_fix_part_of_the_deal(load):
    state = load(
        board="Sunken Lake",
        first=2,
        hands=[[], [], ["Supply Crate"]],
        goals=[[], [], ["Set 2 Crystal Hall"]],
        moves=["draw rooms", "play supply-crate"],
    ).state
    assert state.view.board == shipped_board("sunken-lake")
    assert sum(state.view.piles.values()) == 118
    assert "set 2 crystal-hall" in CODEC.describe(state)


def test_a_stored_game_keeps_its_result_whatever_the_shipped_cards_and_boards():
    record, state, notices = load_record(SAMPLE, GAMES)
    line, stored = report(record, state, GAMES), json.loads(SAMPLE.read_bytes())["outcome"]
    assert record.setup.cards != shipped_cards()
    assert (line["scores"], line["winners"], line["legal"]) == (stored["scores"], stored["winners"], [])
    assert not notices


def test_a_game_from_older_rules_goes_on_from_its_position(load):
    fields = json.loads(record_bytes(played_record("tunnels", 1, 60), GAMES))
    older = load(**fields | {"revision": 0, "moves": ["end"]})
    assert older.state.view == load(**fields).state.view
    assert [notice.kind for notice in older.notices] == [NoticeKind.OLDER_RULES]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"players": 5}, "players: Tunnels has 2 to 4 players, not 5"),
        ({"first": 2}, "first: the first player is one of 0 to 1"),
        ({"board": "old quary"}, 'did you mean "old-quarry"'),
        ({"board": ["1.2", "LGF", "RM."], "players": 3}, "2 shafts, too few"),
        ({"house_rules": {"one_pil": True}}, 'did you mean "one_pile"'),
        ({"hands": [["bent"], []]}, 'hands.0.0: unknown card "bent"'),
        ({"hands": [["bend"] * 6, []]}, "at most 5 cards"),
        ({"hands": [[], []], "players": 3}, "give 3 lists, not 2"),
        ({"piles": {"rooms": ["bend"]}}, "piles.rooms.0: a bend belongs in the pile of tunnels"),
        ({"piles": {"deck": []}}, "piles.deck: these house rules have only"),
        ({"piles": {"specials": ["survey"] * 50}}, "but 50 are dealt"),
        ({"goals": [["route lake"], ["route lake"]]}, "dealt more often"),
        ({"goals": [["route late"], []]}, 'did you mean "route lake"'),
        ({"picks": [-1]}, "picks.0"),
        ({"seats": [{}, {}, {}]}, '3 are given, but "players" is 2'),
        ({"moves": ["draw rooms", "draw rooms"]}, "move 2: 'draw rooms' is illegal: no card is due"),
    ],
)
def test_a_bad_record_is_refused_by_name(load, fields, cause):
    with pytest.raises(FileError, match=cause):
        load(**fields)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda position: position["discards"].append("bend"), "not those that were dealt"),
        (lambda position: position["players"][0].update(energy=19), "too much energy"),
        (lambda position: position["players"].pop(), "must be 3 players"),
        (lambda position: position["players"][0]["tunnels"][0].update(at=[40, 0]), "not on a free cell"),
        (lambda position: position["players"][0]["tunnels"][0].update(open="N"), "not the shape"),
        (lambda position: position["turn"].update(player=3), "belongs to nobody"),
        (lambda position: position.update(turn=None), "either a turn or an ending"),
        (lambda position: position.update(last_round=1), "the last round"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused(load, spoil, cause):
    fields = json.loads(record_bytes(played_record("tunnels", 1, 120), GAMES))
    spoil(fields["position"])
    with pytest.raises(FileError, match=f"position: .*{cause}"):
        load(**fields | {"revision": 0})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda cards: cards["faces"]["bend"].update(cost=-1), "faces.bend.cost"),
        (lambda cards: cards["faces"]["bend"].update(points=1), "no room, so it has no points"),
        (lambda cards: cards["faces"]["garden"].pop("effect"), 'needs an "effect"'),
        (lambda cards: cards["faces"]["garden"].update(effect="gian"), 'did you mean "gain"'),
        (lambda cards: cards["goals"].append({"set": "bend", "size": 2, "points": 1}), "unknown room"),
        (lambda cards: cards["faces"]["garden"].update(likes="rival", bonus=0), 'both "likes" and "bonus"'),
        (lambda cards: cards["faces"]["garden"].update(everyone=True), "hits no rival"),
        (lambda cards: cards["faces"]["garden"].update(fine=1), "is no sabotage"),
        (lambda cards: cards["faces"]["workshop"].update(draws=1), "cannot draw as well"),
        (lambda cards: cards["goals"].append({"points": 1}), 'either a "route"'),
        (lambda cards: cards["goals"].append({"route": "lake", "points": 77}), "different points"),
    ],
)
def test_a_bad_card_set_is_refused_by_name(tmp_path, spoil, cause):
    cards, path = card_set_fields(shipped_cards()), tmp_path / "cards.json"
    spoil(cards)
    path.write_text(json.dumps(cards))
    with pytest.raises(FileError, match=f"cards.json: .*{cause}"):
        read_cards(path)


def test_a_record_from_before_a_card_was_added_opens_and_is_written_again(load):
    cards = card_set_fields(shipped_cards())
    del cards["faces"]["survey"]
    record = load(cards=cards, moves=["draw specials"]).record
    assert record.setup.cards[Card.SURVEY].copies == 0
    assert load(**json.loads(record_bytes(record, GAMES))).record.setup == record.setup


def test_the_shipped_boards_are_read_without_pygame():
    code = (
        "import sys; from subterra_game.files.tunnels.box import board_for;"
        "board_for(2); sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_manuals_example_replays_as_shown(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("example.json").write_text(blocks("docs/developers/tunnels-records.md", "json")[0])
    assert main(["replay", "example.json"]) == 0
    assert capsys.readouterr().out.strip() == blocks("docs/developers/tunnels-records.md", "text")[0].strip()


def test_the_manual_gives_the_numbers_of_the_shipped_cards():
    rows = {
        line.split("`")[1]: line for line in page("docs/tunnels.md").splitlines() if line.startswith("| `")
    }
    for card, face in shipped_cards().faces.items():
        assert face.copies
        printed = [
            face.copies,
            face.cost,
            *filter(None, (face.points, face.fine, face.amount, face.draws, face.bonus, face.lie_in)),
        ]
        assert [int(number) for number in re.findall("[0-9]+", rows[card])] == printed
