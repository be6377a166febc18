"""The picture that a party keeps of its ceremony."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.images import encode_png
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import DESIGN_SIZE, Align, Ui
from subterra_game.engine.text.styles import HEADING
from subterra_game.engine.text.words import day, tr
from subterra_game.files.durable import write_atomically
from subterra_game.files.folders import exports_folder
from subterra_game.files.settings import Settings
from subterra_game.screens.context import Context
from subterra_game.screens.game_screens import Poses
from subterra_game.screens.party.awards import Awards
from subterra_game.screens.party.daybreak import draw_daybreak
from subterra_game.screens.pictures import logo_picture

_FOOT = 116


def paint_keepsake(context: Context, awards: Awards, cast: Sequence[Poses], started: datetime) -> Surface:
    """The same in any window, and with any size of text."""
    ui = Ui(Surface(DESIGN_SIZE), Settings(), context.devices)
    draw_daybreak(ui, awards, cast, awards.length + 10, _FOOT)
    plank = ui.screen.inset(0, 14).cut_bottom(_FOOT - 30)[0]
    plank = plank.centred(1000, plank.height)
    ui.frame(Frame.PLANK, plank)
    logo, words = plank.inset(30, 4).cut_start(300, 20)
    ui.image(logo_picture(ui.px(74)), logo)
    ui.text(tr("The party of {day}", day=day(started)), words, HEADING, theme.TEXT, Align.MIDDLE)
    return ui.surface


def save_keepsake(picture: Surface, started: datetime) -> Path:
    """A later ceremony of the same party replaces it. Raises OSError."""
    path = exports_folder() / f"subterra-party-{started:%Y-%m-%d-%H%M%S}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, encode_png(picture))
    return path
