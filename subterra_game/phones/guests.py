"""The phones that have been let in, and their seats."""

import hashlib
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from subterra_game.files.setup import Seat
from subterra_game.phones.messages import MOST_PHONES
from subterra_game.rules.grid import Cell

if TYPE_CHECKING:
    from subterra_game.phones.server import Line

#: Without those that look alike. Eight of them make 850 thousand million codes.
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(8))


def digest_of(secret: str) -> str:
    """All that is kept of a phone's secret."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Lobby(Protocol):
    """The seats of a game that is being set up."""

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    @property
    def counts(self) -> range: ...

    def resize(self, count: int, /) -> None: ...

    def replace(self, index: int, seat: Seat, /) -> None: ...


@dataclass(eq=False)
class Guest:
    digest: str
    name: str = ""
    seat: int | None = None
    #: The key of its owner among the people of a party.
    person: int | None = None
    #: Whether the phone has chosen a seat, or to look on.
    joined: bool = False
    #: None while the phone sleeps.
    line: "Line | None" = None
    languages: tuple[str, ...] = ()
    #: Whether the big screen plays the seat until the phone wakes.
    lent: bool = False
    pointer: Cell | None = None
    aim: str = ""
    #: When it may next cheer or gasp.
    quiet_until: float = 0.0
    #: The class of the game that it was last greeted for.
    greeted: type | None = None
    #: What its last sheet was made from.
    shown: object = None


class Guests:
    def __init__(self) -> None:
        self._guests: list[Guest] = []

    def __iter__(self) -> Iterator[Guest]:
        return iter(tuple(self._guests))

    def known(self, digest: str) -> Guest | None:
        return next((guest for guest in self._guests if guest.digest == digest), None)

    def at(self, seat: int | None) -> Guest | None:
        return next((guest for guest in self._guests if guest.seat == seat and seat is not None), None)

    def on(self, line: "Line") -> Guest | None:
        return next((guest for guest in self._guests if guest.line is line), None)

    def admit(self, digest: str) -> Guest | None:
        """The known phone, or a new one. None if there is no room. A sleeping onlooker makes way."""
        if guest := self.known(digest):
            return guest
        if len(self._guests) >= MOST_PHONES:
            gone = next((guest for guest in self._guests if not guest.line and guest.seat is None), None)
            if gone is None:
                return None
            self.remove(gone)
        self._guests.append(Guest(digest))
        return self._guests[-1]

    def remove(self, guest: Guest) -> None:
        self._guests.remove(guest)

    def follow(self, seats: Sequence[Seat], *, same_table: bool) -> None:
        """A seat that is gone or a bot's is lost. At another table, it must also bear the phone's name."""
        for guest in self._guests:
            seat = seats[guest.seat] if guest.seat is not None and guest.seat < len(seats) else None
            if seat and not seat.bot and (same_table or seat.name == guest.name):
                guest.name = seat.name
            else:
                # At a new table, whoever has no seat is asked again.
                guest.seat, guest.lent, guest.joined = None, False, guest.joined and same_table
