"""Who sits at a table and what they chose to play."""

from collections.abc import Sequence
from typing import Annotated

from subterra_game.bots.kinds import BotKind
from subterra_game.files.schema import Few, Forgiving, Model, Whole, one_of
from subterra_game.rules.grades import Variant

#: Stands in a `TableSetup` for a caver who is dealt from the seed.
RANDOM_CAVER = "random"


class Seat(Model):
    name: str = ""
    cavers: Few[Annotated[str, Forgiving]] = ()
    bot: Annotated[BotKind | None, Forgiving] = None


def seat_leading(seats: Sequence[Seat], caver: str) -> int:
    return next(index for index, seat in enumerate(seats) if caver in seat.cavers)


class TableSetup(Model):
    seats: Few[Seat]
    difficulty: Annotated[str, Forgiving] = "normal"
    short: bool = False
    seed: Whole | None = None
    first_seat: Whole = 0
    team_name: str = ""
    variants: Few[Annotated[Variant, one_of("variant", Variant)]] = ()


class TunnelsTable(Model):
    seats: Few[Seat]
    board: str = ""
    #: The names of the house rules that are on.
    house: tuple[str, ...] = ()
