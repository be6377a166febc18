"""The things on the table. Each enum's values are the words of the notation."""

from enum import StrEnum
from typing import NamedTuple

from subterra_game.rules.grades import Difficulty as Difficulty
from subterra_game.rules.grades import Medal as Medal
from subterra_game.rules.grades import Variant as Variant
from subterra_game.rules.grid import OFFSET as OFFSET
from subterra_game.rules.grid import OPPOSITE as OPPOSITE
from subterra_game.rules.grid import SIDES as SIDES
from subterra_game.rules.grid import Cell as Cell
from subterra_game.rules.grid import Side as Side
from subterra_game.rules.grid import in_order as in_order
from subterra_game.rules.grid import rotations as rotations
from subterra_game.rules.widening import widened


class Kind(StrEnum):
    START = "start"
    EXIT = "exit"
    PLAIN = "plain"
    WATER = "water"
    GAS = "gas"
    CAVE_IN = "cave-in"
    DEN = "den"
    SQUEEZE = "squeeze"
    LEDGE = "ledge"
    SLIDE = "slide"
    ROUGH = "rough"


class Tile(NamedTuple):
    """A tile, in the deck or in the cave. Sides are letters in NESW order: `Side.E in tile.open`."""

    kind: Kind
    open: str
    barred: str = ""
    faces: tuple[int, ...] = ()
    flooded: bool = False
    rubble: bool = False
    rope: bool = False
    #: The open sides that were walls until Demolish.
    blasted: str = ""

    def bars(self, side: Side) -> bool:
        """Whether a caver on this tile needs a rope to leave or reveal that way."""
        return side in self.barred and not self.rope

    def unturned(self) -> "Tile":
        """The tile as it lies in a deck, where its rotation means nothing."""
        return self._replace(open=rotations(self.open)[0], barred="", faces=tuple(sorted(self.faces)))


class Hazard(StrEnum):
    TREMOR = "tremor"
    FLOOD = "flood"
    GAS = "gas"
    CAVE_IN = "cave-in"
    NIGHTMARE = "nightmare"
    OUT_OF_TIME = "out-of-time"


class Card(NamedTuple):
    """A hazard card. `str(card)` is its notation: `flood`, `flood x2`."""

    hazard: Hazard
    times: int = 1

    def __str__(self) -> str:
        return f"{self.hazard} x{self.times}" if self.times > 1 else str(self.hazard)


OUT_OF_TIME = Card(Hazard.OUT_OF_TIME)


class Cause(StrEnum):
    """What costs health."""

    TREMOR = "tremor"
    FLOOD = "flood"
    GAS = "gas"
    CAVE_IN = "cave-in"
    NIGHTMARE = "nightmare"
    ROUGH = "rough"
    EXERTION = "exertion"


class Ability(StrEnum):
    DIVE = "dive"
    AMPHIBIOUS = "amphibious"
    HUNCH = "hunch"
    STEALTHY = "stealthy"
    INTUITION = "intuition"
    EXCAVATE = "excavate"
    DEMOLISH = "demolish"
    PREPARED = "prepared"
    AGILE = "agile"
    ANCHOR = "anchor"
    BANDAGE = "bandage"
    SPRINT = "sprint"
    REPEL = "repel"
    SHIELD = "shield"
    DIRECT = "direct"
    EXPERIENCED = "experienced"

    @property
    def points(self) -> int:
        """The AP that using it costs, or 0 if it is passive."""
        return _ABILITY_POINTS.get(self, 0)

    @property
    def costs_ap(self) -> bool:
        """Whether a caver's sheet marks it with a clock."""
        return self in _ABILITY_POINTS

    @property
    def uses(self) -> int | None:
        """How often it works in a game, or None if there is no limit."""
        return 3 if self in (Ability.HUNCH, Ability.DEMOLISH) else None


_ABILITY_POINTS = {
    Ability.DIVE: 2,
    Ability.EXCAVATE: 1,
    Ability.DEMOLISH: 2,
    Ability.ANCHOR: 1,
    Ability.BANDAGE: 1,
    Ability.SPRINT: 1,
    Ability.REPEL: 1,
    Ability.DIRECT: 1,
}


