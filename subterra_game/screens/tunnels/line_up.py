"""The diggers, standing in a row."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.widgets import draw_glow
from subterra_game.screens.game_screens import line_up
from subterra_game.screens.seats.names import seat_colour
from subterra_game.screens.tunnels.diggers import DIGGERS, DiggerPose
from subterra_game.screens.tunnels.ending.podium import draw_digger


def draw_diggers(ui: Ui, box: Box) -> None:
    for seat, place in enumerate(line_up(box, len(DIGGERS))):
        draw_glow(ui, place.inset(-40, -20), seat_colour(seat), 80)
        draw_digger(ui, seat, DiggerPose.IDLE, place, place.height)
