"""What a room is worth for the four cells beside it."""

from collections.abc import Mapping

from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.cards import Card, Face, Neighbour
from subterra_game.rules.tunnels.network import openings
from subterra_game.rules.tunnels.state import View

#: For each dug cell and landmark: its owner, who is None for a landmark, and its room.
Plots = Mapping[Cell, tuple[int | None, Card | None]]


def plots_of(view: View) -> Plots:
    plots: dict[Cell, tuple[int | None, Card | None]] = {
        cell: (None, None) for _, cell in view.board.landmarks
    }
    for seat, player in enumerate(view.players):
        for tunnel in player.tunnels:
            plots[tunnel.at] = seat, tunnel.room
    return plots


def bonus(plots: Plots, face: Face, seat: int, cell: Cell) -> int:
    """The extra points of that seat's room on that cell. Walls between cells make no difference."""
    if not face.likes:
        return 0
    beside = [plots[other] for other, _ in openings(cell, "NESW") if other in plots]
    if face.likes is Neighbour.LANDMARK:
        return face.bonus * sum([owner is None for owner, _ in beside])
    if face.likes is Neighbour.RIVAL:
        return face.bonus * sum([owner not in (None, seat) for owner, _ in beside])
    return face.bonus * sum([room == face.likes.value for _, room in beside])
