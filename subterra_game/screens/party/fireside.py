"""The team that goes down next, round the fire."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import CAPTION
from subterra_game.engine.theme import Colour
from subterra_game.screens.backdrops import placement_in
from subterra_game.screens.camp.crew import Figure
from subterra_game.screens.camp.firelight import draw_figure, draw_fire, draw_shadow
from subterra_game.screens.camp.ground import FIRE
from subterra_game.screens.game_screens import Poses

#: Across and down from the fire to the feet, and the height. The middle two stand behind it.
_SPOTS = (-270, 76, 270), (-140, -96, 250), (140, -96, 250), (270, 76, 270)


def draw_fireside(ui: Ui, room: Box, cast: Sequence[Poses], names: Sequence[str], *, glad: bool) -> None:
    """`names` are those of the figures' players. Their tags stay within the width of `room`."""
    time = 0.0 if ui.settings.reduced_motion else ui.time
    ground = placement_in(ui.surface.size).pixel(*FIRE)[1] / ui.scale
    middle, tall = ui.screen.middle[0], ui.line(CAPTION) + 18
    bodies = [Box(middle + x, ground + y - height, 0, height) for x, y, height in _SPOTS]
    for index in (1, 2, 0, 3):
        poses, body = cast[index], ui.pixels(bodies[index])
        figure = Figure(poses["idle"], poses["walk"], poses["cheer"])
        draw_shadow(ui, figure, body.midbottom, body.height, time)
        act, moment = figure.cheer if glad else figure.idle, time * (0.85 + 0.06 * index) + 0.74 * index
        draw_figure(
            ui, figure, act, moment, body.midbottom, body.height, facing_left=(index > 1) != ui.mirrored
        )
    draw_fire(ui, time)
    reach = min(middle - room.x, room.right - middle)
    for index, (name, box) in enumerate(zip(names, bodies, strict=False)):
        half = Box(middle - reach if index < 2 else middle + 6, 0, reach - 6, ui.screen.height)
        y = box.y - tall - 16 if index in (1, 2) else box.bottom + 10
        tag = Box(box.x, y, 0, tall).centred(name_width(ui, name), tall)
        draw_name(ui, tag._replace(width=min(tag.width, half.width)).kept_inside(half), name)


def name_width(ui: Ui, name: str) -> float:
    return ui.text_width(name, CAPTION) + 48


def draw_name(ui: Ui, box: Box, name: str, colour: Colour = theme.TEXT) -> None:
    ui.frame(Frame.PATCH, box)
    ui.text(name, box.inset(18, 4), CAPTION, colour, Align.MIDDLE, may_cut=True)
