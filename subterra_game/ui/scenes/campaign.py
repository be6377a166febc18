"""Choosing a level: the campaign's expeditions, or one of the player's own."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Surface

from subterra_game.files import logbook
from subterra_game.files.json_text import printable
from subterra_game.files.levels import shelf
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.starter import write_starter
from subterra_game.files.notices import FileError
from subterra_game.rules.escape.pieces import Medal
from subterra_game.rules.tunnels.board import Board
from subterra_game.ui import theme
from subterra_game.ui.backdrops import Backdrop, draw_backdrop
from subterra_game.ui.box import Box
from subterra_game.ui.escape.names import medal_colour, medal_name
from subterra_game.ui.escape.standing import draw_portrait
from subterra_game.ui.focus import Control
from subterra_game.ui.icons import Icon
from subterra_game.ui.level_picture import level_picture
from subterra_game.ui.pictures import medal_picture
from subterra_game.ui.scene import Scene
from subterra_game.ui.scenes.level_opening import open_level, try_level
from subterra_game.ui.text import BODY, HEADING, LABEL, SMALL, STRONG, Style
from subterra_game.ui.ui import Align, Ui
from subterra_game.ui.widgets import (
    GAP,
    button,
    noted_height,
    page_frame,
    page_head,
    tabs,
)
from subterra_game.ui.words import in_language, number, tr

if TYPE_CHECKING:
    from subterra_game.ui.app import App

_CAMPAIGN, _OWN = "campaign", "own"
_NAME = Style(34, HEADING.face)
_SPACING = 20
_RIM = 8  # Round the cards, for the focus ring.


class CampaignScene(Scene):
    def __init__(self, app: "App", only: Sequence[Path] = ()) -> None:
        """With `only`, those levels are offered, and there is no way to the player's own."""
        super().__init__(app)
        self._only = only
        app.writer.flush()
        self._medals = {
            name: Medal(medal) for name, medal in logbook.best_medals().items() if medal in list(Medal)
        }
        self._levels: dict[Path, Level | FileError] = {}
        #: Only of the cards in view.
        self._pictures: dict[Path, Surface] = {}
        #: Reading a level and painting its picture take a moment, so a frame does one of each at most.
        self._painted = False
        self._open_tab(_CAMPAIGN)
        unwon = (index for index, path in enumerate(self._paths) if not self._medal_of(path.stem))
        self.focus.key = f"level-{next(unwon, 0)}"

    @property
    def lively(self) -> bool:
        return self._painted or any(path not in self._levels for path in self._paths)

    def update(self, seconds: float) -> None:
        if path := next((path for path in self._paths if path not in self._levels), None):
            self._levels[path] = try_level(path)

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._paths = self._only or (shelf.campaign_paths() if tab == _CAMPAIGN else shelf.own_paths())
        for path in self._paths if tab == _OWN else ():
            self._levels.pop(path, None)
        self._pictures.clear()

    def _medal_of(self, level_id: str) -> Medal | None:
        medal = self._medals.get(level_id)
        return None if medal is Medal.FAILURE else medal

    def draw(self, ui: Ui) -> None:
        self._painted = False
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui)
        switch, head = head.cut_end(ui.grown(680, 0.6), GAP)
        page_head(ui, head, tr("Expeditions"), self.back)
        options = (_CAMPAIGN, tr("Campaign"), Icon.FLAG), (_OWN, tr("Your levels"), Icon.MAP)
        if not self._only:
            tabs(ui, switch, options, self._tab, self._open_tab)
        if self._tab == _OWN:
            foot, body = body.cut_bottom(noted_height(ui) + 8, GAP)
            self._draw_folder(ui, foot)
        if not self._paths:
            empty = body.centred(ui.grown(900), ui.grown(220))
            ui.glass(empty)
            invitation = tr("Draw a cave of your own in Tiled, the free map editor. It will appear here.")
            ui.text(invitation, empty.inset(40, 20), BODY, align=Align.MIDDLE)
            return
        columns = 5 if ui.settings.text_size < 1.25 else 4
        rows = -(-len(self._paths) // columns)
        tall = min(470, (body.height - _SPACING) / 2 - (30 if rows > 2 else 0))
        height = rows * (tall + _SPACING) - _SPACING + 2 * _RIM
        with ui.scrolling(f"{self._tab}-list", body.inset(-_RIM), lambda _: height) as content:
            for index, place in enumerate(
                content.inset(_RIM).grid(columns, rows, _SPACING)[: len(self._paths)]
            ):
                self._draw_card(ui, index, place)

    def _draw_folder(self, ui: Ui, box: Box) -> None:
        place, box = box.cut_end(ui.grown(330, 0.6), GAP)
        button(ui, "new", place, tr("New level"), self._new_level, icon=Icon.PLUS)
        ui.glass(box)
        first, second = box.inset(24, 12).rows(2)
        ui.text(tr("Drop a .tmx map on this window, or put it in this folder:"), first, SMALL, theme.QUIET)
        ui.text(printable(str(shelf.own_folder())), second, STRONG, may_cut=True)

    def _draw_card(self, ui: Ui, index: int, box: Box) -> None:
        path = self._paths[index]
        lit = ui.add(Control(f"level-{index}", ui.pixels(box), partial(self._choose, path)))
        if not box.overlaps(ui.screen):
            self._pictures.pop(path, None)
            return
        level = self._levels.get(path)
        medal = self._medal_of(level.id) if isinstance(level, Level) else None
        accent = (
            theme.HEALTH if isinstance(level, FileError) else medal_colour(medal) if medal else theme.EDGE
        )
        ui.panel(
            box, theme.RAISED if lit else theme.PANEL, theme.LAMP if lit else accent, border=4 if lit else 2
        )
        if lit and not ui.devices.in_use.points:
            ui.panel(box.inset(-6), None, theme.TEXT, radius=24, border=4)
        if isinstance(level, FileError):
            _draw_broken(ui, box.inset(20), level)
        elif level:
            self._draw_level(ui, index, level, box.inset(8), medal)

    def _draw_level(self, ui: Ui, index: int, level: Level, box: Box, medal: Medal | None) -> None:
        team, box = box.cut_bottom(ui.grown(56, 0.5), 2)
        name, frame = box.cut_bottom(ui.line(_NAME) + 14, 4)
        path, size = self._paths[index], ui.pixels(frame).size
        picture = self._pictures.get(path)
        if not (picture and picture.size == size) and not self._painted:
            picture = self._pictures[path] = level_picture(level, size, ui.px(12), close=True)
            self._painted = True
        if picture and picture.size == size:
            ui.image(picture, frame)
        else:
            ui.panel(frame, theme.VOID, None, radius=12)
        title = in_language(level.titles)
        ui.text(title, name.inset(10, 0), _NAME, theme.LAMP, may_cut=self._tab == _OWN)
        if self._tab == _CAMPAIGN:
            badge = Box(frame.x + 8, frame.y + 8, ui.grown(48), ui.grown(48))
            ui.panel(badge, theme.PANEL, theme.EDGE, radius=badge.width)
            ui.text(number(index + 1), badge, LABEL, align=Align.MIDDLE)
        if medal:
            ui.image(medal_picture(medal, ui.px(104)), Box(frame.right - 104, frame.y, 104, 104))
        _draw_team(ui, team.inset(10, 0).moved(0, -6), level, medal)

    def _choose(self, path: Path) -> None:
        self._levels[path] = level = try_level(path)
        open_level(self.app, level)

    def _new_level(self) -> None:
        try:
            path = write_starter(shelf.own_folder())
        except FileError as error:
            self.app.tell([error.notice])
        else:
            self._open_tab(_OWN)
            self.app.toasts.show(tr("{file} is in the folder. Open it in Tiled.", file=path.name))


def _draw_team(ui: Ui, box: Box, level: Level, medal: Medal | None) -> None:
    design = level.design
    if isinstance(design, Board):
        ui.text(tr("Tunnels"), box, SMALL, theme.QUIET)
        return
    if medal:
        place, box = box.cut_end(min(box.width * 0.4, ui.text_width(medal_name(medal), LABEL)), GAP)
        ui.text(medal_name(medal), place, LABEL, medal_colour(medal), Align.END)
    if not design.team:
        ui.text(tr("Any team"), box, SMALL, theme.QUIET)
        return
    step = min(box.height, box.width / len(design.team))
    for index, role in enumerate(design.team):
        draw_portrait(ui, role, box.cut_start(step)[0].moved(index * step, 0).centred(step - 4, step - 4))


def _draw_broken(ui: Ui, box: Box, error: FileError) -> None:
    head, box = box.cut_top(ui.line(STRONG), GAP)
    icon, head = head.cut_start(36, GAP)
    ui.icon(Icon.WARNING, icon, theme.HEALTH)
    ui.text(printable(error.notice.file.name), head, STRONG, may_cut=True)
    ui.text(error.notice.detail, box, SMALL, theme.QUIET, top=True, may_cut=True)
