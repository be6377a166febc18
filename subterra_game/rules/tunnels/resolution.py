"""The working copy that one move changes, with the small steps that the rules are written in."""

from collections.abc import Iterable
from typing import cast

from subterra_game.rules import chance
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels import events as happened
from subterra_game.rules.tunnels.cards import KIND, Card, Pile
from subterra_game.rules.tunnels.setup import TOKENS, HouseRules
from subterra_game.rules.tunnels.state import Hand, Player, State, Turn, View

#: A pick is below this, and chooses among n things by its remainder.
PICK_LIMIT = 1_000_000


def pick_number(seed: int, index: int) -> int:
    return chance.number(seed, "picks", index) % PICK_LIMIT


def backs_of(cards: Iterable[Card], house: HouseRules) -> tuple[Pile, ...]:
    return tuple([Pile.DECK for _ in cards] if house.one_pile else sorted([KIND[card] for card in cards]))


class Resolution:
    """It builds its tuples field by field, since `_replace` is slow and the bots try many moves."""

    def __init__(self, state: State, turn: Turn) -> None:
        self._before = state
        view = state.view
        self.board, self.cards, self.house, self.first = view.board, view.cards, view.house, view.first
        self.players = list(view.players)
        self.hands = cast("list[Hand]", list(view.hands))
        self.piles = state.piles
        self.discards, self.market = view.discards, view.market
        self.round, self.last_round = view.round, view.last_round
        self.active, self.step, self.actions, self.draws = turn
        self.outcome = view.outcome
        self.picked = state.picked
        self.events: list[Event] = []

    @property
    def player(self) -> Player:
        return self.players[self.active]

    def view(self) -> View:
        before = self._before
        unchanged = self.piles is before.piles
        return View(
            self.board,
            self.cards,
            self.house,
            self.first,
            tuple(self.players),
            before.view.piles if unchanged else {pile: len(cards) for pile, cards in self.piles.items()},
            self.discards,
            self.round,
            self.last_round,
            None if self.outcome else Turn(self.active, self.step, self.actions, self.draws),
            self.outcome,
            tuple(self.hands),
            self.market,
        )

    def state(self) -> State:
        return State(self.view(), self.piles, self._before.seed, self._before.picks, self.picked)

    def pick(self, limit: int) -> int:
        """A random number below the limit."""
        index, fixed = self.picked, self._before.picks
        self.picked += 1
        return (fixed[index] if index < len(fixed) else pick_number(self._before.seed, index)) % limit

    def hold(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.hands[seat] = Hand(cards, self.hands[seat].goals)
        shaft, energy, tunnels, ends, reached, _, goal_count = self.players[seat]
        backs = backs_of(cards, self.house)
        self.players[seat] = Player(shaft, energy, tunnels, ends, reached, backs, goal_count)

    def give_up(self, seat: int, card: Card) -> None:
        cards = self.hands[seat].cards
        index = cards.index(card)
        self.hold(seat, cards[:index] + cards[index + 1 :])

    def discard(self, seat: int, card: Card) -> None:
        self.give_up(seat, card)
        self.discards += (card,)

    def pay_for(self, card: Card) -> None:
        self.pay(self.active, self.cards[card].cost)

    def pay(self, seat: int, amount: int) -> None:
        if amount:
            self._add_energy(seat, -amount)
            self.events.append(happened.EnergyPaid(seat, amount))

    def gain(self, seat: int, offered: int, rival: int | None = None) -> None:
        """Take energy from the supply or a rival, as far as it is there and the player may hold it."""
        if rival is None:
            available = TOKENS - sum([player.energy for player in self.players])
        else:
            available = self.players[rival].energy
        amount = min(offered, available, self.cards.most_energy - self.players[seat].energy)
        self._add_energy(seat, amount)
        if rival is not None:
            self._add_energy(rival, -amount)
        self.events.append(happened.EnergyGained(seat, amount, offered, rival))

    def _add_energy(self, seat: int, amount: int) -> None:
        shaft, energy, tunnels, ends, reached, backs, goal_count = self.players[seat]
        self.players[seat] = Player(shaft, energy + amount, tunnels, ends, reached, backs, goal_count)
