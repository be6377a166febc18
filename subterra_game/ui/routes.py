"""The ways between screens. Scenes are imported when they open, so none needs to import another."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from subterra_game.files.notices import FileError

if TYPE_CHECKING:
    from subterra_game.table.table import Table
    from subterra_game.ui.app import App

    AnyTable = Table[Any, Any, Any, Any]


def title(app: "App") -> None:
    from subterra_game.ui.scenes.title import TitleScene

    app.start(TitleScene(app))


def settings(app: "App") -> None:
    from subterra_game.ui.scenes.settings import SettingsScene

    app.push(SettingsScene(app))


def quick_game(app: "App", seed: int | None = None) -> None:
    """The last table's setup with a new cave, or at first a beginners' team."""
    from subterra_game.table.opening import beginners_table, escape_record
    from subterra_game.table.table import Table

    chosen = (app.settings.last_table or beginners_table()).model_copy(update={"seed": seed})
    play(app, Table(escape_record(chosen), app.writer))


def open_file(app: "App", path: Path) -> None:
    from subterra_game.table.opening import open_table

    try:
        table, notices = open_table(path, app.writer)
    except FileError as error:
        app.tell([error.notice])
    else:
        play(app, table)
        app.tell(notices)


def play(app: "App", table: "AnyTable") -> None:
    from subterra_game.ui.escape.play.scene import EscapeScene

    app.start(EscapeScene(app, table))


def pause(app: "App", table: "AnyTable") -> None:
    from subterra_game.ui.scenes.pause import PauseScene

    app.push(PauseScene(app, table))


def finish(app: "App", table: "AnyTable") -> None:
    from subterra_game.ui.escape.medals import MedalsScene

    app.start(MedalsScene(app, table))
