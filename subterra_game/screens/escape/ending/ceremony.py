"""The team takes its places at the ending."""

from subterra_game.engine import theme
from subterra_game.engine.easing import part, slow_down
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import SMALL, STRONG
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import View
from subterra_game.rules.grades import Medal
from subterra_game.screens.escape.colours import CAVER_COLOURS
from subterra_game.screens.escape.figure_art import Pose
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.standing import draw_standing


def plinth_height(ui: Ui) -> float:
    return ui.line(STRONG) + ui.line(SMALL) + 14


def draw_team(ui: Ui, view: View, box: Box, age: float) -> None:
    """Each caver on a plinth. Those who got out hop up and cheer, unless the team failed."""
    cavers = sorted(view.cavers, key=lambda caver: not view.on_exit(caver))
    row = box.centred(min(box.width, len(cavers) * ui.grown(230)), box.height)
    for index, (caver, place) in enumerate(zip(cavers, row.columns(len(cavers), GAP), strict=True)):
        out = view.on_exit(caver)
        pose = Pose.LIE if not out else Pose.IDLE if view.medal is Medal.FAILURE else Pose.CHEER
        arrived = slow_down(part(age, 0.15 * index, 0.15 * index + 0.7))
        place = place.moved(0, (1 - arrived) * (ui.screen.height - place.y + 60))
        plinth, figure = place.cut_bottom(plinth_height(ui))
        draw_standing(
            ui, caver.role, figure.moved(0, (-0.03 if out else -0.16) * figure.height), pose, dim=not out
        )
        _draw_plinth(ui, caver.role, plinth, out)


def _draw_plinth(ui: Ui, role: Role, box: Box, out: bool) -> None:
    colour = theme.GOOD if out else theme.HEALTH
    ui.glass(box, edge=CAVER_COLOURS[role] if out else theme.EDGE)
    name, fate = box.inset(10, 7).cut_top(ui.line(STRONG))
    ui.text(role_name(role), name, STRONG, theme.TEXT if out else theme.QUIET, Align.MIDDLE)
    words = tr("Got out") if out else tr("Left behind")
    icon, fate = fate.centred(min(fate.width, ui.text_width(words, SMALL) + 32), fate.height).cut_start(24, 8)
    ui.icon(Icon.CHECK if out else Icon.CLOSE, icon, colour)
    ui.text(words, fate, SMALL, colour)
