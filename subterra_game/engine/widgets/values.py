"""Rows that show a value and let it be changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import Pixel
from subterra_game.engine.text.styles import CAPTION, LABEL, SMALL, STRONG
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets.buttons import GAP, button, lit_edge, plate
from subterra_game.engine.widgets.pages import draw_lantern

T = TypeVar("T")

_LANTERN = 164


def _setting(
    ui: Ui, box: Box, control: Control, label: str, width: float, note: str = ""
) -> tuple[Box, Colour]:
    """A row with a label, and room of that width for its value."""
    ink = plate(ui, box, control)
    value, name = box.inset(20, 2).cut_end(width, GAP)
    if note:
        name, beneath = name.inset(0, 8).cut_top(ui.line(STRONG))
        ui.text(note, beneath, SMALL, theme.QUIET)
    ui.text(label, name, STRONG, ink)
    return value, ink


def toggle(
    ui: Ui,
    key: str,
    box: Box,
    label: str,
    on: bool,
    change: Callable[[bool], object],
    *,
    note: str = "",
) -> None:
    """With a note, give it `noted_height`."""
    control = Control(key, ui.pixels(box), lambda: change(not on))
    value, _ = _setting(ui, box, control, label, 84, note)
    draw_lantern(ui, value.centred(84, 60), on=on)


def lantern_height(ui: Ui, width: float, label: str, note: str) -> float:
    beneath = ui.text_height(note, width - 40, SMALL) if note else 0
    return _LANTERN + 36 + ui.text_height(label, width - 40, CAPTION) + beneath


def lantern(
    ui: Ui, key: str, box: Box, label: str, on: bool, change: Callable[[bool], object], *, note: str = ""
) -> None:
    """A `toggle` as a lantern to light, which hangs from the top of the box over a paper label."""
    edge = lit_edge(ui, Control(key, ui.pixels(box), lambda: change(not on)), box)
    lamp, paper = box.cut_top(_LANTERN, 6)
    draw_lantern(ui, lamp, on=on)
    before, state = lamp.inset(-12, 0).columns(2, 0.7 * _LANTERN)
    if edge:
        ui.prop(Prop.ARROW, before.cut_end(40)[0])
    ui.text(tr("On") if on else tr("Off"), state, LABEL, theme.TEXT if on else theme.QUIET)
    ui.frame(Frame.NOTE, paper, edge)
    rest = ui.paragraph(label, paper.inset(20, 14), CAPTION, align=Align.MIDDLE)
    ui.text(note, rest, SMALL, theme.QUIET, Align.MIDDLE, top=True)


def stepper(
    ui: Ui,
    key: str,
    box: Box,
    label: str,
    options: Sequence[tuple[T, str]],
    current: T,
    change: Callable[[T], object],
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
    )
    value, ink = _setting(ui, box, control, label, width)
    ui.prop(Prop.ARROW, value.cut_start(26)[0], turned=True)
    ui.prop(Prop.ARROW, value.cut_end(26)[0])
    ui.frame(Frame.NOTE, value.inset(36, 11))
    ui.text(options[index][1], value.inset(42, 0), STRONG, ink, Align.MIDDLE)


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
    ui.frame(Frame.WELL, rail.inset(-10, -8))
    if share:
        ui.rope((rail.x, rail.middle[1]), (rail.x + rail.width * share, rail.middle[1]), 15)
    ui.prop(Prop.KNOB, Box(rail.x + rail.width * share, rail.y, 0, 10).centred(44, 44))
    ui.text(shown, figure, STRONG, theme.TEXT, Align.END)


def counter(
    ui: Ui, key: str, box: Box, label: str, count: int, counts: range, change: Callable[[int], object]
) -> None:
    """A number between a minus and a plus."""
    ui.frame(Frame.WELL, box.inset(box.height / 2, 7))
    fewer, rest = box.cut_start(box.height)
    more, middle = rest.cut_end(box.height)
    limits = tr("From {least} to {most}.", least=counts[0], most=counts[-1])
    for name, place, icon, wanted in (
        ("fewer", fewer, Icon.MINUS, count - 1),
        ("more", more, Icon.PLUS, count + 1),
    ):
        why_not = "" if wanted in counts else limits
        button(ui, f"{name}-{key}", place, "", partial(change, wanted), icon=icon, why_not=why_not)
    ui.text(label, middle.inset(8, 0), STRONG, align=Align.MIDDLE)
