"""What happened, one step at a time: enough to animate, to log, and to keep a picture of the game.

Cavers are named by role and nightmares by id. In Escape everyone may see every event.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from subterra_game.rules.contract import Event
from subterra_game.rules.escape.moves import Action, Move
from subterra_game.rules.escape.pieces import Ability, Card, Cell, Hazard, Item, Medal, Role, Side, Tile
from subterra_game.rules.escape.pieces import Cause as Cause


@dataclass(frozen=True, slots=True)
class Remark(Event):
    """Explains a ruling to the table, and changes nothing. The public API leaves these out."""


class Phase(StrEnum):
    ACTION = "action"
    NIGHTMARE = "nightmare"
    HAZARD = "hazard"
    END = "end"


class Check(StrEnum):
    """What a caver rolls for."""

    ROPE = "rope"
    HIDE = "hide"
    ROUGH = "rough"
    EXERTION = "exertion"
    TREMOR = "tremor"
    OUT_OF_TIME = "out-of-time"
    STRIKE = "strike"


# Rounds and turns


@dataclass(frozen=True, slots=True)
class RoundStarted(Event):
    round: int


@dataclass(frozen=True, slots=True)
class PhaseStarted(Event):
    phase: Phase


@dataclass(frozen=True, slots=True)
class TurnStarted(Event):
    caver: Role
    ap: int


@dataclass(frozen=True, slots=True)
class ActionTaken(Event):
    """The first event of every move. `ap` is what the caver has after paying, or after Exert."""

    caver: Role
    move: Move
    cost: int
    ap: int


@dataclass(frozen=True, slots=True)
class Directed(Event):
    """The Leader hands `caver` the next action."""

    leader: Role
    caver: Role
    ap: int


@dataclass(frozen=True, slots=True)
class TurnResumed(Event):
    """A Direct is over, and the Leader goes on."""

    caver: Role
    ap: int


# Drawing and placing a tile


@dataclass(frozen=True, slots=True)
class TileDrawn(Event):
    """`caver` drew a tile for the empty `cell`. It is not turned yet."""

    reveals: ClassVar[bool] = True
    caver: Role
    tile: Tile
    cell: Cell
    tiles_left: int


@dataclass(frozen=True, slots=True)
class TileDiscarded(Event):
    """The drawn tile goes: by the Scout's Hunch, or else because it would close the cave."""

    tile: Tile
    cell: Cell
    hunch: bool


@dataclass(frozen=True, slots=True)
class NothingPlaced(Event):
    """The deck ran out before a tile would fit."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class SpareSwapped(Event):
    """The Geologist keeps the drawn tile as the new `spare`, and will place the old one."""

    caver: Role
    spare: Tile
    placed: Tile


@dataclass(frozen=True, slots=True)
class TilePlaced(Event):
    """`tile` is as it lies in the cave; `side` is the way that `caver` looked."""

    caver: Role
    cell: Cell
    tile: Tile
    side: Side


# Cavers


@dataclass(frozen=True, slots=True)
class Stepped(Event):
    """One step. `manner` is Walk, Explore, Run, Sprint, Swim, Squeeze, Crawl or Drag."""

    caver: Role
    origin: Cell
    to: Cell
    manner: Action


@dataclass(frozen=True, slots=True)
class StayedBehind(Event):
    """An Explore found a tile that the caver cannot Walk onto."""

    caver: Role
    cell: Cell


@dataclass(frozen=True, slots=True)
class Checked(Event):
    reveals: ClassVar[bool] = True
    caver: Role
    why: Check
    die: int
    bonus: int
    passed: bool


@dataclass(frozen=True, slots=True)
class Hurt(Event):
    """`amount` is the health really lost, and `health` what is left."""

    caver: Role
    amount: int
    cause: Cause
    health: int


@dataclass(frozen=True, slots=True)
class Shielded(Event):
    caver: Role
    by: Role
    cause: Cause


@dataclass(frozen=True, slots=True)
class Spared(Remark):
    """The caver's own ability turns harm aside: Amphibious, Stealthy, or in part Prepared."""

    caver: Role
    ability: Ability


@dataclass(frozen=True, slots=True)
class Guarded(Remark):
    """The item that the caver wears turns harm aside."""

    caver: Role
    item: Item
    cause: Cause


@dataclass(frozen=True, slots=True)
class KnockedOut(Event):
    caver: Role
    cause: Cause


@dataclass(frozen=True, slots=True)
class Healed(Event):
    caver: Role
    by: Role
    health: int


