"""Choosing a level from cards: one of the player's own, or of those that a kiosk offers."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame, Prop
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.text.styles import SMALL, STRONG
from subterra_game.engine.text.words import number, tr
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    lit_edge,
    noted_height,
    page_frame,
    page_head,
    row_height,
)
from subterra_game.files.file_manager import show_folder
from subterra_game.files.levels import shelf
from subterra_game.files.levels.map_file import MapFile
from subterra_game.files.levels.starter import write_starter
from subterra_game.files.notices import FileError
from subterra_game.files.text import printable
from subterra_game.rules.grades import Medal
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.menus.empty_list import draw_empty_list
from subterra_game.screens.menus.levels.level_card import LevelCard
from subterra_game.screens.menus.levels.level_list import LevelList
from subterra_game.screens.menus.levels.level_opening import open_map

_SPACING = 20
_RIM = 8  # Round the cards, for the focus ring.
_MOST_IN_A_ROW = 4
_WIDEST_CARD = 600


class LevelsScene(Scene):
    def __init__(self, context: Context, only: Sequence[Path] = ()) -> None:
        """With `only`, those levels are offered in place of the player's own."""
        super().__init__(context)
        self._only = only
        context.writer.flush()
        self._medals = {
            name: medal for name, medal in context.logbook.best_medals().items() if medal != Medal.FAILURE
        }
        #: Reading a level and painting its picture take a moment, so a frame does one of each at most.
        self._painted = False
        self._list = LevelList(self._find, self._read)
        unwon = (index for index, path in enumerate(self._list.paths) if path.stem not in self._medals)
        self.focus.key = f"level-{next(unwon, 0)}"

    @property
    def lively(self) -> bool:
        return self._painted or self._list.busy

    def update(self, seconds: float) -> None:
        self._list.update(seconds)

    def _find(self) -> Iterable[Path]:
        return dict.fromkeys(self._only) or shelf.own_paths(self.context.settings.opened_maps)

    def _read(self, path: Path) -> LevelCard:
        file = MapFile(path, self.context.games)
        return LevelCard(self.context, file, self._medals.get(file.level_id), own=not self._only)

    def draw(self, ui: Ui) -> None:
        self._painted, self._list.shown = False, []
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui)
        page_head(ui, head, tr("Expeditions") if self._only else tr("Your levels"), self.back)
        if not self._only:
            foot, body = body.cut_bottom((noted_height(ui) + 8) * (2 if ui.upright else 1), GAP)
            self._draw_folder(ui, foot)
        if self._only and len(self._list.paths) <= _MOST_IN_A_ROW:
            self._draw_row(ui, body)
        elif self._list.paths:
            self._draw_grid(ui, body)
        else:
            how = tr("Press New level, and open the map in Tiled, the free editor from mapeditor.org.")
            draw_empty_list(ui, body, Icon.MAP, tr("Draw a cave of your own"), how)

    def _draw_row(self, ui: Ui, body: Box) -> None:
        """A few cards, large and in the middle."""
        count = len(self._list.paths)
        if ui.upright:
            places = body.centred(900, min(body.height, 700 * count)).rows(count, _SPACING)
        else:
            width = min(_WIDEST_CARD, body.width / count)
            row = body.centred(width * count, min(body.height, 0.85 * width + ui.grown(130)))
            places = row.columns(count, _SPACING)
        for index, place in enumerate(places):
            self._draw_card(ui, index, place)

    def _draw_grid(self, ui: Ui, body: Box) -> None:
        columns = (3 if ui.upright else 5) - (ui.settings.text_size >= 1.25)
        rows = math.ceil(len(self._list.paths) / columns)
        tall = min(470, (body.height - _SPACING) / 2 - (30 if rows > 2 else 0))
        height = rows * (tall + _SPACING) - _SPACING + 2 * _RIM
        with ui.scrolling("list", body.inset(-_RIM), lambda _: height) as content:
            first, step = content.inset(_RIM).cut_top(tall)[0], tall + _SPACING
            for row in self._rows_in_reach(range(rows), columns, -first.y / step, ui.screen.height / step):
                indexes = range(row * columns, len(self._list.paths))
                places = first.moved(0, row * step).columns(columns, _SPACING)
                for index, place in zip(indexes, places, strict=False):
                    self._draw_card(ui, index, place)

    def _rows_in_reach(self, rows: range, columns: int, top: float, on_screen: float) -> list[int]:
        """Those on the screen, and those that one press can move the focus to."""
        focused = (self.focus.key or "").removeprefix("level-")
        at = int(focused) // columns if focused.isdecimal() else 0
        near = {0, rows[-1], at - 1, at, at + 1, *range(int(top) - 1, int(top + on_screen) + 2)}
        return sorted(row for row in near if row in rows)

    def _draw_folder(self, ui: Ui, box: Box) -> None:
        buttons, box = (
            box.cut_bottom(row_height(ui), GAP) if ui.upright else box.cut_end(ui.grown(660, 0.6), GAP)
        )
        show, new = buttons.columns(2, GAP)
        look = Look.PLAIN if self._list.paths else Look.MAIN
        button(ui, "new", new, tr("New level"), self._new_level, icon=Icon.PLUS, look=look)
        button(ui, "folder", show, tr("Open the folder"), self._show_folder, icon=Icon.EXPORT)
        ui.frame(Frame.NOTE, box)
        first, second = box.inset(24, 12).rows(2)
        if self._list.overflows:
            told = tr(
                "Only the first {count} maps are listed. Drop any other on this window.",
                count=shelf.MOST_OWN_LEVELS,
            )
            ui.text(told, first, SMALL, theme.LAMP)
        else:
            ui.text(
                tr("Drop a .tmx map on this window, or put it in this folder:"), first, SMALL, theme.QUIET
            )
        ui.text(printable(str(shelf.own_folder())), second, STRONG, may_cut=True)

    def _draw_card(self, ui: Ui, index: int, box: Box) -> None:
        path = self._list.paths[index]
        card = self._list.cards.get(path)
        control = Control(f"level-{index}", ui.pixels(box), partial(open_map, self.context, path))
        edge = lit_edge(ui, control, box)
        if not box.overlaps(ui.screen):
            return
        self._list.shown.append(path)
        ui.frame(Frame.NOTE, box, edge)
        if card:
            tag = number(index + 1) if self._only else _short_name(path)
            self._painted |= card.draw(ui, box, tag, may_paint=not self._painted)
        ui.prop(Prop.PIN, box.cut_top(14)[0].centred(22, 22))

    def _new_level(self) -> None:
        try:
            path = write_starter(shelf.own_folder())
        except FileError as error:
            self.context.navigator.tell([error.notice])
        else:
            self._list.look_again()
            self.context.toasts.show(tr("{file} is in the folder. Open it in Tiled.", file=path.name))

    def _show_folder(self) -> None:
        try:
            show_folder(shelf.own_folder())
        except OSError:
            self.context.refuse(tr("The folder could not be opened."))


def _short_name(path: Path) -> str:
    """Every new map is called level.tmx, so one in another folder goes by that too."""
    return printable(path.name if path.parent == shelf.own_folder() else f"{path.parent.name}/{path.name}")
