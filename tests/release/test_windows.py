"""The Windows executable under Wine. build/wine.py builds it, and runs these."""

import json
import os
import re
import secrets
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.sync.client import connect

from subterra_game import __version__
from subterra_game.files.records import write_record
from subterra_game.files.setup import Seat, TableSetup
from subterra_game.games import GAMES
from subterra_game.rules.escape.pieces import Role
from subterra_game.table.escape.dealer import escape_record
from tests.release.playing import QUICK
from tests.window.harness import PATIENCE, RealWindow

pytestmark = pytest.mark.wine

RUN_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"


class WineWindow(RealWindow):
    def __init__(self, folder, *arguments, **options):
        # Through a pipe: Python for Windows cannot write to a Unix file.
        command = "sh", "-c", 'wine "$@" 2>&1 </dev/null | cat', "wine"
        wine = {name: value for name, value in os.environ.items() if name.startswith(("WINE", "LANG"))}
        home = {"SUBTERRA_HOME": on_windows(folder / "home")}
        super().__init__(folder, *arguments, command=command, env=wine | home, **options)

    def _find_window(self):
        return self._xdotool("search", "--onlyvisible", "--name", "^Subterra$", check=False).strip()

    def __exit__(self, *error):
        stop_wine()
        super().__exit__(*error)


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def stop_wine():
    """Only what runs in our own prefix."""
    subprocess.run(["wineserver", "-k"], check=False)
    subprocess.run(["wineserver", "-w"], check=True)


@pytest.fixture
def application():
    yield Path(os.environ["SUBTERRA_DIST"], "subterra")
    stop_wine()


def test_it_has_its_name_and_version(application):
    program = (application / "subterra.exe").read_bytes()
    for key, value in {"ProductName": "Subterra", "ProductVersion": __version__}.items():
        assert re.search(re.escape(key.encode("utf-16-le")) + b"\0+" + value.encode("utf-16-le"), program)


def test_a_phone_and_a_bot_play_a_whole_game(application, tmp_path):
    seats = [Seat(cavers=(Role.MEDIC,)), Seat(cavers=(Role.DIVER, Role.SCOUT, Role.CLIMBER), bot="steady")]
    write_record(tmp_path / "kayıt.json", escape_record(TableSetup(seats=seats, seed=1, short=True)), GAMES)
    words = application / "subterra.exe", "kayıt.json", "--phones", "127.0.0.1:0"
    with WineWindow(tmp_path, *words, settings=QUICK) as game:
        host, code = game.wait_until(lambda: re.search(r"http://(\S+)/(\w+)", game.output())).groups()
        with connect(f"ws://{host}/line", origin=f"http://{host}", proxy=None) as phone:
            phone.send(json.dumps({"type": "hello", "code": code, "secret": secrets.token_hex(16)}))
            phone.send(json.dumps({"type": "sit", "name": "Işıl", "seat": 0}))
            [finished] = game.wait_until(
                lambda: end_each_turn(phone) or game.finished(), seconds=8 * PATIENCE
            )
    assert finished["outcome"]
    assert finished["seats"][0]["name"] == "Işıl"


def end_each_turn(phone):
    with suppress(TimeoutError):
        while True:
            message = json.loads(phone.recv(0))
            play = message["type"] == "sheet" and message["body"]["play"]
            if offers := play and [it["orders"] for it in play["offers"] if "late" not in it["orders"][0]]:
                orders = min(offers, key=lambda it: it != ["end"])
                phone.send(json.dumps({"type": "act", "ticket": message["body"]["ticket"], "orders": orders}))


def test_without_a_console_a_bad_file_is_shown_in_a_box(application, tmp_path):
    with WineWindow(tmp_path, "start", "/wait", on_windows(application / "subterra.exe"), "gone.json") as box:
        box.press("Return")
        box.process.wait(PATIENCE)
        assert "gone.json" not in box.output()


def test_the_kiosk_starts_with_windows(application, tmp_path):
    def wine(*words):
        return subprocess.run(
            ["wine", *words], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
        ).stdout

    script = on_windows(application / "kiosk" / "start-with-windows.cmd")
    wine("cmd", "/c", script)
    [(program, config)] = re.findall(r'REG_SZ +"(.+)" --kiosk "(.+)"', wine("reg", "query", RUN_KEY))
    wine("cmd", "/c", script, "off")
    assert "Subterra" not in wine("reg", "query", RUN_KEY)
    stop_wine()
    with WineWindow(tmp_path, program, "--kiosk", config) as kiosk:
        assert kiosk.wait_until((kiosk.home / "kiosk").is_dir)


def test_a_kiosk_without_a_pin_has_a_way_out(application, tmp_path):
    with WineWindow(tmp_path, application / "subterra.exe", "--kiosk") as kiosk:
        kiosk.press("ctrl+shift+F12")
        time.sleep(3)  # For the question to show.
        kiosk.press("Right", "Return")
        kiosk.process.wait(PATIENCE)
        assert "Starting it again" not in kiosk.output()
