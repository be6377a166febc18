"""What a win in the Descent leads on to: Ida's message, and the gear for the next cave."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import BODY, LABEL
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import note_height
from subterra_game.files.levels.descent import LAST
from subterra_game.rules.escape.pieces import Item
from subterra_game.screens.escape.descent.story import CHAPTERS
from subterra_game.screens.escape.props import escape_prop
from subterra_game.screens.escape.variants.items import item_picture

_ITEM = 54
GEAR_HEIGHT = 76


def draw_message(ui: Ui, expedition: str, box: Box) -> float:
    """What Ida left there. Returns its lower edge."""
    heading = (
        tr("From Ida, pinned to the tent") if expedition == LAST else tr("From Ida, chalked on the wall")
    )
    message = tr(CHAPTERS[expedition].message)

    def height(width: float) -> float:
        return ui.text_height(heading, width, LABEL) + ui.text_height(message, width, BODY)

    box = box.cut_top(note_height(box, height))[0]
    ui.frame(Frame.NOTE if expedition == LAST else Frame.SLAB, box)
    with ui.scrolling("message", box.inset(24, 20), height, reading=True) as page:
        ui.paragraph(message, ui.paragraph(heading, page, LABEL, theme.LAMP), BODY)
    return box.bottom


def draw_gear(ui: Ui, items: Sequence[Item], box: Box) -> None:
    ui.frame(Frame.PATCH, box)
    inside = box.inset(20, 4)
    side = min(_ITEM, inside.width / 2 / len(items))
    pictures, words = inside.cut_end(side * len(items), 6)
    ui.text(tr("For the next cave"), words, LABEL)
    for item, place in zip(items, pictures.columns(len(items)), strict=True):
        ui.image(escape_prop(item_picture(item), ui.px(0.85 * side)), place)
