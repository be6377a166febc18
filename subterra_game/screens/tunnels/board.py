"""What each cell of the board is made of: the earth seen from the side, and what is dug and built in it."""

from collections.abc import Sequence

import pygame
from pygame import Surface

from subterra_game.engine.graphics.cache import Pool, SurfaceCache
from subterra_game.engine.theme import Colour
from subterra_game.rules.grid import Cell, Side
from subterra_game.rules.tunnels.board import Board
from subterra_game.rules.tunnels.cards import Goal, RouteGoal
from subterra_game.rules.tunnels.state import Player, Tunnel
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.art import picture

#: The baked pictures of one cell, the lowest first, each with its tint.
Layers = tuple[tuple[str, Colour | None], ...]

#: How many pictures each room, crystal, boulder and bare passage has.
LOOKS = 3
#: After how many cells the earth's pattern comes again, across and down.
EARTH_REPEAT = 4, 5
#: How far below the middle of its cell a floor lies, in cells.
FLOOR = 0.375

_cells = SurfaceCache(Pool.BOARD)


def cells_of(board: Board) -> list[Cell]:
    return [(x, y) for x in range(board.width) for y in range(board.height)]


def earth_at(cell: Cell) -> str:
    across, down = EARTH_REPEAT
    return f"earth.{cell[0] % across + cell[1] % down * across}"


def tunnel_layers(board: Board, players: Sequence[Player], seat: int, tunnel: Tunnel) -> Layers:
    """Without the earth. An open side that joins nothing of its owner's ends in rubble."""
    player, landmarks = players[seat], [cell for _, cell in board.landmarks]

    def leads_on(side: Side) -> bool:
        beyond = side.of(tunnel.at)
        other = player.tunnel_at(beyond)
        return beyond in (player.shaft, *landmarks) or bool(other and side.opposite in other.open)

    closed, look = [side for side in map(Side, tunnel.open) if not leads_on(side)], _look(tunnel.at)
    if not tunnel.room:
        return *_hollow(seat, tunnel.open, closed, False), (f"clutter.{look}", None)
    room = f"{tunnel.room}.{look}" if look else tunnel.room.value
    return *_hollow(seat, tunnel.open, closed, True), (room, None), *[("ready", None)] * (not tunnel.used)


def _hollow(seat: int, sides: str, closed: Sequence[Side], chamber: bool) -> Layers:
    cut = f"{'chamber' if chamber else 'passage'}-{sides}"
    walls = [cut, *([f"wallpaper-{seat}"] + ["ladder"] * ("N" in sides)) * chamber]
    faces = [(f"face-{side}", None) for side in closed]
    return *((name, None) for name in walls), (f"{cut}-edge", seat_colour(seat)), *faces


def cell_layers(board: Board, players: Sequence[Player] | None) -> dict[Cell, Layers]:
    """Every cell's layers, from the earth up. With no players, every shaft is shown and nothing is dug."""
    count = len(board.shafts if players is None else players)
    shafts = board.shafts if players is None else [player.shaft for player in players]
    over: dict[Cell, Layers] = {cell: ((f"crystal.{_look(cell)}", None),) for cell in board.crystals}
    over |= {cell: ((f"boulder.{_look(cell)}", None),) for cell in board.boulders_at(count)}
    over |= {cell: ((landmark.value, None),) for landmark, cell in board.landmarks}
    for seat, shaft in enumerate(shafts):
        dug = {tunnel.at: tunnel.open for tunnel in players[seat].tunnels} if players else {}
        closed = [side for side in Side if side.opposite not in dug.get(side.of(shaft), "")]
        over[shaft] = *_hollow(seat, "NESW", closed, True), ("shaft", None), (f"door-{seat}", None)
    for seat, player in enumerate(players or ()):
        over |= {tunnel.at: tunnel_layers(board, players or (), seat, tunnel) for tunnel in player.tunnels}
    return {cell: ((earth_at(cell), None), *over.get(cell, ())) for cell in cells_of(board)}


def stacked(layers: Layers, size: int) -> Surface:
    def paint() -> Surface:
        opaque = layers[0][0].startswith("earth")
        surface = Surface((size, size), 0 if opaque else pygame.SRCALPHA, 32)
        surface.fblits([(picture(name, size, tint), (0, 0)) for name, tint in layers])
        return surface

    return _cells.get((layers, size), paint)


def forget_cells() -> None:
    """Few of one game's cells come again in the next, and kept they would pile up for hours."""
    _cells.clear()


def goal_picture(goal: Goal, size: int, tint: Colour | None = None) -> Surface:
    """The landmark or the room, as it looks on the board."""
    return picture(goal.landmark if isinstance(goal, RouteGoal) else goal.room, size, tint)


def network_of(player: Player) -> list[Cell]:
    return [player.shaft, *(tunnel.at for tunnel in player.tunnels)]


def _look(cell: Cell) -> int:
    return (cell[0] + 2 * cell[1]) % LOOKS
