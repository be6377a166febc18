"""The cards and goals. Their names and shapes are fixed here; every number comes from a CardSet."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from subterra_game.rules.grid import rotations
from subterra_game.rules.tunnels.board import Landmark


class Pile(StrEnum):
    TUNNELS = "tunnels"
    ROOMS = "rooms"
    SPECIALS = "specials"
    #: All three shuffled together, by house rule.
    DECK = "deck"


class Card(StrEnum):
    STRAIGHT = "straight"
    BEND = "bend"
    FORK = "fork"
    CROSSING = "crossing"
    GARDEN = "garden"
    BEDROOM = "bedroom"
    STOREROOM = "storeroom"
    WORKSHOP = "workshop"
    CRYSTAL_HALL = "crystal-hall"
    SUPPLY_CRATE = "supply-crate"
    SURVEY = "survey"
    SIPHON = "siphon"
    SABOTAGE = "sabotage"
    TOLL = "toll"
    TREMOR = "tremor"

    @property
    def kind(self) -> Pile:
        """Which of the three piles it belongs to."""
        return KIND[self]


#: Every way that each tunnel can lie, as open sides in NESW order.
SHAPES = {
    Card.STRAIGHT: rotations("NS"),
    Card.BEND: rotations("NE"),
    Card.FORK: rotations("NES"),
    Card.CROSSING: rotations("NESW"),
}
TUNNELS = tuple(SHAPES)
ROOMS = (Card.GARDEN, Card.BEDROOM, Card.STOREROOM, Card.WORKSHOP, Card.CRYSTAL_HALL)
SPECIALS = (Card.SUPPLY_CRATE, Card.SURVEY, Card.SIPHON, Card.SABOTAGE, Card.TOLL, Card.TREMOR)
CARDS_OF = {Pile.TUNNELS: TUNNELS, Pile.ROOMS: ROOMS, Pile.SPECIALS: SPECIALS}
KIND = {card: pile for pile, cards in CARDS_OF.items() for card in cards}


class Effect(StrEnum):
    """What a room's ability or a special does, `amount` times over."""

    #: Gain energy from the supply.
    GAIN = "gain"
    DRAW = "draw"
    #: Dig one tunnel from the hand for free.
    DIG = "dig"
    #: Move energy from a rival to the player.
    TAKE = "take"
    #: A rival discards a random card.
    SABOTAGE = "sabotage"


HITS_RIVALS = frozenset({Effect.TAKE, Effect.SABOTAGE})


class Neighbour(StrEnum):
    """What a room may like to have beside it, whoever owns that."""

    LANDMARK = "landmark"
    #: A rival's tunnel.
    RIVAL = "rival"
    GARDEN = "garden"
    BEDROOM = "bedroom"
    STOREROOM = "storeroom"
    WORKSHOP = "workshop"
    CRYSTAL_HALL = "crystal-hall"


class Face(NamedTuple):
    """What is printed on a card, and how many the box holds."""

    copies: int
    cost: int
    points: int = 0
    effect: Effect | None = None
    amount: int = 0
    #: The cards drawn after the effect.
    draws: int = 0
    #: Whether the effect hits every rival, and not a chosen one.
    everyone: bool = False
    #: The energy that a sabotaged rival pays. One who holds less is spared altogether.
    fine: int = 0
    #: A room is worth `bonus` more points for each of these beside it.
    likes: Neighbour | None = None
    bonus: int = 0
    #: And this many more to all but the player who started, who may get a turn more than they do.
    lie_in: int = 0

    @property
    def needs_a_rival(self) -> bool:
        return self.effect in HITS_RIVALS and not self.everyone

    @property
    def cards_drawn(self) -> int:
        return self.draws + (self.amount if self.effect is Effect.DRAW else 0)


@dataclass(frozen=True, slots=True)
class RouteGoal:
    """Reach the landmark, for `points` plus its distance from the player's shaft."""

    landmark: Landmark
    points: int

    def __str__(self) -> str:
        return f"route {self.landmark}"


@dataclass(frozen=True, slots=True)
class SetGoal:
    """Own `size` rooms of one type."""

    room: Card
    size: int
    points: int

    def __str__(self) -> str:
        return f"set {self.size} {self.room}"


Goal = RouteGoal | SetGoal


@dataclass(frozen=True, slots=True)
class CardSet:
    """The box, and the other numbers that are open to tuning."""

    #: One for every Card.
    faces: Mapping[Card, Face]
    goals: tuple[Goal, ...]
    #: The most energy that one player may hold.
    most_energy: int
    #: What digging a crystal gives.
    crystal_energy: int
    #: The points for each energy left at the end.
    energy_points: int
    #: By house rule, what the last tunnel gives each player who had not yet had that round's turn.
    missed_turn_energy: int = 0
    #: What the first player to reach a landmark gains and draws.
    prize_energy: int = 0
    prize_cards: int = 0

    def __getitem__(self, card: Card) -> Face:
        return self.faces[card]
