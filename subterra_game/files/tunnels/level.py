"""Tunnels' `LevelReader`."""

from collections.abc import Sequence

from subterra_game.files.records import LevelInfo, Record
from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.board import read_tunnels_board
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.files.tunnels.vocabulary import VOCABULARY
from subterra_game.rules.tunnels.board import Board

vocabulary = VOCABULARY
read_design = read_tunnels_board


def deal(board: Board, info: LevelInfo, seats: Sequence[Seat], seed: int, first_seat: int) -> Record:
    """Without seats, every shaft has a person. The seed draws the first player."""
    return tunnels_record(seats or [Seat()] * len(board.shafts), board, seed=seed, level=info)


def fingerprint(board: Board) -> str:
    return repr(board.rows())


def describe(title: str, board: Board) -> str:
    return f"{title}, for Tunnels; {board.width} by {board.height} cells; shafts: {len(board.shafts)}."
