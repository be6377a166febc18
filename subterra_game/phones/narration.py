"""What the room hands to whoever words a phone's page."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from subterra_game.files.setup import Seat
from subterra_game.phones.desk import Outlook
from subterra_game.phones.game import PhoneGame, Sight
from subterra_game.phones.picking import Pick
from subterra_game.phones.sheet import Greeting, Sheet


class Situation(NamedTuple):
    """How things stand for one phone. It never changes."""

    languages: tuple[str, ...]
    name: str
    #: Its seat, or for an onlooker a number past the seats. It decides the colour.
    number: int
    joined: bool
    seats: tuple[Seat, ...]
    #: One past the last stands for a new seat.
    vacancies: tuple[int, ...]
    ticket: int
    paused: bool
    busy: bool
    my_turn: bool
    party: Outlook | None
    picks: Sequence[Pick]


class Narrator(Protocol):
    """Has the words. But for `tidy`, it is called beside the frame's thread."""

    def tidy(self, name: str) -> str: ...

    def greeting(self, languages: Sequence[str], game: PhoneGame | None) -> Greeting: ...

    def sheet(self, situation: Situation, game: PhoneGame | None, sight: Sight | None) -> Sheet: ...
