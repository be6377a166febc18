"""What a move is for, as data that the screen puts into words."""

from enum import StrEnum
from typing import NamedTuple

from subterra_game.bots.escape.orders import Hindrance
from subterra_game.rules.escape.pieces import Cell, Role


class PurposeKind(StrEnum):
    CHANCE = "chance"
    OPEN_CAVE = "open-cave"
    FIND_OPEN_END = "find-open-end"
    LAY_TILE = "lay-tile"
    BETTER_TILE = "better-tile"
    REGROUP = "regroup"
    REACH_EXIT = "reach-exit"
    RESCUE = "rescue"
    HEAL = "heal"
    RECOVER = "recover"
    AVOID_NIGHTMARE = "avoid-nightmare"
    REPEL = "repel"
    SHELTER = "shelter"
    CLEAR_WAY = "clear-way"
    SHORT_CUT = "short-cut"
    DIRECT = "direct"
    GO_THERE = "go-there"
    FOLLOW = "follow"
    WAIT = "wait"
    DONE = "done"
    FETCH_GEAR = "fetch-gear"
    USE_GEAR = "use-gear"
    GIVE_GEAR = "give-gear"
    SET_CHARGE = "set-charge"


class CaverPurpose(NamedTuple):
    kind: PurposeKind
    #: Whom it helps.
    caver: Role | None = None
    #: Where the plan leads, if it leaves the caver's tile.
    cell: Cell | None = None
    #: Why the bot is not following its order.
    hindrance: Hindrance | None = None
