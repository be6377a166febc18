"""People come and go in the middle of a game, and bots keep their seats warm."""

from typing import TYPE_CHECKING

from subterra_game.engine.input.intents import Command, DeviceKind, Intent, Press
from subterra_game.files.setup import Seat
from subterra_game.screens.seats.joining import join
from subterra_game.screens.seats.seating import Seating
from subterra_game.table.table import AnyTable

if TYPE_CHECKING:
    from subterra_game.engine.app import App


def swapped(seat: Seat) -> Seat:
    """A bot's seat with a person in it, or a person's with a bot."""
    return seat.model_copy(update={"bot": None if seat.bot else "steady"})


def seating_of(app: "App", table: AnyTable) -> Seating:
    """The table's seats, with every change made at the table at once."""
    count = len(table.seats)
    seating: Seating = Seating(
        app, table.seats, range(count, count + 1), lambda: table.change_seats(seating.seats)
    )
    return seating


def drop_in(app: "App", table: AnyTable, intent: Intent) -> bool:
    """Gives a bot's seat to a spare pad that confirms. A pad is spare once every person has another."""
    pads = app.devices.pad_seats
    people = [index for index, seat in enumerate(table.seats) if not seat.bot]
    return (
        isinstance(intent, Press)
        and intent.command is Command.CONFIRM
        and intent.device.kind is DeviceKind.PAD
        and bool(people)
        and all(pads.pads.get(index) in pads.plugged_in for index in people)
        and join(seating_of(app, table), intent, replace_bots=True)
    )
