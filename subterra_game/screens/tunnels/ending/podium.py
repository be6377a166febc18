"""The podium: each digger on a step as high as its place, with a medal."""

from collections.abc import Sequence

from pygame import Rect
from pygame.math import lerp

from subterra_game.engine import theme
from subterra_game.engine.easing import overshoot, part, smooth
from subterra_game.engine.effects.light import Light, add_lights
from subterra_game.engine.effects.motes import Motes, Placement
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import HEADING, STRONG
from subterra_game.files.setup import Seat
from subterra_game.rules.grades import Medal
from subterra_game.rules.tunnels.state import Outcome
from subterra_game.screens.pictures import medal_picture
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.tunnels.diggers import DiggerPose, draw_digger
from subterra_game.screens.tunnels.names import numeral

_MEDALS = {1: Medal.GOLD, 2: Medal.SILVER, 3: Medal.BRONZE}
_LOWEST_STEP = 130
_FIGURE = 195


def draw_podium(
    ui: Ui, box: Box, outcome: Outcome, seats: Sequence[Seat], risen: float, medals: bool
) -> None:
    """`risen` runs from 0, when all stand level, to 1. The winner ends beside the runner-up."""
    order = sorted(range(len(seats)), key=lambda seat: outcome.places[seat])
    order[:2] = order[1::-1]
    row = box.centred(min(box.width, 250 * len(seats)), box.height)
    lowest = ui.grown(_LOWEST_STEP, 0.4)
    columns = row.columns(len(seats), 6)
    for seat, start in enumerate(columns):
        column = start._replace(x=lerp(start.x, columns[order.index(seat)].x, smooth(part(risen, 0, 0.5))))
        place, colour = outcome.places[seat], seat_colour(seat)
        rise = min(box.height - lowest - 1.3 * _FIGURE, 330) * {1: 1.0, 2: 0.68, 3: 0.42}.get(place, 0.0)
        step, air = column.cut_bottom(lowest + rise * overshoot(part(risen, 0.2, 0.8)))
        won = place == 1 and risen >= 1
        if won:
            _shine(ui, air.cut_bottom(_FIGURE)[0])
        ui.frame(Frame.SLAB, step)
        words, face = step.inset(8).cut_bottom(lowest - 16)
        points, name = words.cut_top(words.height * 0.56)
        ui.text(
            numeral(outcome.scores[seat].total) if risen else "", points, HEADING, theme.TEXT, Align.MIDDLE
        )
        ui.text(seat_name(seats, seat), name, STRONG, colour, Align.MIDDLE, may_cut=True)
        if medals and place in _MEDALS and risen > 0.7:
            size = min(face.height + 8, face.width, 190) * overshoot(part(risen, 0.7, 1))
            ui.image(medal_picture(_MEDALS[place], ui.px(size)), face.cut_top(size)[0].moved(0, -5))
        draw_digger(
            ui, seat, DiggerPose.CHEER if won else DiggerPose.IDLE, air, _FIGURE * (1.2 if won else 1)
        )


def _shine(ui: Ui, box: Box) -> None:
    middle = ui.pixels(box).center
    add_lights(ui.surface, [Light(middle, 330 * ui.scale, (190, 140, 50))])
    if not ui.settings.reduced_motion:
        motes = Motes(Rect(-190, -150, 380, 280), 36, theme.LAMP, (0, -70), size=22, seconds=2.6)
        motes.draw(ui.surface, Placement(*middle, ui.scale), ui.time)
