"""Starting a game and playing a move."""

from collections.abc import Collection

from subterra_game.rules.contract import Event, IllegalMoveError, MalformedMoveError
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels import actions, draft, legality, turns
from subterra_game.rules.tunnels.board import Board, Landmark
from subterra_game.rules.tunnels.deal import deal_cards, deal_goals, first_player
from subterra_game.rules.tunnels.events import HandDealt
from subterra_game.rules.tunnels.moves import Move, parse_move, well_formed
from subterra_game.rules.tunnels.network import ends_after, landmarks_faced
from subterra_game.rules.tunnels.resolution import Resolution, backs_of, pick_number
from subterra_game.rules.tunnels.setup import STARTING_ENERGY, HouseRules, Setup, redealt
from subterra_game.rules.tunnels.state import Ending, Hand, Outcome, Player, State, Step, Tunnel, Turn, View

#: Raise this when a changed ruling could make a stored move illegal or change where it leads.
REVISION = 1


def start(setup: Setup) -> tuple[State, list[Event]]:
    """The opening position, and what happened on the way to the first turn."""
    board, first = setup.board, first_player(setup)
    cards, piles = deal_cards(setup)
    hands = tuple(
        Hand(held, ()).offered(goals) if setup.house.draft else Hand(held, goals)
        for held, goals in zip(cards, deal_goals(setup), strict=True)
    )
    players = tuple(
        seated(shaft, hand, setup.house, board, board.diggable)
        for shaft, hand in zip(board.shafts, hands, strict=False)
    )
    sizes = {pile: len(held) for pile, held in piles.items()}
    table = View(board, setup.cards, setup.house, first, players, sizes, (), 0, None, None, None, hands)
    game = Resolution(State(table, piles, setup.seed, setup.picks, 0), Turn(first, Step.ACT, 0))
    game.events += [HandDealt(seat, hand) for seat, hand in enumerate(hands)]
    if setup.house.draft:
        draft.begin(game)
    else:
        turns.begin_turn(game, first)
    return game.state(), game.events


def seated(
    shaft: Cell,
    hand: Hand,
    house: HouseRules,
    board: Board,
    free: Collection[Cell],
    tunnels: tuple[Tunnel, ...] = (),
) -> Player:
    """A player with the starting energy and those tunnels, where `free` cells are left to dig."""
    ends = ends_after({}, shaft, "NESW", free)
    reached: set[Landmark] = set()
    for tunnel in tunnels:
        ends = ends_after(ends, tunnel.at, tunnel.open, free)
        reached.update(landmarks_faced(board, tunnel.at, tunnel.open))
    backs = backs_of(hand.cards, house)
    return Player(shaft, STARTING_ENERGY, tunnels, ends, frozenset(reached), backs, len(hand.goals))


def play(state: State, move: Move | str) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. Raises MalformedMoveError or IllegalMoveError."""
    if isinstance(move, str):
        move = parse_move(move)
    elif not well_formed(move):
        raise MalformedMoveError(f"{move!r} is not a move")
    if reason := legality.refusal(state.view, move):
        raise IllegalMoveError(move, reason)
    assert state.view.turn
    game = Resolution(state, state.view.turn)
    actions.carry_out(game, move)
    return game.state(), game.events


def picks_made(state: State) -> tuple[int, ...]:
    """Every random pick so far, and any later ones that the setup fixed."""
    return (
        *state.picks,
        *(pick_number(state.seed, index) for index in range(len(state.picks), state.picked)),
    )


class Tunnels:
    """The game, as the shared contract asks for it. A player is a seat."""

    revision = REVISION
    start = staticmethod(start)
    redealt = staticmethod(redealt)
    play = staticmethod(play)
    parse_move = staticmethod(parse_move)

    def concede(self, state: State, seat: int | None = None) -> State:
        """The game, scored as it stands. The seat that gave up comes last."""
        if state.view.turn is None:
            return state
        game = Resolution(state, state.view.turn)
        turns.end_game(game, Ending.CONCEDED, seat)
        return game.state()

    def decider(self, state: State) -> int | None:
        turn = state.view.turn
        return turn.player if turn else None

    def legal_moves(self, state: State) -> list[Move]:
        return legality.legal_moves(state.view)

    def view(self, state: State, player: int | None) -> View:
        """What a player sees, or with None a spectator."""
        return state.view.showing_only((player,))

    def outcome(self, state: State) -> Outcome | None:
        return state.view.outcome


TUNNELS = Tunnels()
