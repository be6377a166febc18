"""A picture of each entry, from what the game itself draws."""

import io

import pygame
import resvg_py
from pygame import Surface

from subterra_game.rules.escape.pieces import Role, Tile
from subterra_game.ui import theme
from subterra_game.ui.escape import figures
from subterra_game.ui.escape.stage.badges import marks_of
from subterra_game.ui.escape.tile_art import TILE_PIXELS, tile_surface
from subterra_game.ui.fonts import Face, render_line
from subterra_game.ui.seats import seat_colour
from tileset.entries import Entry, Token

_INK = 'stroke="#1c120c" stroke-width="2" stroke-linejoin="round"'
_HELMET = (
    f'<path d="M22 64Q22 28 50 28T78 64Z" fill="#ffc24b" {_INK}/>'
    f'<rect x="15" y="62" width="70" height="10" rx="5" fill="#d9922b" {_INK}/>'
    f'<circle cx="50" cy="28" r="7" fill="#fffbe0" {_INK}/>'
)
_FEATURES = {
    "soil": "",
    "boulder": '<path d="M10 70 16 30 44 10 78 18 92 56 74 88 32 90Z" fill="#6d7486"/>'
    '<path d="M16 30 44 10 78 18 66 46 34 52Z" fill="#949cb0"/>',
    "crystal": '<path d="M26 80 16 44 28 32 42 76ZM74 80 86 48 74 38 58 76Z" fill="#3c8fd8"/>'
    '<path d="M40 84 36 32 50 12 64 32 60 84Z" fill="#9cdcff"/>',
    "lake": '<path d="M10 40Q18 12 52 14T90 44 54 70 10 40Z" fill="#3c9be8"/>'
    '<path d="M28 38q6-6 12 0t12 0M48 52q6-6 12 0t12 0" fill="none" stroke="#d8f0ff"/>',
    "geode": '<circle cx="50" cy="42" r="31" fill="#8a8494"/>'
    '<path d="M50 18 57 31 71 28 66 42 73 54 58 54 50 66 42 54 27 54 34 42 29 28 43 31Z" fill="#cf8bff"/>',
    "fossil": '<circle cx="50" cy="42" r="30" fill="#e8d9b0"/>'
    '<path d="M50 42a4 4 0 0 1 8 0 9 9 0 0 1-18 0 14 14 0 0 1 28 0 19 19 0 0 1-38 0'
    ' 25 25 0 0 1 50 0" fill="none"/>',
    "ruin": '<path d="M24 66V26H36V66ZM45 66V26H57V66ZM66 66V44L78 36V66Z" fill="#e8d9b0"/>'
    '<path d="M18 26V15H58L64 26ZM16 72V64H84V72Z" fill="#b8a67c"/>',
    "mushrooms": '<path d="M34 70 36 38H46L48 70ZM66 70 67 52H73L74 70Z" fill="#f3efe6"/>'
    '<path d="M14 40Q18 12 41 12T68 40ZM55 56Q57 40 70 40T85 56Z" fill="#46dcaa"/>',
}


def picture_of(entry: Entry) -> Surface:
    if isinstance(entry, Tile):
        picture = tile_surface(entry, (0, 0)).copy()
        # The game hides the die faces under rubble, but an author has to tell these tiles apart.
        for tile in (entry._replace(rubble=False), entry):
            picture.fblits([(mark, (x, y)) for mark, x, y in marks_of(tile, False, TILE_PIXELS, 1.0)])
        return picture
    if entry.kind == "nightmare":
        frame = figures.nightmare_frame(figures.NightmarePose.LURK, 0, 0.56 * TILE_PIXELS)
        return _standing(frame, figures.NIGHTMARE_FEET)
    if entry.kind == "caver" and isinstance(entry.which, str):
        frame = figures.caver_frame(Role(entry.which), figures.Pose.IDLE, 0, 0.62 * TILE_PIXELS)
        return _standing(frame, figures.FEET)
    if entry.kind == "caver":
        return _lettered(_drawn(_HELMET), str(entry.which), 0.3, 0.47, theme.INK)
    return _feature(entry)


def _standing(frame: Surface, feet: tuple[float, float]) -> Surface:
    picture = Surface((TILE_PIXELS, TILE_PIXELS), pygame.SRCALPHA)
    picture.blit(frame, (TILE_PIXELS / 2 - frame.width * feet[0], 0.8 * TILE_PIXELS - frame.height * feet[1]))
    return picture


def _feature(token: Token) -> Surface:
    """A cell of a Tunnels board."""
    picture = Surface((TILE_PIXELS, TILE_PIXELS), pygame.SRCALPHA)
    pygame.draw.rect(picture, (96, 70, 50), picture.get_rect().inflate(-8, -8), border_radius=16)
    if isinstance(token.which, int):
        colour = "#{:02x}{:02x}{:02x}".format(*seat_colour(token.which - 1))
        picture.blit(
            _drawn(f'<circle cx="50" cy="50" r="34" fill="#0d0f17" stroke="{colour}" stroke-width="9"/>')
        )
        return _lettered(picture, str(token.which), 0.42, 0.48, theme.TEXT)
    picture.blit(_drawn(f"<g {_INK}>{_FEATURES[token.which or token.kind]}</g>"))
    return _lettered(picture, token.which, 0.17, 0.86, theme.TEXT)


def _drawn(shapes: str) -> Surface:
    size = f'width="{TILE_PIXELS}" height="{TILE_PIXELS}"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 100 100">{shapes}</svg>'
    return pygame.image.load(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg))))


def _lettered(picture: Surface, text: str, size: float, down: float, colour: theme.Colour) -> Surface:
    line = render_line(text, round(size * TILE_PIXELS), Face.DISPLAY, False, colour)
    picture.blit(line, line.get_rect(center=(TILE_PIXELS / 2, down * TILE_PIXELS)))
    return picture
