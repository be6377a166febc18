"""What happened, one step at a time: enough to animate and to log. Players are named by seat."""

from dataclasses import dataclass
from typing import ClassVar

from subterra_game.rules.contract import Event
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.board import Landmark
from subterra_game.rules.tunnels.cards import Card, Goal, Pile
from subterra_game.rules.tunnels.state import Hand, Outcome, Tunnel


@dataclass(frozen=True, slots=True)
class Secret(Event):
    """An event that only `player` may see, or even know of."""

    player: int

    def visible_to(self, player: int | None) -> bool:
        return player == self.player


@dataclass(frozen=True, slots=True)
class HandDealt(Secret):
    reveals: ClassVar[bool] = True
    hand: Hand


@dataclass(frozen=True, slots=True)
class CardSeen(Secret):
    """The face of the card in the CardDrawn just before."""

    reveals: ClassVar[bool] = True
    card: Card


@dataclass(frozen=True, slots=True)
class GoalMet(Secret):
    goal: Goal
    points: int


@dataclass(frozen=True, slots=True)
class RoundStarted(Event):
    round: int
    last: bool


@dataclass(frozen=True, slots=True)
class TurnStarted(Event):
    """Another hand comes into view, so undo never leads back into a rival's turn."""

    reveals: ClassVar[bool] = True
    player: int


@dataclass(frozen=True, slots=True)
class CardDrawn(Event):
    reveals: ClassVar[bool] = True
    player: int
    pile: Pile


@dataclass(frozen=True, slots=True)
class CardTaken(Event):
    """From the market, in place of a draw."""

    player: int
    card: Card


@dataclass(frozen=True, slots=True)
class MarketFilled(Event):
    """The top card of the pile was turned up, and lies last in the market."""

    reveals: ClassVar[bool] = True
    pile: Pile
    card: Card


@dataclass(frozen=True, slots=True)
class GoalKept(Event):
    """In the draft. Only the player's own view tells which."""

    player: int


@dataclass(frozen=True, slots=True)
class DeckRanOut(Event):
    """The discards were shuffled into piles of these sizes."""

    piles: tuple[tuple[Pile, int], ...]
    last_round: int


@dataclass(frozen=True, slots=True)
class EnergyPaid(Event):
    """From the player to the supply. `amount` is above 0."""

    player: int
    amount: int


@dataclass(frozen=True, slots=True)
class EnergyGained(Event):
    """From the supply, or from `rival`. `amount` is less than `offered`, even 0, when a limit is met."""

    player: int
    amount: int
    offered: int
    rival: int | None = None


@dataclass(frozen=True, slots=True)
class TunnelDug(Event):
    player: int
    tunnel: Tunnel
    #: The sides on which it joins the player's network.
    joins: str
    #: Whether the cell held a crystal. Its EnergyGained follows.
    crystal: bool


@dataclass(frozen=True, slots=True)
class LandmarkReached(Event):
    player: int
    landmark: Landmark
    #: Whether nobody had reached it before. The prize follows.
    first: bool = False


@dataclass(frozen=True, slots=True)
class WalledIn(Event):
    player: int


@dataclass(frozen=True, slots=True)
class RoomBuilt(Event):
    player: int
    at: Cell
    room: Card


@dataclass(frozen=True, slots=True)
class RoomUsed(Event):
    player: int
    at: Cell
    room: Card
    rival: int | None


@dataclass(frozen=True, slots=True)
class SpecialPlayed(Event):
    """The card is shown and goes to the discards. Its effects follow."""

    player: int
    card: Card
    rival: int | None


@dataclass(frozen=True, slots=True)
class CardDiscarded(Event):
    player: int
    card: Card
    #: False at the hand limit.
    for_energy: bool


@dataclass(frozen=True, slots=True)
class CardSabotaged(Event):
    """`player` lost a random card, which now lies face up on the discards."""

    reveals: ClassVar[bool] = True
    player: int
    card: Card
    by: int


@dataclass(frozen=True, slots=True)
class TurnMissed(Event):
    """The last tunnel came before the player's turn in this round. Its EnergyGained follows."""

    player: int


@dataclass(frozen=True, slots=True)
class GameEnded(Event):
    reveals: ClassVar[bool] = True
    outcome: Outcome
