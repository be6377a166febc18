"""Bake the assets from source: python build/bake.py [PART ...]"""

import argparse
import importlib
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
#: These write to `levels`, beside the folder that they are given. They use the others, so they come last.
_LEVEL_PARTS = ("tileset", "covers")
PARTS = (
    "terrain",
    "figures",
    "props",
    "pictures",
    "moments",
    "skin",
    "camp",
    "mountain",
    "sound",
    "locales",
    "tunnels_art",
    *_LEVEL_PARTS,
)


def _holds_other_things(folder: Path) -> bool:
    """A part empties its subfolder, which could be someone's own `pictures`."""
    baked = {"levels", *(path.name for path in ASSETS.iterdir())}
    return folder.is_file() or any(path.name not in baked for path in folder.glob("[!.]*"))


def _folder_for(part: str, out: Path) -> Path:
    """Keeps all of a trial inside its folder."""
    return out / "assets" if part in _LEVEL_PARTS and out != ASSETS else out


def main() -> None:
    parser = argparse.ArgumentParser(description="Bake the assets from source.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--out", type=Path, default=ASSETS, help="a new folder, or that of an earlier bake")
    parser.add_argument("--figure", metavar="NAME", help="of the figures, bake only this one")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if _holds_other_things(out := arguments.out.resolve()):
        parser.error(f"{out} is no earlier bake; give --out a new folder")
    for part in (part for part in PARTS if part in (arguments.parts or PARTS)):
        print(f"Baking {part}", flush=True)
        try:
            baker = importlib.import_module(part)
        except ModuleNotFoundError as error:
            raise SystemExit(f'{error}. Run: pip install -e ".[bake]"') from None
        if part != "figures" or not arguments.figure:
            baker.bake(_folder_for(part, out))
        elif arguments.figure in baker.NAMES:
            baker.bake_one(out, arguments.figure)
        else:
            parser.error(f"no such figure: {arguments.figure}; use one of {', '.join(baker.NAMES)}")


if __name__ == "__main__":
    main()
