"""What the table, the reader and the bots rely on in every game."""

import json
import pickle
from dataclasses import replace

import pytest

from subterra_game.files.records import load_record, write_record
from subterra_game.games import GAMES
from subterra_game.rules.contract import IllegalMoveError, MalformedMoveError
from tests.games import new_record, played_record, random_play

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize("seed", range(3))
def test_someone_decides_until_there_is_an_outcome(game, seed):
    rules = GAMES[game].rules
    states = [state for _, state in random_play(new_record(game, seed))]
    for state in states:
        over = state is states[-1]
        assert (rules.outcome(state) is not None) == over
        assert (rules.decider(state) is None) == over


def test_a_move_is_legal_exactly_when_it_is_listed(game):
    rules = GAMES[game].rules
    played = list(random_play(new_record(game, 1)))
    for _, state in played[:: len(played) // 8] + played[-1:]:
        legal = rules.legal_moves(state)
        assert len(set(map(str, legal))) == len(legal)
        for move in legal:
            assert rules.parse_move(str(move)) == move == rules.parse_move(f"  {str(move).upper()} ")
            assert rules.play(state, move)[0] != state
        for move in {move for move, _ in played} - set(legal):
            with pytest.raises(IllegalMoveError):
                rules.play(state, move)


@pytest.mark.parametrize("text", ["", "fly away", "end end end", "\0", "x" * 10_000])
def test_other_text_is_malformed(game, text):
    with pytest.raises(MalformedMoveError):
        GAMES[game].rules.parse_move(text)


def test_a_view_can_be_sent_to_another_process(game):
    rules = GAMES[game].rules
    *_, (_, state) = random_play(new_record(game), 20)
    view = rules.view(state, rules.decider(state))
    assert pickle.loads(pickle.dumps(view)) == view


def test_conceding_ends_the_game(game):
    rules = GAMES[game].rules
    for _, state in random_play(new_record(game), 12):
        ended = rules.concede(state)
        assert rules.outcome(ended) is not None
        assert (rules.decider(ended), list(rules.legal_moves(ended))) == (None, [])


@pytest.mark.parametrize("seed", range(2))
def test_a_stored_position_is_the_whole_position(game, seed):
    record, codec = new_record(game, seed), GAMES[game].codec
    for _, state in list(random_play(record))[::-3]:
        stored = json.loads(json.dumps(codec.write_position(state)))
        assert codec.read_position(record.setup, stored) == state


@pytest.mark.parametrize(("seed", "moves", "conceded"), [(0, 0, False), (1, 25, True), (2, 100_000, False)])
def test_a_record_reads_back_as_the_same_game(game, seed, moves, conceded, tmp_path):
    record = replace(played_record(game, seed, moves), conceded=conceded)
    write_record(tmp_path / "first.json", record, GAMES)
    loaded = load_record(tmp_path / "first.json", GAMES)
    write_record(tmp_path / "second.json", loaded.record, GAMES)
    assert (loaded.record.moves, loaded.record.seats) == (record.moves, record.seats)
    assert (tmp_path / "first.json").read_bytes() == (tmp_path / "second.json").read_bytes()


def test_a_written_record_does_not_need_its_seed(game, tmp_path):
    path, codec = tmp_path / "game.json", GAMES[game].codec
    write_record(path, played_record(game, 2), GAMES)
    before = codec.report(load_record(path, GAMES).state)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"seed": 987}))
    assert codec.report(load_record(path, GAMES).state) == before


def test_a_read_record_can_be_dealt_again(game, tmp_path):
    rules, record = GAMES[game].rules, played_record(game, 0, 30)
    write_record(tmp_path / "game.json", record, GAMES)
    again = rules.redealt(load_record(tmp_path / "game.json", GAMES).record.setup, 55)
    assert rules.start(again) == rules.start(rules.redealt(record.setup, 55)) != rules.start(record.setup)
