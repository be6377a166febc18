"""Buttons, and the plate that every control is drawn on."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action, Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.styles import CAPTION, LABEL, SMALL, STRONG, Style
from subterra_game.engine.theme import Colour

GAP = 12


class Look(Enum):
    PLAIN = auto()
    #: The one thing that a newcomer should press: the amber plate.
    MAIN = auto()
    #: One of several options, and the one in force: paper.
    CHOSEN = auto()
    #: Darker, to lie on a picture.
    QUIET = auto()
    #: A brass plate, for a weighty choice that is not the main one.
    BRASS = auto()
    WOOD = auto()
    #: A slip of paper, in a list.
    PAPER = auto()
    #: Written straight on a page, and boxed only while it is lit.
    INK = auto()


_FRAMES = {
    Look.PLAIN: Frame.PATCH,
    Look.MAIN: Frame.AMBER,
    Look.CHOSEN: Frame.NOTE,
    Look.QUIET: Frame.CASE,
    Look.BRASS: Frame.PLATE,
    Look.WOOD: Frame.PLANK,
    Look.PAPER: Frame.NOTE,
}


def row_height(ui: Ui) -> float:
    """The usual height of a button or a setting."""
    return ui.grown(72, 0.7)


def plate(ui: Ui, box: Box, control: Control, look: Look = Look.PLAIN) -> Colour:
    """Registers a control and draws its background. Returns the colour for what is written on it."""
    edge = lit_edge(ui, control, box)
    if edge and look is Look.MAIN:
        edge = ui.ink(theme.TEXT, box)
    if control.why_not:
        ui.frame(Frame.PLATE if look in (Look.MAIN, Look.BRASS) else Frame.WELL, box, edge)
    elif look is not Look.INK:
        ui.frame(_FRAMES[look], box, edge)
    elif edge:
        ui.panel(box, None, edge, radius=10, border=4)
    if edge:
        _point_at(ui, box)
    return theme.DISABLED if control.why_not else theme.INK if look is Look.MAIN else theme.TEXT


def _point_at(ui: Ui, box: Box) -> None:
    """From a sofa an outline is easily missed. A mouse has a pointer of its own."""
    if not ui.devices.in_use.points:
        ui.prop(Prop.ARROW, box.cut_start(8)[0].centred(26, 34))


def lit_edge(ui: Ui, control: Control, box: Box) -> Colour | None:
    """Registers a control. Returns the colour to outline it in, if it is lit."""
    return ui.ink(theme.LAMP, box) if ui.add(control) else None


def stud(ui: Ui, box: Box, control: Control) -> Colour:
    """As `plate`, for a round brass button."""
    ui.prop(Prop.STUD, box, lit_edge(ui, control, box), tint=theme.DISABLED if control.why_not else None)
    return theme.DISABLED if control.why_not else theme.TEXT


def button(
    ui: Ui,
    key: str,
    box: Box,
    label: str,
    press: Action,
    *,
    icon: Icon | None = None,
    look: Look = Look.PLAIN,
    shortcut: Command | None = None,
    tip: str = "",
    why_not: str = "",
    style: Style = STRONG,
    may_cut: bool = False,
) -> None:
    """A button. With an icon and no label, give it a `tip`, which then also names the shortcut."""
    control = Control(key, ui.pixels(box), press, shortcut=shortcut, tip=tip, why_not=why_not)
    side = min(box.width, box.height)
    if icon and not label and look in (Look.PLAIN, Look.QUIET) and box.width < 1.5 * box.height:
        ui.icon(icon, box.centred(side / 2, side / 2), stud(ui, box, control))
        return
    ink = plate(ui, box, control, look)
    if icon and not label:
        ui.icon(icon, box.centred(38, 38), ink)
        return
    inside = box.inset(22 if look in (Look.MAIN, Look.BRASS) else 16, 2)
    needed = ui.text_width(label, style)
    # The label comes first: the prompt and then the icon give way to a long one.
    if shortcut and needed + (46 if icon else 0) + prompt_width(ui, shortcut) + GAP <= inside.width:
        place, inside = inside.cut_end(prompt_width(ui, shortcut), GAP / 2)
        prompt(ui, shortcut, place)
    if icon and needed + 46 <= inside.width:
        place, inside = inside.centred(needed + 46, inside.height).cut_start(34, GAP)
        ui.icon(icon, place, ink)
    ui.text(label, inside, style, ink, Align.MIDDLE, may_cut=may_cut)


def noted_height(ui: Ui) -> float:
    """The height of a button with a note under its label."""
    return ui.line(STRONG) + ui.line(SMALL) + 22


def noted_button(
    ui: Ui,
    key: str,
    box: Box,
    label: str,
    note: str,
    press: Action,
    *,
    icon: Icon | None = None,
    tint: Colour | None = None,
    look: Look = Look.PLAIN,
    why_not: str = "",
    may_cut: bool = False,
    may_cut_note: bool = False,
    opens: bool = False,
) -> None:
    """A button with a quieter second line. With an icon its words start beside it; else they are centred.

    `opens` marks one that leads to choices, and might else pass for a label.
    """
    ink = plate(ui, box, Control(key, ui.pixels(box), press, why_not=why_not), look)
    inside = box.inset(16, 0).centred(box.width - 32, min(box.height - 8, noted_height(ui) - 22))
    if icon:
        place, inside = inside.cut_start(42, GAP)
        ui.icon(icon, place, tint or ink)
    if opens:
        place, inside = inside.cut_end(24, 4)
        ui.icon(Icon.DOWN, place, theme.QUIET)
    align = Align.START if icon else Align.MIDDLE
    first, second = inside.cut_top(inside.height * 0.54)
    ui.text(label, first, STRONG, ink, align, may_cut=may_cut)
    quiet = theme.QUIET if ink is theme.TEXT else ink
    ui.text(note, second, SMALL, quiet, align, may_cut=may_cut_note)


def prompt_width(ui: Ui, command: Command) -> float:
    name = ui.devices.prompt(command)
    return max(38, ui.usual_width(name, LABEL) + 18) if name else 0


def prompt(ui: Ui, command: Command, box: Box) -> None:
    """The key or button that gives a command on the device in use, in the middle of a box."""
    if name := ui.devices.prompt(command):
        cap = box.centred(prompt_width(ui, command), 38)
        ui.frame(Frame.WELL, cap)
        ui.text(name, cap.inset(2, 0), LABEL, theme.QUIET, Align.MIDDLE)


def hang_prompt(ui: Ui, command: Command | None, x: float, y: float) -> None:
    """A `prompt` over the rim of a control. A mouse is told the key when it points."""
    if command and not ui.devices.in_use.points:
        ui.raise_layer()
        prompt(ui, command, Box(x, y, prompt_width(ui, command), 38))


def tabs(
    ui: Ui, box: Box, options: Sequence[tuple[str, str, Icon]], current: str, change: Callable[[str], object]
) -> None:
    """A row of (key, name, icon) straps. The one in force is paper."""
    for (key, name, icon), place in zip(options, box.columns(len(options), GAP), strict=True):
        tab(ui, key, place, name, icon, key == current, partial(change, key))


def tab(
    ui: Ui, key: str, box: Box, name: str, icon: Icon, chosen: bool, press: Action, *, turned: bool = False
) -> None:
    edge = lit_edge(ui, Control(key, ui.pixels(box), press), box)
    ui.frame(Frame.TAG if chosen else Frame.STRAP, box, edge, turned=turned)
    if edge:
        _point_at(ui, box)
    inside = box.inset(20, 2).moved(8 if turned else -8, 0)
    needed = ui.text_width(name, CAPTION) + 46
    if needed <= inside.width:
        place, inside = inside.centred(needed, inside.height).cut_start(34, GAP)
        ui.icon(icon, place, theme.LAMP)
    ui.text(name, inside, CAPTION, align=Align.MIDDLE)
