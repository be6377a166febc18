"""A picture of each entry, from what the game itself draws."""

import pygame
from painting.svg import render
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.sprites import FEET
from subterra_game.engine.text.fonts import Face, render_line
from subterra_game.rules.escape.pieces import Cell, Role, Tile
from subterra_game.rules.tunnels.board import parse_board
from subterra_game.screens.escape import figure_art
from subterra_game.screens.escape.animation.cave.badges import marks_of
from subterra_game.screens.escape.props import EscapeProp, escape_prop
from subterra_game.screens.escape.tile_art import TILE_PIXELS, tile_surface
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.board import cell_layers, stacked
from tileset.entries import Entry, Token

_INK = 'stroke="#1c120c" stroke-width="2" stroke-linejoin="round"'
_HELMET = (
    f'<path d="M22 64Q22 28 50 28T78 64Z" fill="#ffc24b" {_INK}/>'
    f'<rect x="15" y="62" width="70" height="10" rx="5" fill="#d9922b" {_INK}/>'
    f'<circle cx="50" cy="28" r="7" fill="#fffbe0" {_INK}/>'
)
_BOARD = parse_board(["1234#", "*LGFR", "M...."])


def picture_of(entry: Entry) -> Surface:
    if isinstance(entry, Tile):
        picture = tile_surface(entry, (0, 0)).copy()
        # The game hides the die faces under rubble, but an author has to tell these tiles apart.
        for tile in (entry._replace(rubble=False), entry):
            picture.fblits([(mark, (x, y)) for mark, x, y in marks_of(tile, TILE_PIXELS, 1.0)])
        return picture
    if entry.kind in list(figure_art.Breed):
        breed = figure_art.Breed(entry.kind)
        frame = figure_art.nightmare_frame(figure_art.NightmarePose.LURK, 0, 0.56 * TILE_PIXELS, breed=breed)
        return _standing(frame, FEET)
    if entry.kind == "cache":
        return _standing(escape_prop(EscapeProp(str(entry.which)), round(0.5 * TILE_PIXELS)), (0.5, 1.0))
    if entry.kind == "caver" and isinstance(entry.which, str):
        frame = figure_art.caver_frame(Role(entry.which), figure_art.Pose.IDLE, 0, 0.62 * TILE_PIXELS)
        return _standing(frame, FEET)
    if entry.kind == "caver":
        return _lettered(_drawn(_HELMET), str(entry.which), 0.3, 0.47, theme.INK)
    return _feature(entry)


def _standing(frame: Surface, feet: tuple[float, float]) -> Surface:
    picture = Surface((TILE_PIXELS, TILE_PIXELS), pygame.SRCALPHA)
    picture.blit(frame, (TILE_PIXELS / 2 - frame.width * feet[0], 0.8 * TILE_PIXELS - frame.height * feet[1]))
    return picture


def _feature(token: Token) -> Surface:
    """A cell of a Tunnels board."""
    cells: dict[str | int, Cell] = {
        **{seat + 1: cell for seat, cell in enumerate(_BOARD.shafts)},
        **{landmark.value: cell for landmark, cell in _BOARD.landmarks},
        "boulder": min(_BOARD.boulders),
        "crystal": min(_BOARD.crystals),
        "soil": max(_BOARD.diggable),
    }
    picture = stacked(cell_layers(_BOARD, None)[cells[token.which or token.kind]], TILE_PIXELS).copy()
    if isinstance(token.which, int):
        pygame.draw.aacircle(picture, theme.VOID, (TILE_PIXELS / 2, TILE_PIXELS / 2), 0.2 * TILE_PIXELS)
        _lettered(picture, str(token.which), 0.34, 0.48, seat_colour(token.which - 1))
    return picture


def _drawn(shapes: str) -> Surface:
    image = render(shapes, 100, 100, TILE_PIXELS / 100)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def _lettered(picture: Surface, text: str, size: float, down: float, colour: theme.Colour) -> Surface:
    line = render_line(text, round(size * TILE_PIXELS), Face.DISPLAY, False, colour)
    picture.blit(line, line.get_rect(center=(TILE_PIXELS / 2, down * TILE_PIXELS)))
    return picture
