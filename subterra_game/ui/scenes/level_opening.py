"""Where a map leads: to its briefing, to the setup of Tunnels, or to a list of its problems."""

from pathlib import Path
from typing import TYPE_CHECKING

from subterra_game.files.json_text import printable
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.problems import LevelError
from subterra_game.files.levels.reading import read_level
from subterra_game.files.notices import FileError
from subterra_game.rules.tunnels.board import Board
from subterra_game.ui import routes, theme
from subterra_game.ui.scene import Scene
from subterra_game.ui.scenes.briefing import BriefingScene
from subterra_game.ui.text import BODY
from subterra_game.ui.ui import Ui
from subterra_game.ui.widgets import GAP, closing_button, dialog, row_height
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.app import App


def open_map(app: "App", path: Path) -> None:
    """For a map that was dropped on the window, or named on the command line."""
    if isinstance(app.scene, BriefingScene | ProblemsScene):
        app.pop()
    open_level(app, try_level(path))


def open_level(app: "App", level: Level | FileError) -> None:
    if isinstance(level, FileError):
        app.push(ProblemsScene(app, level))
    elif isinstance(level.design, Board):
        routes.tunnels(app, level)
    else:
        app.push(BriefingScene(app, level, level.design))


def try_level(path: Path) -> Level | FileError:
    try:
        return read_level(path)
    except FileError as error:
        return error


class ProblemsScene(Scene):
    """All that keeps a level from being played, as `subterra level check` words it."""

    overlay = True

    def __init__(self, app: "App", error: FileError) -> None:
        super().__init__(app, "back")
        problems = map(str, error.problems) if isinstance(error, LevelError) else [error.notice.detail]
        self._lines = [printable(error.notice.file.name), *problems]

    def draw(self, ui: Ui) -> None:
        def height(width: float) -> float:
            return sum(ui.text_height(line, width) + GAP for line in self._lines)

        width = ui.grown(1100, 0.8)
        body = dialog(ui, tr("This level cannot be played"), width, height(width) + 24 + row_height(ui))
        foot, body = body.cut_bottom(row_height(ui), 20)
        with ui.scrolling("problems", body, height, reading=True) as rest:
            for index, line in enumerate(self._lines):
                rest = ui.paragraph(line, rest, BODY, theme.TEXT if index else theme.QUIET, gap=GAP)
        closing_button(ui, foot, self.back)
