"""What the one record reader needs to know about a game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from subterra_game.files.honours import Judge
from subterra_game.files.json_text import JsonObject
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import AnyRules


@dataclass(frozen=True, slots=True)
class Summary:
    """How a game stands, for a line in a list. Each game fills in what it has."""

    round: int
    difficulty: str = ""
    team: tuple[str, ...] = ()
    short: bool = False
    medal: str | None = None
    #: Seats, or None until the end.
    winners: tuple[int, ...] | None = None
    scores: tuple[int, ...] = ()
    variants: tuple[str, ...] = ()


class Codec(Protocol):
    """Whatever reads or checks raises ValueError, with a message that names the field."""

    @property
    def fields(self) -> Collection[str]:
        """The game's own fields at the top of a record."""

    def read_setup(self, fields: JsonObject, format_number: int, /) -> Any:
        """The format decides what an absent field means."""

    def write_setup(self, setup: Any, state: Any, /) -> JsonObject:
        """All that was dealt or rolled on the way to `state`."""

    def read_position(self, setup: Any, fields: JsonObject, /) -> Any: ...

    def write_position(self, state: Any, /) -> JsonObject:
        """Enough, with the setup, to play on without the moves."""

    def default_seats(self, setup: Any, /) -> tuple[Seat, ...]: ...

    def check_seats(self, setup: Any, seats: tuple[Seat, ...], /) -> None: ...

    def seat_of(self, setup: Any, seats: tuple[Seat, ...], player: int, /) -> int:
        """The seat that decides for one of the rules' players."""

    def summary(self, setup: Any, state: Any, /) -> Summary: ...

    def in_rank_order(self, team: Sequence[str], /) -> tuple[str, ...]:
        """The same order for the same members, so that the logbook counts them as one team."""

    def report(self, state: Any, /) -> JsonObject:
        """The position as `subterra replay --json` prints it, but for the legal moves."""

    def describe(self, state: Any, /) -> str:
        """The position for a person to read."""


class StoredGame(Protocol):
    """The part of a `Game` that reading and writing its records takes."""

    @property
    def rules(self) -> AnyRules: ...

    @property
    def codec(self) -> Codec: ...

    @property
    def judge(self) -> Judge: ...


#: By the names that records use.
StoredGames = Mapping[str, StoredGame]
