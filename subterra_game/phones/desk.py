"""What a party supplies to the phones. While it is open, it says who sits where."""

from typing import Protocol

from subterra_game.phones.guests import Guest
from subterra_game.phones.messages import CallMedal, Enter, Leave, Refusal
from subterra_game.phones.sheet import PartyPage


class Outlook(Protocol):
    """How the party stands for one phone. It never changes, and equals another that reads the same."""

    def page(self) -> PartyPage:
        """Runs beside the frame's thread, in the phone's language."""


class Desk(Protocol):
    def outlook(self, guest: Guest) -> Outlook: ...

    def hear(self, guest: Guest, message: Enter | CallMedal | Leave) -> Refusal | None: ...
