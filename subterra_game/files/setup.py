"""Who sits at a table and what they chose to play."""

from typing import Annotated, Literal

from subterra_game.files.schema import Forgiving, Model, Whole

BotKind = Literal["random", "steady", "veteran"]

#: Stands in a `TableSetup` for a caver who is dealt from the seed.
RANDOM_CAVER = "random"


class Seat(Model):
    name: str = ""
    cavers: tuple[Annotated[str, Forgiving], ...] = ()
    bot: Annotated[BotKind | None, Forgiving] = None


class TableSetup(Model):
    seats: tuple[Seat, ...]
    difficulty: Annotated[str, Forgiving] = "normal"
    short: bool = False
    seed: Whole | None = None
    first_seat: Whole = 0
    team_name: str = ""


class TunnelsTable(Model):
    seats: tuple[Seat, ...]
    board: str = ""
    #: The names of the house rules that are on.
    house: tuple[str, ...] = ()
