"""The saves as a menu lists them. They are read beside the frames, the latest first."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from subterra_game.files.codec import StoredGames
from subterra_game.files.crashes import log_error
from subterra_game.files.durable import FileStamp, remove_stale_drafts, stamps_in
from subterra_game.files.history import saves
from subterra_game.files.history.librarian import work_gently
from subterra_game.files.history.logbook import Logbook, logbook_folder
from subterra_game.files.history.saves import SavedGame
from subterra_game.files.notices import Notice

#: These are read without a rest, and are all that a menu ever waits for.
_FIRST_FEW = 5

#: What the last list read, so that the next reads only what has changed.
_known: dict[Path, tuple[FileStamp, SavedGame]] = {}


class SavedList:
    def __init__(self, games: StoredGames) -> None:
        self._logbook, self._folder = Logbook(games, logbook_folder()), saves.saves_folder()
        self._found: list[SavedGame] = []
        self._discarded: set[Path] = set()
        self._notices: SimpleQueue[Notice] = SimpleQueue()
        #: Whether every save has been read.
        self.complete = False
        self._enough, self._stop = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name="saves", daemon=True)

    def start(self) -> None:
        if self._thread.ident is None:
            self._thread.start()

    @property
    def games(self) -> list[SavedGame]:
        """Those read so far, the last played first."""
        found = (game for game in self._found[:] if game.path not in self._discarded)
        return sorted(found, key=lambda game: game.order, reverse=True)

    def first_few(self) -> list[SavedGame]:
        """The games, once there are enough to fill a screen or there are no more."""
        self.start()
        self._enough.wait()
        return self.games

    def discard(self, game: SavedGame) -> None:
        saves.discard(game.path)
        self._discarded.add(game.path)

    def take_notices(self) -> list[Notice]:
        """What was wrong with the files read since the last call."""
        return [self._notices.get() for _ in range(self._notices.qsize())]

    def close(self) -> None:
        """Waits for the file in hand, which may be one that the player must hear of."""
        self._stop.set()
        if self._thread.ident is not None:
            self._thread.join()

    def _work(self) -> None:
        try:
            with suppress(OSError):
                work_gently(self._read(), self._stop, eager=_FIRST_FEW)
        except Exception as error:
            log_error(error)
        finally:
            self.complete = True
            self._enough.set()

    def _read(self) -> Iterator[None]:
        stamps = {self._folder / name: stamp for name, stamp in stamps_in(self._folder).items()}
        for path, (stamp, game) in list(_known.items()):
            if stamps.get(path) == stamp:
                self._found.append(game)
                del stamps[path]
            else:
                _known.pop(path, None)
        for count, path in enumerate(sorted(stamps, key=stamps.__getitem__, reverse=True), start=1):
            saved, notices = saves.look_at(path, self._logbook)
            for notice in notices:
                self._notices.put(notice)
            if saved:
                _known[path] = stamps[path], saved
                self._found.append(saved)
            if count >= _FIRST_FEW and len(self._found) > 1:
                self._enough.set()
            yield
        remove_stale_drafts(self._folder)
