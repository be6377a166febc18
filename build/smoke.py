"""Tries a built executable on any system, with no display: python build/smoke.py dist/subterra"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_BOTS = {"escape": "steady", "tunnels": "steady,random"}
_PATIENCE = 300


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
    unseen = {"SUBTERRA_HOME": str(home), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    deadline, log = time.monotonic() + _PATIENCE, home / "errors.log"
    with subprocess.Popen([program, played], env=os.environ | unseen) as game:
        try:
            while not any(home.glob("logbook/*.json")):
                if game.poll() is not None or log.exists() or time.monotonic() > deadline:
                    sys.exit(
                        log.read_text(encoding="utf-8") if log.exists() else f"{played.name} did not end"
                    )
                time.sleep(0.2)
        finally:
            game.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("application", type=Path, help="the folder that build/package.py made")
    program = parser.parse_args().application.resolve() / ("subterra.exe" if os.name == "nt" else "subterra")
    with tempfile.TemporaryDirectory(prefix="mağara ", ignore_cleanup_errors=True) as place:
        folder = Path(place)
        try_commands(program.with_stem("subterra-console") if os.name == "nt" else program, folder)
        for game in _BOTS:
            try_the_window(program, min((folder / game).iterdir()), folder / f"{game} home")
    print("The executable plays both games and reads levels.")


if __name__ == "__main__":
    main()
