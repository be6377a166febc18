"""What a game's pages of the rulebook are made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Prop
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
    #: The key of the page whose bookmark it shares, if it has none of its own.
    under: str = ""


def icon_picture(icon: Icon, colour: theme.Colour = theme.LAMP) -> Picture:
    def draw(ui: Ui, box: Box) -> None:
        stud = box.centred(104, 104)
        ui.prop(Prop.STUD, stud)
        ui.icon(icon, stud.inset(25), colour)

    return draw
