"""The time to the title's first frame, over that of importing the dependencies and opening a window."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time

_RUNS = 11
_BARE = """
import os
import platformdirs, pygame, pytmx
from pydantic import BaseModel  # `import pydantic` alone loads next to nothing of it.
pygame.display.init()
window = pygame.Window("Bare", (1280, 720))
window.get_surface()
window.flip()
os._exit(0)
"""
_GAME = """
import os
from subterra_game import cli
from subterra_game.engine.window import Window

def leave(window, flip=Window.flip):
    flip(window)
    os._exit(0)

Window.flip = leave
cli.main(["--size", "1280x720"])
os._exit(1)
"""


def _cpu_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _seconds(script, bytecode):
    """On the clock, and of the processor."""
    # An installed game has its bytecode, whatever this shell says about writing it.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    began, used = time.perf_counter(), _cpu_of_children()
    subprocess.run([sys.executable, "-c", script], check=True, env=environment)
    return time.perf_counter() - began, _cpu_of_children() - used


def measure():
    with tempfile.TemporaryDirectory() as bytecode:
        # The first pair only fills the caches.
        pairs = [(*_seconds(_GAME, bytecode), *_seconds(_BARE, bytecode)) for _ in range(_RUNS + 1)][1:]
    game, game_cpu, bare, bare_cpu = map(statistics.median, zip(*pairs, strict=True))
    yield {
        "name": "start",
        "ratio": round(game / bare, 2),
        "title_s": round(game, 3),
        "bare_s": round(bare, 3),
        "cpu_ratio": round(game_cpu / bare_cpu, 2),
    }
