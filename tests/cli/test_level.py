import json
import os
import subprocess
import sys
from hashlib import sha256
from weakref import WeakSet

import pytest

from subterra_game.cli import main
from subterra_game.files.levels.reading import read_level
from subterra_game.files.records import write_record
from subterra_game.games import GAMES
from subterra_game.table.simulation import play_out
from tests.files.levels.maps import CORRIDOR, EXIT, MEDIC, START, layer, objects, piece, write_map
from tests.games import read_record


def test_a_new_level_passes_its_check_and_overwrites_nothing(tmp_path, capsys):
    folder = tmp_path / "mağaralarım" / "غار یک"
    assert main(["level", "new", str(folder)]) == 0
    (folder / "level.tmx").write_text("my work")
    assert main(["level", "new", str(folder)]) == 0
    assert (folder / "level.tmx").read_text() == "my work"
    assert {path.name for path in folder.iterdir()} == {
        "level.tmx",
        "level-2.tmx",
        "subterra.tsx",
        "subterra.png",
    }
    assert main(["level", "check", str(folder / "level-2.tmx")]) == 0
    assert "no problems" in capsys.readouterr().out


def test_a_new_level_has_a_row_in_tiled_for_variants_and_they_draw_no_note(tmp_path, capsys):
    main(["level", "new", str(tmp_path)])
    path = tmp_path / "level.tmx"
    assert main(["level", "check", str(path)]) == 0
    assert "note:" not in capsys.readouterr().out
    path.write_text(path.read_text().replace('"variants" value=""', '"variants" value="gear"'))
    assert main(["level", "check", str(path)]) == 0
    assert "variants: gear" in capsys.readouterr().out


def test_a_new_level_needs_a_folder(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["level", "new", str(tmp_path / "file")]) == 2
    assert "this is a file, not a folder" in capsys.readouterr().err


def test_check_lists_every_problem_of_every_file(tmp_path, capsys):
    broken = write_map(tmp_path, layer(CORRIDOR), objects(piece(MEDIC, 1, 4)), hazrds="3")
    assert main(["level", "check", str(tmp_path / "gone.tmx"), str(broken)]) == 2
    missing, off_the_cave, misspelt = capsys.readouterr().err.splitlines()
    assert "gone.tmx: cannot be read" in missing
    assert off_the_cave.startswith(f'{broken}: layer "Pieces", cell 1,4: the medic is off the cave')
    assert 'did you mean "hazards"' in misspelt


def test_check_notes_a_wall_without_failing(tmp_path, capsys):
    path = write_map(tmp_path, layer([[START, EXIT]]))
    assert main(["level", "check", str(path)]) == 0
    passed, note = capsys.readouterr().out.splitlines()
    assert passed.startswith(f"{path}: no problems")
    assert note.startswith(f'{path}: note: layer "Cave", cell 0,0: this passage ends at the wall of 1,0')


def test_a_mistyped_file_is_named_with_the_cause(tmp_path, capsys):
    assert main([str(tmp_path / "levl.tmx")]) == 2
    assert capsys.readouterr().err.startswith(f"subterra: {tmp_path / 'levl.tmx'}: ")


def test_json_is_what_replay_prints_and_pygame_stays_unloaded(tmp_path, capsys):
    path = write_map(tmp_path)
    write_record(tmp_path / "opening.json", read_level(path, GAMES).record(seed=0), GAMES)
    main(["replay", str(tmp_path / "opening.json"), "--json"])
    script = "import sys, subterra_game.cli as c; exit(c.main() + ('pygame' in sys.modules))"
    words = ["level", "check", "--json", str(tmp_path / "gone.tmx"), str(path)]
    done = subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True, check=False)
    error, position = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, list(error)) == (2, "", ["error"])
    assert position == json.loads(capsys.readouterr().out)


def test_rate_counts_medals_and_keeps_the_best_game(tmp_path, capsys):
    path = write_map(tmp_path, team="medic", tiles="none", hazards="5 flood")
    assert main(["level", "rate", str(path), "--games", "2", "--keep", str(tmp_path)]) == 0
    assert capsys.readouterr().out.splitlines()[1].split()[:3] == ["cave", "100%", "100%"]
    assert read_record(tmp_path / "cave.json", GAMES).moves


def test_rate_holds_only_the_game_in_hand(tmp_path, monkeypatch):
    tables, held = WeakSet(), []

    def play(*arguments):
        held.append(len(tables))
        tables.add(table := play_out(*arguments))
        return table

    monkeypatch.setattr("subterra_game.cli.level.play_out", play)
    path = write_map(tmp_path, team="medic", tiles="none", hazards="5 flood")
    assert main(["level", "rate", str(path), "--games", "4"]) == 0
    assert held == [0, 1, 1, 1]


@pytest.mark.skipif(sys.platform != "linux", reason="only there can file names be ASCII")
def test_a_turkish_folder_survives_an_ascii_locale(tmp_path):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "subterra_game", "level", "new", tmp_path / "Işıl'ın mağarası"]
    done = subprocess.run(command, env=ascii_only, capture_output=True, check=True)
    assert f"Wrote {command[-1] / 'level.tmx'}." in done.stdout.decode()


def test_a_new_level_renews_the_released_tileset_unless_it_was_changed(tmp_path, monkeypatch):
    released = {"subterra.tsx": b"old tiles", "subterra.png": b"old picture"}
    digests = {name: sha256(data).hexdigest()[:16] for name, data in released.items()}
    monkeypatch.setattr("subterra_game.files.levels.starter._TILESET_FILES", digests)
    for picture, kept in ((b"my picture", True), (b"old picture", False)):
        files = released | {"subterra.png": picture}
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        main(["level", "new", str(tmp_path)])
        assert [(tmp_path / name).read_bytes() == data for name, data in files.items()] == [kept, kept]


@pytest.mark.parametrize(("team", "said"), [("", "free"), ("2", "any 2"), ("medic scout", "medic, scout")])
def test_check_says_who_the_team_is(tmp_path, capsys, team, said):
    main(["level", "check", str(write_map(tmp_path, team=team))])
    assert f"team: {said}." in capsys.readouterr().out
