"""The levels that can be chosen: the campaign, and whatever is in the player's folder."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from subterra_game.files.folders import data_folder
from subterra_game.files.levels.descent import LEADS_TO
from subterra_game.files.text import printable
from subterra_game.resources import shipped_levels

CAMPAIGN = tuple(LEADS_TO)
MOST_OWN_LEVELS = 1000
_MOST_DRAFTS = 40
MOST_OPENED_MAPS = 10


def expedition_path(name: str) -> Path:
    return shipped_levels() / f"{name}.tmx"


def campaign_paths() -> list[Path]:
    return [expedition_path(name) for name in CAMPAIGN]


def is_shipped(path: Path) -> bool:
    return _real(path).is_relative_to(_real(shipped_levels()))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links.


def own_folder() -> Path:
    return data_folder() / "levels"


def own_paths(opened: Iterable[str] = ()) -> Iterator[Path]:
    """Those of the `opened` maps that lie elsewhere, and then all in the player's folder, each by name."""
    folder = _real(own_folder())
    elsewhere = (Path(name) for name in sorted(opened) if os.path.isfile(name))  # noqa: PTH113
    yield from (path for path in elsewhere if not _real(path.parent).is_relative_to(folder))
    yield from _in_own_folder()


def with_opened(
    opened: Mapping[str, tuple[str, ...]], path: Path, level_id: str
) -> dict[str, tuple[str, ...]]:
    """The setting `opened_maps`, with this map as the newest."""
    name = printable(str(_real(path.parent) / path.name))
    others = [(other, known) for other, known in opened.items() if other != name]
    ids = (*(it for it in opened.get(name, ()) if it != level_id), level_id)[-_MOST_DRAFTS:]
    return dict([*others, (name, ids)][-MOST_OPENED_MAPS:])


def _in_own_folder() -> Iterator[Path]:
    """Also in the folders inside it."""
    for folder, inner, names in os.walk(own_folder()):
        inner[:] = sorted(name for name in inner if _is_wanted(name))
        paths = (Path(folder, name) for name in sorted(names) if _is_wanted(name))
        yield from filter(is_map, paths)


def is_map(path: Path) -> bool:
    return path.suffix.lower() == ".tmx"


def _is_wanted(name: str) -> bool:
    # An archive from a Mac brings a hidden double of every file.
    return not name.startswith((".", "__MACOSX"))
