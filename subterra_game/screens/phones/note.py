"""The paper note with the code to scan."""

import pygame
from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.cache import keep_latest
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import HEADING, LABEL, Style
from subterra_game.engine.text.words import tr
from subterra_game.engine.theme import Colour
from subterra_game.engine.widgets import pinned_note

_TITLE = Style(34, HEADING.face)
#: Bare paper round the code, in its modules. A scanner needs it.
_QUIET_ZONE = 2
#: A phone reads a code of this size from a sofa. The address, which the Phones page always has, makes way.
_LEAST_CODE = 264


def draw_note(ui: Ui, box: Box, link: str, edge: Colour | None = None, title: str = "") -> None:
    inside = pinned_note(ui, box, edge).inset(-10, -4)
    head, inside = inside.cut_top(min(ui.line(_TITLE), max(_TITLE.size, inside.height - _LEAST_CODE)))
    ui.text(title or tr("Scan to join"), head, _TITLE, theme.TEXT, Align.MIDDLE)
    if inside.height - 2 * ui.line(LABEL) >= _LEAST_CODE:
        address, inside = inside.cut_bottom(2 * ui.line(LABEL))
        host, _, code = link.removeprefix("http://").partition("/")
        for text, line in zip((host, f"\u200e/{code}"), address.rows(2), strict=True):
            ui.text(text, line, LABEL, theme.TEXT, Align.MIDDLE)
    ui.image(code_picture(link, ui.px(min(inside.width, inside.height))), inside)


@keep_latest(2)
def code_picture(link: str, size: int) -> Surface:
    """At most `size` across, with a whole number of pixels to a module."""
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=_QUIET_ZONE)]
    modules = Surface((len(rows), len(rows)), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            modules.set_at((x, y), (*theme.INK, 255) if dark else (255, 248, 228, 110))
    return pygame.transform.scale_by(modules, max(1, size // len(rows)))
