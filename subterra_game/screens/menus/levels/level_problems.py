"""All that keeps a level from being played, as `subterra level check` words it."""

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.text.styles import BODY
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP, closing_button, letter, row_height
from subterra_game.files.levels.map_file import MapFile
from subterra_game.files.notices import FileError
from subterra_game.files.text import printable
from subterra_game.files.tiled.problems import problems_of, remarks_of
from subterra_game.screens.context import Context, Scene

_MARK = 32


class ProblemsScene(Scene):
    overlay = True
    shows_a_map = True

    def __init__(self, context: Context, file: MapFile, error: FileError) -> None:
        super().__init__(context, "back")
        self._file, self._error = file, error

    def update(self, seconds: float) -> None:
        if self._file.outdated:
            self.context.navigator.open_file(self._file.path)

    def draw(self, ui: Ui) -> None:
        advice = tr("Save {file} in Tiled, and it is read again.", file=printable(self._file.path.name))
        lines = [
            *([] if self.context.host.locked else [(None, advice, theme.LAMP)]),
            *((Icon.WARNING, _sentence(problem), theme.TEXT) for problem in problems_of(self._error)),
            *((Icon.HINT, _sentence(remark), theme.QUIET) for remark in remarks_of(self._error)),
        ]

        def height(width: float) -> float:
            return sum(ui.text_height(line, width - _MARK - GAP) + GAP for _, line, _ in lines)

        width = ui.grown(1100, 0.8)
        body = letter(ui, tr("This level cannot be played"), width, height(width) + 24 + row_height(ui))
        foot, body = body.cut_bottom(row_height(ui), 20)
        with ui.scrolling("problems", body, height, reading=True) as rest:
            marks, words = rest.cut_start(_MARK, GAP)
            for icon, line, colour in lines:
                if icon:
                    ui.icon(icon, marks._replace(y=words.y, height=ui.line(BODY)), theme.LAMP)
                words = ui.paragraph(line, words, BODY, colour, gap=GAP)
        closing_button(ui, foot, self.back)


def _sentence(line: str) -> str:
    return line[:1].upper() + line[1:]
