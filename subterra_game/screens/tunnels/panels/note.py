"""The slip of paper over the piles, which says what is pointed at, or what to do."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.text.styles import LABEL, SMALL, STRONG, Style
from subterra_game.engine.widgets import Look, button
from subterra_game.screens.play.panels.advice import Advice, Aside

_SIGN, _ENDS, _RIM = 28, 16, 5
#: How far it may rise over the floor of the board's lowest row.
_RISE = 34


def draw_note(ui: Ui, box: Box, advice: Advice, aside: Aside | None = None, spare: Box | None = None) -> None:
    """Long words spread down over the `spare` box, if there is one, before they spread up over the board."""
    text, width = advice.text, box.width - 2 * _ENDS
    fits = ui.usual_width(advice.title, STRONG) < width - _SIGN - 12
    bold = STRONG if fits else LABEL
    most = spare.bottom - box.y if spare else box.height + _RISE

    def heights(shrunk: float) -> tuple[float, float, float]:
        def of(words: str, wide: float, style: Style) -> float:
            return ui.text_height(words, (wide - 4) * shrunk, style) / shrunk + 1 if words else 0

        return of(advice.title, width - _SIGN - 8, bold), of(text, width, SMALL), TARGET + 8 if aside else 0

    # Large text shrinks to the usual size before it covers the board.
    title, *rest = heights(1) if sum(heights(1)) + 2 * _RIM <= most else heights(ui.settings.text_size)
    tall = max(box.height, title + sum(rest) + 2 * _RIM)
    foot = min(spare.bottom, box.y + tall) if spare else box.bottom
    slip = Box(box.x, foot - tall, box.width, tall)
    ui.raise_layer()
    ui.frame(Frame.NOTE, slip)
    heading, words = slip.centred(width, title + sum(rest)).cut_top(title)
    sign, heading = heading.cut_start(_SIGN, 8)
    ui.icon(advice.icon, sign, advice.colour)
    ui.text(advice.title, heading, bold, advice.colour)
    if aside:
        place, words = words.cut_bottom(TARGET, 8)
        button(ui, aside.key, place, aside.label, aside.press, icon=aside.icon, look=Look.BRASS, style=LABEL)
    ui.text(text, words, SMALL, top=True)
