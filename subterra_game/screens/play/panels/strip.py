"""The strip under the board, which says what is pointed at, or what to do."""

from typing import NamedTuple

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.styles import LABEL, SMALL, STRONG
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import GAP, button, prompt_width


class Advice(NamedTuple):
    icon: Icon
    title: str
    text: str = ""
    colour: Colour = theme.LAMP


class Aside(NamedTuple):
    """A button at the end of the strip."""

    key: str
    icon: Icon
    label: str
    press: Action
    shortcut: Command | None = None


def draw_advice(ui: Ui, box: Box, advice: Advice, aside: Aside | None) -> None:
    """A long text makes the strip grow upwards. Only its usual height stops the pointer."""
    ui.block("advice", box)
    key = prompt_width(ui, aside.shortcut) + GAP if aside and aside.shortcut else 0
    room = min(ui.text_width(aside.label, LABEL) + 84 + key, 340) if aside else 0
    width = box.width - 96 - room - GAP
    height = ui.text_height(advice.title, width, STRONG) + ui.text_height(advice.text, width, SMALL) + 20
    panel = box.cut_bottom(max(box.height, height))[0]
    ui.panel(panel, edge=theme.mix(theme.PANEL, advice.colour, 0.5))
    sign, words = panel.inset(18, 10).cut_start(46, 16)
    ui.icon(advice.icon, sign, advice.colour)
    words = words.cut_start(width)[0]
    if advice.text:
        ui.paragraph(advice.text, ui.paragraph(advice.title, words, STRONG, advice.colour), SMALL)
    else:
        ui.text(advice.title, words, STRONG, advice.colour)
    if aside:
        place = box.inset(10, 0).cut_end(room)[0].centred(room, max(TARGET, box.height - 20))
        button(
            ui,
            aside.key,
            place,
            aside.label,
            aside.press,
            icon=aside.icon,
            shortcut=aside.shortcut,
            style=LABEL,
        )
