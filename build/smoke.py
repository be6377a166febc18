"""Tries a built executable on any system, with no display: python build/smoke.py dist/subterra"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

_BOTS = {"escape": "steady", "tunnels": "steady,random"}
_PATIENCE = 300
_SHOW_SECONDS = 20


def try_commands(program: Path, folder: Path) -> None:
    def run(*words: str | Path) -> str:
        return subprocess.check_output([program, *words], cwd=folder, encoding="utf-8", timeout=_PATIENCE)

    print(run("--version"), end="")
    for game, bots in _BOTS.items():
        run(*f"simulate --game {game} --bots {bots} --games 2 --seed 1 --jobs 2 --save {game} --json".split())
        run("replay", *(folder / game).iterdir(), "--json")
    run("level", "new", "level")
    run("level", "check", *(folder / "level").glob("*.tmx"))


def try_the_window(program: Path, played: Path, home: Path) -> None:
    """Has the bots play the end of a simulated game again, through the real scenes."""
    record = json.loads(played.read_bytes())
    played.write_text(json.dumps(record | {"moves": record["moves"][:-5]}))
    home.mkdir()
    (home / "settings.json").write_text(
        '{"animation_speed": "instant", "lesson_offered": true, "tips": false}'
    )
    with running([program, played], home) as game:
        watch(game, home, lambda: any(home.glob("logbook/*.json")), f"{played.name} did not end")


def try_the_kiosk(program: Path, finished: Path, home: Path) -> None:
    """From the sample config, through the demonstration of both games."""
    config, files = home / "kiosk.toml", home / "kiosk"
    (files / "saves").mkdir(parents=True)
    sample = (program.parent / "kiosk" / "kiosk.toml").read_text(encoding="utf-8")
    config.write_text(re.sub(r"((demo|board)_seconds = )\d+", r"\g<1>5", sample), encoding="utf-8")
    # As it opens, the kiosk's second process moves a finished game to the logbook.
    shutil.copy(finished, files / "saves")
    with running([program, "--kiosk", config], home) as kiosk:
        watch(kiosk, files, lambda: any(files.glob("logbook/*.json")), "the kiosk did not open")
        shown = time.monotonic() + _SHOW_SECONDS
        watch(kiosk, files, lambda: time.monotonic() > shown, "the kiosk stopped")


def try_the_phones(program: Path, home: Path) -> None:
    """On loopback: the page, its script and a picture, and the start of a WebSocket."""
    with running([program, "--phones", "127.0.0.1:0"], home, subprocess.PIPE) as game:
        assert game.stdout
        link = urlsplit(game.stdout.readline().decode().strip())
        upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Origin": f"http://{link.netloc}"}
        upgrade |= {"Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "A" * 22 + "=="}
        statuses = {link.path: 200, "/page/main.js": 200, "/art/icons/phone.png": 200, "/line": 101}
        for path, status in statuses.items():
            connection = HTTPConnection("127.0.0.1", link.port, timeout=_PATIENCE)
            connection.request("GET", path, headers=upgrade if status == 101 else {})
            if connection.getresponse().status != status:
                sys.exit(f"the phones' server did not serve {path}")


@contextmanager
def running(
    command: list[str | Path], home: Path, stdout: int | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    unseen = {"SUBTERRA_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(command, env=os.environ | unseen, stdout=stdout) as process:
        try:
            yield process
        finally:
            process.kill()


def watch(process: subprocess.Popen[bytes], files: Path, until: Callable[[], bool], complaint: str) -> None:
    deadline, log = time.monotonic() + _PATIENCE, files / "errors.log"
    while not until():
        if process.poll() is not None or log.exists() or time.monotonic() > deadline:
            sys.exit(log.read_text(encoding="utf-8") if log.exists() else complaint)
        time.sleep(0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("application", type=Path, help="the folder that build/package.py made")
    program = parser.parse_args().application.resolve() / ("subterra.exe" if os.name == "nt" else "subterra")
    with tempfile.TemporaryDirectory(prefix="mağara ", ignore_cleanup_errors=True) as place:
        folder = Path(place)
        console = program.with_stem("subterra-console") if os.name == "nt" else program
        try_commands(console, folder)
        try_the_phones(console, folder / "phones home")
        for game in _BOTS:
            try_the_window(program, min((folder / game).iterdir()), folder / f"{game} home")
        try_the_kiosk(program, max((folder / "escape").iterdir()), folder / "kiosk home")
    print("The executable plays both games, reads levels, serves phones and runs the kiosk.")


if __name__ == "__main__":
    main()
