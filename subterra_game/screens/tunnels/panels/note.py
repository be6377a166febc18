"""The slip of paper over the piles, which says what is pointed at, or what to do."""

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import TARGET, Ui
from subterra_game.engine.text.styles import LABEL, SMALL, STRONG, Style
from subterra_game.engine.widgets import Look, button
from subterra_game.screens.play.panels.advice import Advice, Aside
from subterra_game.screens.tunnels.layout import Layout

_SIGN, _ENDS, _RIM = 28, 16, 5
#: How far it may rise over the floor of the board's lowest row.
_RISE = 42


def draw_note(
    ui: Ui, layout: Layout, advice: Advice, aside: Aside | None = None, *, may_cover: bool = False
) -> None:
    """Long words rise into the market's row. With none, and `may_cover`, they take the place of the piles."""
    box = layout.advice
    rooms, rise = [box], _RISE + max(0, box.y - layout.board.bottom)
    if may_cover and not (ui.upright or layout.market.width):
        rooms.append(box._replace(height=layout.piles.bottom - box.y))

    def bold(room: Box) -> Style:
        return STRONG if ui.usual_width(advice.title, STRONG) < room.width - 2 * _ENDS - _SIGN - 12 else LABEL

    def heights(room: Box, shrunk: float = 1) -> list[float]:
        """Of the title, the text and the button."""
        width = room.width - 2 * _ENDS - 4
        parts = (advice.title, width - _SIGN - 8, bold(room)), (advice.text, width, SMALL)
        texts = [
            ui.text_height(words, wide * shrunk, style) / shrunk + 1 if words else 0
            for words, wide, style in parts
        ]
        return [*texts, TARGET + 8 if aside else 0]

    roomy = [room for room in rooms if sum(heights(room)) + 2 * _RIM <= room.height + rise]
    room = roomy[0] if roomy else rooms[-1]
    # Large text shrinks to the usual size before it covers the board.
    title, *rest = heights(room, 1 if roomy else ui.settings.text_size)
    tall = max(room.height, title + sum(rest) + 2 * _RIM)
    slip = room._replace(y=room.bottom - tall, height=tall)
    ui.raise_layer()
    ui.frame(Frame.NOTE, slip)
    heading, words = slip.centred(room.width - 2 * _ENDS, title + sum(rest)).cut_top(title)
    sign, heading = heading.cut_start(_SIGN, 8)
    ui.icon(advice.icon, sign, advice.colour)
    ui.text(advice.title, heading, bold(room), advice.colour)
    if aside:
        place, words = words.cut_bottom(TARGET, 8)
        button(ui, aside.key, place, aside.label, aside.press, icon=aside.icon, look=Look.BRASS, style=LABEL)
    ui.text(advice.text, words, SMALL, top=True)
