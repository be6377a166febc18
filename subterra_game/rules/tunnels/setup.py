"""How a game begins: the fields of a record, and what is wrong with them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from subterra_game.rules.contract import SetupError
from subterra_game.rules.tunnels.board import PLAYER_COUNTS, Board
from subterra_game.rules.tunnels.cards import CARDS_OF, Card, CardSet, Goal, Pile

TOKENS = 20
STARTING_ENERGY = 2
STARTING_HAND = (Pile.TUNNELS, Pile.TUNNELS, Pile.ROOMS)
ACTIONS = 2
HAND_LIMIT = 5
LAST_TUNNEL = 12
LAST_TUNNEL_IF_SHORT = 8
MARKET_SIZE = 3
#: The goals that each player is dealt for a draft, if the box has so many.
DRAFT_SIZE = 4

Piles = Mapping[Pile, tuple[Card, ...]]


class HouseRules(NamedTuple):
    #: The three piles are shuffled into one after the hands are dealt.
    one_pile: bool = False
    #: One goal each, not three.
    one_goal: bool = False
    #: The 12th tunnel wins outright.
    twelfth_wins: bool = False
    #: The people at the table show each other their hands and goals. Only the screen heeds this.
    open_hands: bool = False
    #: Three cards lie face up, and may be taken in place of a draw.
    market: bool = False
    #: The goals are drafted.
    draft: bool = False
    #: The 8th tunnel does what the 12th would.
    short: bool = False
    #: Whoever misses a turn by the last tunnel gains energy for it.
    missed_turn_energy: bool = False

    @property
    def last_tunnel(self) -> int:
        return LAST_TUNNEL_IF_SHORT if self.short else LAST_TUNNEL

    @property
    def piles(self) -> tuple[Pile, ...]:
        return (Pile.DECK,) if self.one_pile else tuple(CARDS_OF)

    @property
    def goals_each(self) -> int:
        return 1 if self.one_goal else 3


DEFAULT_RULES = HouseRules()


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides a game apart from its moves. The seed deals what is None. Raises SetupError."""

    players: int
    board: Board
    cards: CardSet
    house: HouseRules = DEFAULT_RULES
    seed: int = 0
    #: The seat that starts.
    first: int | None = None
    #: By seat.
    hands: tuple[tuple[Card, ...], ...] | None = None
    #: In a draft, those that each seat first chooses from.
    goals: tuple[tuple[Goal, ...], ...] | None = None
    #: What is left to draw after the hands are dealt, top first. A pile that is left out is empty.
    piles: Piles | None = None
    #: The first random picks, for Sabotage and the reshuffle. The seed gives the rest.
    picks: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        for field, problem in chain(_seat_faults(self), _card_faults(self)):
            raise SetupError(field, problem)


def redealt(setup: Setup, seed: int) -> Setup:
    """The same table with a fresh deal, unless the card set is too small to deal one."""
    try:
        return Setup(setup.players, setup.board, setup.cards, setup.house, seed)
    except SetupError:
        return replace(setup, seed=seed)


def _named(setup: Setup) -> Counter[Card]:
    return Counter(chain(*(setup.hands or ()), *(setup.piles or {}).values()))


def undealt(setup: Setup) -> dict[Pile, list[Card]]:
    """The cards of the box that the setup puts in no hand or pile."""
    named = _named(setup)
    return {
        pile: [card for card in cards for _ in range(setup.cards[card].copies - named[card])]
        for pile, cards in CARDS_OF.items()
    }


def _seat_faults(setup: Setup) -> Iterator[tuple[str, str]]:
    players = setup.players
    if players not in PLAYER_COUNTS:
        yield "players", f"Tunnels has 2 to 4 players, not {players}"
    if players > len(setup.board.shafts):
        yield "board", f"the board has {len(setup.board.shafts)} shafts, too few for {players} players"
    if setup.first is not None and not 0 <= setup.first < players:
        yield "first", f"the first player is one of 0 to {players - 1}, not {setup.first}"
    for field, lists in (("hands", setup.hands), ("goals", setup.goals)):
        if lists is not None and len(lists) != players:
            yield field, f"there are {players} players, so give {players} lists, not {len(lists)}"
    fewest, most = (
        (setup.house.goals_each, DRAFT_SIZE) if setup.house.draft else (0, DEFAULT_RULES.goals_each)
    )
    for seat, goals in enumerate(setup.goals or ()):
        if not fewest <= len(goals) <= most:
            yield f"goals.{seat}", f"these house rules deal {fewest} to {most} goals, not {len(goals)}"
    for seat, hand in enumerate(setup.hands or ()):
        if len(hand) > HAND_LIMIT:
            yield f"hands.{seat}", f"a hand holds at most {HAND_LIMIT} cards, not {len(hand)}"


def _card_faults(setup: Setup) -> Iterator[tuple[str, str]]:
    for pile, cards in (setup.piles or {}).items():
        if pile not in setup.house.piles:
            yield f"piles.{pile}", f"these house rules have only: {', '.join(setup.house.piles)}"
        for index, card in enumerate(cards):
            if pile not in (Pile.DECK, card.kind):
                yield f"piles.{pile}.{index}", f"a {card} belongs in the pile of {card.kind}"
    for card, count in _named(setup).items():
        if count > setup.cards[card].copies:
            yield "cards", f"the card set has {setup.cards[card].copies} of {card}, but {count} are dealt"
    if setup.hands is None:
        for pile, left in undealt(setup).items():
            if len(left) < STARTING_HAND.count(pile) * setup.players:
                yield "hands", f"too few {pile} are left to deal the hands"
    if setup.goals is None and len(setup.cards.goals) < setup.house.goals_each * setup.players:
        yield "goals", "the card set has too few goals to deal"
    for goal, count in Counter(chain(*(setup.goals or ()))).items():
        if count > setup.cards.goals.count(goal):
            yield "goals", f"the goal '{goal}' is dealt more often than the card set has it"
