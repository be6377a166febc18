"""The row of actions at the bottom of the screen."""

from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Action, Control
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.styles import LABEL
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import GAP, Look, button, plate, prompt, prompt_width

_GAP = 8
_NARROWEST, _WIDEST = 140, 250
_PIP = 22


class Button(NamedTuple):
    key: str
    icon: Icon
    label: str
    press: Action
    shortcut: Command | None = None
    cost: int = 0
    tip: str = ""
    why_not: str = ""
    look: Look = Look.PLAIN
    #: The command that brings the focus here. A device that has no button for the shortcut shows this.
    lead: Command | None = None


class History(NamedTuple):
    undo: Button
    redo: Button


class Bar(NamedTuple):
    actions: Sequence[Button]
    #: Shown as icons alone.
    small: Sequence[Button]
    #: The large button at the end.
    last: Button | None


def pips(ui: Ui, box: Box, count: int, size: float, colour: Colour = theme.LAMP, of: int = 0) -> None:
    """AP as diamonds from the start of the box, with empty ones up to `of`."""
    for index in range(max(count, of)):
        place = box.cut_start(size)[0].moved(index * size, 0)
        full = index < count
        ui.icon(Icon.AP if full else Icon.AP_EMPTY, place.centred(size, size), colour)


def draw_bar(ui: Ui, box: Box, bar: Bar) -> None:
    last, rest = box.cut_end(ui.grown(290, 0.3), GAP)
    small, rest = rest.cut_end(len(bar.small) * (TARGET + _GAP) - _GAP, 2 * GAP if bar.small else _GAP)
    count = len(bar.actions)
    row = rest.cut_end(min(rest.width, count * ui.grown(_WIDEST)))[0]
    # A long name takes its room from the others.
    needs = [
        max(_NARROWEST, ui.text_width(it.label, LABEL) / ui.settings.text_size + 24) for it in bar.actions
    ]
    spare = (row.width - sum(needs) - _GAP * (count - 1)) / max(count, 1)
    for item, need in zip(bar.actions, needs, strict=True):
        place, row = row.cut_start(need + spare, _GAP)
        _action(ui, place, item)
    for item, place in zip(bar.small, small.columns(len(bar.small), _GAP), strict=True):
        _button(ui, place, item._replace(label="", tip=item.label))
    if bar.last:
        _button(ui, last, bar.last)


def _button(ui: Ui, box: Box, item: Button) -> None:
    key, icon, label, press, shortcut, _, tip, why_not, look, _ = item
    button(ui, key, box, label, press, icon=icon, look=look, shortcut=shortcut, tip=tip, why_not=why_not)


def _action(ui: Ui, box: Box, item: Button) -> None:
    """The name, over a row of icon, cost and key."""
    control = Control(
        item.key,
        ui.pixels(box),
        item.press,
        shortcut=item.shortcut,
        tip=item.tip,
        why_not=item.why_not,
    )
    ink = plate(ui, box, control, item.look)
    row, name = box.inset(8, 6).cut_bottom(38)
    ui.text(item.label, name, LABEL, ink, Align.MIDDLE)
    command = item.shortcut if item.shortcut and ui.devices.prompt(item.shortcut) else item.lead
    key = prompt_width(ui, command) if command else 0
    row = row.centred(min(row.width, 40 + item.cost * _PIP + (key and key + 10)), row.height)
    sign, row = row.cut_start(34, 6)
    ui.icon(item.icon, sign, ink)
    pips(ui, row, item.cost, _PIP, theme.LAMP if ink is theme.TEXT else ink)
    if command and key <= row.width - item.cost * _PIP:
        prompt(ui, command, row.cut_end(key)[0])
