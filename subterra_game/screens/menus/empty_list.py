"""What a list shows until there is something in it."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import BODY, HEADING


def draw_empty_list(ui: Ui, room: Box, icon: Icon, heading: str, words: str) -> None:
    width = ui.grown(760)
    card = room.centred(width + 72, 200 + ui.line(HEADING) + ui.text_height(words, width, BODY))
    ui.glass(card)
    place, rest = card.inset(36).cut_top(100, 20)
    ui.icon(icon, place, theme.LAMP)
    place, rest = rest.cut_top(ui.line(HEADING))
    ui.text(heading, place, HEADING, align=Align.MIDDLE)
    ui.text(words, rest, BODY, theme.QUIET, Align.MIDDLE)
