"""Buttons and the other controls, drawn and registered in one call."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from subterra_game.ui import theme
from subterra_game.ui.box import Box
from subterra_game.ui.focus import Action, Control
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import Command, Pixel
from subterra_game.ui.text import BODY, HEADING, LABEL, SMALL, STRONG, Style
from subterra_game.ui.theme import Colour
from subterra_game.ui.ui import TARGET, Align, Ui
from subterra_game.ui.words import tr

T = TypeVar("T")

GAP = 12
MARGIN = 28


class Look(Enum):
    PLAIN = auto()
    #: The one thing that a newcomer should press.
    MAIN = auto()
    #: One of several options, and the one in force.
    CHOSEN = auto()
    #: Lets a picture show through.
    QUIET = auto()


def row_height(ui: Ui) -> float:
    """The usual height of a button or a setting."""
    return ui.grown(72, 0.7)


def plate(ui: Ui, box: Box, control: Control, look: Look = Look.PLAIN) -> Colour:
    """Registers a control and draws its background. Returns the colour for what is written on it."""
    lit = ui.add(control)
    if lit and not ui.devices.in_use.points:
        ui.panel(box.inset(-6), None, theme.TEXT, radius=21, border=4)
    if control.why_not:
        ui.panel(box, theme.PANEL, theme.EDGE if lit else theme.PANEL, radius=15)
        return theme.DISABLED
    if look is Look.MAIN:
        ui.panel(box, theme.mix(theme.LAMP, theme.TEXT, 0.35 * lit), (255, 226, 160), radius=15)
        return theme.INK
    if look is Look.QUIET and not lit:
        ui.glass(box)
        return theme.TEXT
    chosen = look is Look.CHOSEN
    fill = theme.mix(theme.PANEL, theme.LAMP, 0.12) if chosen else theme.RAISED
    edge = theme.LAMP if lit or chosen else theme.EDGE
    ui.panel(
        box, theme.mix(fill, theme.TEXT, 0.03) if lit else fill, edge, radius=15, border=3 if chosen else 2
    )
    return theme.LAMP if chosen else theme.TEXT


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
    ink = plate(
        ui, box, Control(key, ui.pixels(box), press, shortcut=shortcut, tip=tip, why_not=why_not), look
    )
    if icon and not label:
        ui.icon(icon, box.centred(38, 38), ink)
        return
    inside = box.inset(16, 2)
    needed = ui.text_width(label, style)
    # The label comes first: the prompt and then the icon give way to a long one.
    if shortcut and needed + (46 if icon else 0) + prompt_width(ui, shortcut) + GAP <= inside.width:
        place, inside = inside.cut_end(prompt_width(ui, shortcut), GAP / 2)
        prompt(ui, shortcut, place)
    if icon and needed + 46 <= inside.width:
        place, inside = inside.centred(needed + 46, inside.height).cut_start(34, GAP)
        ui.icon(icon, place, ink)
    ui.text(label, inside, style, ink, Align.MIDDLE, may_cut=may_cut)


def start_button(ui: Ui, box: Box, label: str, icon: Icon, press: Action) -> None:
    """The large button that ends a setup. Its key is "start"."""
    ink = plate(ui, box, Control("start", ui.pixels(box), press), Look.MAIN)
    place, words = box.centred(box.width - 24, 72 + ui.line(HEADING)).cut_top(68, 4)
    ui.icon(icon, place, ink)
    ui.text(label, words, HEADING, ink, Align.MIDDLE)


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
    return max(38, ui.text_width(name, LABEL) / ui.settings.text_size + 18) if name else 0


def prompt(ui: Ui, command: Command, box: Box) -> None:
    """The key or button that gives a command on the device in use, in the middle of a box."""
    if name := ui.devices.prompt(command):
        cap = box.centred(prompt_width(ui, command), 38)
        ui.panel(cap, theme.PANEL, theme.EDGE, radius=9)
        ui.text(name, cap.inset(2, 0), LABEL, theme.QUIET, Align.MIDDLE)


def _setting(
    ui: Ui, box: Box, control: Control, label: str, width: float, note: str = ""
) -> tuple[Box, Colour]:
    """A row with a label, and room of that width for its value."""
    ink = plate(ui, box, control)
    value, name = box.inset(20, 2).cut_end(width, GAP)
    if note:
        name, beneath = name.inset(0, 8).cut_top(ui.line(BODY))
        ui.text(note, beneath, SMALL, theme.QUIET)
    ui.text(label, name, BODY, ink)
    return value, ink


def toggle(
    ui: Ui,
    key: str,
    box: Box,
    label: str,
    on: bool,
    change: Callable[[bool], object],
    *,
    tip: str = "",
    note: str = "",
) -> None:
    """With a note, give it `noted_height`."""
    control = Control(key, ui.pixels(box), lambda: change(not on), tip=tip)
    value, _ = _setting(ui, box, control, label, 84, note)
    track = value.centred(84, 44)
    ui.panel(track, theme.LAMP if on else theme.PANEL, theme.LAMP if on else theme.QUIET, radius=22)
    knob = (track.inset(5).cut_end(34) if on else track.inset(5).cut_start(34))[0]
    ui.panel(knob, theme.INK if on else theme.QUIET, None, radius=17)
    if on:
        ui.icon(Icon.CHECK, knob.inset(6), theme.LAMP)


def stepper(
    ui: Ui,
    key: str,
    box: Box,
    label: str,
    options: Sequence[tuple[T, str]],
    current: T,
    change: Callable[[T], object],
    *,
    tip: str = "",
    why_not: str = "",
) -> None:
    """One of several (value, name) options. The arrows and a press go round them."""
    index = next((index for index, (value, _) in enumerate(options) if value == current), 0)
    width = box.width * 0.52 if label else box.width - 40
    earlier = ui.pixels(box.cut_end(width + 20)[0].cut_start(width / 3)[0])

    def step(by: int) -> None:
        change(options[(index + by) % len(options)][0])

    control = Control(
        key,
        ui.pixels(box),
        press=lambda: step(1),
        adjust=lambda by: step(-by if ui.mirrored else by),
        tap=lambda at: step(-1 if earlier.collidepoint(at) else 1),
        tip=tip,
        why_not=why_not,
    )
    value, ink = _setting(ui, box, control, label, width)
    accent = ink if why_not else theme.LAMP
    ui.icon(Icon.LEFT, value.cut_start(30)[0], accent)
    ui.icon(Icon.RIGHT, value.cut_end(30)[0], accent)
    ui.text(options[index][1], value.inset(34, 0), STRONG, ink, Align.MIDDLE)


def slider(
    ui: Ui,
    key: str,
    box: Box,
    label: str,
    share: float,
    change: Callable[[float], object],
    *,
    shown: str,
    steps: int = 10,
) -> None:
    """A share from 0 to 1, which reads as `shown`."""
    width = box.width * 0.52
    figure, rail = box.inset(20, 2).cut_end(width)[0].cut_end(ui.grown(84), 28)
    rail = rail.inset(16, 0).centred(rail.width - 32, 10)
    span = ui.pixels(rail)

    def choose(wanted: float) -> None:
        change(max(0, min(steps, round(wanted * steps))) / steps)

    def grab(at: Pixel) -> None:
        along = (at[0] - span.left) / span.width
        choose(1 - along if ui.mirrored else along)

    reach = span.inflate(ui.px(TARGET), ui.px(box.height))
    control = Control(
        key,
        ui.pixels(box),
        adjust=lambda by: choose(share + (-by if ui.mirrored else by) / steps),
        tap=lambda at: grab(at) if reach.collidepoint(at) else None,
        drag=grab,
        handle=reach,
    )
    _setting(ui, box, control, label, width)
    ui.panel(rail, theme.VOID, None, radius=5)
    ui.panel(rail.cut_start(rail.width * share)[0], theme.LAMP, None, radius=5)
    ui.panel(Box(rail.x + rail.width * share, rail.y, 0, 10).centred(32, 32), theme.TEXT, None, radius=16)
    ui.text(shown, figure, STRONG, theme.TEXT, Align.END)


def tabs(
    ui: Ui, box: Box, options: Sequence[tuple[str, str, Icon]], current: str, change: Callable[[str], object]
) -> None:
    """A row of (key, name, icon) buttons, of which one is in force."""
    for (key, name, icon), place in zip(options, box.columns(len(options), GAP), strict=True):
        look = Look.CHOSEN if key == current else Look.PLAIN
        button(ui, key, place, name, partial(change, key), icon=icon, look=look)


def page_frame(ui: Ui, width: float = 1864) -> tuple[Box, Box]:
    """The head and the body of a full-screen page."""
    column = ui.screen.inset(MARGIN)
    return column.centred(min(width, column.width), column.height).cut_top(row_height(ui), 20)


def page(ui: Ui, title: str, back: Action, *, width: float = 1760) -> Box:
    """A full-screen page's title and Back button. Returns the box for its content."""
    head, body = page_frame(ui, width)
    page_head(ui, head, title, back)
    return body


