"""What a person can tell a bot to do, and why it may be unable to."""

from enum import StrEnum
from typing import NamedTuple

from subterra_game.rules.escape.pieces import Cell, Role


class OrderKind(StrEnum):
    EXPLORE = "explore"
    FOLLOW = "follow"
    RESCUE = "rescue"
    EXIT = "exit"
    CAUTION = "caution"
    GO = "go"


class Order(NamedTuple):
    """`str(order)` is how a save holds it: `explore`, `follow medic`, `go 3,-1`."""

    kind: OrderKind
    #: Whom to follow.
    caver: Role | None = None
    #: The tile or open end to go to.
    cell: Cell | None = None

    def __str__(self) -> str:
        if self.cell:
            return f"{self.kind} {self.cell[0]},{self.cell[1]}"
        return f"{self.kind} {self.caver}" if self.caver else str(self.kind)


def parse_order(text: str) -> Order:
    """Raises ValueError."""
    verb, _, rest = text.partition(" ")
    kind = OrderKind(verb)
    if kind is OrderKind.GO:
        x, y = rest.split(",")
        return Order(kind, cell=(int(x), int(y)))
    return Order(kind, Role(rest) if kind is OrderKind.FOLLOW else None)


class Hindrance(StrEnum):
    NO_WAY = "no-way"
    #: There is a way, and the bot will not take it in this turn.
    DANGER = "danger"
    NOBODY_DOWN = "nobody-down"
    NO_EXIT_YET = "no-exit-yet"
    NOTHING_TO_EXPLORE = "nothing-to-explore"
    #: Diving or lost.
    FRIEND_GONE = "friend-gone"
