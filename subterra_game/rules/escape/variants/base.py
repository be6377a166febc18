"""Where a variant may step into the standard rules. Each hook here does what the standard game does."""

from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from subterra_game.rules.contract import Refusal
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Card, Caver, Cell, Medal, Role
from subterra_game.rules.escape.resolution import Position, Resolution
from subterra_game.rules.escape.setup import Setup
from subterra_game.rules.escape.state import View


class ActionRule(NamedTuple):
    """An action that a variant adds. Its notation is in `moves.py`, and its AP in `costs.py`."""

    #: A quick test that spares trying each way to write it.
    possible: Callable[[View, Caver], bool]
    condition: Callable[[View, Caver, Cell, Move], Refusal | None]
    effect: Callable[[Resolution, Caver, Move], None]


class VariantRules:
    actions: ClassVar[Mapping[Action, ActionRule]] = {}
    #: The hazard cards that the usual deal loses, to make up for what the variant gives.
    fewer_cards = 0

    def costs_time(self, setup: Setup) -> bool:
        """Whether this setup is dealt `fewer_cards`."""
        return True

    def prepare(self, setup: Setup) -> Setup:
        """The setup from which the cave and its deck are laid out."""
        return setup

    def set_up(self, game: Resolution, setup: Setup) -> None:
        """Before the first turn."""

    def ap_of_the_fallen(self, position: Position, caver: Caver) -> int:
        return 0

    def still_searching(self, position: Position) -> bool:
        """Whether the cave must stay open although the Exit is in it."""
        return False

    def after_placing(self, game: Resolution, cell: Cell) -> None:
        """Before an explorer steps onto the tile."""

    def replaces_hazard(self, game: Resolution, card: Card) -> bool:
        """True if it has resolved the card in its own way."""
        return False

    def after_hazard(self, game: Resolution, card: Card) -> None:
        """After all of the card's strikes."""

    def checks_that_matter(self, view: View, card: Card) -> list[Role]:
        """For foresight: the cavers whose checks for this card may change what happens to another."""
        return []

    def puts_off_the_end(self, position: Position) -> bool:
        """Whether play goes on with no conscious caver off the Exit."""
        return False

    def at_the_end(self, game: Resolution, medal: Medal) -> Medal:
        return medal
