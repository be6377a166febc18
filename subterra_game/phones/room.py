"""The phones in the room: it lets them in, seats them, passes on what they ask, and keeps their pages true.

All of it runs on the frame's thread, and none of it waits.
"""

import errno
import secrets
from collections.abc import Callable, Sequence, Set
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from subterra_game.files.setup import Seat
from subterra_game.phones.addresses import Endpoint, endpoints
from subterra_game.phones.client import PhonesClient
from subterra_game.phones.desk import Desk
from subterra_game.phones.game import PhoneGame
from subterra_game.phones.guests import Guest, Guests, Lobby, digest_of, new_code
from subterra_game.phones.memory import Memory, Remembered
from subterra_game.phones.messages import (
    Act,
    CallMedal,
    Enter,
    Hello,
    Leave,
    Message,
    Point,
    Refusal,
    Signal,
    Sit,
    Swap,
)
from subterra_game.phones.narration import Narrator, Situation
from subterra_game.phones.picking import Pick, Picker
from subterra_game.table.flow import AnyFlow

if TYPE_CHECKING:
    from subterra_game.phones.server import Line, Server

_SECONDS_BETWEEN_CHEERS = 2.0


class Happening(Enum):
    """What a phone did, which the big screen may want to tell."""

    JOINED = auto()
    CHEERED = auto()
    GASPED = auto()
    PLAYED = auto()
    POINTED = auto()


