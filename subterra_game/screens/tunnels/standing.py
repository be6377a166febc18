"""Diggers on the screens round the board."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.widgets import draw_glow
from subterra_game.screens.game_screens import line_up
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.diggers import ANIMATIONS, DIGGERS, DiggerPose, digger_frame


def draw_digger(ui: Ui, seat: int, pose: DiggerPose, box: Box, height: float) -> None:
    """Standing on the foot of the box."""
    share = 0 if ui.settings.reduced_motion else ui.time / ANIMATIONS[pose].seconds + 0.37 * seat
    frame = digger_frame(seat, pose, share, ui.px(height), mirrored=ui.mirrored)
    ui.stand(frame, ui.pixels(box).midbottom)


def draw_diggers(ui: Ui, box: Box) -> None:
    for seat, place in enumerate(line_up(box, len(DIGGERS))):
        draw_glow(ui, place.inset(-40, -20), seat_colour(seat), 80)
        draw_digger(ui, seat, DiggerPose.IDLE, place, place.height)
