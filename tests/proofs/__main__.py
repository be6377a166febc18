"""Prints one JSON line for each proof that holds, and stops at the first that does not."""

import argparse
import importlib
import json
import os
import pkgutil
import tempfile
from pathlib import Path


def proofs():
    """Each module but `_*` and `test_*` has `ROUNDS` and `prove(rounds, seed, folder)`, which asserts."""
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    return [module.name for module in modules if not module.name.startswith(("_", "test_"))]


def main():
    known = proofs()
    parser = argparse.ArgumentParser(prog="python -m tests.proofs", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; all by default")
    parser.add_argument("--rounds", type=int, help="in place of the proof's full length")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", metavar="PATTERN", help="the monkey starts only in scenes of such a name")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"no proof is called {unknown[0]}; choose from {', '.join(known)}")
    for name in arguments.names or known:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(
                SUBTERRA_HOME=str(Path(folder, "home")),
                SUBTERRA_PHONES="127.0.0.1:0",
                SDL_VIDEODRIVER="dummy",
                SDL_AUDIODRIVER="dummy",
                PYGAME_HIDE_SUPPORT_PROMPT="1",
            )
            proof = importlib.import_module(f"tests.proofs.{name}")
            only = {"only": arguments.only} if arguments.only and name == "monkey" else {}
            figures = proof.prove(arguments.rounds or proof.ROUNDS, arguments.seed, Path(folder), **only)
        print(json.dumps({"name": name, "seed": arguments.seed, **figures}), flush=True)


if __name__ == "__main__":
    main()
