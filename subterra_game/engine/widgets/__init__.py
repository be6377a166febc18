"""Buttons and the other controls, each drawn and registered in one call."""

from subterra_game.engine.widgets.buttons import (
    GAP,
    Look,
    button,
    lit_edge,
    noted_button,
    noted_height,
    plate,
    prompt,
    prompt_width,
    row_height,
    start_button,
    tabs,
)
from subterra_game.engine.widgets.pages import (
    MARGIN,
    closing_button,
    dialog,
    draw_glow,
    page,
    page_frame,
    page_head,
)
from subterra_game.engine.widgets.things import pinned_note, pips, portrait
from subterra_game.engine.widgets.tooltips import tooltip
from subterra_game.engine.widgets.values import counter, slider, stepper, toggle

__all__ = [
    "GAP",
    "MARGIN",
    "Look",
    "button",
    "closing_button",
    "counter",
    "dialog",
    "draw_glow",
    "lit_edge",
    "noted_button",
    "noted_height",
    "page",
    "page_frame",
    "page_head",
    "pinned_note",
    "pips",
    "plate",
    "portrait",
    "prompt",
    "prompt_width",
    "row_height",
    "slider",
    "start_button",
    "stepper",
    "tabs",
    "toggle",
    "tooltip",
]
