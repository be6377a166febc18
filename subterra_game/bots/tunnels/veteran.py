"""The veteran bot: it tries out its whole turn, counts the cards, and ends the game when it is ahead."""

from collections.abc import Iterator
from operator import itemgetter

from subterra_game.bots.tunnels import steady
from subterra_game.bots.tunnels.outlook import Outlook
from subterra_game.bots.tunnels.prospects import Prospects
from subterra_game.rules.tunnels.cards import CARDS_OF, Card
from subterra_game.rules.tunnels.foresight import stand_in
from subterra_game.rules.tunnels.game import play
from subterra_game.rules.tunnels.legality import legal_moves
from subterra_game.rules.tunnels.moves import END, Action, Move
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.state import State, Step, View

_DECISIVE = 1000
#: Puts a draw before the turn's other action, which may then use the new cards.
_ACTION_AFTER_DRAW = 0.6
#: The lead over the rivals' likely scores at which the bot digs its last tunnel.
_SAFE_LEAD = 1.0
#: The weight of steady's choice of pile. Card counting alone would fish for rooms and fall behind.
_HABIT = 0.8


def choose(view: View) -> Move:
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    me = Outlook(view)
    if me.racing or me.turn.step is Step.DRAFT:
        # The search weighs points within a turn. A race ignores points, and a draft is no turn.
        return steady.choose(view)
    search, state = _Search(me), stand_in(view)
    if me.turn.step is Step.DRAW:
        draws = steady.rated_moves(view)
        return max(draws, key=lambda rated: _HABIT * rated[0] + search.worth_of_draw(state, rated[1]))[1]
    if moves[0].action is Action.DROP:
        return max(moves, key=lambda move: search.worth_of_drop(state, move))
    return search.best(state)[1]


class _Search:
    def __init__(self, me: Outlook) -> None:
        self.me = me
        self.prospects = Prospects(me)

    def worth_of_draw(self, state: State, move: Move) -> float:
        """The mean worth of the position, over the cards that could be on top of the pile."""
        if not move.pile:
            return self.prospects.worth(play(state, move)[0].view)
        unseen, total = self.prospects.unseen, 0.0
        cards = [card for card in CARDS_OF.get(move.pile, Card) if unseen[card]]
        for card in cards:
            stacked = state._replace(piles={**state.piles, move.pile: (card, *state.piles[move.pile][1:])})
            total += unseen[card] * self.prospects.worth(play(stacked, move)[0].view)
        return total / max(sum(unseen[card] for card in cards), 1)

    def worth_of_drop(self, state: State, move: Move) -> float:
        """Playing the move could pass the turn, so the hand is judged without it."""
        assert move.card
        hands, hand = list(state.view.hands), state.view.hand_of(self.me.seat)
        index = hand.cards.index(move.card)
        hands[self.me.seat] = hand._replace(cards=hand.cards[:index] + hand.cards[index + 1 :])
        return self.prospects.worth(state.view._replace(hands=tuple(hands)))

    def best(self, state: State) -> tuple[float, Move]:
        rated = (
            (self.prospects.worth(state.view) if move is END else self._worth(play(state, move)[0]), move)
            for move in _candidates(state.view)
        )
        return max(rated, key=itemgetter(0))

    def _worth(self, state: State) -> float:
        view = state.view
        if view.turn is None:
            return self._worth_of_finishing(view)
        if view.turn.step is Step.DRAW:
            return self.prospects.worth(view) + _ACTION_AFTER_DRAW * view.turn.actions
        if view.turn.step is Step.ACT and not view.turn.actions:
            return self.prospects.worth(view)
        return self.best(state)[0]

    def _worth_of_finishing(self, view: View) -> float:
        me = self.me
        taken = sum(max(0, me.view.players[seat].energy - view.players[seat].energy) for seat in me.rivals)
        lead = score(view, me.seat).total - me.score_to_beat + taken / len(me.rivals)
        finish = view.house.twelfth_wins or lead > _SAFE_LEAD or me.nothing_to_wait_for()
        return lead + (_DECISIVE if finish else -_DECISIVE)


def _candidates(view: View) -> Iterator[Move]:
    """The legal moves, with one place for each card and one room of each type."""
    me, seen = Outlook(view), set()
    for move in legal_moves(view):
        tunnel = me.player.tunnel_at(move.cell) if move.action is Action.USE else None
        kind = (move.action, tunnel.room if tunnel else move.card, move.rival)
        if kind not in seen:
            seen.add(kind)
            if move.card and move.sides:
                yield max(me.digs(move.card), key=itemgetter(0))[1]
            else:
                yield me.best_build(move.card)[1] if move.card and move.cell else move
