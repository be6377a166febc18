"""What a game supplies to be played on phones."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from subterra_game.files.setup import Seat
from subterra_game.phones.sheet import Play, Section
from subterra_game.rules.contract import Event
from subterra_game.table.flow import AnyFlow

UNDO = "undo"
_LATEST_EVENTS = 200


class Sight(NamedTuple):
    """All that a phone's page is made from. It never changes, and holds only what the seat may see."""

    #: None for an onlooker.
    seat: int | None
    seats: Sequence[Seat]
    view: Any
    #: The latest, oldest first.
    events: Sequence[Event]
    #: Those that the seat may make now.
    moves: Sequence[Any]
    #: What else it may order now.
    orders: Sequence[str]


class PhoneGame(ABC):
    #: Whether the big screen shows where the phone whose turn it is points.
    shows_aim = True

    def look(self, flow: AnyFlow, seat: int | None, ready: bool) -> Sight:
        """`ready` is whether the table takes orders."""
        sight = Sight(seat, flow.table.seats, flow.view(seat), flow.events(seat)[-_LATEST_EVENTS:], (), ())
        if ready and seat is not None:
            return sight._replace(moves=flow.legal_moves(seat), orders=self.orders(flow, seat))
        return sight

    def orders(self, flow: AnyFlow, seat: int) -> Sequence[str]:
        """What the seat may order now that is no move of the rules."""
        return [UNDO] if flow.may_undo(seat) else []

    def obey(self, flow: AnyFlow, seat: int, orders: Sequence[str]) -> None:
        """Raises IllegalMoveError or MalformedMoveError, and then nothing has changed."""
        if orders[0] == UNDO and flow.undo(seat):
            return
        flow.submit(seat, flow.table.rules.parse_move(orders[0]))

    # These run beside the frame's thread, in the phone's language.

    @abstractmethod
    def describe(self, sight: Sight) -> Play: ...

    @abstractmethod
    def rules(self) -> Sequence[Section]: ...

    def member_name(self, member: str) -> str:
        """Of one of a seat's team. A game without teams is never asked."""
        return member
