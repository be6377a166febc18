"""Who sits at a table and what they chose to play."""

from typing import Literal

from subterra_game.files.schema import Model

BotKind = Literal["random", "steady", "veteran"]


class Seat(Model):
    name: str = ""
    cavers: tuple[str, ...] = ()
    bot: BotKind | None = None


class TableSetup(Model):
    seats: tuple[Seat, ...]
    difficulty: str = "normal"
    short: bool = False
    seed: int | None = None
    first_seat: int = 0
