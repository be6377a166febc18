"""What a list shows until there is something in it."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, HEADING
from subterra_game.engine.widgets import pinned_note


def draw_empty_list(ui: Ui, room: Box, icon: Icon, heading: str, words: str) -> None:
    width = min(ui.grown(760), room.width - 72)
    card = room.centred(
        width + 72, 200 + ui.text_height(heading, width, HEADING) + ui.text_height(words, width, BODY)
    )
    pinned_note(ui, card)
    place, rest = card.inset(36).cut_top(100, 20)
    ui.icon(icon, place, theme.LAMP)
    place, rest = rest.cut_top(ui.text_height(heading, width, HEADING))
    ui.text(heading, place, HEADING, align=Align.MIDDLE)
    ui.text(words, rest, BODY, theme.QUIET, Align.MIDDLE)
