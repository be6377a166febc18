"""What a game's pages of the rulebook are made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui

Picture = Callable[[Ui, Box], None]


class Topic(NamedTuple):
    picture: Picture
    title: str
    text: str


class Page(NamedTuple):
    key: str
    title: str
    icon: Icon
    entries: Sequence[Topic]


def icon_picture(icon: Icon, colour: theme.Colour = theme.LAMP) -> Picture:
    def draw(ui: Ui, box: Box) -> None:
        disc = box.centred(112, 112)
        ui.panel(disc, theme.mix(theme.VOID, colour, 0.12), colour, radius=56, border=3)
        ui.icon(icon, disc.inset(24), colour)

    return draw
