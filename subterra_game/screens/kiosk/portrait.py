"""A screen that stands on end has height to spare, so the kiosk's own pages are drawn larger, in a column."""

from collections.abc import Iterator
from contextlib import contextmanager

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui

#: The least that a column needs, in units.
_COLUMN = 1240, 2100


def is_portrait(ui: Ui) -> bool:
    return ui.screen.height > 1.2 * ui.screen.width


@contextmanager
def enlarged(ui: Ui) -> Iterator[None]:
    usual = screen, scale = ui.screen, ui.scale
    if is_portrait(ui):
        zoom = min(screen.width / _COLUMN[0], screen.height / _COLUMN[1])
        ui.screen, ui.scale = Box(0, 0, screen.width / zoom, screen.height / zoom), scale * zoom
    try:
        yield
    finally:
        ui.screen, ui.scale = usual
