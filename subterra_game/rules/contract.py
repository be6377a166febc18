"""What every game offers to the table, the record reader, the bots and the simulator."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, TypeVar

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT_co = TypeVar("ViewT_co", covariant=True)
OutcomeT_co = TypeVar("OutcomeT_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened."""

    #: Whether it showed a die, tile or card that nobody knew. Undo stops there.
    reveals: ClassVar[bool] = False

    def visible_to(self, player: int | None) -> bool:
        """Whether that player, or with None an onlooker, may see it."""
        return True


def visible(events: Iterable[Event], player: int | None) -> list[Event]:
    return [event for event in events if event.visible_to(player)]


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a move cannot be made. `str()` words it in English, for error messages."""

    wording: ClassVar[str]

    def __str__(self) -> str:
        return self.wording.format(self)


class SetupError(ValueError):
    """A setup that cannot be played. `field` is the path to the fault, such as `team.1.health`."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}"


class MalformedMoveError(ValueError):
    """The text is not a move in the game's notation."""


class IllegalMoveError(ValueError):
    """The move is well formed, but cannot be made now."""

    def __init__(self, move: object, reason: Refusal) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason

    def __str__(self) -> str:
        return f"'{self.move}' is illegal: {self.reason}"


class Rules(Protocol[StateT, MoveT, ViewT_co, OutcomeT_co]):
    """A game's rules. Players are numbered from 0, and `str(move)` is a move's notation."""

    @property
    def revision(self) -> int:
        """Goes up when a changed ruling could make a stored move illegal or change where it leads."""

    def start(self, setup: Any, /) -> tuple[StateT, Sequence[Event]]:
        """The opening state of the game's own kind of setup, which has a `seed`, and what happened."""

    def redealt(self, setup: Any, seed: int, /) -> Any:
        """The same setup with a fresh deal."""

    def concede(self, state: StateT, seat: int | None = None, /) -> StateT:
        """The game, ended here and now, with an outcome. Among rivals, the seat that gave up loses."""

    def decider(self, state: StateT, /) -> int | None:
        """Who must move now, or None once the game is over."""

    def legal_moves(self, state: StateT, /) -> Sequence[MoveT]:
        """Every move that can be made now, in a fixed order."""

    def play(self, state: StateT, move: MoveT, /) -> tuple[StateT, Sequence[Event]]:
        """The state after a move, and what happened. Raises IllegalMoveError."""

    def view(self, state: StateT, player: int | None, /) -> ViewT_co:
        """What that player may see, or with None an onlooker."""

    def outcome(self, state: StateT, /) -> OutcomeT_co | None:
        """How the game ended, or None while it goes on."""

    def parse_move(self, text: str, /) -> MoveT:
        """The move that the text names. Raises MalformedMoveError."""


AnyRules = Rules[Any, Any, Any, Any]
