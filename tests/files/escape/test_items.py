import json
from pathlib import Path

import pytest

from subterra_game.files.escape import position
from subterra_game.files.escape.items import read_items, shipped_items
from subterra_game.files.notices import FileError
from subterra_game.files.records import load_record, write_record
from subterra_game.games import GAMES
from subterra_game.rules.escape.pieces import Effect

TEAM = [{"caver": name} for name in ("medic", "scout", "diver", "leader")]


def test_the_shipped_items_use_every_effect():
    assert {item.effect for item in shipped_items().values()} == set(Effect)


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        ([{"id": "tea", "effect": "heel"}], 'unknown effect "heel"; did you mean "heal"'),
        ([{"id": "tea", "effect": "heal"}], 'the effect "heal" needs "amount"'),
        ([{"id": "tea", "effect": "heal", "amount": 99}], "amount: expected at most 3"),
        ([{"id": "tnt", "effect": "blast", "reach": 2}], 'takes no "reach"'),
        ([{"id": "../x", "effect": "blast"}], "an id is up to 24 small letters"),
        ([{"id": "ward", "effect": "guard", "guards": ["nightmare"]}], "no item guards against a nightmare"),
        ([{"id": "tnt", "effect": "blast"}] * 2, '"tnt" is given twice'),
    ],
)
def test_a_faulty_item_is_refused_with_its_file_and_cause(tmp_path, items, cause):
    path = tmp_path / "items.json"
    path.write_text(json.dumps({"items": items}))
    with pytest.raises(FileError, match=rf"items\.json.*{cause}"):
        read_items(path)


@pytest.fixture
def load(tmp_path):
    def load(**fields):
        path = tmp_path / "game.json"
        path.write_text(json.dumps({"format": 2, "game": "escape", "team": TEAM, **fields}))
        return load_record(path, GAMES)

    return load


def test_a_record_may_name_shipped_items_and_is_written_with_them_whole(load, tmp_path):
    team = [{"caver": "medic", "item": "Chocolate"}, *TEAM[1:]]
    loaded = load(
        variants=["Gear"], team=team, caches=[{"at": [0, 0], "item": "air tank"}], moves=["use", "take"]
    )
    assert (loaded.state.view.ap, loaded.state.view.supply) == (4, tuple(shipped_items().values()))
    write_record(tmp_path / "again.json", loaded.record, GAMES)
    written = json.loads((tmp_path / "again.json").read_bytes())
    assert written["team"][0]["item"] == {"id": "chocolate", "effect": "energy", "amount": 2}
    assert load_record(tmp_path / "again.json", GAMES).state == loaded.state


def test_a_record_plays_by_its_own_items(load):
    team = [{"caver": "medic", "item": {"id": "chocolate", "effect": "energy", "amount": 1}}, *TEAM[1:]]
    assert load(variants=["gear"], team=team, moves=["use"]).state.view.ap == 3


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"variants": ["leaper"]}, 'unknown variant "leaper"; did you mean "leapers"'),
        ({"variants": ["gear"], "items": ["flair"]}, 'unknown item "flair"; did you mean "flare"'),
        ({"fuse": 3}, "fuse: this is for the variant 'charges'"),
        ({"variants": ["charges"], "charges": 9}, "each charge needs a den"),
    ],
)
def test_a_faulty_record_names_its_mistake(load, fields, cause):
    with pytest.raises(FileError, match=cause):
        load(**fields)


def test_the_frozen_record_with_every_variant_replays_to_its_stored_position():
    path = Path(__file__).parents[1] / "samples" / "escape-format-2-variants.json"
    state, stored = load_record(path, GAMES).state, json.loads(path.read_bytes())["position"]
    assert json.loads(json.dumps(position.write(state))) == stored
    assert (state.view.charges.burnt, len(state.view.hazards.seen)) == (3, 1)
    assert position.read(load_record(path, GAMES).record.setup, stored) == state
