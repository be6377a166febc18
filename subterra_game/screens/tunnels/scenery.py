"""The board in its landscape: sky, earth from edge to edge, the burrows, and the light that they give."""

from collections.abc import Iterator, Sequence
from itertools import product

import pygame
from pygame import Rect, Surface

from subterra_game.engine.effects.glows import Shape
from subterra_game.engine.effects.lettering import put
from subterra_game.engine.effects.light import Light, add_lights, flicker
from subterra_game.engine.effects.motes import Motes, Placement
from subterra_game.engine.graphics.cache import Pool, cached, keep_latest
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.text import words
from subterra_game.engine.theme import Colour
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.board import Board, Landmark
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.state import Player
from subterra_game.screens.tunnels.art import emblem, original, picture
from subterra_game.screens.tunnels.board import (
    Layers,
    cell_layers,
    cells_of,
    earth_at,
    network_of,
    stacked,
)

#: The baked sky in design units, and how far down it the turf lies.
SKY_SIZE, TURF = (1920, 340), 240
#: How far along it the cottage stands: between the players' straps, at any number of seats.
COTTAGE = 790

_TOPSOIL = 12
_NIGHT = (28, 22, 56)
#: The earth is in shade, so that the burrows glow in it.
_EARTH, _BEDROCK = (202, 192, 200), (104, 104, 146)
_SPILL, _LAMPLIGHT = (62, 29, 5), (74, 45, 7)
_GLOWS: dict[Card | Landmark | None, Colour] = {
    Card.WORKSHOP: (80, 30, 2),
    Card.CRYSTAL_HALL: (44, 24, 64),
    Landmark.LAKE: (4, 40, 58),
    Landmark.GEODE: (48, 14, 70),
    Landmark.FOSSIL: (44, 30, 10),
    Landmark.RUIN: (14, 40, 30),
    Landmark.MUSHROOMS: (4, 48, 44),
}
_CRYSTAL_LIGHT = (4, 40, 58)
_TRINKETS, _CELLS_TO_A_SET = 10, 16
_BURIED = 0.8  # The opacity of a trinket, which must not be taken for something to dig to.
_DENS, _DEN_SIZE = 5, 0.76
_PEG = (132, 90, 54)
_CHIMNEY = COTTAGE + 46
_SMOKE = Motes(Rect(-2, -84, 4, 2), 9, (34, 40, 40), (46, -22), 48, 6)
_FIREFLIES = Motes(Rect(0, -34, SKY_SIZE[0], 24), 12, (230, 240, 110), (20, -16), 12, 6)
_CELL = 160  # What the motes are measured in.


