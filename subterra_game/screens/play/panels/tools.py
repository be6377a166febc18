"""The row of small buttons that make no move."""

from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Command
from subterra_game.engine.widgets import GAP, button


class Tool(NamedTuple):
    command: Command
    icon: Icon
    tip: str
    press: Action


def draw_tools(ui: Ui, box: Box, tools: Sequence[Tool]) -> Box:
    """At the end of a row. Returns the rest of the row."""
    buttons, rest = box.cut_end(len(tools) * (TARGET + 8) - 8, GAP)
    for tool, place in zip(tools, buttons.centred(buttons.width, TARGET).columns(len(tools), 8), strict=True):
        button(ui, tool.command, place, "", tool.press, icon=tool.icon, shortcut=tool.command, tip=tool.tip)
    return rest
