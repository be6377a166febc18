"""Escape under the contract that both games meet. A player is a caver's index in team order."""

from dataclasses import replace

from subterra_game.rules.contract import Rules
from subterra_game.rules.escape import game, moves
from subterra_game.rules.escape.moves import Move
from subterra_game.rules.escape.pieces import Medal
from subterra_game.rules.escape.setup import Setup
from subterra_game.rules.escape.state import State, View


class _Escape:
    revision = game.REVISION
    start = staticmethod(game.start)
    legal_moves = staticmethod(game.legal_moves)
    play = staticmethod(game.play)
    parse_move = staticmethod(moves.parse_move)

    def redealt(self, setup: Setup, seed: int) -> Setup:
        return replace(setup, seed=seed, dice=())

    def concede(self, state: State, seat: int | None = None) -> State:
        view = state.view
        return state._replace(view=view._replace(turn=None, placing=None, medal=view.medal or Medal.FAILURE))

    def decider(self, state: State) -> int | None:
        turn = state.view.turn
        return turn.actor if turn else None

    def view(self, state: State, player: int | None) -> View:
        return state.view

    def outcome(self, state: State) -> Medal | None:
        return state.view.medal


ESCAPE: Rules[State, Move, View, Medal] = _Escape()
