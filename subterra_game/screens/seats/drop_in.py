"""People come and go in the middle of a game, and bots keep their seats warm."""

from subterra_game.engine.input.intents import Command, DeviceKind, Intent, Press
from subterra_game.files.setup import Seat
from subterra_game.screens.context import Context
from subterra_game.screens.seats.joining import join
from subterra_game.screens.seats.seating import Seating
from subterra_game.table.table import AnyTable


def swapped(seat: Seat) -> Seat:
    """A bot's seat with a person in it, or a person's with a bot."""
    return seat.model_copy(update={"bot": None if seat.bot else "steady"})


def seating_of(context: Context, table: AnyTable) -> Seating:
    """The table's seats, with every change made at the table at once."""
    count = len(table.seats)
    seating: Seating = Seating(
        context, table.seats, range(count, count + 1), lambda: table.change_seats(seating.seats)
    )
    return seating


def drop_in(context: Context, table: AnyTable, intent: Intent) -> bool:
    """Gives a bot's seat to a spare pad that confirms. A pad is spare once every person has another."""
    pads = context.devices.pad_seats
    people = [index for index, seat in enumerate(table.seats) if not seat.bot]
    return (
        isinstance(intent, Press)
        and intent.command is Command.CONFIRM
        and intent.device.kind is DeviceKind.PAD
        and bool(people)
        and all(map(pads.has_device, people))
        and join(seating_of(context, table), intent, replace_bots=True)
    )
