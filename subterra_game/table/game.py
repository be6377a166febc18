"""All that differs from one game to the next. `subterra_game.games` lists the games there are."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

if TYPE_CHECKING:
    from argparse import Namespace, _ArgumentGroup

    from subterra_game.bots.choice import Chooser
    from subterra_game.bots.kinds import BotKind
    from subterra_game.files.codec import Codec
    from subterra_game.files.honours import Judge
    from subterra_game.files.json_text import JsonObject
    from subterra_game.files.levels.level import LevelReader
    from subterra_game.files.records import Record
    from subterra_game.files.setup import Seat
    from subterra_game.rules.contract import AnyRules
    from subterra_game.rules.grades import Difficulty, Variant
    from subterra_game.table.flow import AnyFlow

#: The layer of the screens lies above this one, and says what it needs of a game.
ScreensT_co = TypeVar("ScreensT_co", covariant=True)


class Dealer(Protocol):
    """Deals the games that nobody has set up."""

    #: The bot that makes up the numbers.
    STAND_IN: BotKind

    def walk_up(
        self, seats: Sequence[Seat], difficulty: Difficulty, short: bool, variants: Sequence[Variant] = (), /
    ) -> Record:
        """A game that suits beginners. It takes those of the choices that it has."""

    def redealt(self, record: Record, seed: int, /) -> Any:
        """The record's setup with a fresh deal."""


class Simulation(Protocol):
    """A game's part of `subterra simulate`."""

    #: The names of the options that `add_arguments` adds.
    OPTIONS: tuple[str, ...]

    def add_arguments(self, group: _ArgumentGroup, /) -> None: ...

    def deal(self, arguments: Namespace, seed: int, /) -> Record:
        """Raises ValueError if the options make no game."""

    def tally(self, first: Record, outcomes: Sequence[Any], /) -> tuple[JsonObject, dict[str, int]]:
        """The fields of the JSON, and the counts to show a person."""


class Game(ABC, Generic[ScreensT_co]):
    """Each part is imported when it is first asked for, so that a command loads only what it uses."""

    #: As records, maps, configs and commands spell it.
    name: str
    #: Whether the table plays as one team, for a medal. The campaign and parties are of such a game.
    cooperative: bool

    @property
    @abstractmethod
    def rules(self) -> AnyRules: ...

    @property
    @abstractmethod
    def codec(self) -> Codec: ...

    @property
    @abstractmethod
    def judge(self) -> Judge: ...

    @property
    @abstractmethod
    def levels(self) -> LevelReader: ...

    @property
    @abstractmethod
    def choose(self) -> Chooser: ...

    @property
    @abstractmethod
    def flow(self) -> type[AnyFlow]: ...

    @property
    @abstractmethod
    def dealer(self) -> Dealer: ...

    @property
    @abstractmethod
    def simulation(self) -> Simulation: ...

    @property
    @abstractmethod
    def screens(self) -> ScreensT_co: ...


#: By name. The first is the one that the title and the commands lead with.
Games = Mapping[str, Game[Any]]