class Room:
    def __init__(self, narrator: Narrator, memory: Memory) -> None:
        """Nothing listens until `open`."""
        self.guests, self.memory = Guests(), memory
        self.server: Server | None = None
        self.code = new_code()
        self.client: PhonesClient | None = None
        #: Whether a menu is open over the game. Phones then wait, as bots do.
        self.paused = False
        #: The seats that are not on offer, since they have a pad.
        self.reserved: Set[int] = frozenset()
        #: Seconds since it began to listen at this address.
        self.age = 0.0
        #: Of the party that has the phones now, if one does.
        self.desk: Desk | None = None
        self._narrator = narrator
        self._lobby: Lobby | None = None
        self._picker: Picker | None = None
        self._held: frozenset[int] = frozenset()

    # Listening

    @property
    def link(self) -> str:
        return f"http://{self.server.address}:{self.server.port}/{self.code}" if self.server else ""

    def open(self, wanted: Endpoint) -> None:
        """Listens there alone. Raises OSError or ValueError, and then nothing has changed."""
        from subterra_game.phones.server import Server

        usual = wanted if wanted.address else next(iter(endpoints()), Endpoint())
        if usual.address is None:
            raise OSError(errno.ENETDOWN, "this machine is on no network")
        server = Server(usual.address, usual.port if wanted.port is None else wanted.port, self._is_code)
        if self.server:
            self.server.close()
        self.server, self.age = server, 0.0
        for guest in self.guests:
            guest.line, guest.quiet_until = None, 0.0
        if self._held:
            self._remember()

    def close(self) -> None:
        """Stops listening, and forgets every phone."""
        self.send_away(*self.guests)
        if self.server:
            self.server.close()
        self.server = None

    def send_away(self, *guests: Guest) -> None:
        """The code changes, so that they cannot come back unasked."""
        self.code = new_code()
        for guest in guests:
            self.guests.remove(guest)
            if guest.line:
                guest.line.hang_up(Refusal.SENT_AWAY)
        self._follow_seats()
        self._remember()

    def _is_code(self, code: str) -> bool:
        return secrets.compare_digest(code.upper().encode(), self.code.encode())

    # The table

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.client.flow.table.seats if self.client else self._lobby.seats if self._lobby else ()

    def follow(self, flow: AnyFlow, game: Callable[[], PhoneGame]) -> None:
        self.leave_table()
        self.client, self._lobby = PhonesClient(flow, game, self.guests, self._publish), None
        self.guests.follow(self.seats, same_table=False)
        self._follow_seats()

    def leave_table(self) -> None:
        if self.client:
            self.client.flow.clients.remove(self.client)
        self.client, self._held, self.paused = None, frozenset(), False

    def gather(self, lobby: Lobby | None, picker: Picker | None = None) -> None:
        """Offers the seats of a game that is being set up."""
        if lobby and lobby is not self._lobby:
            self.leave_table()
            self.guests.follow(lobby.seats, same_table=False)
        self._lobby, self._picker = lobby, picker

    def give_back(self, digest: str, seat: int) -> None:
        """Keeps a seat for the phone that had it, unless the seat has a new player."""
        guest = seat in self.vacancies and not self.seats[seat].bot and self.guests.admit(digest)
        if guest:
            self.seat(guest, seat)

    def seat(self, guest: Guest, seat: int) -> None:
        guest.seat, guest.joined = seat, True
        self._follow_seats()

    def free(self, guest: Guest) -> None:
        guest.seat, guest.lent = None, False
        self._follow_seats()
        self._remember()

    def lend(self, guest: Guest) -> None:
        """Lets the big screen play a sleeping phone's seat, until it wakes."""
        guest.lent = guest.line is None
        self._follow_seats()

    @property
    def vacancies(self) -> tuple[int, ...]:
        if self.desk or (self.client and self.client.flow.table.over):
            return ()
        count = len(self.seats)
        free = [seat for seat in range(count) if not self.guests.at(seat) and seat not in self.reserved]
        return (*free, count) if self._lobby and count + 1 in self._lobby.counts else tuple(free)

    def number_of(self, guest: Guest) -> int:
        """Its seat, or for an onlooker a number past the seats."""
        if guest.seat is not None and self.seats:
            return guest.seat
        return len(self.seats) + [it for it in self.guests if it.seat is None or it is guest].index(guest)

    def _follow_seats(self) -> None:
        if self.seats:
            self.guests.follow(self.seats, same_table=True)
        if client := self.client:
            held = frozenset(filter(client.holds, range(len(self.seats))))
            if held != self._held:
                self._held = held
                client.flow.refresh()
                self._remember()

    def _remember(self) -> None:
        if self.client and (slot := self.client.flow.table.record.slot):
            self.remember(slot, {guest.digest: guest.seat for guest in self.guests if guest.seat is not None})

    def remember(self, slot: str, seats: dict[str, int]) -> None:
        """With where it listens now. `seats` are by the phones' digests."""
        if self.server:
            phones = Remembered(address=self.server.address, port=self.server.port, seats=seats)
            self.memory.keep(slot, phones if seats else None)

    def seats_in(self, kept: Remembered | None) -> dict[str, int]:
        """None of them at another address, where a browser has another secret."""
        here = self.server and (self.server.address, self.server.port)
        return kept.seats if kept and here == (kept.address, kept.port) else {}

    # What the phones say

    def update(self, seconds: float) -> list[tuple[Guest, Happening]]:
        self.age += seconds
        news = []
        self._follow_seats()
        while self.server and not self.server.inbox.empty():
            line, message = self.server.inbox.get()
            if isinstance(message, Hello):
                self._let_in(line, message)
            elif (guest := self.guests.on(line)) and (happening := self._hear(guest, line, message)):
                news.append((guest, happening))
            self._follow_seats()
        self._publish()
        return news

    def _let_in(self, line: "Line", hello: Hello) -> None:
        digest, has_code = digest_of(hello.secret), self._is_code(hello.code)
        guest = self.guests.admit(digest) if has_code else self.guests.known(digest)
        if guest is None:
            line.send("greeting", partial(self._narrator.greeting, hello.languages, None))
            line.hang_up(Refusal.FULL if has_code else Refusal.UNKNOWN_CODE)
            return
        if guest.line:
            guest.line.hang_up(Refusal.OPEN_ELSEWHERE)
        guest.line, guest.languages, guest.lent = line, hello.languages, False
        guest.greeted = guest.shown = None

    def _hear(self, guest: Guest, line: "Line", message: Message | None) -> Happening | None:
        client, refusal = self.client, None
        match message:
            case None:
                guest.line = guest.pointer = None
            case Enter() | CallMedal() | Leave():
                refusal = self.desk.hear(guest, message) if self.desk else Refusal.TOO_LATE
                if not refusal:
                    return Happening.PLAYED
            case Sit() if not (refusal := self._sit(guest, message)):
                return Happening.JOINED
            case Swap(nth=nth) if self._picker and guest.seat is not None and self._picks(guest)[nth:]:
                self._picker.swap(guest.seat, nth)
                return Happening.PLAYED
            case Swap():
                refusal = Refusal.NOT_ALLOWED
            case Act() if client and not self.paused:
                if not (refusal := client.act(guest.seat, message)):
                    return Happening.PLAYED
            case Act():
                refusal = Refusal.PAUSED if client else Refusal.TOO_LATE
            case Point(cell=cell, aim=aim) if guest.joined:
                hidden = client and client.flow.may_act(guest.seat) and not client.game.shows_aim
                guest.pointer, guest.aim = (None, "") if hidden else (cell, aim)
                return Happening.POINTED
            case Signal(type="hurry") if client and guest.seat is not None and not self.paused:
                client.flow.hurry()
            case Signal(type="cheer" | "gasp") if guest.joined and self.age >= guest.quiet_until:
                guest.quiet_until = self.age + _SECONDS_BETWEEN_CHEERS
                return Happening.CHEERED if message.type == "cheer" else Happening.GASPED
        if refusal:
            line.refuse(refusal)
        return None

    def _picks(self, guest: Guest) -> Sequence[Pick]:
        picker = self._picker if self._lobby else None
        return picker.picks(guest.seat) if picker and guest.seat is not None else ()

    def _sit(self, guest: Guest, message: Sit) -> Refusal | None:
        index, name = message.seat, self._narrator.tidy(message.name)
        # A phone that could change seats could read every hand in turn.
        if self.desk or (guest.seat is not None and self.client) or (guest.joined and index is None):
            return Refusal.NOT_ALLOWED
        if index is not None and index not in self.vacancies:
            return Refusal.SEAT_TAKEN
        guest.seat, guest.name, guest.joined, guest.shown = index, name, True, None
        if index is None:
            return None
        if self._lobby and index == len(self.seats):
            self._lobby.resize(index + 1)
        seats = list(self.seats)
        seats[index] = seats[index].model_copy(update={"name": name or seats[index].name, "bot": None})
        if self.client:
            self.client.flow.table.change_seats(seats)
        elif self._lobby:
            self._lobby.replace(index, seats[index])
        return None

    # What they are sent

    def _publish(self) -> None:
        """A page waits for the big screen to show a move, or it would give the die away."""
        if not self.server:
            return
        client, seats, vacancies = self.client, self.seats, self.vacancies
        flow, game = (client.flow, client.game) if client else (None, None)
        over = bool(flow and flow.table.over)
        ready = bool(flow and flow.ready and not self.paused and not over)
        busy, paused = bool(flow and flow.animating), self.paused and not over
        ticket, decider = (client.ticket, client.flow.table.decider) if client else (0, None)
        for guest in self.guests:
            if not guest.line:
                continue
            if guest.greeted is not type(game):
                guest.greeted = type(game)
                guest.line.send("greeting", partial(self._narrator.greeting, guest.languages, game))
            if busy and guest.shown and not paused:
                if guest.shown != "busy":
                    guest.shown = "busy"
                    guest.line.send("busy", lambda: None)
                continue
            party = self.desk.outlook(guest) if self.desk else None
            picks = self._picks(guest)
            own = guest.seat, guest.name, guest.joined, party, picks
            shown = ticket, ready, paused, over, seats, vacancies, own
            if guest.shown != shown:
                guest.shown, seat = shown, guest.seat
                mine = seat is not None and seat == decider
                situation = Situation(
                    guest.languages, guest.name, self.number_of(guest), guest.joined, seats,
                    vacancies if seat is None or not seats else (), ticket, paused, busy, mine, party, picks,
                )  # fmt: skip
                sight = game.look(flow, seat, ready) if game and flow else None
                guest.line.send("sheet", partial(self._narrator.sheet, situation, game, sight))
