import json
import os
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.records import LevelInfo, final_state, load_record, record_bytes, write_record
from subterra_game.games import GAMES
from subterra_game.table.table import Table
from tests.games import played_record, read_record

SAMPLES = Path(__file__).parent / "samples"
START = {"at": [0, 0], "kind": "start", "open": "NESW"}
CLEAN = {
    "format": 1,
    "game": "escape",
    "team": [{"caver": "medic"}, {"caver": "climber", "at": [1, 0], "health": 2}],
    "cave": [START, {"at": [1, 0], "kind": "ledge", "open": "EW", "barred": "E"}],
    "tiles": [{"kind": "cave-in", "open": "NE", "faces": [1, 5]}, {"kind": "exit", "open": "N"}],
    "hazards": ["cave-in", "flood x2"],
    "dice": [4, 1],
    "moves": ["explore N", "place ES", "end"],
    "seats": [{"name": "Zoë", "cavers": ["medic", "climber"]}],
}


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "game.json"
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return load_record(path, GAMES)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_editors_encoding_reads_like_a_clean_file(load, encoding):
    text = json.dumps(CLEAN, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert load(text.encode(encoding)) == load(CLEAN)


def test_a_record_in_a_code_page_opens_with_a_notice_and_no_guess(load):
    text = json.dumps(CLEAN, ensure_ascii=False)
    record, state, (notice,) = load(text.encode("cp1252"))
    assert notice.kind is NoticeKind.NOT_UTF8
    assert load(text.replace("ë", "\ufffd").encode()) == (record, state, ())


def test_letter_case_spacing_and_side_order_do_not_matter(load):
    typed = {
        "Format": 1,
        "GAME": " Escape ",
        "Team": [{"Caver": "MEDİC"}, {"caver": " Climber", "at": [1, 0], "health": 2}],
        "cave": [START | {"open": "w s e n"}, {"at": [1, 0], "kind": "Ledge", "open": "WE", "barred": "e"}],
        "tiles": [{"kind": "Cave In", "open": "EN", "faces": [1, 5]}, {"kind": "EXIT", "open": "n"}],
        "hazards": ["Cave in", "FLOOD  X2"],
        "dice": [4, 1],
        "moves": [" Explore  n", "PLACE se", "End\t"],
        "seats": [{"name": "Zoë", "cavers": ["Medic", "CLIMBER"]}],
    }
    assert load(typed) == load(CLEAN)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hazzards": []}, 'unknown field "hazzards"; did you mean "hazards"?'),
        ({"team": [{"caver": "medic", "helth": 1}]}, 'team.0: unknown field "helth"'),
        ({"team": [{"caver": "wizard"}]}, 'team.0.caver: unknown caver "wizard"'),
        ({"team": [{"caver": "medic"}] * 2}, "the medic is given twice"),
        ({"team": [{"caver": "medic", "health": 4}]}, "team.0.health"),
        ({"team": [{"caver": "medic", "health": True}]}, "whole number, not true"),
        ({"team": [{"caver": "medic", "at": [5, 5]}]}, "off the cave"),
        ({"team": [{"caver": "medic", "at": [5]}]}, "a place is written [x, y]"),
        ({"team": "medic"}, 'team: expected a list, not "medic"'),
        ({"hazards": None}, "4 to 6 cavers"),
        ({"hazards": ["meteor"]}, 'hazards.0: unknown hazard "meteor"'),
        ({"cave": [START, START]}, "0,0 is given twice"),
        ({"cave": [START | {"kind": "lava"}]}, 'unknown kind "lava"'),
        ({"cave": [START | {"open": "NQ"}]}, "cave.0.open"),
        ({"cave": [START | {"flooded": True}]}, "'flooded' is for water"),
        ({"cave": [START | {"at": [10**30, 0]}]}, "within 1,000,000 cells"),
        ({"nightmares": [[1, 0]] * 4}, "at most three"),
        ({"dice": [7]}, "dice.0"),
        ({"difficulty": "brutal"}, 'unknown difficulty "brutal"'),
        ({"game": "chess"}, 'unknown game "chess"'),
        ({"format": 0}, "format: expected 1"),
        ({"moves": ["end", "fly"]}, "move 2: 'fly' is not a move"),
        ({"moves": ["end", "walk E"]}, "move 2: 'walk E' is illegal"),
        ({"seats": [{"cavers": ["medic"]}]}, "the climber belongs to one seat"),
        ({"position": {"rond": 1}}, 'position: unknown field "rond"'),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(load, change, cause):
    with pytest.raises(FileError, match=r"game\.json: ") as refusal:
        load(CLEAN | change)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"[]", "one JSON object"),
        (b'{"format": 1,', "line 1"),
        (b'{"fromat": 1}', 'not "fromat"'),
        (b'{"seed": 1, "seed": 2}', "given twice"),
        (b"[" * 100_000, "nested"),
        (b" " * 6_000_000, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused(load, content, cause):
    with pytest.raises(FileError, match=cause):
        load(content)


@pytest.mark.parametrize("name", ["missing.json", ".", os.devnull])
def test_what_is_no_file_is_refused(name):
    with pytest.raises(FileError) as refusal:
        read_record(Path(name), GAMES)
    assert refusal.value.notice.kind is NoticeKind.UNREADABLE


def test_a_newer_format_is_named_before_its_new_fields(load):
    with pytest.raises(FileError, match="format 3") as refusal:
        load({"format": 3, "game": "mining", "drills": 3})
    assert refusal.value.notice.kind is NoticeKind.NEWER_FORMAT


def test_everything_about_a_game_is_kept(tmp_path):
    record = replace(
        played_record(most=40),
        level=LevelInfo(id="nest", titles={"fa": "لانه"}, briefings={"en": "{0} %s\n"}, shuffled=("tiles",)),
        practice=True,
        daily=date(2026, 3, 1),
        team_name="Köstebekler",
        meta={"Any Key": [1, 2.5, None, {"deep": {}}], "": False},
    )
    write_record(tmp_path / "game.json", record, GAMES)
    assert read_record(tmp_path / "game.json", GAMES) == record


def test_a_format_1_save_still_opens():
    record, state, _ = load_record(SAMPLES / "escape-format-1.json", GAMES)
    stored = json.loads((SAMPLES / "escape-format-1.json").read_bytes())
    assert json.loads(record_bytes(record, GAMES))["position"] == stored["position"]
    assert [seat.bot for seat in record.seats] == [None, "veteran"]
    assert len(state.view.cave) > 5


def from_other_rules(record, revision=0):
    """As if a corrected ruling had made the second move illegal."""
    fields = json.loads(record_bytes(record, GAMES)) | {"revision": revision}
    fields["moves"][1] = "surface 9,9"
    return fields


def test_an_older_record_whose_moves_still_hold_keeps_them(load):
    record = played_record(most=30)
    assert load(json.loads(record_bytes(record, GAMES)) | {"revision": 0}) == (
        record,
        final_state(record, GAMES),
        (),
    )


def test_an_older_record_that_goes_elsewhere_goes_on_from_its_position(load):
    record = played_record(most=30)
    fields = json.loads(record_bytes(record, GAMES)) | {"revision": 0}
    assert load(fields | {"moves": fields["moves"][:-1]}).state == final_state(record, GAMES)


def test_play_goes_on_from_an_older_position_with_the_same_dice_to_come(load):
    whole, half = played_record(), played_record(most=30)
    loaded = load(from_other_rules(half))
    assert [notice.kind for notice in loaded.notices] == [NoticeKind.OLDER_RULES]
    table = Table(loaded.record, GAMES)
    for move in whole.moves[30:]:
        table.play(move)
    again = load(record_bytes(table.record, GAMES))
    assert (again.state, again.notices) == (final_state(whole, GAMES), ())
    assert len(again.record.resumed.earlier_moves) == 30


def test_an_older_medal_stands(load):
    fields = from_other_rules(played_record())
    fields["position"]["medal"] = "gold"
    assert Table(load(fields).record, GAMES).outcome == "gold"


def test_a_stored_position_with_a_caver_who_is_nowhere_is_refused(load):
    fields = from_other_rules(played_record(most=9))
    cavers, actor = fields["position"]["cavers"], fields["position"]["turn"]["actor"]
    waiting = next(it for at, it in enumerate(cavers) if at != actor and it["caver"] != "diver")
    waiting["at"] = None
    with pytest.raises(FileError, match=f"the {waiting['caver']} is nowhere"):
        load(fields)


def test_under_todays_rules_the_moves_decide(load):
    fields = json.loads(record_bytes(played_record(most=30), GAMES))
    assert load(fields | {"moves": fields["moves"][:9]}).state == final_state(played_record(most=9), GAMES)
    assert load(fields | {"moves": [], "seats": [], "team": fields["team"][::-1]}).record.moves == ()
    with pytest.raises(FileError, match="move 2"):
        load(from_other_rules(played_record(most=30), fields["revision"]))


def test_newer_rules_that_went_another_way_are_refused(load):
    with pytest.raises(FileError, match="revision 99") as refusal:
        load(from_other_rules(played_record(most=30), 99))
    assert refusal.value.notice.kind is NoticeKind.NEWER_FORMAT
