"""Folders to bake into."""

import shutil
from pathlib import Path


def emptied(folder: Path) -> Path:
    """The folder, with nothing left in it from an earlier bake."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
