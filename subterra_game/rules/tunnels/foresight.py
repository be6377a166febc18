"""What a player can work out from a view alone."""

from collections import Counter
from typing import NamedTuple

from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels import events as happened
from subterra_game.rules.tunnels.cards import CARDS_OF, Card, Pile
from subterra_game.rules.tunnels.game import play
from subterra_game.rules.tunnels.moves import Move
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.state import Hand, Score, State, View

_GUESSED = (
    happened.CardSeen,
    happened.CardSabotaged,
    happened.GameEnded,
    happened.DeckRanOut,
    happened.MarketFilled,
)


class Forecast(NamedTuple):
    """What a move is sure to do."""

    #: The change to each part of the mover's score.
    change: Score
    #: Without those that depend on a hidden card or goal.
    events: tuple[Event, ...]
    ends_game: bool
    #: How many cards the mover must then draw. `change` does not count them yet.
    draws: int

    def once_drawn(self) -> "Forecast":
        """With those cards in the hand, where each costs a point."""
        return self._replace(change=self.change._replace(hand=self.change.hand - self.draws))


def unseen_cards(view: View) -> Counter[Card]:
    """The cards of the box that are in the piles or in hidden hands."""
    unseen = Counter({card: face.copies for card, face in view.cards.faces.items()})
    unseen.subtract(view.discards + view.market)
    for player, hand in zip(view.players, view.hands, strict=True):
        unseen.subtract(hand.cards if hand else ())
        unseen.subtract(card for tunnel in player.tunnels for card in (tunnel.card, tunnel.room) if card)
    return +unseen


def stand_in(view: View) -> State:
    """A state to try moves on, with placeholders for the hidden cards and without the hidden goals."""

    def placeholder(pile: Pile) -> Card:
        return CARDS_OF.get(pile, tuple(Card))[0]

    hands = tuple(
        hand or Hand(tuple(map(placeholder, player.backs)), ())
        for player, hand in zip(view.players, view.hands, strict=True)
    )
    piles = {pile: (placeholder(pile),) * left for pile, left in view.piles.items()}
    return State(view._replace(hands=hands), piles, seed=0, picks=(), picked=0)


def forecast(view: View, move: Move) -> Forecast:
    """Try a move, from a view that shows the mover's hand. Raises IllegalMoveError."""
    after, events = play(stand_in(view), move)
    assert view.turn
    seat = view.turn.player
    change = Score(*(new - old for new, old in zip(score(after.view, seat), score(view, seat), strict=True)))
    sure = tuple(event for event in events if not isinstance(event, _GUESSED))
    turn, left = after.view.turn, sum(after.view.piles.values()) + len(after.view.market)
    draws = min(turn.draws, left) if turn and turn.player == seat else 0
    return Forecast(change, sure, after.view.outcome is not None, draws)
