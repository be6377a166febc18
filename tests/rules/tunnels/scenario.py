"""Small games of Tunnels, with numbers of their own, so that tuning the shipped cards breaks no rule test."""

from dataclasses import dataclass, field

import pytest

from subterra_game.rules.contract import IllegalMoveError
from subterra_game.rules.tunnels.board import Landmark, parse_board
from subterra_game.rules.tunnels.cards import ROOMS, Card, CardSet, Effect, Face, Pile, RouteGoal, SetGoal
from subterra_game.rules.tunnels.game import TUNNELS, play, seated, start
from subterra_game.rules.tunnels.moves import parse_move
from subterra_game.rules.tunnels.setup import HouseRules, Setup
from subterra_game.rules.tunnels.state import State, Step, Tunnel

CARDS = CardSet(
    faces=dict.fromkeys(Card, Face(0, 0))
    | {
        Card.STRAIGHT: Face(20, 1),
        Card.BEND: Face(20, 1),
        Card.FORK: Face(16, 1),
        Card.CROSSING: Face(4, 2),
        Card.GARDEN: Face(8, 1, 3, Effect.GAIN, 2),
        Card.BEDROOM: Face(8, 2, 4, Effect.GAIN, 3),
        Card.STOREROOM: Face(8, 2, 4, Effect.DRAW, 2),
        Card.WORKSHOP: Face(8, 3, 6, Effect.DIG, 1),
        Card.CRYSTAL_HALL: Face(8, 4, 9, Effect.TAKE, 1),
        Card.SUPPLY_CRATE: Face(8, 0, 0, Effect.GAIN, 3),
        Card.SURVEY: Face(4, 1, 0, Effect.DRAW, 3),
        Card.SIPHON: Face(4, 1, 0, Effect.TAKE, 3),
        Card.SABOTAGE: Face(4, 1, 0, Effect.SABOTAGE, 1),
    },
    goals=(
        *(RouteGoal(landmark, 2) for landmark in Landmark),
        *(SetGoal(room, size, points) for size, points in ((2, 5), (3, 9)) for room in ROOMS),
    ),
    most_energy=8,
    crystal_energy=2,
    energy_points=1,
    missed_turn_energy=2,
)
GOALS = {str(goal): goal for goal in CARDS.goals}

BOARD = (
    "1..L..........2",
    "*#.............",
    "...............",
    "3.G.F.R.M.....4",
)
#: Eleven tunnels that wind west from the shaft of seat 1, and leave 3,1 to be dug.
ELEVEN = ["bend 14,1 NW", *(f"straight {x},1 EW" for x in range(13, 3, -1))]


def cards(names):
    return tuple(Card(name) for name in names.split())


@dataclass
class Game:
    state: State
    events: list = field(default_factory=list)

    @property
    def view(self):
        return self.state.view

    @property
    def energy(self):
        return [player.energy for player in self.view.players]

    def hand(self, seat=0):
        return " ".join(self.view.hand_of(seat).cards)

    def seen_by(self, seat):
        return TUNNELS.view(self.state, seat)

    def legal(self):
        return [str(move) for move in TUNNELS.legal_moves(self.state)]

    def play(self, *moves):
        state, events = self.state, []
        for move in moves:
            state, happened = play(state, move)
            events += happened
        return Game(state, events)

    def refusal(self, move):
        with pytest.raises(IllegalMoveError) as refused:
            play(self.state, move)
        return refused.value.reason

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def _tunnel(text):
    """From `bend 1,0 SW`, with `+garden` after it for a room."""
    dig, _, room = text.partition(" +")
    move = parse_move(f"dig {dig}")
    return Tunnel(move.cell, move.card, move.sides, Card(room) if room else None)


def scenario(
    *hands,
    energy=(),
    tunnels=(),
    goals=(),
    deck="bend bend bend bend garden garden garden survey",
    board=BOARD,
    first=0,
    picks=(),
    drawn=True,
    box=CARDS,
    **house,
):
    """A game for two or more. `hands`, `energy`, `tunnels` and `goals` are by seat, and may stop short.

    With `drawn`, the first player is past the draw, though no card was taken.
    """
    players = max(2, len(hands), len(energy))

    def by_seat(given, default):
        return [*given, *[default] * (players - len(given))]

    rules = HouseRules(**house)
    setup = Setup(
        players,
        parse_board(board),
        box,
        rules,
        first=first,
        hands=((),) * players,
        goals=tuple(tuple(GOALS[name] for name in names) for names in by_seat(goals, ())),
        piles={
            pile: tuple(card for card in cards(deck) if pile in (Pile.DECK, card.kind))
            for pile in rules.piles
        },
        picks=picks,
    )
    state = start(setup)[0]
    view = state.view
    laid = [tuple(map(_tunnel, texts)) for texts in by_seat(tunnels, ())]
    free = view.board.diggable - {tunnel.at for network in laid for tunnel in network}
    held = tuple(
        hand._replace(cards=cards(names)) for hand, names in zip(view.hands, by_seat(hands, ""), strict=True)
    )
    seats = tuple(
        seated(player.shaft, hand, rules, view.board, free, network)._replace(energy=amount)
        for player, hand, network, amount in zip(view.players, held, laid, by_seat(energy, 2), strict=True)
    )
    turn = view.turn._replace(step=Step.ACT, draws=0) if drawn else view.turn
    return Game(state._replace(view=view._replace(players=seats, hands=held, turn=turn)))
