"""Where a map leads: to its briefing, to the setup of Tunnels, or to a list of its problems."""

from pathlib import Path
from typing import TYPE_CHECKING

from subterra_game.engine.graphics.icons import Icon
from subterra_game.files.levels import shelf
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.map_file import MapFile
from subterra_game.files.notices import FileError
from subterra_game.files.records import Record
from subterra_game.rules.tunnels.board import Board
from subterra_game.screens import navigation
from subterra_game.screens.escape.setup.briefing import BriefingScene
from subterra_game.screens.menus.levels.level_problems import ProblemsScene

if TYPE_CHECKING:
    from subterra_game.engine.app import App


def open_map(app: "App", path: Path) -> None:
    """It takes the place of any map that is open."""
    if isinstance(app.scene, BriefingScene | ProblemsScene):
        app.pop()
    file = MapFile(path)
    if not (app.host.locked or shelf.is_shipped(path)):
        _remember(app, file)
    level = file.level
    if isinstance(level, FileError):
        app.push(ProblemsScene(app, file, level))
    elif isinstance(level.design, Board):
        navigation.tunnels(app, level)
    else:
        app.push(BriefingScene(app, file, level, level.design))


def _remember(app: "App", file: MapFile) -> None:
    before = app.settings.opened_maps
    app.change_settings(opened_maps=shelf.with_opened(before, file.path, file.level_id))
    redrawn = any(before.get(name, now) != now for name, now in app.settings.opened_maps.items())
    # Only for the author: whoever merely plays a map should not hear of its slips.
    if redrawn and isinstance(file.level, Level) and file.level.remarks:
        app.toasts.show(file.level.remarks[0], Icon.WARNING)


def open_if_redrawn(app: "App", record: Record) -> bool:
    """Opens this game's map if its author has changed it since. Returns whether it did."""
    if app.host.locked or not record.level:
        return False
    for name, ids in reversed(app.settings.opened_maps.items()):
        if record.level.id in ids and (path := Path(name)).is_file():
            if redrawn := MapFile(path).level_id != record.level.id:
                open_map(app, path)
            return redrawn
    return False
