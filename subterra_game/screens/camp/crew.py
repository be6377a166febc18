"""What a game tells the camp of the figures that its players lead."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.sprites import Animation
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import Colour
from subterra_game.phones.picking import Pick
from subterra_game.screens.seats.seating import Seating

#: An animation's name among the sprites, and its timing.
Act = tuple[str, Animation]


class Figure(NamedTuple):
    idle: Act
    walk: Act
    cheer: Act
    #: From standing to warming the hands, which its last two frames rub.
    warm: Act | None = None
    #: One who is yet to be dealt shows as a shadow.
    unknown: bool = False


class Member(NamedTuple):
    seat: int
    figure: Figure
    title: str
    colour: Colour


class Crew(ABC):
    """A member is known by its slot, which is its index in `members`."""

    seating: Seating
    #: Whether `turn` and `ask` change a member.
    choosable = False
    #: How many of the places round the fire it may fill.
    places = 6

    @property
    @abstractmethod
    def members(self) -> list[Member]:
        """In seat order. Every seat has one at least."""

    def slots_of(self, seat: int) -> list[int]:
        return [slot for slot, member in enumerate(self.members) if member.seat == seat]

    def draw_counts(self, ui: Ui, row: Box) -> Box:
        """Draws at the end of the row, and returns the rest."""
        place, row = row.cut_end(2 * row.height + ui.grown(170), 12)
        self.seating.draw_count(ui, place)
        return row

    def turn(self, slot: int, by: int) -> None:  # noqa: B027
        """Puts the next free figure in a slot, or with -1 the last."""

    def ask(self, slot: int) -> None:  # noqa: B027
        """Shows all the figures to choose from."""

    def picks(self, seat: int) -> Sequence[Pick]:
        """The seat's figures, for its phone to choose among."""
        return ()

    def swap(self, seat: int, nth: int) -> None:
        self.turn(self.slots_of(seat)[nth], 1)

    def note_height(self, ui: Ui, slot: int, width: float) -> float:
        """The room that `draw_note` needs, or 0 if there is nothing to read."""
        return 0

    def draw_note(self, ui: Ui, slot: int, box: Box) -> None:  # noqa: B027
        """What a member can do."""