def page_head(ui: Ui, box: Box, title: str, back: Action) -> None:
    place, box = box.cut_start(ui.grown(220, 0.5), 28)
    button(ui, "back", place, tr("Back"), back, icon=Icon.LEFT, shortcut=Command.BACK)
    ui.text(title, box, HEADING)


def closing_button(ui: Ui, row: Box, back: Action) -> None:
    """Done, in the middle of a dialog's last row."""
    button(ui, "back", row.centred(ui.grown(340), row.height), tr("Done"), back, shortcut=Command.BACK)


def dialog(ui: Ui, title: str, width: float, height: float) -> Box:
    """A titled panel in the middle of the screen, with room for content of that size if it fits."""
    room = ui.screen.inset(MARGIN)
    heading = ui.text_height(title, width, HEADING)
    frame = room.centred(min(width + 72, room.width), min(height + heading + 92, room.height))
    ui.panel(frame, edge=theme.EDGE, radius=26)
    head, body = frame.inset(36, 30).cut_top(heading, 32)
    ui.text(title, head, HEADING, theme.LAMP, Align.MIDDLE)
    _flourish(ui, Box(head.x, head.bottom, head.width, 16))
    return body


def _flourish(ui: Ui, box: Box) -> None:
    for half in box.centred(min(box.width, 420), 2).columns(2, 40):
        ui.panel(half, theme.mix(theme.PANEL, theme.LAMP, 0.4), None, radius=1)
    ui.icon(Icon.AP, box, theme.LAMP)


def tooltip(ui: Ui) -> None:
    """Explains the lit control, beside it. Drawn last."""
    control = ui.focus.find(ui.lit)
    if control is None or not (control.tip or control.why_not):
        return
    key = ui.devices.prompt(control.shortcut) if control.shortcut else ""
    tip = tr("{tip} ({key})", tip=control.tip, key=key) if key and control.tip else control.tip
    lines = [(text, colour) for text, colour in ((tip, theme.TEXT), (control.why_not, theme.LAMP)) if text]
    width = min(ui.grown(520), max(ui.text_width(text, SMALL) for text, _ in lines))
    height = sum(ui.text_height(text, width, SMALL) for text, _ in lines)
    anchor = ui.box_of(control.rect)
    box = anchor.centred(width + 36, height + 22)
    above = anchor.y - box.height - 14
    box = box._replace(y=above if above > 8 else anchor.bottom + 14).kept_inside(ui.screen.inset(8))
    ui.raise_layer()
    ui.panel(box, theme.VOID, theme.EDGE, radius=12)
    rest = box.centred(width, height)
    for text, colour in lines:
        rest = ui.paragraph(text, rest, SMALL, colour)
