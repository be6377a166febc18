import errno
import json
import os
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from subterra_game import __version__
from subterra_game.cli import main
from subterra_game.files.records import write_record
from subterra_game.games import GAMES
from tests.games import played_record

ROOT = Path(__file__).parents[2]


@pytest.fixture
def record(tmp_path):
    write_record(tmp_path / "مغاره game.json", played_record(most=20), GAMES)
    return str(tmp_path / "مغاره game.json")


def python(*arguments, **environment):
    command = [sys.executable, *arguments]
    variables = {name: value for name, value in (os.environ | environment).items() if value is not None}
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True, timeout=120)


def test_a_bad_file_does_not_stop_the_others(record, capsys):
    assert main(["replay", record, "missing.json", record, "--json"]) == 2
    first, error, last = map(json.loads, capsys.readouterr().out.splitlines())
    assert (first, first["legal"]) == (last, sorted(first["legal"]))
    assert error["error"].startswith("missing.json: cannot be read")


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_a_legal_move_until_the_end(game, tmp_path, capsys):
    write_record(tmp_path / "half.json", played_record(game, most=6), GAMES)
    write_record(tmp_path / "whole.json", played_record(game), GAMES)
    assert (
        main(["replay", str(tmp_path / "half.json"), str(tmp_path / "whole.json"), "--json", "--hint"]) == 0
    )
    half, whole = map(json.loads, capsys.readouterr().out.splitlines())
    assert (half["hint"] in half["legal"], whole["hint"]) == (True, None)


def test_replay_and_simulate_never_load_pygame(record):
    script = """if True:
        import sys
        from subterra_game.cli import main
        assert main(["replay", sys.argv[1], "--hint"]) == 0
        assert main("simulate --game escape --bots random --games 1 --seed 1 --jobs 1".split()) == 0
        assert "pygame" not in sys.modules"""
    # The console cannot show the file's name, either.
    done = python("-c", script, record, PYTHONIOENCODING="ascii")
    assert done.returncode == 0, done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(home):
    none = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"))
    done = python("-m", "subterra_game", **none)
    assert (done.returncode, done.stdout, home.exists()) == (1, "", False)
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"subterra {__version__}\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size big", "1280x720"),
        ("--size 640x480", "1024x600"),
        ("--language xx", "--language"),
        ("--seed one", "--seed"),
        pytest.param(f"--seed {10**100}", "up to 100 digits", id="a seed that no save could hold"),
        ("--quick game.json", "not allowed"),
    ],
)
def test_a_mistyped_flag_is_named(words, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(words.split())
    assert cause in capsys.readouterr().err


def test_a_mistyped_file_opens_no_window(capsys):
    assert main(["replya"]) == 2
    assert "replya" in capsys.readouterr().err


def test_a_windowed_build_needs_no_standard_streams(record, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["replay", record, "missing.json"]) == 2
    sys.stdout.close()
    sys.stderr.close()


def test_an_unexpected_error_goes_to_the_log(record, monkeypatch, capsys, home):
    monkeypatch.setattr("subterra_game.cli.replay.report", lambda *_: 1 / 0)
    assert main(["replay", record]) == 1
    assert str(home / "errors.log") in capsys.readouterr().err
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_on_windows_the_command_expands_wildcards_itself(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("subterra_game.cli._ON_WINDOWS", True)
    folder = tmp_path / "games [old]"
    for name in ("one", "two"):
        write_record(folder / f"{name}.json", played_record(most=2), GAMES)
    assert main(["replay", str(folder / "*.json"), str(folder / "*.sav"), "--json"]) == 2
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert ["*.sav" in line.get("error", "") for line in lines] == [False, False, True]


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_reader_that_has_gone_is_no_error_to_report(code, record, tmp_path, monkeypatch, capsys):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("subterra_game.cli._ON_WINDOWS", True)
    with (tmp_path / "pipe").open("w", encoding="utf-8") as pipe, redirect_stdout(pipe):
        pipe.write = refuse
        assert main(["replay", record]) == 1
    assert capsys.readouterr().err == ""
