"""Where a map leads: to its game's setup, or to a list of its problems."""

from pathlib import Path

from subterra_game.engine.graphics.icons import Icon
from subterra_game.files.levels import shelf
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.map_file import MapFile
from subterra_game.files.notices import FileError
from subterra_game.files.records import Record
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.menus.levels.level_problems import ProblemsScene


def open_map(context: Context, path: Path) -> None:
    """It takes the place of any map that is open."""
    if isinstance(top := context.stack.scene, Scene) and top.shows_a_map:
        context.stack.pop()
    file = MapFile(path, context.games)
    if not (context.host.locked or shelf.is_shipped(path)):
        _remember(context, file)
    level = file.level
    if isinstance(level, FileError):
        context.stack.push(ProblemsScene(context, file, level))
        return
    scene = context.screens(level.game).level_setup(file, level)
    if type(context.stack.scene) is type(scene):
        context.stack.pop()
    context.stack.push(scene)
    if not context.host.locked:
        context.navigator.tell(level.notices)


def _remember(context: Context, file: MapFile) -> None:
    before = context.settings.opened_maps
    context.change_settings(opened_maps=shelf.with_opened(before, file.path, file.level_id))
    redrawn = any(before.get(name, now) != now for name, now in context.settings.opened_maps.items())
    # Only for the author: whoever merely plays a map should not hear of its slips.
    if redrawn and isinstance(file.level, Level) and file.level.remarks:
        context.toasts.show(file.level.remarks[0], Icon.WARNING)


def open_if_redrawn(context: Context, record: Record) -> bool:
    """Opens this game's map if its author has changed it since. Returns whether it did."""
    if context.host.locked or not record.level:
        return False
    for name, ids in reversed(context.settings.opened_maps.items()):
        if record.level.id in ids and (path := Path(name)).is_file():
            if redrawn := MapFile(path, context.games).level_id != record.level.id:
                open_map(context, path)
            return redrawn
    return False
