"""Bake the assets from source: python build/bake.py [PART ...]"""

import argparse
import importlib
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
# The tileset and the covers are made of the others, so they come last.
PARTS = ("terrain", "figures", "pictures", "sound", "locales", "tunnels_art", "tileset", "covers")


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake the assets from source.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--out", type=Path, default=ASSETS, help="the folder to bake into")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    for part in arguments.parts or PARTS:
        print(f"Baking {part}")
        importlib.import_module(part).bake(arguments.out)


if __name__ == "__main__":
    main()
