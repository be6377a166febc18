"""What a finished game earned besides its result, and what a game must supply to judge that."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from subterra_game.files.aid import Aid
from subterra_game.files.schema import Few, Model
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Event


class Honours(Model):
    """Judged as the game ends, and kept in its record so that the logbook need not replay it."""

    #: Those of the level's side goals that were met.
    goals: Few[str] = ()
    feats: Few[str] = ()
    #: The ids of the items that were brought out.
    gear: Few[str] = ()


class Finished(NamedTuple):
    """A game that is over, and was not practice."""

    setup: Any
    seats: tuple[Seat, ...]
    aid: Aid
    #: Empty for a game that was dealt.
    level: str
    goals: tuple[str, ...]
    events: Sequence[Event]
    view: Any
    outcome: Any


class Judge(Protocol):
    def honours(self, game: Finished, /) -> Honours: ...
