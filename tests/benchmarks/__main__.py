"""Prints one JSON line for each measure, with its `name`, its `ratio` and the raw figures."""

import argparse
import importlib
import json
import os
import pkgutil
import subprocess
import sys
import tempfile
from pathlib import Path


def benchmarks():
    """Every module here whose name does not start with an underscore has a `measure()`."""
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return [module.name for module in modules if not module.name.startswith(("_", "test_"))]


def main():
    known = benchmarks()
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; all by default")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(known)}")
    if len(names) == 1:
        report(*names)
        return
    for name in names:
        # Each in a process of its own, since a peak of memory counts whatever ran before.
        subprocess.run([sys.executable, "-m", __package__, name], check=True)


def report(name):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            SUBTERRA_HOME=home,
            SDL_VIDEODRIVER="dummy",
            SDL_AUDIODRIVER="dummy",
            PYGAME_HIDE_SUPPORT_PROMPT="1",
        )
        for line in importlib.import_module(f"tests.benchmarks.{name}").measure():
            print(json.dumps(line), flush=True)


if __name__ == "__main__":
    main()
