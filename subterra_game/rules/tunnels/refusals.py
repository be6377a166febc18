"""Why a move cannot be made. The screen words these; it never works the rule out again."""

from dataclasses import dataclass

from subterra_game.rules.contract import Refusal
from subterra_game.rules.tunnels.cards import Card, Pile


@dataclass(frozen=True, slots=True)
class GameIsOver(Refusal):
    wording = "the game is over"


@dataclass(frozen=True, slots=True)
class MustDraw(Refusal):
    wording = "a card must be drawn first"


@dataclass(frozen=True, slots=True)
class MustDig(Refusal):
    wording = "the free tunnel must be dug first"


@dataclass(frozen=True, slots=True)
class MustDrop(Refusal):
    wording = "the hand must be dropped to 5 cards first"


@dataclass(frozen=True, slots=True)
class MustKeep(Refusal):
    wording = "a goal must be kept first"


@dataclass(frozen=True, slots=True)
class NotOnOffer(Refusal):
    wording = "that is not on offer"


@dataclass(frozen=True, slots=True)
class NothingToDraw(Refusal):
    wording = "no card is due to be drawn"


@dataclass(frozen=True, slots=True)
class NothingToDrop(Refusal):
    wording = "cards are dropped only after 'end', from a hand of more than 5"


@dataclass(frozen=True, slots=True)
class EmptyPile(Refusal):
    wording = "there is no card in the pile '{0.pile}'"
    pile: Pile


@dataclass(frozen=True, slots=True)
class NoActionsLeft(Refusal):
    wording = "both actions have been taken"


@dataclass(frozen=True, slots=True)
class NotInHand(Refusal):
    wording = "the hand holds no {0.card}"
    card: Card


@dataclass(frozen=True, slots=True)
class NotEnoughEnergy(Refusal):
    wording = "it costs {0.needs} energy and the player has {0.has}"
    needs: int
    has: int


@dataclass(frozen=True, slots=True)
class CannotBeDug(Refusal):
    wording = "the cell is off the board, or holds a shaft, boulder or landmark"


@dataclass(frozen=True, slots=True)
class AlreadyDug(Refusal):
    wording = "the cell already holds a tunnel"


@dataclass(frozen=True, slots=True)
class NotJoined(Refusal):
    wording = "the tunnel must join an open side of the player's shaft or tunnels"


@dataclass(frozen=True, slots=True)
class NowhereToDig(Refusal):
    wording = "the player is walled in"


@dataclass(frozen=True, slots=True)
class NoTunnelInHand(Refusal):
    wording = "the hand holds no tunnel to dig"


@dataclass(frozen=True, slots=True)
class NotOwnTunnel(Refusal):
    wording = "the player has no tunnel there"


@dataclass(frozen=True, slots=True)
class HasRoom(Refusal):
    wording = "the tunnel already has a room"


@dataclass(frozen=True, slots=True)
class NoEmptyTunnel(Refusal):
    wording = "the player has no tunnel without a room"


@dataclass(frozen=True, slots=True)
class NoRoom(Refusal):
    wording = "the tunnel has no room"


@dataclass(frozen=True, slots=True)
class AlreadyUsed(Refusal):
    wording = "the room has been used"


@dataclass(frozen=True, slots=True)
class NeedsRival(Refusal):
    wording = "it needs the seat of a rival"


@dataclass(frozen=True, slots=True)
class RivalTooPoor(Refusal):
    wording = "it hits only a rival who holds {0.needs} energy"
    needs: int


@dataclass(frozen=True, slots=True)
class TakesNoRival(Refusal):
    wording = "it is not aimed at a rival"
