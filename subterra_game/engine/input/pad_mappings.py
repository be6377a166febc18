"""Tells SDL which button is which on the pads that it does not know."""

import ctypes
import os
from collections.abc import Iterable

from subterra_game.engine.sdl import sdl
from subterra_game.files.folders import data_folder
from subterra_game.files.notices import FileError, NoticeKind
from subterra_game.files.text import decode, read_bytes

#: For one system. SDL goes through all the earlier ones for each that is added.
MOST_MAPPINGS = 5000


def add_mappings(lines: Iterable[str]) -> None:
    """SDL passes over a line that it cannot read."""
    for line in lines:
        sdl().SDL_GameControllerAddMapping(line.encode(errors="replace"))


def community_mappings() -> list[str]:
    """Those for this system in the player's gamecontrollerdb.txt. Raises FileError."""
    path = data_folder() / "gamecontrollerdb.txt"
    if not os.path.lexists(path):
        return []
    sdl().SDL_GetPlatform.restype = ctypes.c_char_p
    ours = f"platform:{sdl().SDL_GetPlatform().decode()}"
    lines = (line.strip() for line in decode(read_bytes(path))[0].splitlines())
    mappings = [line for line in lines if line.count(",") >= 2 and line.partition(",")[0].isalnum()]
    if not mappings:
        raise FileError(NoticeKind.MALFORMED, path, "it holds no pad's mapping: download the raw text file")
    mappings = [line for line in mappings if ours in line or "platform:" not in line]
    if len(mappings) > MOST_MAPPINGS:
        raise FileError(NoticeKind.TOO_LARGE, path, f"it is over the limit of {MOST_MAPPINGS:,} pads")
    return mappings
