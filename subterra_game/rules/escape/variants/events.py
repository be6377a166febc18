"""What happens only in a variant."""

from dataclasses import dataclass
from typing import ClassVar

from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import Guarded as Guarded
from subterra_game.rules.escape.events import LeaperBit as LeaperBit
from subterra_game.rules.escape.events import LeaperFled as LeaperFled
from subterra_game.rules.escape.events import LeaperStepped as LeaperStepped
from subterra_game.rules.escape.events import NightmareSpawned
from subterra_game.rules.escape.pieces import Cell, Item, Role


@dataclass(frozen=True, slots=True)
class Dragged(Event):
    """One step behind a friend, or several at once on a line."""

    caver: Role
    by: Role
    origin: Cell
    to: Cell


@dataclass(frozen=True, slots=True)
class CacheFound(Event):
    reveals: ClassVar[bool] = True
    cell: Cell
    item: Item


@dataclass(frozen=True, slots=True)
class ItemTaken(Event):
    """`dropped` is what the caver held before, and is lost."""

    caver: Role
    cell: Cell
    item: Item
    dropped: Item | None


@dataclass(frozen=True, slots=True)
class ItemGiven(Event):
    caver: Role
    to: Role
    item: Item


@dataclass(frozen=True, slots=True)
class ItemUsed(Event):
    """The item is spent, and the caver now has `ap`. The usual events tell what else it does."""

    caver: Role
    item: Item
    ap: int


@dataclass(frozen=True, slots=True)
class ChargeSet(Event):
    caver: Role
    cell: Cell
    missing: int


@dataclass(frozen=True, slots=True)
class FuseLit(Event):
    hazards_left: int


@dataclass(frozen=True, slots=True)
class ChargesBlew(Event):
    """`Lost` follows for those inside, if time ran out."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class LeaperSpawned(NightmareSpawned):
    """The new nightmare is a leaper."""
