"""Who sits at a table and what they chose to play."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AwareDatetime, Field

from subterra_game.bots.kinds import BotKind
from subterra_game.files.schema import Few, Forgiving, Model, Whole, one_of
from subterra_game.rules.grades import Difficulty, Variant

#: Stands in a `TableSetup` for a caver who is dealt from the seed.
RANDOM_CAVER = "random"
MOST_TEAMS = 8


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


class Party(Model):
    """Teams that take turns. Each of their games holds `started`, which is how the party knows them."""

    teams: tuple[Annotated[str, Field(min_length=1, max_length=80)], ...] = Field(
        min_length=2, max_length=MOST_TEAMS
    )
    started: AwareDatetime
    #: How many seats each team has.
    players: Whole = Field(default=1, ge=1, le=4)
    difficulty: Annotated[Difficulty, one_of("difficulty", Difficulty)] = Difficulty.EASY
    short: bool = True


class TunnelsTable(Model):
    seats: Few[Seat]
    board: str = ""
    #: The names of the house rules that are on.
    house: tuple[str, ...] = ()
