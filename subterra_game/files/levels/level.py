"""A level, the ordinary record that it becomes, and what a game must supply to have levels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from subterra_game.files.notices import Notice
from subterra_game.files.records import LevelInfo, Record
from subterra_game.files.setup import Seat
from subterra_game.files.tiled.drawing import Drawing
from subterra_game.files.tiled.problems import Problems
from subterra_game.files.tiled.vocabulary import Vocabulary


class LevelReader(Protocol):
    """A design is a game's own account of what a map shows."""

    @property
    def vocabulary(self) -> Vocabulary: ...

    def read_design(self, drawing: Drawing, problems: Problems, /) -> Any:
        """What it returns means nothing if it added problems."""

    def deal(
        self, design: Any, info: LevelInfo, seats: Sequence[Seat], seed: int, first_seat: int, /
    ) -> Record: ...

    def fingerprint(self, design: Any, /) -> str:
        """A text that changes when the design does."""

    def describe(self, title: str, design: Any, /) -> str:
        """One line for `subterra level check`."""


class GameWithLevels(Protocol):
    """The part of a `Game` that reading its maps takes."""

    @property
    def levels(self) -> LevelReader: ...

    @property
    def cooperative(self) -> bool: ...


#: By the names that maps use. A map that names none is of the first.
GamesWithLevels = Mapping[str, GameWithLevels]


@dataclass(frozen=True, slots=True)
class Level:
    game: str
    #: A shipped level's name. Any other level's id changes with its design, and its best medal with it.
    id: str
    #: By language. There is always an English title.
    titles: Mapping[str, str]
    briefings: Mapping[str, str]
    design: Any
    reader: LevelReader = field(compare=False, repr=False)
    #: For its author: what looks like a slip, and may be meant.
    remarks: tuple[str, ...] = ()
    #: About the tilesets and templates that it was read with.
    notices: tuple[Notice, ...] = ()

    def record(self, seats: Sequence[Seat] = (), seed: int = 0, first_seat: int = 0) -> Record:
        """A new game, by default at the level's usual table. Raises SetupError for one that it forbids."""
        info = LevelInfo(id=self.id, titles=dict(self.titles), briefings=dict(self.briefings))
        return self.reader.deal(self.design, info, seats, seed, first_seat)
