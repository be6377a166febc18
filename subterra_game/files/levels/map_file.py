"""A map as it was last read, which can tell when Tiled has saved it again."""

from pathlib import Path

from subterra_game.files.durable import FileStamp, stamp_of
from subterra_game.files.levels.level import GamesWithLevels, Level
from subterra_game.files.levels.reading import read_level
from subterra_game.files.notices import FileError


class MapFile:
    def __init__(self, path: Path, games: GamesWithLevels) -> None:
        self.path = path
        # Taken first, so that a save during the reading is not missed.
        self._stamp = _stamp_of(path)
        self.level: Level | FileError
        try:
            self.level = read_level(path, games)
        except FileError as error:
            self.level = error

    @property
    def level_id(self) -> str:
        """Empty if it cannot be played."""
        return self.level.id if isinstance(self.level, Level) else ""

    @property
    def outdated(self) -> bool:
        return _stamp_of(self.path) != self._stamp


def _stamp_of(path: Path) -> FileStamp | None:
    try:
        return stamp_of(path)
    except (OSError, ValueError):
        return None
