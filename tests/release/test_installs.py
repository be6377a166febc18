"""The game as pip installs it holds its assets and plays from any folder."""

import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from tests.release.playing import play_with_bots
from tests.window.harness import needs_a_display

pytestmark = [pytest.mark.slow, needs_a_display]

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(requirement, folder):
    venv.create(folder, with_pip=True)
    run(folder / "bin/python", "-m", "pip", "install", "--constraint", ROOT / "constraints.txt", requirement)
    return [folder / "bin/subterra"]


def test_the_wheel_holds_every_asset_and_plays(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    files = [file for folder in ("assets", "levels") for file in (ROOT / folder).rglob("*") if file.is_file()]
    with zipfile.ZipFile(wheel) as archive:
        assert {f"subterra_game/{file.relative_to(ROOT)}" for file in files} <= set(archive.namelist())
        page = {str(file.relative_to(ROOT)) for file in (ROOT / "subterra_game/phones/page").iterdir()}
        assert page <= set(archive.namelist())
    play_with_bots("escape", tmp_path / "play", install(wheel, tmp_path / "venv"))


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs git and a clone")
def test_an_install_from_a_git_url_plays(tmp_path):
    play_with_bots("escape", tmp_path / "play", install(f"git+{ROOT.as_uri()}", tmp_path / "venv"))
