"""What a board's maker should know before anyone plays on it."""

from collections.abc import Iterator

from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.board import Board
from subterra_game.rules.tunnels.network import tunnels_needed, within_reach
from subterra_game.rules.tunnels.setup import LAST_TUNNEL


def warnings(board: Board) -> Iterator[tuple[Cell, str]]:
    """Each shaft that is short of room or cannot meet a route goal, with the reason in English."""
    for number, shaft in enumerate(board.shafts, start=1):
        room = len(tunnels_needed(shaft, board.diggable))
        if room < LAST_TUNNEL:
            yield shaft, f"shaft {number} is walled in: it has room for {room} of {LAST_TUNNEL} tunnels"
            continue
        for landmark, _ in board.landmarks:
            if not within_reach(board, shaft, landmark, LAST_TUNNEL):
                yield shaft, f"shaft {number} cannot reach the {landmark} with {LAST_TUNNEL} tunnels"
