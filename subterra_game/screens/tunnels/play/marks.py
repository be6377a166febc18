"""Marks on the board: where a card can go, what it would score, and the landmarks of the goals."""

import math

import pygame
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.effects.lettering import disc, in_a_row, put
from subterra_game.engine.graphics.cache import Pool, cached
from subterra_game.engine.graphics.camera import Camera
from subterra_game.engine.graphics.icons import Icon, icon_surface
from subterra_game.engine.graphics.skin import Frame, Prop, frame_picture, prop_picture
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.theme import Colour
from subterra_game.rules.grid import OFFSET, Cell, Side
from subterra_game.rules.tunnels.cards import RouteGoal
from subterra_game.rules.tunnels.moves import Action, Move
from subterra_game.rules.tunnels.network import ways_on
from subterra_game.rules.tunnels.scoring import progress
from subterra_game.rules.tunnels.state import Tunnel, View
from subterra_game.screens.tunnels.art import picture
from subterra_game.screens.tunnels.board import stacked, tunnel_layers
from subterra_game.screens.tunnels.cards import in_ink
from subterra_game.screens.tunnels.names import signed
from subterra_game.screens.tunnels.play.selection import Selection


def draw_goal_flags(ui: Ui, camera: Camera, view: View, seat: int) -> None:
    for goal, _, missing in progress(view, seat):
        if isinstance(goal, RouteGoal) and missing:
            x, y = view.board.place_of(goal.landmark)
            put(
                ui.surface,
                disc(Icon.FLAG, theme.TEXT, round(camera.tile_size * 0.28), True),
                camera.pixel(x + 0.33, y - 0.33),
            )


def draw_preview(ui: Ui, camera: Camera, view: View, move: Move, colour: Colour, opacity: float) -> None:
    """The tunnel or the room as it would lie."""
    if not (move.cell and view.turn):
        return
    seat = view.turn.player
    if move.card:
        old = view.players[seat].tunnel_at(move.cell)
        tunnel = old._replace(room=move.card) if old else Tunnel(move.cell, move.card, move.sides)
        layers = tunnel_layers(view.board, view.players, seat, tunnel)
        # Without its rubble, it is plain which sides are open.
        ghost = stacked(tuple(it for it in layers if not it[0].startswith("face")), camera.tile_size)
        put(ui.surface, ghost, camera.cell_rect(move.cell).center, opacity)
    draw_arch(ui, camera, move.cell, colour)
    if move.sides:
        _draw_openings(ui, camera, view, move.cell, move.sides)


def _draw_openings(ui: Ui, camera: Camera, view: View, cell: Cell, sides: str) -> None:
    """An arrow where the tunnel would lead on, and a cross where it would face a dead end."""
    assert view.turn
    onward, joins = ways_on(view, cell, sides), view.players[view.turn.player].ends.get(cell, "")
    for side in (Side(side) for side in sides if side not in joins):
        (across, down), size = OFFSET[side], round(camera.tile_size * 0.3)
        sign = _arrow(side, size) if side in onward else disc(Icon.CLOSE, theme.HEALTH, size * 2 // 3, False)
        put(ui.surface, sign, camera.pixel(cell[0] + 0.52 * across, cell[1] + (0.52 * down or 0.16)))


@cached(Pool.TEXT)
def _arrow(side: Side, size: int) -> Surface:
    return pygame.transform.rotate(prop_picture(Prop.POINTER, (size, size)), 90 * "SENW".index(side))


def draw_arch(ui: Ui, camera: Camera, cell: Cell, colour: Colour, dashed: bool = False) -> None:
    """The outline of a room, in chalk."""
    arch = picture("arch-dashed" if dashed else "arch", camera.tile_size, colour)
    ui.surface.blit(arch, camera.cell_rect(cell))


def draw_targets(ui: Ui, camera: Camera, selection: Selection) -> None:
    """The places for what is picked. With nothing picked or suggested, the ends to dig, or else the rooms."""
    if selection.picking:
        for cell in set(selection.targets) - {selection.cell}:
            draw_arch(ui, camera, cell, theme.WHITE, dashed=True)
    elif not selection.suggested:
        for cell in {move.cell for move in selection.options if move.cell and move.sides} - {selection.cell}:
            if cell not in selection.view.board.crystals:
                ui.surface.blit(picture("site", camera.tile_size), camera.cell_rect(cell))
                put(
                    ui.surface, icon_surface(Icon.DIG, camera.tile_size // 3, theme.TEXT), camera.pixel(*cell)
                )
            draw_arch(ui, camera, cell, theme.LAMP, dashed=True)
        for cell in set(selection.targets if selection.needs_a_room else ()) - {selection.cell}:
            draw_arch(ui, camera, cell, theme.WHITE, dashed=True)


def draw_tags(ui: Ui, camera: Camera, selection: Selection) -> None:
    """What a card would score on each place. With none picked, the tunnels to furnish."""
    bob = 0.0 if ui.settings.reduced_motion else 0.025 * math.sin(3 * ui.time)
    size, corner = round(camera.tile_size * 0.24), (0, bob - 0.34)
    for cell, action in {move.cell: move.action for move in selection.options if move.cell}.items():
        pointed = selection.move if cell == selection.cell else None
        if action is not Action.USE and (selection.card or pointed):
            move = pointed or selection.at(cell)[0]
            down = -0.58 if pointed and not move.sides else -0.2
            _put_inside(ui, camera, cell, _score_tag(ui, selection.forecast(move).change.total), (0, down))
            if move.sides and selection.nears_a_goal(move):
                _put_inside(ui, camera, cell, disc(Icon.FLAG, theme.GOOD, size, True), (0, 0.16))
        elif action is Action.BUILD:
            _put_inside(ui, camera, cell, disc(Icon.ROOM, theme.LAMP, size, False), corner)


def _score_tag(ui: Ui, change: int) -> Surface:
    size = ui.px(ui.grown(32, 0.4))
    return _paper_tag(signed(change), change > 0, size, ui.scale, ui.settings.high_contrast)


@cached(Pool.TEXT)
def _paper_tag(text: str, gain: bool, size: int, scale: float, flat: bool) -> Surface:
    words = in_ink(text, size, theme.inked(theme.GOOD if gain else theme.TEXT))
    row = in_a_row([picture("star", size * 7 // 8), words], size // 10)
    tag = frame_picture(Frame.NOTE, (row.width + size // 2, size * 5 // 4), scale, flat=flat).copy()
    put(tag, row, tag.get_rect().center)
    return tag


def _put_inside(ui: Ui, camera: Camera, cell: Cell, tag: Surface, offset: tuple[float, float]) -> None:
    if camera.viewport.collidepoint(camera.pixel(*cell)):
        place = tag.get_rect(center=camera.pixel(cell[0] + offset[0], cell[1] + offset[1]))
        ui.surface.blit(tag, place.clamp(camera.viewport))
