"""The levels of a list, found and read a little on each frame, however many they are."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from subterra_game.files.levels.shelf import MOST_OWN_LEVELS
from subterra_game.screens.menus.levels.level_card import LevelCard

_FOUND_A_FRAME = 25
_BETWEEN_LOOKS = 1.0


class LevelList:
    def __init__(self, find: Callable[[], Iterable[Path]], read: Callable[[Path], LevelCard]) -> None:
        self._find, self._read = find, read
        self.paths: list[Path] = []
        #: Whether there are more than it lists.
        self.overflows = False
        #: The cards of `shown`, as far as they have been read.
        self.cards: dict[Path, LevelCard] = {}
        #: Noted as they are drawn.
        self.shown: list[Path] = []
        self.look_again()

    @property
    def busy(self) -> bool:
        first_look = self._look is not None and self._found is self.paths
        return first_look or any(path not in self.cards for path in self.shown)

    def look_again(self) -> None:
        """Forgets the cards of maps that have been saved since. The list stands until the look is over."""
        self.cards = {path: card for path, card in self.cards.items() if not card.file.outdated}
        self._look: Iterator[Path] | None = iter(self._find())
        self._found: list[Path] = [] if self.paths else self.paths
        self._since_look = 0.0
        self._look_on()

    def update(self, seconds: float) -> None:
        self._since_look += seconds
        if self._look:
            self._look_on()
        elif self._since_look >= _BETWEEN_LOOKS:
            self.look_again()
        self.cards = {path: self.cards[path] for path in self.shown if path in self.cards}
        if path := next((path for path in self.shown if path not in self.cards), None):
            self.cards[path] = self._read(path)

    def _look_on(self) -> None:
        more = list(islice(self._look or (), _FOUND_A_FRAME))
        self._found += more
        overflows = len(self._found) > MOST_OWN_LEVELS
        if overflows or len(more) < _FOUND_A_FRAME:
            self.paths, self.overflows, self._look = self._found[:MOST_OWN_LEVELS], overflows, None
