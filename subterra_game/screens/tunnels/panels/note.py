"""The slip of paper under the board, which says what is pointed at, or what to do."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.text.styles import LABEL, SMALL, STRONG
from subterra_game.engine.widgets import GAP, Look, button
from subterra_game.screens.play.panels.strip import Advice, Aside

_SIGN, _ENDS = 32, 20


def draw_note(ui: Ui, box: Box, advice: Advice, aside: Aside | None = None) -> None:
    """One line, as wide as its words. Only words too long for the screen make it grow upwards."""
    text, beside = advice.text.replace("\n", " "), ui.text_width(aside.label, LABEL) + 100 if aside else 0
    title = min(ui.text_width(advice.title, STRONG) + 2, box.width * (0.5 if text else 0.9))
    around = 2 * _ENDS + _SIGN + GAP + title + 2 * GAP * bool(text)
    width = min(ui.text_width(text, SMALL) + 4, box.width - beside - around)
    # Large text first shrinks to the usual size.
    least = ui.text_height(text, width * ui.settings.text_size - 2, SMALL) / ui.settings.text_size
    tall = max(box.height, ui.text_height(advice.title, title, STRONG) + 8, least + 8 if text else 0)
    row = box.centred(around + width + beside, box.height)
    slip = row.cut_start(around + width)[0].cut_bottom(tall)[0]
    ui.frame(Frame.NOTE, slip)
    sign, words = slip.inset(_ENDS, 2).cut_start(_SIGN, GAP)
    ui.icon(advice.icon, sign, advice.colour)
    heading, words = words.cut_start(title, 2 * GAP)
    ui.text(advice.title, heading, STRONG, advice.colour)
    ui.text(text, words, SMALL)
    if aside:
        place = row.cut_end(beside - 8)[0].cut_bottom(TARGET)[0]
        button(ui, aside.key, place, aside.label, aside.press, icon=aside.icon, look=Look.BRASS, style=LABEL)
