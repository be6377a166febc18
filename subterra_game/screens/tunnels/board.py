"""The board as a picture: the earth, and whatever has been dug and built in it."""

from collections.abc import Iterator, Sequence
from itertools import product

import pygame
from pygame import Rect, Surface

from subterra_game.engine.graphics.cache import Pool, SurfaceCache, keep_latest
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.theme import Colour
from subterra_game.rules.grid import Cell, Side
from subterra_game.rules.tunnels.board import Board
from subterra_game.rules.tunnels.cards import Goal, RouteGoal
from subterra_game.rules.tunnels.state import Player, Tunnel
from subterra_game.screens.pictures import unexplored_dark
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.art import emblem, picture

#: The baked pictures of one cell, the lowest first, each with its tint.
Layers = tuple[tuple[str, Colour | None], ...]

_SPENT = (226, 220, 232)  # A room whose ability has been used is dimmed.
_cells = SurfaceCache(Pool.BOARD)


def cells_of(board: Board) -> list[Cell]:
    return [(x, y) for x in range(board.width) for y in range(board.height)]


def tunnel_layers(board: Board, players: Sequence[Player], seat: int, tunnel: Tunnel) -> Layers:
    """Without the earth. An open side that joins nothing of its owner's ends in a rock face."""
    player, landmarks = players[seat], [cell for _, cell in board.landmarks]

    def leads_on(side: Side) -> bool:
        beyond = side.of(tunnel.at)
        other = player.tunnel_at(beyond)
        return beyond in (player.shaft, *landmarks) or bool(other and side.opposite in other.open)

    cut = f"{'chamber' if tunnel.room else 'passage'}-{tunnel.open}"
    faces = [(f"face-{side}", None) for side in map(Side, tunnel.open) if not leads_on(side)]
    room = [(tunnel.room.value, _SPENT if tunnel.used else None)] if tunnel.room else []
    return (cut, None), *faces, (f"{cut}-edge", seat_colour(seat)), *room


def layout_of(board: Board, players: Sequence[Player] | None) -> dict[Cell, Layers]:
    """Every cell's layers. With no players, every shaft is shown and nothing is dug."""
    count = len(board.shafts if players is None else players)
    over: dict[Cell, Layers] = dict.fromkeys(board.crystals, (("crystal", None),))
    over |= {cell: ((f"boulder.{_variant(cell)}", None),) for cell in board.boulders_at(count)}
    over |= {cell: ((landmark.value, None),) for landmark, cell in board.landmarks}
    for seat, shaft in enumerate(board.shafts[:count]):
        dug = {tunnel.at: tunnel.open for tunnel in players[seat].tunnels} if players else {}
        faces = [(f"face-{side}", None) for side in Side if side.opposite not in dug.get(side.of(shaft), "")]
        over[shaft] = (
            ("chamber-NESW", None),
            *faces,
            ("chamber-NESW-edge", seat_colour(seat)),
            ("shaft", None),
        )
    for seat, player in enumerate(players or ()):
        over |= {tunnel.at: tunnel_layers(board, players or (), seat, tunnel) for tunnel in player.tunnels}
    return {cell: ((f"earth.{_variant(cell)}", None), *over.get(cell, ())) for cell in cells_of(board)}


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


def goal_picture(goal: Goal, size: int) -> Surface:
    """The landmark or the room, as it looks on the board."""
    return picture(goal.landmark if isinstance(goal, RouteGoal) else goal.room, size)


def draw_cells(surface: Surface, camera: Camera, board: Board, layout: dict[Cell, Layers]) -> None:
    size, visible = camera.tile_size, surface.get_clip()
    for cell, name in _rim(board):
        if visible.colliderect(rect := camera.cell_rect(cell)):
            surface.blit(picture(name, size), rect)
    for cell, layers in layout.items():
        if visible.colliderect(rect := camera.cell_rect(cell)):
            surface.blit(stacked(layers, size), rect)


def draw_emblems(surface: Surface, camera: Camera, board: Board, players: Sequence[Player] | None) -> None:
    owned = [[cell] for cell in board.shafts] if players is None else [network_of(each) for each in players]
    size = round(camera.tile_size * 0.25)
    for seat, cells in enumerate(owned):
        surface.fblits([(emblem(seat, size), camera.pixel(x - 0.485, y - 0.485)) for x, y in cells])


def network_of(player: Player) -> list[Cell]:
    return [player.shaft, *(tunnel.at for tunnel in player.tunnels)]


def board_picture(board: Board, size: tuple[int, int], players: Sequence[Player] | None = None) -> Surface:
    """The whole board, opaque."""
    surface, camera = Surface(size, 0, 32), Camera(cells_of(board))
    surface.blit(darkness(size))
    camera.show_all()
    camera.set_viewport(Rect((0, 0), size), max(size) / 500)
    draw_cells(surface, camera, board, layout_of(board, players))
    draw_emblems(surface, camera, board, players)
    return surface


@keep_latest(1)
def darkness(size: tuple[int, int]) -> Surface:
    """The cave behind the board."""
    piece = pygame.transform.smoothscale(unexplored_dark(), (size[1], size[1]))
    surface = Surface(size, 0, 32)
    surface.fblits([(piece, (x, 0)) for x in range(0, size[0], size[1])])
    return surface


def _variant(cell: Cell) -> int:
    return cell[0] % 2 + cell[1] % 2 * 2


def _rim(board: Board) -> Iterator[tuple[Cell, str]]:
    for x, y in product(range(-1, board.width + 1), range(-1, board.height + 1)):
        inward = {-1: "S", board.height: "N"}.get(y, "") + {-1: "E", board.width: "W"}.get(x, "")
        if inward:
            yield (x, y), f"rim-{inward}"
