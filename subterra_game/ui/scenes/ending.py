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
from subterra_game.ui.host import Entry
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
    leave = tr("Main menu") if app.stack.scenes[0] is scene else tr("Back")
    again = Entry("again", tr("Play again"), Icon.PLAY, partial(_play_again, app, record))
    if app.settings.party and record.team_name in app.settings.party.teams:
        again = Entry("again", tr("Next team"), Icon.PEOPLE, partial(_to_the_party, app))
    entries = [
        Entry("back", leave, Icon.LEFT, scene.back),
        Entry("watch", tr("Watch again"), Icon.EYE, partial(routes.watch, app, record)),
        again,
        *app.host.ending_entries(table),
    ]
    if not app.host.locked:
        save = partial(_keep, app, partial(_save_picture, record, picture))
        export = partial(_keep, app, partial(export_record, record))
        entries.append(Entry("picture", tr("Save a picture"), Icon.CAMERA, save))
        entries.append(Entry("export", tr("Export the record"), Icon.EXPORT, export))
    for (key, label, icon, press), place in zip(entries, box.columns(len(entries), GAP), strict=True):
        look, shortcut = Look.MAIN if key == "again" else Look.PLAIN, Command.BACK if key == "back" else None
        button(ui, key, place, label, press, icon=icon, look=look, shortcut=shortcut)


def _to_the_party(app: "App") -> None:
    routes.title(app)
    routes.party(app)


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
