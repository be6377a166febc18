"""The languages on offer, as a row of buttons. On keys or a pad, one shortcut goes round them."""

from functools import partial

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command
from subterra_game.engine.text import words
from subterra_game.engine.widgets import GAP, Look, button, row_height
from subterra_game.screens.context import Context

SHORTCUT = Command.SECOND_CHOICE


def draw_languages(ui: Ui, context: Context, room: Box) -> float:
    """In the top right corner, in the same order in every language: a stranger's finger need not hunt.

    Returns the row's width.
    """
    codes = context.host.languages
    if len(codes) < 2:
        return 0
    width = len(codes) * (ui.grown(190, 0.6) + GAP) - GAP
    row = (room.cut_start if ui.mirrored else room.cut_end)(width)[0].cut_top(row_height(ui))[0]
    current = context.settings.language
    following = codes[(codes.index(current) + 1) % len(codes)] if current in codes else codes[0]
    for code, place in zip(codes, row.columns(len(codes), GAP)[:: -1 if ui.mirrored else 1], strict=True):
        button(
            ui,
            f"language-{code}",
            place,
            words.LANGUAGES[code],
            partial(context.change_settings, language=code),
            look=Look.CHOSEN if code == current else Look.QUIET,
            shortcut=SHORTCUT if code == following else None,
        )
    return width
