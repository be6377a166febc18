"""Setting up a game of Tunnels: the board, the rivals and the house rules."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from pygame import Surface

from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.shapes import round_crop
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.intents import Command, DeviceKind
from subterra_game.engine.text.styles import BODY, HEADING, STRONG
from subterra_game.engine.text.typed import one_line
from subterra_game.engine.text.words import in_language, later, tr, tr_as
from subterra_game.engine.widgets import (
    GAP,
    Look,
    button,
    noted_height,
    page_frame,
    page_head,
    prompt,
    prompt_width,
    row_height,
    toggle,
)
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.reading import read_level
from subterra_game.files.levels.shelf import MOST_OWN_LEVELS, own_paths
from subterra_game.files.notices import FileError
from subterra_game.files.records import LevelInfo
from subterra_game.files.setup import Seat, TunnelsTable
from subterra_game.files.tunnels.box import board_ids, board_path
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.rules.tunnels.board import PLAYER_COUNTS, Board
from subterra_game.rules.tunnels.setup import HouseRules
from subterra_game.screens.backdrops import Backdrop, draw_backdrop
from subterra_game.screens.context import Context
from subterra_game.screens.phones.scene import phones_button
from subterra_game.screens.seats.joining import JoiningScene
from subterra_game.screens.seats.seating import Seating
from subterra_game.screens.tunnels.board import board_picture
from subterra_game.screens.tunnels.diggers import DiggerPose
from subterra_game.screens.tunnels.ending.podium import draw_digger
from subterra_game.table.opening import fresh_seed

#: By the field of HouseRules: its name, and what it does.
HOUSE_RULES = {
    "one_pile": (later("One pile"), later("All the cards are shuffled together.")),
    "one_goal": (later("One goal"), later("Each player has one goal, not three.")),
    "twelfth_wins": (later("Race"), later("The 12th tunnel wins outright.")),
    "open_hands": (later("Open hands"), later("People see each other's cards and goals.")),
}
_FIRST_TABLE = TunnelsTable(seats=(Seat(), Seat(bot="steady")))


def _design(level: Level) -> Board:
    assert isinstance(level.design, Board)
    return level.design


class TunnelsSetupScene(JoiningScene):
    replaces_bots = True

    def __init__(self, context: Context, level: Level | None = None) -> None:
        """`level` is a board that was opened or dropped."""
        super().__init__(context, "start")
        last = context.settings.last_tunnels or _FIRST_TABLE
        self.house = HouseRules(*(name in last.house for name in HouseRules._fields))
        self.levels = [read_level(board_path(board_id), context.games) for board_id in board_ids()]
        if context.host.locked:
            self.levels = [level or self.levels[0]]
        self._unread = islice(own_paths(context.settings.opened_maps), MOST_OWN_LEVELS)
        self._next = None if context.host.locked else next(self._unread, None)
        self._wanted = last.board if level is None else None
        self._picture: tuple[object, Surface] | None = None
        self.seating = Seating(context, last.seats, PLAYER_COUNTS)
        self.level = self.levels[0]
        for each in [*self.levels, *filter(None, [level])]:
            self._shelve(each)
        if level:
            self._choose(level)

    @property
    def lively(self) -> bool:
        return self._next is not None

    def update(self, seconds: float) -> None:
        # The player's own maps are read one a frame. The campaign's screen tells of those that are broken.
        if path := self._next:
            self._next = next(self._unread, None)
            with suppress(FileError):
                self._shelve(read_level(path, self.context.games))

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui, Backdrop.CAMP)
        head, body = page_frame(ui)
        count, head = head.cut_end(2 * head.height + ui.grown(190, 0.4), GAP)
        lesson, head = head.cut_end(ui.grown(360, 0.5), GAP)
        head = phones_button(ui, self.context, head, ui.grown(500))
        page_head(ui, head, tr_as("game", "Tunnels"), self.back)
        button(
            ui,
            "lesson",
            lesson,
            tr("Play the lesson"),
            partial(self.context.navigator.lesson, "tunnels"),
            icon=Icon.BOOK,
        )
        self.seating.draw_count(ui, count)
        board, side = body.cut_start(min(body.height - row_height(ui), ui.grown(860, -0.5)), 2 * GAP)
        self._draw_board(ui, board)
        go, side = side.cut_bottom(ui.grown(96, 0.3), 2 * GAP)
        rules, crew = side.cut_bottom(4 * (noted_height(ui) + 8) - 8, 2 * GAP)
        self._draw_crew(ui, crew)
        for (name, (label, note)), place in zip(HOUSE_RULES.items(), rules.rows(4, 8), strict=True):
            toggle(
                ui,
                name,
                place,
                tr(label),
                getattr(self.house, name),
                partial(self._rule, name),
                note=tr(note),
            )
        button(
            ui, "start", go, tr("Start digging"), self._start, icon=Icon.DIG, look=Look.MAIN, style=HEADING
        )
        if ui.devices.in_use.kind is DeviceKind.PAD:
            prompt(ui, Command.MENU, go.inset(16).cut_end(prompt_width(ui, Command.MENU))[0])

    def _draw_board(self, ui: Ui, box: Box) -> None:
        row, frame = box.cut_bottom(row_height(ui), GAP)
        size, board = ui.pixels(frame).size, _design(self.level)
        count = len(self.seating.seats)
        board = replace(board, shafts=board.shafts[:count], boulders=board.boulders_at(count))
        if self._picture is None or self._picture[0] != (size, board):
            self._picture = (size, board), round_crop(board_picture(board, size), ui.px(18))
        ui.image(self._picture[1], frame)
        ui.panel(frame, None, theme.EDGE)
        ui.panel(row, radius=15)
        earlier, rest = row.cut_start(row.height * 1.4)
        later_one, title = rest.cut_end(earlier.width)
        for key, place, icon, by in (
            ("last board", earlier, Icon.LEFT, -1),
            ("next board", later_one, Icon.RIGHT, 1),
        ):
            if len(self.levels) > 1:
                button(ui, key, place, "", partial(self._turn, by), icon=icon)
        ui.text(
            one_line(in_language(self.level.titles)),
            title.inset(8, 0),
            STRONG,
            align=Align.MIDDLE,
            may_cut=True,
        )

    def _draw_crew(self, ui: Ui, box: Box) -> None:
        seats, tall = self.seating.seats, noted_height(ui)
        if invitation := self.seating.invitation:
            line, box = box.cut_top(ui.line(BODY))
            ui.text(invitation, line, BODY, theme.LAMP, Align.MIDDLE)
        rows = 1 if len(seats) == 2 else 2
        for index, place in enumerate(box.grid(2, rows, GAP)[: len(seats)]):
            if place.height >= tall + 150:
                plate, figure = place.cut_bottom(tall)
            else:
                figure, plate = place.cut_start(110)
                plate = plate.cut_bottom(min(tall, plate.height))[0]
            draw_digger(
                ui,
                index,
                DiggerPose.IDLE,
                figure.inset(0, 8),
                min(figure.height - 24, 1.4 * figure.width, 195),
            )
            self.seating.draw_seat(ui, index, plate)

    def _shelve(self, level: Level) -> None:
        if isinstance(level.design, Board):
            if all(level.id != each.id for each in self.levels):
                self.levels.append(level)
            if level.id == self._wanted:
                self._choose(level)

    def _turn(self, by: int) -> None:
        ids = [level.id for level in self.levels]
        self._choose(self.levels[(ids.index(self.level.id) + by) % len(ids)])

    def _choose(self, level: Level) -> None:
        self.level, self._wanted = level, None
        self.seating.counts = range(PLAYER_COUNTS[0], len(_design(level).shafts) + 1)
        self.seating.resize(min(len(self.seating.seats), self.seating.counts[-1]))

    def _rule(self, name: str, on: bool) -> None:
        self.house = self.house._replace(**{name: on})

    def _start(self) -> None:
        context, level, seats = self.context, self.level, self.seating.seats
        house = tuple(name for name, on in self.house._asdict().items() if on)
        context.change_settings(last_tunnels=TunnelsTable(seats=seats, board=level.id, house=house))
        seed, context.seed = fresh_seed() if context.seed is None else context.seed, None
        info = LevelInfo(id=level.id, titles=dict(level.titles))
        context.navigator.play(
            context.table_for(tunnels_record(seats, _design(level), self.house, seed=seed, level=info))
        )
