"""The levels that can be chosen: the campaign, and whatever is in the player's folder."""

import os
from pathlib import Path

from subterra_game.files.folders import data_folder
from subterra_game.resources import shipped_levels

#: From the easiest to the hardest, by the bots' win rates in docs/levels.md.
CAMPAIGN = (
    "first-light",
    "two-camps",
    "long-way-down",
    "bad-air",
    "drowned-gallery",
    "falling-roof",
    "nest",
    "broken-ground",
    "left-behind",
    "deep-dark",
)
MOST_OWN_LEVELS = 200


def campaign_paths() -> list[Path]:
    return [shipped_levels() / f"{name}.tmx" for name in CAMPAIGN]


def expedition_after(level_id: str) -> Path | None:
    """None after the campaign's last level, and after a level that is not of the campaign."""
    return dict(zip(CAMPAIGN, campaign_paths()[1:], strict=False)).get(level_id)


def own_folder() -> Path:
    return data_folder() / "levels"


def own_paths() -> list[Path]:
    """The maps in the player's folder and in the folders inside it, by name."""
    found: list[Path] = []
    for folder, inner, names in os.walk(own_folder()):
        inner[:] = sorted(name for name in inner if _is_wanted(name))
        found += [Path(folder, name) for name in sorted(names) if is_map(Path(name)) and _is_wanted(name)]
        if len(found) >= MOST_OWN_LEVELS:
            break
    return found[:MOST_OWN_LEVELS]


def is_map(path: Path) -> bool:
    return path.suffix.lower() == ".tmx"


def _is_wanted(name: str) -> bool:
    # An archive from a Mac brings a hidden double of every file.
    return not name.startswith((".", "__MACOSX"))
