"""Marks on the board: where a card can go, what it would score, and the landmarks of the goals."""

import math

from pygame import Surface

from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.cards import SHAPES, RouteGoal
from subterra_game.rules.tunnels.moves import Move
from subterra_game.rules.tunnels.scoring import progress
from subterra_game.rules.tunnels.state import Tunnel, View
from subterra_game.ui import theme
from subterra_game.ui.board_marks import cell_box, outline
from subterra_game.ui.camera import Camera
from subterra_game.ui.effects.lettering import disc, in_a_row, lettering, put
from subterra_game.ui.icons import Icon
from subterra_game.ui.shapes import rounded
from subterra_game.ui.theme import Colour
from subterra_game.ui.tunnels.art import picture
from subterra_game.ui.tunnels.board import stacked, tunnel_layers
from subterra_game.ui.tunnels.names import signed
from subterra_game.ui.tunnels.play.aim import Aim
from subterra_game.ui.ui import Ui


def draw_goal_flags(ui: Ui, camera: Camera, view: View, seat: int) -> None:
    for goal, _, missing in progress(view, seat):
        if isinstance(goal, RouteGoal) and missing:
            x, y = view.board.place_of(goal.landmark)
            put(
                ui.surface,
                disc(Icon.FLAG, theme.TEXT, round(camera.tile_size * 0.36), True),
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
        # Without its rock faces, it is plain which sides are open.
        ghost = stacked(tuple(it for it in layers if not it[0].startswith("face")), camera.tile_size)
        put(ui.surface, ghost, camera.cell_rect(move.cell).center, opacity)
    outline(ui, camera, move.cell, colour, inset=-0.03)


def draw_targets(ui: Ui, camera: Camera, aim: Aim) -> None:
    if aim.card or aim.using:
        for cell in aim.targets:
            ui.panel(cell_box(ui, camera, cell).inset(3), None, theme.LAMP, radius=12, border=3)


def draw_tags(ui: Ui, camera: Camera, aim: Aim) -> None:
    """On each place for the picked card, the change to the score. With none, the rooms ready to use."""
    bob = 0.0 if ui.settings.reduced_motion else 0.025 * math.sin(3 * ui.time)
    for cell in aim.targets:
        if not aim.card:
            badge = disc(Icon.EXERT, theme.TEXT, round(camera.tile_size * 0.36), True)
            _put_inside(ui, camera, cell, badge, (0.33, bob - 0.33))
            continue
        moves = [aim.move] if aim.move and cell == aim.cell else [it for it in aim.options if it.cell == cell]
        change = max(aim.forecast(move).change.total for move in moves)
        text = lettering(signed(change), ui.px(ui.grown(28, 0.5)), theme.GOOD if change > 0 else theme.TEXT)
        tag = in_a_row([text, picture("star", ui.px(26))], ui.px(2))
        size = tag.width + ui.px(16), tag.height - ui.px(6)
        pill = rounded(size, size[1] // 2, theme.VOID, theme.LAMP, ui.px(2)).copy()
        put(pill, tag, pill.get_rect().center)
        _put_inside(
            ui, camera, cell, pill, (0, 0.66 if cell == aim.cell else 0 if aim.card in SHAPES else 0.34)
        )


def _put_inside(ui: Ui, camera: Camera, cell: Cell, tag: Surface, offset: tuple[float, float]) -> None:
    if camera.viewport.collidepoint(camera.pixel(*cell)):
        place = tag.get_rect(center=camera.pixel(cell[0] + offset[0], cell[1] + offset[1]))
        ui.surface.blit(tag, place.clamp(camera.viewport))
