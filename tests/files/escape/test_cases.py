"""Rule cases as records. A key of `expect` is a dotted path into the replay, `can`, `cannot` or `error`."""

import json
from functools import reduce
from pathlib import Path

import pytest

from subterra_game.cli import main

LINES = (
    (Path(__file__).parents[1] / "samples" / "escape-cases.jsonl").read_text(encoding="utf-8").splitlines()
)


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["about"])
def test_case(case, tmp_path, capsys):
    (tmp_path / "case.json").write_text(json.dumps(case["record"]))
    status = main(["replay", str(tmp_path / "case.json"), "--json"])
    line, expected = json.loads(capsys.readouterr().out), dict(case["expect"])
    assert (status, "error" in line) == ((2, True) if "error" in expected else (0, False))
    if status == 0:
        assert set(expected.pop("can", ())) <= set(line["legal"])
        assert not set(expected.pop("cannot", ())) & set(line["legal"])
        assert {path: reduce(_part, path.split("."), line) for path in expected} == expected


def _part(value, key):
    return value[int(key) if isinstance(value, list) else key]
