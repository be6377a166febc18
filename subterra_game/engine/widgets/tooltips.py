"""The words beside the control that is lit."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import SMALL
from subterra_game.engine.text.words import tr


def tooltip(ui: Ui) -> None:
    """Explains the lit control, beside it. Drawn last."""
    control = ui.focus.explained(ui.devices.in_use)
    if control is None:
        return
    key = ui.devices.prompt(control.shortcut) if control.shortcut else ""
    tip = tr("{tip} ({key})", tip=control.tip, key=key) if key and control.tip else control.tip
    lines = [(text, colour) for text, colour in ((tip, theme.TEXT), (control.why_not, theme.LAMP)) if text]
    width = min(ui.grown(520), max(ui.text_width(text, SMALL) for text, _ in lines))
    height = sum(ui.text_height(text, width, SMALL) for text, _ in lines)
    anchor = ui.box_of(control.rect)
    box = anchor.centred(width + 44, height + 28)
    above = anchor.y - box.height - 14
    box = box._replace(y=above if above > 8 else anchor.bottom + 14).kept_inside(ui.screen.inset(8))
    ui.raise_layer()
    ui.frame(Frame.NOTE, box)
    rest = box.centred(width, height)
    for text, colour in lines:
        rest = ui.paragraph(text, rest, SMALL, colour)