class Role(StrEnum):
    """The eight cavers, in order of rank."""

    DIVER = "diver"
    SCOUT = "scout"
    GEOLOGIST = "geologist"
    ENGINEER = "engineer"
    CLIMBER = "climber"
    MEDIC = "medic"
    BODYGUARD = "bodyguard"
    LEADER = "leader"

    @property
    def rank(self) -> int:
        return RANK[self]

    @property
    def max_health(self) -> int:
        return MAX_HEALTH[self]

    @property
    def abilities(self) -> tuple[Ability, Ability]:
        return ABILITIES[self]


RANK = {role: rank for rank, role in enumerate(Role, start=1)}
MAX_HEALTH = {role: 5 if role is Role.BODYGUARD else 3 for role in Role}
ABILITIES = {
    Role.DIVER: (Ability.DIVE, Ability.AMPHIBIOUS),
    Role.SCOUT: (Ability.HUNCH, Ability.STEALTHY),
    Role.GEOLOGIST: (Ability.INTUITION, Ability.EXCAVATE),
    Role.ENGINEER: (Ability.DEMOLISH, Ability.PREPARED),
    Role.CLIMBER: (Ability.AGILE, Ability.ANCHOR),
    Role.MEDIC: (Ability.BANDAGE, Ability.SPRINT),
    Role.BODYGUARD: (Ability.REPEL, Ability.SHIELD),
    Role.LEADER: (Ability.DIRECT, Ability.EXPERIENCED),
}


class Effect(StrEnum):
    """What an item does."""

    HEAL = "heal"
    ENERGY = "energy"
    SCARE = "scare"
    HIDE = "hide"
    PULL = "pull"
    ROPE = "rope"
    DIG = "dig"
    BLAST = "blast"
    GUARD = "guard"


class Item(NamedTuple):
    """A piece of gear. Rules and bots go by its effect, and never by its id."""

    id: str
    effect: Effect
    #: The health or the AP that it gives.
    amount: int = 0
    #: In steps over connected tiles; 0 is the holder's own.
    reach: int = 0
    #: What costs its wearer no health.
    guards: tuple[Cause, ...] = ()


class Cache(NamedTuple):
    at: Cell
    item: Item


class Caver(NamedTuple):
    role: Role
    #: The caver's index in team order.
    order: int
    #: None while diving or lost.
    at: Cell | None
    health: int
    hidden: bool = False
    lost: bool = False
    #: What is left of the Scout's Hunches or the Engineer's Demolishes.
    uses_left: int = 0

    @property
    def item(self) -> Item | None:
        return None

    @property
    def conscious(self) -> bool:
        return self.health > 0

    @property
    def diving(self) -> bool:
        return self.at is None and not self.lost

    def has(self, ability: Ability) -> bool:
        """The unconscious have no abilities."""
        return self.health > 0 and ability in ABILITIES[self.role]

    def guarded(self, cause: Cause) -> bool:
        return self.item is not None and cause in self.item.guards

    # These two are `_replace`, which takes three times as long.

    def moved_to(self, at: Cell | None) -> "Caver":
        return type(self)(self.role, self.order, at, *self[3:])

    def with_health(self, health: int) -> "Caver":
        return type(self)(self.role, self.order, self.at, health, *self[4:])

    def as_lost(self) -> "Caver":
        return self._replace(at=None, health=0, hidden=False, lost=True)

    def holding(self, item: Item | None) -> "Caver":
        return CaverWithItem(*self[:7], item) if item else Caver(*self[:7])


CaverWithItem = widened("CaverWithItem", Caver, item=None)


class Breed(NamedTuple):
    #: How many it takes whenever nightmares take a step.
    steps: int
    #: The health that it takes from one caver before it flees. None: all of everyone's, and it stays.
    bite: int | None


STALKER, LEAPER = Breed(steps=1, bite=None), Breed(steps=2, bite=2)


class Nightmare(NamedTuple):
    #: Numbered from 0 as they appear; a number is never used again.
    id: int
    at: Cell

    @property
    def breed(self) -> Breed:
        return STALKER

    @property
    def leaper(self) -> bool:
        return self.breed == LEAPER


Leaper = widened("Leaper", Nightmare, breed=LEAPER)
