"""The baking command, with its parts replaced: they are slow, and need the bake extra."""

import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]


@pytest.fixture
def bake(monkeypatch):
    """Runs the command, and returns the folder that each part was given."""
    script, given = runpy.run_path(CHECKOUT / "build" / "bake.py"), {}
    for part in script["PARTS"]:
        baker = SimpleNamespace(bake=lambda folder, part=part: given.update({part: folder}))
        monkeypatch.setitem(sys.modules, part, baker)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["bake.py", *map(str, arguments)])
        script["main"]()
        return given

    return run


def test_the_covers_are_baked_after_the_art_that_they_show(bake):
    assets = CHECKOUT / "assets"
    assert list(bake("covers", "terrain").items()) == [("terrain", assets), ("covers", assets)]


def test_a_trial_stays_in_its_folder(bake, tmp_path):
    (tmp_path / "sounds").mkdir()
    given = bake("--out", tmp_path)
    assert given["sound"] == given["covers"].parent == given["tileset"].parent == tmp_path


def test_a_folder_with_other_things_in_it_is_refused(bake, tmp_path, capsys):
    (tmp_path / "letters").mkdir()
    with pytest.raises(SystemExit):
        bake("--out", tmp_path, "pictures")
    assert "is no earlier bake" in capsys.readouterr().err
