"""Words about what is pointed at, or what to do."""

from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Command
from subterra_game.engine.theme import Colour


class Advice(NamedTuple):
    icon: Icon
    title: str
    text: str = ""
    colour: Colour = theme.LAMP


class Aside(NamedTuple):
    """A button beside the words."""

    key: str
    icon: Icon
    label: str
    press: Action
    shortcut: Command | None = None
