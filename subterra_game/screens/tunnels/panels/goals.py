"""The goals as pinned notes."""

from collections.abc import Callable, Sequence
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.effects.lettering import disc
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import HEADING, LABEL, SMALL
from subterra_game.engine.text.words import number, tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import pinned_note
from subterra_game.rules.tunnels.cards import RouteGoal
from subterra_game.rules.tunnels.moves import Move, keep
from subterra_game.rules.tunnels.state import Progress
from subterra_game.screens.tunnels.board import goal_picture
from subterra_game.screens.tunnels.names import card_name, goal_name, goal_standing, goal_text
from subterra_game.screens.tunnels.panels.seats import draw_points

_FADED = (150, 140, 130)


def draw_goals(ui: Ui, box: Box, now: Sequence[Progress], then: Sequence[Progress] = ()) -> None:
    """`then` is how they would stand after the move that is pointed at."""
    for index, place in enumerate(_places(box, len(now))):
        shown = (then or now)[index]
        lit = ui.add(Control(f"goal {index}", ui.pixels(place), tip=goal_text(shown.goal), focusable=False))
        nearer = shown != now[index] and shown.missing is not None
        _note(ui, place, shown, theme.WHITE if lit else theme.GOOD if nearer else None)


def draw_offer(
    ui: Ui, box: Box, offer: Sequence[Progress], press: Callable[[Move], object], face_down: bool
) -> None:
    """The goals of a draft."""
    for index, (each, place) in enumerate(zip(offer, box.columns(len(offer), 8), strict=True)):
        lit = ui.add(Control(str(keep(each.goal)), ui.pixels(place), partial(press, keep(each.goal))))
        edge = theme.WHITE if lit else theme.LAMP
        if face_down:
            ui.frame(Frame.PATCH, place, edge)
            ui.text(number(index + 1), place, HEADING, align=Align.MIDDLE)
        else:
            _note(ui, place, each, edge)


def _note(ui: Ui, box: Box, progress: Progress, edge: Colour | None) -> None:
    goal, lost = progress.goal, progress.missing is None
    pinned_note(ui, box, edge)
    standing, rest = box.inset(0, 4).cut_bottom(min(ui.line(SMALL), box.height * 0.23), 1)
    name, head = rest.cut_bottom(standing.height, -3)
    art, points = head.cut_start(head.width * 0.55)
    ui.image(goal_picture(goal, ui.px(art.height * 1.1), _FADED if lost else None), art)
    draw_points(ui, points.cut_end(10)[1], progress.points, theme.DISABLED if lost else theme.TEXT)
    if progress.met or lost:
        stamp = disc(
            Icon.CLOSE if lost else Icon.CHECK, theme.HEALTH if lost else theme.GOOD, ui.px(38), True
        )
        ui.image(stamp, art.cut_start(46)[0].cut_top(40)[0])
    title = goal_name(goal) if isinstance(goal, RouteGoal) else card_name(goal.room)
    style = LABEL if ui.usual_width(title, LABEL) < name.width - 10 else SMALL
    ui.text(title, name, style, theme.DISABLED if lost else theme.TEXT, Align.MIDDLE)
    words = goal_standing(progress)
    if progress.missing and not isinstance(goal, RouteGoal):
        words = tr("{count}/{most}", count=goal.size - progress.missing, most=goal.size)
    colour = theme.HEALTH if lost else theme.GOOD if progress.met else theme.QUIET
    ui.text(words, standing, SMALL, colour, Align.MIDDLE)


def draw_secret_goals(ui: Ui, box: Box, count: int) -> None:
    for place in _places(box, count):
        ui.frame(Frame.PATCH, place)
        sign, words = place.inset(12).rows(2)
        ui.icon(Icon.HIDE, sign.inset(8), theme.QUIET)
        ui.text(tr("Secret goal"), words, LABEL, theme.QUIET, Align.MIDDLE)


def _places(box: Box, count: int) -> list[Box]:
    return box.columns(max(count, 3), 4)[:count]
