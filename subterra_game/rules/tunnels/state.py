"""A position, and the part of it that one player may see."""

from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import NamedTuple

from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.board import Board, Landmark
from subterra_game.rules.tunnels.cards import Card, CardSet, Goal, Pile
from subterra_game.rules.tunnels.setup import TOKENS, HouseRules, Piles
from subterra_game.rules.widening import widened


class Tunnel(NamedTuple):
    at: Cell
    card: Card
    #: Its open sides, in NESW order.
    open: str
    room: Card | None = None
    #: Whether the room's ability is spent.
    used: bool = False


class Player(NamedTuple):
    """What everyone can see of a player."""

    shaft: Cell
    energy: int
    #: Oldest first.
    tunnels: tuple[Tunnel, ...]
    #: The cells where the player can dig, each with those of its sides that would join the network.
    ends: Mapping[Cell, str]
    reached: frozenset[Landmark]
    #: The backs of the cards in hand, sorted, so that their order tells nothing.
    backs: tuple[Pile, ...]
    goal_count: int

    @property
    def marker(self) -> Cell:
        return self.tunnels[-1].at if self.tunnels else self.shaft

    @property
    def walled_in(self) -> bool:
        return not self.ends

    def tunnel_at(self, cell: Cell | None) -> Tunnel | None:
        for tunnel in self.tunnels:
            if tunnel.at == cell:
                return tunnel
        return None


class Hand(NamedTuple):
    """What only its owner may see."""

    #: Oldest first.
    cards: tuple[Card, ...]
    goals: tuple[Goal, ...]

    @property
    def offer(self) -> tuple[Goal, ...]:
        """In a draft, the goals to choose from."""
        return ()

    def offered(self, offer: tuple[Goal, ...]) -> "Hand":
        return DraftHand(self.cards, self.goals, offer) if offer else Hand(self.cards, self.goals)


DraftHand = widened("DraftHand", Hand, offer=())


class Step(StrEnum):
    """What the active player must do now."""

    DRAW = "draw"
    ACT = "act"
    #: Dig the tunnel that a Workshop pays for.
    FREE_DIG = "free-dig"
    #: Discard down to the hand limit.
    DROP = "drop"
    #: Keep one of the goals on offer, before the first turn.
    DRAFT = "draft"


class Turn(NamedTuple):
    player: int
    step: Step
    #: The actions left.
    actions: int
    #: The cards still to be drawn.
    draws: int = 0


class Score(NamedTuple):
    """Points by their source. The last two are never above 0."""

    rooms: int = 0
    goals: int = 0
    energy: int = 0
    empty_tunnels: int = 0
    hand: int = 0

    @property
    def total(self) -> int:
        return sum(self)


class Progress(NamedTuple):
    """How a goal stands."""

    goal: Goal
    #: What it is worth to this player once met.
    points: int
    #: The fewest tunnels or rooms still needed. None if the goal can no longer be met.
    missing: int | None

    @property
    def met(self) -> bool:
        return self.missing == 0


class Ending(StrEnum):
    TWELFTH_TUNNEL = "twelfth-tunnel"
    DECK = "deck"
    CONCEDED = "conceded"


class Outcome(NamedTuple):
    """The end, when all goals are shown. `scores`, `goals` and `places` are by seat."""

    ending: Ending
    rounds: int
    scores: tuple[Score, ...]
    goals: tuple[tuple[Progress, ...], ...]
    #: From 1. Players who tie share a place.
    places: tuple[int, ...]

    @property
    def conceded_by(self) -> int | None:
        """The seat that gave up, which comes last whatever its score."""
        return None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


ConcededOutcome = widened("ConcededOutcome", Outcome, conceded_by=None)


class View(NamedTuple):
    """The table as somebody sees it."""

    board: Board
    cards: CardSet
    house: HouseRules
    first: int
    players: tuple[Player, ...]
    #: The cards left in each pile.
    piles: Mapping[Pile, int]
    #: Face up, oldest first.
    discards: tuple[Card, ...]
    round: int
    #: Known once the deck has run out.
    last_round: int | None
    #: None once the game is over.
    turn: Turn | None
    outcome: Outcome | None
    #: By seat; None where it is hidden.
    hands: tuple[Hand | None, ...]
    #: The cards that lie face up to be taken, by house rule.
    market: tuple[Card, ...] = ()

    @property
    def supply(self) -> int:
        return TOKENS - sum([player.energy for player in self.players])

    def hand_of(self, player: int) -> Hand:
        """Raises LookupError if this view hides it."""
        if (hand := self.hands[player]) is None:
            raise LookupError(f"the hand of player {player} is hidden")
        return hand

    def showing_only(self, players: Collection[int | None]) -> "View":
        hands = tuple([hand if seat in players else None for seat, hand in enumerate(self.hands)])
        return View(*self[:-2], hands, self.market)


class State(NamedTuple):
    #: With every hand shown.
    view: View
    #: Top first.
    piles: Piles
    seed: int
    #: The picks that the setup fixed.
    picks: tuple[int, ...]
    #: How many picks have been made.
    picked: int
