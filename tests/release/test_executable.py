"""The archive as a player gets it: away from the sources, read-only, and not run by root."""

import hashlib
import json
import os
import sys
import tempfile
from pathlib import Path

import pytest

from subterra_game import __version__
from subterra_game.games import GAMES
from tests.release.playing import QUICK, play_with_bots
from tests.release.test_installs import ROOT, run
from tests.window.harness import RealWindow, needs_a_display
from tests.window.kiosk_visit import visit_and_crash

pytestmark = [pytest.mark.slow, needs_a_display]

NOBODY = 65534
AS_A_PLAYER = (
    {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.name != "nt" and os.geteuid() == 0 else {}
)


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """SUBTERRA_DIST names a finished build, to test in place of a new one."""
    if not (dist := os.environ.get("SUBTERRA_DIST")):
        dist = tmp_path_factory.mktemp("dist")
        run(sys.executable, ROOT / "build" / "package.py", "--dist", dist)
    [archive] = Path(dist).resolve().glob("*.tar.gz")
    return archive


@pytest.fixture(scope="module")
def application(archive):
    # Not under pytest's own folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="Mağara oyunu غار ") as place:
        run("tar", "xf", archive, "-C", place)
        run("chmod", "-R", "a+rX,a-w", place)
        yield Path(place, "subterra")
        run("chmod", "-R", "u+w", place)


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory(prefix="Işıl's files ") as place:
        Path(place, "home").mkdir()
        run("chmod", "-R", "a+rwx", place)
        yield Path(place)


@pytest.fixture
def subterra(application, folder):
    def subterra(*words):
        bare = {"HOME": str(folder / "home"), "PATH": "/nowhere", "LC_ALL": "C"}
        return run(application / "subterra", *words, cwd=folder, env=bare, **AS_A_PLAYER)

    return subterra


def test_the_archive_is_small_and_whole(archive, application):
    assert archive.stat().st_size < 90_000_000
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert Path(f"{archive}.sha256").read_text() == f"{digest}  {archive.name}\n"
    assert {"subterra.png", "subterra.desktop", "LICENSE.txt"} <= {
        file.name for file in application.iterdir()
    }
    licensed = {file.parent.name.lower() for file in application.glob("licences/*/*")}
    assert {"python", "pygame-ce", "pytmx", "pydantic", "pydantic_core", "platformdirs", "fonts"} <= licensed
    assert [file for name in ("numpy*", "PIL", "libstdc++*") for file in application.rglob(name)] == []


def test_the_menu_entry_leads_to_the_game(application, folder):
    home = folder / "home"
    run(application / "add-to-menu.sh", env={"HOME": str(home), "PATH": os.defpath}, **AS_A_PLAYER)
    entry = (home / ".local/share/applications/subterra.desktop").read_text()
    assert run(entry.split('Exec="')[1].split('"')[0], "--version") == f"subterra {__version__}\n"


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_in_several_processes_and_their_records_replay(subterra, folder, game):
    bots = "steady" if game == "escape" else "steady,random"
    words = f"simulate --game {game} --bots {bots} --games 2 --seed 1 --jobs 2 --save games --json"
    assert json.loads(subterra(*words.split()))["games"] == 2
    lines = subterra("replay", *(folder / "games").iterdir(), "--json").splitlines()
    assert [json.loads(line)["legal"] for line in lines] == [[], []]


def test_a_new_level_is_written_checked_and_played(subterra, application, folder):
    subterra("level", "new", "benim mağaram")
    [level] = (folder / "benim mağaram").glob("*.tmx")
    subterra("level", "check", level, *application.glob("_internal/subterra_game/levels/*.tmx"))
    with RealWindow(folder, level, command=[application / "subterra"], settings=QUICK, **AS_A_PLAYER) as game:
        game.wait_until(lambda: game.saved() or game.press("Return"), "the level to start")
        assert game.saved()[0]["level"]
        game.quit()


def test_keys_play_from_the_title(application, folder):
    with RealWindow(folder, command=[application / "subterra"], settings=QUICK, **AS_A_PLAYER) as game:
        game.press("Return")
        game.wait_until(game.saved, "a quick game")
        game.wait_until(lambda: game.saved()[0]["moves"] or game.press("Up", "Return"), "a move")
        game.quit()


@pytest.mark.parametrize("game", GAMES)
def test_bots_finish_a_game_in_the_window(application, folder, game):
    play_with_bots(game, folder, [application / "subterra"], **AS_A_PLAYER)


def test_the_kiosk_comes_back_from_a_crash(application, folder):
    assert (application / "kiosk" / "subterra-kiosk.service").is_file()
    visit_and_crash(folder, command=[application / "subterra"], **AS_A_PLAYER)
