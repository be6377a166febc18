"""The frames round a scene: a full-screen page, or a dialog."""

from subterra_game.engine import theme
from subterra_game.engine.effects.glows import Shape, solid
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import DIALOG, Action
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text.styles import HEADING
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets.buttons import button, row_height

MARGIN = 28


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
    ui.block(DIALOG, frame)
    head, body = frame.inset(36, 30).cut_top(heading, 32)
    ui.text(title, head, HEADING, theme.LAMP, Align.MIDDLE)
    _flourish(ui, Box(head.x, head.bottom, head.width, 16))
    return body


def draw_glow(ui: Ui, box: Box, colour: Colour, opacity: int) -> None:
    ui.image(solid(Shape.POOL, ui.pixels(box).size, colour, opacity), box)


def _flourish(ui: Ui, box: Box) -> None:
    for half in box.centred(min(box.width, 420), 2).columns(2, 40):
        ui.panel(half, theme.mix(theme.PANEL, theme.LAMP, 0.4), None, radius=1)
    ui.icon(Icon.AP, box, theme.LAMP)
