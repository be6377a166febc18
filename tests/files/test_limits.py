"""Files at and past the limits."""

import json
import tracemalloc
from dataclasses import replace

import pytest

from subterra_game.files import records
from subterra_game.files.history import saves
from subterra_game.files.kiosk.config import read_config
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.records import load_record, record_bytes, write_record
from subterra_game.files.settings import load_settings, settings_file
from subterra_game.files.text import MAX_BYTES
from subterra_game.files.writer import Writer
from subterra_game.games import GAMES
from subterra_game.table.table import Table
from tests.files.history.test_saves import kinds
from tests.files.test_records import CLEAN
from tests.games import played_record

TUNNELS = {"format": 1, "game": "tunnels"}
MANY = [{}] * 50_000


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file"


def refusal(path, fields):
    path.write_text(json.dumps(fields))
    with pytest.raises(FileError) as refused:
        load_record(path, GAMES)
    return refused.value.notice.detail


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (CLEAN | {"moves": ["end"] * 50_001}, "moves: the list is over the limit of 50,000 entries"),
        (CLEAN | {"hazards": ["gas"] * 2001}, "hazards: the list is over the limit of 2,000 entries"),
        (CLEAN | {"cave": CLEAN["cave"] * 1001}, "cave: the list is over the limit of 2,000 entries"),
        (CLEAN | {"tiles": CLEAN["tiles"] * 1001}, "tiles: the list is over the limit of 2,000 entries"),
        (CLEAN | {"daily": "soon"}, 'daily: expected a date, as in "2026-01-31", not "soon"'),
        (TUNNELS | {"board": ["." * 201]}, "board.0: the text is over the limit of 200 letters"),
        (TUNNELS | {"picks": [-1]}, "picks.0: expected 0 or more, not -1"),
    ],
    ids=lambda value: value[:5] if isinstance(value, str) else "",
)
def test_a_limit_is_told_in_our_words(path, fields, cause):
    assert refusal(path, fields) == cause


@pytest.mark.parametrize(
    ("fields", "name"),
    [(CLEAN, name) for name in ("tiles", "cave", "team", "dice", "seats", "moves", "nightmares")]
    + [(TUNNELS, name) for name in ("hands", "goals", "picks", "board")],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_long_bad_list_takes_little_more_memory_than_its_text(path, fields, name):
    refusal(path, fields | {name: 0})  # The models are built on first use.
    tracemalloc.start()
    cause = refusal(path, fields | {name: MANY})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert cause.startswith(name)
    assert peak < 12 * 2**20


def test_a_long_bad_setting_spoils_only_itself(home):
    home.mkdir()
    settings_file().write_text(json.dumps({"tips_seen": MANY, "last_table": {"seats": MANY}, "tips": False}))
    settings, notices = load_settings()
    assert (settings.tips, [notice.detail for notice in notices]) == (False, ["tips_seen", "last_table"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a." * 30_000 + "a = 1", "line 1 is over the limit of 500 dots"),
        ("volume = 0x" + "f" * 60_000, "line 1 has a number of more than 100 digits"),
        ("\npin = " + "9" * 60_000, "line 2 has a number of more than 100 digits"),
        ("volume" + ".a" * 400 + " = 1", "the file is nested more than 100 levels deep"),
    ],
    ids=len,
)
def test_a_swollen_config_is_refused(path, text, cause):
    path.write_text(text)
    with pytest.raises(FileError) as refused:
        read_config(path, GAMES)
    assert refused.value.notice.detail == cause


@pytest.mark.parametrize("conceded", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_past_the_limit_of_moves_goes_on_from_its_position(path, monkeypatch, game, conceded):
    monkeypatch.setattr(records, "MOST_MOVES", 10)
    record = replace(played_record(game, most=11), conceded=conceded)
    write_record(path, record, GAMES)
    again = load_record(path, GAMES).record
    assert (again.moves, again.resumed.earlier_moves) == ((), tuple(map(str, record.moves)))
    assert json.loads(record_bytes(again, GAMES)) == json.loads(path.read_bytes())
    assert Table(again, GAMES).legal_moves() == Table(record, GAMES).legal_moves()


def test_megabytes_of_meta_come_back(path):
    record = replace(played_record(most=3), meta={"notes": [0] * 1_000_000})
    write_record(path, record, GAMES)
    assert load_record(path, GAMES).record == record


def test_a_save_that_would_be_too_large_is_not_written_over_a_good_one():
    writer = Writer()
    table = Table(played_record(most=0), GAMES, writer)
    writer.flush()
    Table(replace(table.record, meta="x" * MAX_BYTES), GAMES, writer).save()
    assert (writer.flush(), kinds(writer.take_notices())) == (False, [NoticeKind.NOT_SAVED])
    assert [game.record.meta for game in saves.unfinished(GAMES)[0]] == [None]


def test_play_may_lead_past_the_furthest_place(path):
    edge = {"cave": [{"at": [1_000_000, 0], "kind": "start", "open": "NESW"}], "hazards": ["gas"]}
    fields = {"format": 1, "game": "escape", "team": [{"caver": "medic"}], "moves": ["reveal E"]}
    path.write_text(json.dumps(fields | edge))
    record = load_record(path, GAMES).record
    write_record(path, record, GAMES)
    assert load_record(path, GAMES).record == record
