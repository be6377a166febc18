"""The figures that a crowd will play, standing in a row."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.widgets import draw_glow
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import ANIMATIONS, Pose
from subterra_game.screens.escape.standing import draw_standing
from subterra_game.screens.game_screens import Poses, line_up
from subterra_game.table.escape.dealer import beginners_table


def draw_beginners(ui: Ui, box: Box) -> None:
    cavers = [Role(name) for name in beginners_table().seats[0].cavers]
    for role, place in zip(cavers, line_up(box, len(cavers)), strict=True):
        draw_glow(ui, place.inset(-40, -20), CAVER_COLOURS[role], 80)
        draw_standing(ui, role, place)


def cast() -> list[Poses]:
    first = beginners_table().seats[0].cavers
    poses = {"idle": Pose.IDLE, "walk": Pose.WALK_E, "climb": Pose.CLIMB, "cheer": Pose.CHEER}
    return [
        {name: (f"{role}/{pose}", ANIMATIONS[pose]) for name, pose in poses.items()}
        for role in dict.fromkeys([*first, *Role])
    ]
