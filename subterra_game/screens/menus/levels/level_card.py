"""A level as a card in a list: its picture, its team and its best medal, or what is wrong with it."""

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import HEADING, LABEL, SMALL, STRONG, Style
from subterra_game.engine.text.words import in_language, tr
from subterra_game.engine.widgets import (
    GAP,
)
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.map_file import MapFile
from subterra_game.files.notices import FileError
from subterra_game.files.text import printable
from subterra_game.rules.grades import Medal
from subterra_game.screens.context import Context
from subterra_game.screens.game_screens import GameScreens
from subterra_game.screens.medals import medal_colour, medal_name
from subterra_game.screens.menus.levels.level_picture import level_cover
from subterra_game.screens.pictures import medal_picture

_NAME = Style(34, HEADING.face)
_MEDAL = 104


class LevelCard:
    def __init__(self, context: Context, file: MapFile, medal: Medal | None, own: bool) -> None:
        self._context = context
        self.file, self._medal, self._own = file, medal, own
        self.picture: Surface | None = None

    def draw(self, ui: Ui, box: Box, tag: str, may_paint: bool) -> bool:
        """`tag` is its number or its file's name. Returns whether it took the time to paint its picture."""
        level = self.file.level
        if isinstance(level, FileError):
            _draw_broken(ui, box.inset(20), tag if self._own else printable(self.file.path.name), level)
            return False
        screens = self._context.screens(level.game)
        team, box = box.inset(14).cut_bottom(ui.grown(56, 0.5), 2)
        name, frame = box.cut_bottom(ui.line(_NAME) + 14, 4)
        size = ui.pixels(frame).size
        if self.picture and self.picture.size != size:
            self.picture = None
        if paints := may_paint and not self.picture:
            self.picture = level_cover(screens, level, size, ui.px(3))
        if self.picture:
            ui.image(self.picture, frame)
        else:
            ui.panel(frame, theme.VOID, None, radius=3)
        if self._medal:
            place, frame = frame.cut_end(_MEDAL)
            ui.image(medal_picture(self._medal, ui.px(_MEDAL)), place.cut_top(_MEDAL)[0])
        _draw_tag(ui, frame.inset(8).cut_top(ui.grown(48))[0], tag)
        ui.text(in_language(level.titles), name.inset(4, 0), _NAME, theme.LAMP, may_cut=self._own)
        _draw_team(ui, team.inset(4, 0).moved(0, -4), screens, level, self._medal)
        return paints


def _draw_tag(ui: Ui, room: Box, tag: str) -> None:
    box = room.cut_start(min(room.width, max(room.height, ui.text_width(tag, LABEL) + 26)))[0]
    ui.frame(Frame.WELL, box)
    ui.text(tag, box.inset(10, 4), LABEL, align=Align.MIDDLE, may_cut=True)


def _draw_team(ui: Ui, box: Box, screens: GameScreens, level: Level, medal: Medal | None) -> None:
    team = screens.level_team(level)
    if team is None:
        ui.text(screens.title, box, SMALL, theme.QUIET)
        return
    if medal:
        place, box = box.cut_end(min(box.width * 0.4, ui.text_width(medal_name(medal), LABEL)), GAP)
        ui.text(medal_name(medal), place, LABEL, medal_colour(medal), Align.END)
    if not team:
        ui.text(tr("Any team"), box, SMALL, theme.QUIET)
        return
    step = min(box.height, box.width / len(team))
    for index, member in enumerate(team):
        screens.draw_member(
            ui, member, box.cut_start(step)[0].moved(index * step, 0).centred(step - 4, step - 4)
        )


def _draw_broken(ui: Ui, box: Box, name: str, error: FileError) -> None:
    head, box = box.cut_top(ui.line(STRONG), GAP)
    icon, head = head.cut_start(36, GAP)
    ui.icon(Icon.WARNING, icon, theme.HEALTH)
    ui.text(name, head, STRONG, may_cut=True)
    ui.text(error.notice.detail, box, SMALL, theme.QUIET, top=True, may_cut=True)
