"""What a board's maker should know before anyone plays on it."""

from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.board import Board
from subterra_game.rules.tunnels.network import openings, tunnels_needed
from subterra_game.rules.tunnels.setup import LAST_TUNNEL


def warnings(board: Board) -> list[str]:
    """In English: the shafts that are short of room, and the route goals that cannot be met."""
    found = []
    for number, shaft in enumerate(board.shafts, start=1):
        room = len(tunnels_needed(shaft, board.diggable))
        if room < LAST_TUNNEL:
            found.append(f"shaft {number} is walled in: it has room for {room} of {LAST_TUNNEL} tunnels")
            continue
        for landmark, place in board.landmarks:
            if not _within_reach(board, shaft, place):
                found.append(f"shaft {number} cannot reach the {landmark} with {LAST_TUNNEL} tunnels")
    return found


def _within_reach(board: Board, shaft: Cell, place: Cell) -> bool:
    needed = tunnels_needed(place, board.diggable)
    return any(needed[cell] <= LAST_TUNNEL for cell, _ in openings(shaft, "NESW") if cell in needed)
