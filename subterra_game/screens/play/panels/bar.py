"""What makes up the row of actions at the bottom of the screen."""

from collections.abc import Sequence
from typing import NamedTuple

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Command
from subterra_game.engine.widgets import Look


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
