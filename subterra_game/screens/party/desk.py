"""The party's phones: whose each is, the seat that it gets when its team plays, and its calls."""

from subterra_game.files.party import Call, Person
from subterra_game.phones.guests import Guest
from subterra_game.phones.memory import PARTY
from subterra_game.phones.messages import CallMedal, Enter, Leave, Refusal
from subterra_game.rules.grades import Medal
from subterra_game.screens.context import Context
from subterra_game.screens.party.labels import person_label
from subterra_game.screens.party.ledger import Ledger
from subterra_game.screens.party.outlook import PartyOutlook, Underground
from subterra_game.screens.party.scene import PartyScene
from subterra_game.screens.seats.joining import JoiningScene
from subterra_game.screens.seats.made_up import made_up_names
from subterra_game.table import calls, roster
from subterra_game.table.party import is_game_of
from subterra_game.table.table import AnyTable


def tend_desk(context: Context) -> None:
    """Every frame with phones and a party. It has them while its board is open, or one of its games is on."""
    room = context.phones
    board = next((scene for scene in context.stack.scenes if isinstance(scene, PartyScene)), None)
    if board:
        room.leave_table()
    table = room.client.flow.table if room.client else None
    at_the_camp = any(isinstance(scene, JoiningScene) for scene in context.stack.scenes)
    setting_up = table and table.over and at_the_camp
    playing = table and not setting_up and is_game_of(context.settings.party, table.record)
    if not (board or playing):
        room.desk = None
        return
    place = board or table, room.server
    if not isinstance(room.desk, PartyDesk) or room.desk.place != place:
        room.desk = PartyDesk(context, place, table)
    room.desk.follow()


class PartyDesk:
    def __init__(self, context: Context, place: object, table: AnyTable | None) -> None:
        """It serves for as long as the `place` stays the same."""
        self.place, self._context, self._table = place, context, table
        self._room, self._ledger = context.phones, Ledger(context)
        #: Each is given its seat once, so that the host can free it.
        self._seated: set[Guest] = set()
        self._kept: dict[str, int] | None = None
        self._recall()

    def _recall(self) -> None:
        """After a restart at the same address, each phone is its owner's again."""
        room, party = self._room, self._ledger.party
        if self._with_phones:
            return
        for digest, key in room.seats_in(room.memory.of(PARTY)).items():
            if party.person(key) and (guest := room.guests.admit(digest)):
                guest.person = key

    @property
    def _with_phones(self) -> frozenset[int | None]:
        return frozenset(guest.person for guest in self._room.guests) - {None}

    def follow(self) -> None:
        room, party = self._room, self._ledger.party
        for guest in room.guests:
            person = party.person(guest.person)
            if person and person.team is not None:
                guest.joined = True
                self._seat(guest, person)
            else:
                guest.person, guest.joined = None, False
                self._seated.discard(guest)
                if guest.seat is not None:
                    room.free(guest)
        owners = {guest.digest: guest.person for guest in room.guests if guest.person is not None}
        if owners != self._kept:
            self._kept = owners
            room.remember(PARTY, owners)

    def _seat(self, guest: Guest, person: Person) -> None:
        room = self._room
        own = next(
            (at for at, seat in enumerate(room.seats) if seat.name == person.name and not seat.bot), None
        )
        if self._table is None:
            guest.seat = None
        if guest.seat is None:
            guest.name = person_label(person)
        if own is None:
            self._seated.discard(guest)
        elif guest not in self._seated:
            self._seated.add(guest)
            if not room.guests.at(own):
                room.seat(guest, own)

    # As the room's `Desk`

    def outlook(self, guest: Guest) -> PartyOutlook:
        party, table, game = self._ledger.party, self._table, None
        person = party.person(guest.person)
        if table:
            record, medal = table.record, Medal(table.summary.medal) if table.summary.medal else None
            game = Underground(
                record.team_name, record.slot, calls.calls_are_open(table), medal, table.conceded
            )
        waiting = bool(table and person and calls.is_waiting(party, table, person))
        return PartyOutlook(party, self._ledger.teams, person, self._with_phones, game, waiting)

    def hear(self, guest: Guest, message: Enter | CallMedal | Leave) -> Refusal | None:
        person = self._ledger.party.person(guest.person)
        refusal = None
        if isinstance(message, Enter) and person is None:
            refusal = self._enter(guest, message)
        elif isinstance(message, CallMedal) and person:
            refusal = self._call(person, Medal(message.medal))
        elif isinstance(message, Leave) and person:
            self._ledger.see_off(person)
        else:
            refusal = Refusal.NOT_ALLOWED
        self.follow()
        guest.shown = None
        return refusal

    def _enter(self, guest: Guest, message: Enter) -> Refusal | None:
        party, host = self._ledger.party, self._context.host
        if listed := party.person(message.person):
            name = listed.name
        elif not (name := host.admit_name(message.name)):
            if host.typed_names:
                return Refusal.NAME_NEEDED
            name = made_up_names(1, [person.name for person in party.people])[0]
        if (known := roster.called(party, name)) and known.key in self._with_phones:
            return Refusal.NAME_TAKEN
        person = self._ledger.welcome(name, busy=self._table.record.team_name if self._table else "")
        guest.person = person.key if person else None
        return None if person else Refusal.PARTY_FULL

    def _call(self, person: Person, medal: Medal) -> Refusal | None:
        party, table = self._ledger.party, self._table
        if not (table and calls.calls_are_open(table)):
            return Refusal.CALLS_CLOSED
        if not calls.is_waiting(party, table, person):
            return Refusal.NOT_ALLOWED
        self._ledger.store(
            calls.with_call(party, Call(person=person.key, game=table.record.slot, medal=medal))
        )
        return None