def paint_board(
    surface: Surface,
    camera: Camera,
    board: Board,
    players: Sequence[Player] | None,
    cells: dict[Cell, Layers],
    rim: int = 0,
) -> None:
    """All that stands still. It fills the surface's clip. The sky leaves out a `rim` at either side."""
    size, visible = camera.tile_size, surface.get_clip()
    (west, north), (east, south) = camera.cell_at(visible.topleft), camera.cell_at(visible.bottomright)
    for cell in product(range(west, east + 1), range(max(north, -1), south + 1)):
        x, y = cell
        corners = tuple(
            0 <= x + right <= board.width and y + low <= board.height for low in (0, 1) for right in (0, 1)
        )
        surface.blit(_ground(earth_at(cell), corners, size), camera.cell_rect(cell))
        if len(cells.get(cell, ())) == 1 and (5 * x + 7 * y + x * x // 3) % _CELLS_TO_A_SET < _TRINKETS:
            put(
                surface,
                picture(f"trinket.{(x + 3 * y + x // 7) % _TRINKETS}", size),
                camera.pixel(*cell),
                _BURIED,
            )
    _paint_dens(surface, camera, board, range(west - 1, east + 2), range(max(north - 1, 0), south + 2))
    sky = _sky(surface.width - 2 * rim, words.right_to_left())
    scale = (surface.width - 2 * rim) / SKY_SIZE[0]
    top = camera.cell_rect((0, 0)).top - round((TURF + _TOPSOIL) * scale)
    # Under the sky too: scaling leaves it a little transparent, and the last frame would show through.
    surface.fill(_NIGHT, (0, 0, surface.width, max(0, top, camera.cell_rect((0, -1)).top)))
    surface.blit(sky, (rim, top))
    # Pegs at the corners let cells be counted, without the lines of a grid.
    for x, y in product(range(board.width + 1), range(1, board.height + 1)):
        pygame.draw.aacircle(surface, _PEG, camera.pixel(x - 0.5, y - 0.5), max(1, size / 55))
    owned = [[cell] for cell in board.shafts] if players is None else [network_of(each) for each in players]
    spill = [Light(camera.pixel(*cell), 1.05 * size, _SPILL) for network in owned for cell in network]
    spill += [Light(camera.pixel(*network[0]), 2 * size, _SPILL, 0.4) for network in owned]
    add_lights(surface, spill, Shape.POOL)
    for cell, layers in cells.items():
        if layers[1:] and visible.colliderect(rect := camera.cell_rect(cell)):
            surface.blit(stacked(layers[1:], size), rect)
    lamps = [
        Light(camera.pixel(*cell), 0.52 * size, colour, 0.8)
        for cell, colour, _ in _shining(board, players or ())
    ]
    add_lights(surface, lamps, Shape.POOL)
    # A room's wallpaper tells its owner without colour. A bare passage has none.
    for seat, player in enumerate(players or ()):
        for x, y in (tunnel.at for tunnel in player.tunnels if not tunnel.room):
            put(surface, emblem(seat, round(size * 0.15)), camera.pixel(x - 0.19, y + 0.02))


def _paint_dens(surface: Surface, camera: Camera, board: Board, columns: range, rows: range) -> None:
    """Animals live beside the board: close to its sides, and here and there further out."""
    size = round(camera.tile_size * _DEN_SIZE)
    for x, y in product(columns, rows):
        out = -x if x < 0 else x - board.width + 1
        if (
            out < 1
            or y >= board.height
            or ((y + (x > 0)) % 2 if out == 1 else out % 2 == 0 or (x + 3 * y) % 4)
        ):
            continue
        inwards = (1 - _DEN_SIZE) / 2 * (1 if x < 0 else -1)
        middle = camera.pixel(x + inwards, y)
        add_lights(surface, [Light(middle, 0.8 * size, _SPILL)], Shape.POOL)
        put(surface, picture(f"den.{(y + out - 1) % _DENS}", size), middle)


def draw_life(surface: Surface, camera: Camera, board: Board, players: Sequence[Player], time: float) -> None:
    """Landmarks, crystals and unused rooms waver, and specks drift in them."""
    size, visible = camera.tile_size, surface.get_clip()
    scale = surface.width / SKY_SIZE[0]
    turf = Placement(0, camera.cell_rect((0, 0)).top - _TOPSOIL * scale, scale)
    _FIREFLIES.draw(surface, turf, time)
    chimney = SKY_SIZE[0] - _CHIMNEY if words.right_to_left() else _CHIMNEY
    _SMOKE.draw(surface, turf._replace(left=chimney * scale), time)
    for (x, y), colour, lively in _shining(board, players):
        if lively and visible.colliderect(rect := camera.cell_rect((x, y))):
            add_lights(
                surface,
                [Light(rect.center, 0.4 * size, colour, 0.25 + 0.25 * flicker(time, x + 3 * y))],
                Shape.POOL,
            )
            red, green, blue = (min(255, 90 + 3 * part) for part in colour)
            motes = Motes(Rect(30, 60, 100, 60), 2, (red, green, blue), (0, -44), 16, 3.5)
            motes.draw(surface, Placement(rect.x, rect.y, size / _CELL), time + 7.3 * x + 3.1 * y)


def _shining(board: Board, players: Sequence[Player]) -> Iterator[tuple[Cell, Colour, bool]]:
    dug = {tunnel.at: tunnel for player in players for tunnel in player.tunnels}
    for cell, tunnel in dug.items():
        yield cell, _GLOWS.get(tunnel.room, _LAMPLIGHT), bool(tunnel.room) and not tunnel.used
    yield from ((player.shaft, _LAMPLIGHT, False) for player in players)
    yield from ((cell, _GLOWS[landmark], True) for landmark, cell in board.landmarks)
    yield from ((cell, _CRYSTAL_LIGHT, True) for cell in board.crystals - dug.keys())


def board_picture(
    board: Board, size: tuple[int, int], players: Sequence[Player] | None = None, margin: int = 0
) -> Surface:
    """The whole board, opaque, with a margin of so many pixels."""
    surface, camera = Surface(size, 0, 32), Camera(cells_of(board))
    camera.show_all()
    camera.set_viewport(Rect((0, 0), size).inflate(-2 * margin, -2 * margin), max(size) / 500)
    paint_board(surface, camera, board, players, cell_layers(board, players))
    return surface


@cached(Pool.BOARD)
def _ground(earth: str, on_the_board: tuple[bool, ...], size: int) -> Surface:
    """It darkens towards those of its four corners that are off the board."""
    ground, shade = Surface((size, size), 0, 32), Surface((2, 2), 0, 32)
    ground.blit(pygame.transform.smoothscale(original(earth), ground.size))
    for corner, lit in enumerate(on_the_board):
        shade.set_at((corner % 2, corner // 2), _EARTH if lit else _BEDROCK)
    ground.blit(pygame.transform.smoothscale(shade, ground.size), special_flags=pygame.BLEND_RGB_MULT)
    return ground


@keep_latest(2)
def _sky(width: int, mirrored: bool) -> Surface:
    """Mirrored with the players' straps, so that the cottage stays between them."""
    sky = pygame.transform.smoothscale(original("sky"), (width, width * SKY_SIZE[1] // SKY_SIZE[0]))
    return pygame.transform.flip(sky, True, False) if mirrored else sky
