"""Bakes the icons and the illustrations."""

import shutil
from pathlib import Path

from pictures.icons import ICONS, icon


def bake(assets: Path) -> None:
    icons = _emptied(assets / "icons")
    for name in ICONS:
        icon(name).save(icons / f"{name}.png", optimize=True)


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
