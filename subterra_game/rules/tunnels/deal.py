"""What the seed decides before the first turn: who starts, the goals, the hands and the piles."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from subterra_game.rules import chance
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.cards import Card, Goal, Pile, RouteGoal
from subterra_game.rules.tunnels.network import within_reach
from subterra_game.rules.tunnels.setup import DRAFT_SIZE, STARTING_HAND, Piles, Setup, undealt


def dealt(setup: Setup) -> Setup:
    """The same game with nothing of the deal left to the seed."""
    hands, piles = deal_cards(setup)
    return replace(setup, first=first_player(setup), hands=hands, goals=deal_goals(setup), piles=piles)


def first_player(setup: Setup) -> int:
    return chance.number(setup.seed, "first", 0) % setup.players if setup.first is None else setup.first


def deal_goals(setup: Setup) -> tuple[tuple[Goal, ...], ...]:
    """A short game passes over the routes that are too long for it, while there are other goals."""
    if setup.goals is not None:
        return setup.goals
    pile, each = chance.Stream(setup.seed, "goals").shuffled(setup.cards.goals), setup.house.goals_each
    if setup.house.draft:
        each = min(DRAFT_SIZE, len(pile) // setup.players)
    shafts, hands = setup.board.shafts[: setup.players], []
    for shaft in shafts:
        # A drafted goal may come to anyone.
        goals = sorted(pile, key=partial(_too_far, setup, shafts if setup.house.draft else [shaft]))[:each]
        for goal in goals:
            pile.remove(goal)
        hands.append(tuple(goals))
    return tuple(hands)


def _too_far(setup: Setup, shafts: Sequence[Cell], goal: Goal) -> bool:
    if not (setup.house.short and isinstance(goal, RouteGoal)):
        return False
    return not all(
        within_reach(setup.board, shaft, goal.landmark, setup.house.last_tunnel) for shaft in shafts
    )


def deal_cards(setup: Setup) -> tuple[tuple[tuple[Card, ...], ...], Piles]:
    """The hands by seat, and the piles."""
    hands, piles = setup.hands, setup.piles
    if hands is None or piles is None:
        rest = {
            pile: chance.Stream(setup.seed, pile).shuffled(cards) for pile, cards in undealt(setup).items()
        }
        if hands is None:
            hands = tuple(tuple(rest[pile].pop() for pile in STARTING_HAND) for _ in range(setup.players))
        if piles is None:
            if setup.house.one_pile:
                rest = {Pile.DECK: chance.Stream(setup.seed, Pile.DECK).shuffled(chain(*rest.values()))}
            piles = {pile: tuple(cards) for pile, cards in rest.items()}
    return hands, {pile: piles.get(pile, ()) for pile in setup.house.piles}
