"""What a game earned besides its medal, and the story that it leads on to."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import BODY, LABEL
from subterra_game.engine.text.words import listing, tr
from subterra_game.engine.widgets import note_height
from subterra_game.files.levels.descent import LAST, LEADS_TO
from subterra_game.screens.escape.descent.goals import goals_at, progress_line
from subterra_game.screens.escape.descent.lines import Line
from subterra_game.screens.escape.descent.pack import items_named
from subterra_game.screens.escape.descent.story import CHAPTERS
from subterra_game.screens.escape.variants.items import item_name
from subterra_game.table.table import AnyTable


def honours_of(table: AnyTable) -> list[Line]:
    """Practice earns none."""
    record = table.record
    lines = [] if record.practice else [progress_line(goal) for goal in goals_at(table)]
    if record.level and LEADS_TO.get(record.level.id) and (gear := items_named(record.honours.gear)):
        lines.append(Line(Icon.CACHE, tr("For the next cave: {items}", items=listing(map(item_name, gear)))))
    return lines


def draw_message(ui: Ui, expedition: str, box: Box) -> None:
    """What Ida left there."""
    heading = tr("Pinned to the tent") if expedition == LAST else tr("Chalked on the wall")
    message = tr("{message} – Ida", message=tr(CHAPTERS[expedition].message))

    def height(width: float) -> float:
        return ui.text_height(heading, width, LABEL) + ui.text_height(message, width, BODY)

    box = box.cut_top(note_height(box, height))[0]
    ui.frame(Frame.NOTE if expedition == LAST else Frame.SLAB, box)
    with ui.scrolling("message", box.inset(24, 20), height, reading=True) as page:
        ui.paragraph(message, ui.paragraph(heading, page, LABEL, theme.LAMP), BODY)
