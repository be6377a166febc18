"""The help that a table had in a game."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from subterra_game.files.schema import Few, Model, Whole
from subterra_game.files.setup import Seat


class Aid(Model):
    #: Undo takes none of this back.
    hints: Annotated[Whole, Field(ge=0)] = 0
    #: The seats that a bot has made a move for.
    bot_seats: Few[Annotated[Whole, Field(ge=0)]] = ()
    #: Whether the count began with the game. Format 1 kept none, so such a game may have had more help.
    complete: bool = False

    @property
    def bots(self) -> bool:
        return bool(self.bot_seats)

    @property
    def helped(self) -> bool:
        return bool(self.hints) or self.bots

    @property
    def unaided(self) -> bool:
        """A game of which nothing is known is neither this nor `helped`."""
        return self.complete and not self.helped

    def with_hint(self) -> "Aid":
        return self.model_copy(update={"hints": self.hints + 1})

    def with_bot(self, seat: int) -> "Aid":
        return self.model_copy(update={"bot_seats": tuple(sorted({*self.bot_seats, seat}))})

    def without_rivals(self, seats: Sequence[Seat], scores: Sequence[int]) -> "Aid":
        """In a game with scores, a bot has helped only if it moved for a seat that a person holds."""
        rivals = {index for index, seat in enumerate(seats) if seat.bot and scores}
        return self.model_copy(update={"bot_seats": tuple(it for it in self.bot_seats if it not in rivals)})
