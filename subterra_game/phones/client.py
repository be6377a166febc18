"""The phones as a client of the flow."""

import secrets
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from subterra_game.phones.game import PhoneGame
from subterra_game.phones.guests import Guests
from subterra_game.phones.messages import Act, Refusal
from subterra_game.rules.contract import Event, IllegalMoveError, MalformedMoveError
from subterra_game.table.client import Client
from subterra_game.table.flow import AnyFlow


class PhonesClient(Client[Any]):
    def __init__(
        self, flow: AnyFlow, game: Callable[[], PhoneGame], guests: Guests, publish: Callable[[], None]
    ) -> None:
        self.flow, self._game = flow, game
        #: Changes with the position. It starts at random, so that one from another game is no good here.
        self.ticket = secrets.randbelow(2**48)
        self._guests, self._publish = guests, publish
        flow.clients.append(self)

    @cached_property
    def game(self) -> PhoneGame:
        """Loaded only for a table that has phones."""
        return self._game()

    def holds(self, seat: int) -> bool:
        guest = self._guests.at(seat)
        return guest is not None and not guest.lent

    def is_seen_by(self, seat: int) -> bool:
        guest = self._guests.at(seat)
        return guest is not None and guest.line is not None

    def animate(self, seconds: float) -> None:
        # Between two moves of a bot, this is the only time at which the big screen has caught up.
        if self.flow.bot:
            self._publish()

    def show_move(self, events: Sequence[Event], view: Any) -> None:
        self.show_position(view)

    def show_position(self, view: Any) -> None:
        self.ticket += 1
        for guest in self._guests:
            guest.pointer, guest.aim = None, ""

    def act(self, seat: int | None, message: Act) -> Refusal | None:
        if seat is None:
            return Refusal.NOT_ALLOWED
        if message.ticket != self.ticket or not self.flow.ready:
            return Refusal.TOO_LATE
        try:
            self.game.obey(self.flow, seat, message.orders)
        except (IllegalMoveError, MalformedMoveError):
            return Refusal.NOT_ALLOWED
        return None