@dataclass(frozen=True, slots=True)
class Woken(Event):
    caver: Role
    by: Role


@dataclass(frozen=True, slots=True)
class Lost(Event):
    """Out of Time took the caver, who now has no health and no place. `at` is None for a diver."""

    caver: Role
    at: Cell | None


@dataclass(frozen=True, slots=True)
class Hid(Event):
    caver: Role


@dataclass(frozen=True, slots=True)
class Unhid(Event):
    caver: Role


@dataclass(frozen=True, slots=True)
class RopeFixed(Event):
    """`tile` is the tile as it now is, here and in the other events that change one."""

    caver: Role
    cell: Cell
    tile: Tile


@dataclass(frozen=True, slots=True)
class Dug(Event):
    caver: Role
    cell: Cell
    tile: Tile


@dataclass(frozen=True, slots=True)
class Demolished(Event):
    """`tiles` are the caver's own tile and its neighbour, if it has one."""

    caver: Role
    cell: Cell
    side: Side
    tiles: tuple[tuple[Cell, Tile], ...]


@dataclass(frozen=True, slots=True)
class ChargeUsed(Event):
    """One of the Scout's Hunches or the Engineer's Demolishes is spent."""

    caver: Role
    uses_left: int


@dataclass(frozen=True, slots=True)
class Dived(Event):
    caver: Role
    origin: Cell


@dataclass(frozen=True, slots=True)
class Surfaced(Event):
    caver: Role
    to: Cell


# Hazards


@dataclass(frozen=True, slots=True)
class HazardDrawn(Event):
    """A card is turned. Out of Time comes again in every later round."""

    reveals: ClassVar[bool] = True
    card: Card
    hazards_left: int


@dataclass(frozen=True, slots=True)
class HazardStruck(Event):
    """An effect begins: once for a card, twice for an x2, and as a cave-in after Demolish."""

    hazard: Hazard


@dataclass(frozen=True, slots=True)
class StrikesAgain(Remark):
    """The second strike of an x2 is about to begin."""

    hazard: Hazard


@dataclass(frozen=True, slots=True)
class HazardMissed(Remark):
    """A flood or a cave-in found nothing to strike."""

    hazard: Hazard


@dataclass(frozen=True, slots=True)
class TilesFlooded(Event):
    """The water tiles that were dry until now."""

    tiles: tuple[tuple[Cell, Tile], ...]


@dataclass(frozen=True, slots=True)
class GasLeaked(Event):
    """`cells` are the gas tiles now in the cave."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class GasCleared(Event):
    """The leak is over."""


@dataclass(frozen=True, slots=True)
class CaveInRolled(Event):
    reveals: ClassVar[bool] = True
    die: int


@dataclass(frozen=True, slots=True)
class Collapsed(Event):
    tiles: tuple[tuple[Cell, Tile], ...]


# Nightmares


@dataclass(frozen=True, slots=True)
class NightmareSpawned(Event):
    nightmare: int
    at: Cell


@dataclass(frozen=True, slots=True)
class NothingSpawned(Remark):
    """The cave is `full` of nightmares, or else no den is within reach of a victim."""

    full: bool


@dataclass(frozen=True, slots=True)
class NightmareStepped(Event):
    nightmare: int
    origin: Cell
    to: Cell
    hunts: Role


@dataclass(frozen=True, slots=True)
class TieBroken(Remark):
    """A victim on another tile was as near to the nightmare that has just stepped, so rank decided."""

    hunts: Role


@dataclass(frozen=True, slots=True)
class NightmareStruck(Event):
    """Contact. `Hurt` and `KnockedOut` follow."""

    nightmare: int
    caver: Role
    at: Cell


@dataclass(frozen=True, slots=True)
class NightmareLeft(Event):
    """It was repelled, or else had no victim within reach."""

    nightmare: int
    at: Cell
    repelled_by: Role | None


@dataclass(frozen=True, slots=True)
class LeaperStepped(NightmareStepped):
    """One of its steps."""


@dataclass(frozen=True, slots=True)
class LeaperBit(NightmareStruck):
    """`Hurt` and `LeaperFled` follow."""


@dataclass(frozen=True, slots=True)
class LeaperFled(NightmareLeft):
    """It has bitten."""


# The end of a round, and of the game


@dataclass(frozen=True, slots=True)
class TokenPassed(Event):
    to: Role


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    medal: Medal
    escaped: tuple[Role, ...]
    left_behind: tuple[Role, ...]
