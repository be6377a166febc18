"""Who stands round the fire: the team that goes down next, or all the guests."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import CAPTION
from subterra_game.engine.theme import Colour
from subterra_game.screens.backdrops import height_on_screen
from subterra_game.screens.camp.crew import Figure
from subterra_game.screens.camp.firelight import (
    UPRIGHT_NEARNESS,
    draw_figure,
    draw_fire,
    draw_shadow,
    own_pace,
)
from subterra_game.screens.camp.ground import FIRE
from subterra_game.screens.game_screens import Poses

#: Across and down from the fire to the feet, and the height. The middle two stand behind it.
_SPOTS = (-270, 76, 270), (-140, -96, 250), (140, -96, 250), (270, 76, 270)
#: How far a tag may sink onto a head, and how far from the fire the two in front begin.
_HELMET, _BETWEEN_THE_TWO = 40, 210
#: Where the guests stand as they arrive, clear of the buttons.
_CROWD = (-200, 70), (200, 70), (-330, 150), (330, 150), (-460, 70), (450, 70), (-590, 150), (-720, 70)


def draw_fireside(ui: Ui, room: Box, cast: Sequence[Poses], names: Sequence[str], *, glad: bool) -> None:
    """`names` are those of the figures' players. Their tags stay within `room`."""
    bodies = _draw_figures(ui, _SPOTS, cast, "cheer" if glad else "idle")
    middle, tall = ui.screen.middle[0], ui.line(CAPTION) + 18
    reach = min(middle - room.x, room.right - middle)
    for index, (name, body) in enumerate(zip(names, bodies, strict=False)):
        y, wide = body.y - tall - 16 if index in (1, 2) else body.bottom + 10, reach
        if y < room.y - _HELMET:  # Under a tall sign it would cover the face.
            y, wide = body.bottom - tall, min(reach, _BETWEEN_THE_TWO)
        half = room._replace(x=middle - wide if index < 2 else middle + 6, width=wide - 6)
        tag = Box(body.x, y, 0, tall).centred(min(name_width(ui, name), half.width), tall)
        draw_name(ui, tag.kept_inside(half), name)


def draw_crowd(ui: Ui, cast: Sequence[Poses], count: int) -> None:
    """A figure for each guest, as far as there is room."""
    spots = _CROWD[:4] if ui.upright else _CROWD
    _draw_figures(ui, [(x, y, 215) for x, y in spots[:count]], cast, "idle")


def _draw_figures(
    ui: Ui, spots: Sequence[tuple[int, int, int]], cast: Sequence[Poses], pose: str
) -> list[Box]:
    """With the fire. Returns where they stand."""
    time = ui.motion_time
    ground = height_on_screen(ui, FIRE[1])
    near = UPRIGHT_NEARNESS if ui.upright else 1
    bodies = [
        Box(ui.screen.middle[0] + near * x, ground + near * (y - height), 0, near * height)
        for x, y, height in spots
    ]
    for index in sorted(range(len(spots)), key=lambda index: spots[index][1]):
        poses, body = cast[index % len(cast)], ui.pixels(bodies[index])
        figure, moment = Figure(poses["idle"], poses["walk"], poses["cheer"]), own_pace(time, index)
        draw_shadow(ui, figure, body.midbottom, body.height, time)
        left = (spots[index][0] > 0) != ui.mirrored
        draw_figure(ui, figure, poses[pose], moment, body.midbottom, body.height, facing_left=left)
    draw_fire(ui, time)
    return bodies


def name_width(ui: Ui, name: str) -> float:
    return ui.text_width(name, CAPTION) + 48


def draw_name(ui: Ui, box: Box, name: str, colour: Colour = theme.TEXT) -> None:
    ui.frame(Frame.PATCH, box)
    ui.text(name, box.inset(18, 4), CAPTION, colour, Align.MIDDLE, may_cut=True)
