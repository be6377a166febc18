"""What can be done with a finished game, of either kind."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from subterra_game.files.durable import write_atomically
from subterra_game.files.exports import export_path, export_record
from subterra_game.files.records import Record
from subterra_game.table.opening import rematch
from subterra_game.table.table import AnyTable, Table
from subterra_game.ui import routes
from subterra_game.ui.box import Box
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import Command
from subterra_game.ui.scene import Scene
from subterra_game.ui.scenes.question import Question
from subterra_game.ui.ui import Ui
from subterra_game.ui.widgets import GAP, Look, button
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.app import App

Painter = Callable[[], pygame.Surface]


def draw_ending_buttons(ui: Ui, box: Box, scene: Scene, table: AnyTable, picture: Painter) -> None:
    """A row of buttons. Play again has the key "again"; `picture` paints the board for keeping."""
    app, record = scene.app, table.record
    leave, watch, again, keep, export = box.columns(5, GAP)
    button(
        ui,
        "back",
        leave,
        tr("Main menu") if app.stack.scenes[0] is scene else tr("Back"),
        scene.back,
        icon=Icon.LEFT,
        shortcut=Command.BACK,
    )
    button(ui, "watch", watch, tr("Watch again"), partial(routes.watch, app, record), icon=Icon.EYE)
    button(
        ui,
        "again",
        again,
        tr("Play again"),
        partial(_play_again, app, record),
        icon=Icon.PLAY,
        look=Look.MAIN,
    )
    save = partial(_keep, app, partial(_save_picture, record, picture))
    button(ui, "picture", keep, tr("Save a picture"), save, icon=Icon.CAMERA)
    button(
        ui,
        "export",
        export,
        tr("Export the record"),
        partial(_keep, app, partial(export_record, record)),
        icon=Icon.EXPORT,
    )


def _play_again(app: "App", record: Record) -> None:
    routes.play(app, Table(rematch(record), app.writer))


def _save_picture(record: Record, picture: Painter) -> Path:
    data = BytesIO()
    pygame.image.save(picture(), data, "png")
    path = export_path(record, ".png")
    write_atomically(path, data.getvalue())
    return path


def _keep(app: "App", write: Callable[[], Path]) -> None:
    try:
        path = write()
    except OSError as error:
        app.refuse(tr("It could not be saved: {cause}", cause=error.strerror or error))
    else:
        app.push(Question(app, tr("Saved"), f"{path.name}\n{path.parent}"))
