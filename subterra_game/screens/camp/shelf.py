"""The plank at the front of the camp, and the things on it that set the game's terms."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action, Control
from subterra_game.engine.text.styles import CAPTION, Style
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import draw_glow
from subterra_game.screens.camp.firelight import camp_picture
from subterra_game.screens.camp.ground import OIL_LEVELS

_LABEL = Style(30, CAPTION.face)
_TALLEST = 150


class Thing(NamedTuple):
    key: str
    label: str
    tip: str
    press: Action
    #: Draws it standing on the foot of a box. It is told whether it is `on`.
    draw: Callable[[Ui, Box, bool], object]
    on: bool = False
    #: Whether the label holds something that a player typed.
    may_cut: bool = False


def draw_shelf(ui: Ui, box: Box, things: Sequence[Thing]) -> None:
    """Along the foot of the box. Each thing gets room by the length of its label."""
    plank = box.cut_bottom(ui.line(_LABEL) + 20)[0]
    ui.frame(Frame.PLANK, plank)
    widths = [min(ui.grown(300), max(110, ui.text_width(thing.label, _LABEL))) + 50 for thing in things]
    rest = plank.inset(24, 0)
    stretch = rest.width / sum(widths)
    for thing, width in zip(things, widths, strict=True):
        label, rest = rest.cut_start(width * stretch)
        stand = Box(label.x, label.y - _TALLEST + 8, label.width, _TALLEST)
        whole = stand._replace(height=label.bottom - stand.y)
        lit = ui.add(Control(thing.key, ui.pixels(whole), thing.press, tip=thing.tip))
        if thing.on:
            draw_glow(ui, stand.centred(300, 250), theme.LAMP, 110)
        thing.draw(ui, stand, thing.on)
        if thing.on or lit:
            paper = label.centred(
                min(label.width, ui.text_width(thing.label, _LABEL) + 40), label.height - 12
            )
            ui.frame(Frame.NOTE if thing.on else Frame.PATCH, paper, theme.LAMP if lit else None)
        if lit:
            ui.prop(Prop.ARROW, stand.centred(28, 36).moved(-68, 30))
        ui.text(thing.label, label.inset(6, 0), _LABEL, align=Align.MIDDLE, may_cut=thing.may_cut)


def draw_oil_lamp(level: int, ui: Ui, box: Box, on: bool) -> None:
    """`level` counts from the fullest."""
    count, height = len(OIL_LEVELS), 180 if on else 156
    picture = camp_picture("lamps", level + count * on, 2 * count, ui.px(height))
    ui.image(picture, box.cut_bottom(height)[0].moved(0, height * 0.07))


def draw_medallion(ui: Ui, box: Box, icon: Icon, colour: Colour) -> None:
    disc = box.cut_bottom(92)[0].centred(92, 92)
    ui.prop(Prop.STUD, disc)
    ui.prop(Prop.RING, disc)
    ui.icon(icon, disc.inset(22), colour)


def draw_lantern(ui: Ui, box: Box, on: bool) -> None:
    ui.prop(Prop.LANTERN if on else Prop.LANTERN_OUT, box.cut_bottom(124)[0])
