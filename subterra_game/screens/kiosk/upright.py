"""A screen that stands on end has height to spare, so the kiosk's own pages are drawn larger, in a column."""

from contextlib import AbstractContextManager

from subterra_game.engine.graphics.ui import Ui

#: The least that a column needs, in units.
_COLUMN = 1240, 2100


def enlarged(ui: Ui) -> AbstractContextManager[None]:
    zoom = min(ui.screen.width / _COLUMN[0], ui.screen.height / _COLUMN[1])
    return ui.zoomed(zoom if ui.upright else 1)
