"""Setting up a game of Tunnels: the board, the rivals and the house rules."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.skin import Frame
from subterra_game.engine.graphics.ui import TARGET, Align, Ui
from subterra_game.engine.input.focus import Control
from subterra_game.engine.input.intents import TOUCH
from subterra_game.engine.text.styles import CAPTION
from subterra_game.engine.text.typed import one_line
from subterra_game.engine.text.words import in_language, later, tr
from subterra_game.engine.widgets import (
    GAP,
    button,
    pinned_note,
)
from subterra_game.files.levels.level import Level
from subterra_game.files.levels.reading import read_level
from subterra_game.files.levels.shelf import MOST_OWN_LEVELS, own_paths
from subterra_game.files.notices import FileError
from subterra_game.files.records import LevelInfo
from subterra_game.files.setup import Seat, TunnelsTable
from subterra_game.files.tunnels.box import BOARD_IDS, board_ids, board_path
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.rules.tunnels.board import PLAYER_COUNTS, Board
from subterra_game.rules.tunnels.setup import HouseRules
from subterra_game.screens.camp.crew import Crew, Figure, Member
from subterra_game.screens.camp.ring import PLACES, column_over
from subterra_game.screens.camp.scene import CampScene
from subterra_game.screens.camp.shelf import Thing, draw_lantern, draw_shelf
from subterra_game.screens.context import Context
from subterra_game.screens.seats.seating import Seating
from subterra_game.screens.tunnels.diggers import ANIMATIONS, DIGGERS, DiggerPose
from subterra_game.screens.tunnels.preview import Preview

#: By the field of HouseRules: its name, and what it does.
HOUSE_RULES = {
    "one_pile": (later("One pile"), later("All the cards are shuffled together.")),
    "one_goal": (later("One goal"), later("Each player has one goal, not three.")),
    "twelfth_wins": (later("Race"), later("The last tunnel wins outright.")),
    "open_hands": (later("Open hands"), later("People see each other's cards and goals.")),
    "market": (later("Market"), later("Three cards lie face up, to take in place of a draw.")),
    "draft": (later("Draft goals"), later("Keep one goal, and pass the rest on.")),
    "short": (later("Eight tunnels"), later("A short game: the 8th tunnel ends it.")),
    "missed_turn_energy": (
        later("A missed turn"),
        later("If the last tunnel costs you a turn, you gain 2 energy."),
    ),
}
_POSES = DiggerPose.IDLE, DiggerPose.WALK, DiggerPose.CHEER
_FIRST_TABLE = TunnelsTable(seats=(Seat(), Seat(bot="steady")))


def _design(level: Level) -> Board:
    assert isinstance(level.design, Board)
    return level.design


class _Diggers(Crew):
    places = len(DIGGERS)

    def __init__(self, seating: Seating) -> None:
        self.seating = seating

    @property
    def members(self) -> list[Member]:
        members = []
        for seat, (name, colour) in enumerate(islice(DIGGERS.items(), len(self.seating.seats))):
            idle, walk, cheer = ((f"{name}/{pose}", ANIMATIONS[pose]) for pose in _POSES)
            members.append(Member(seat, Figure(idle, walk, cheer), "", colour))
        return members


class TunnelsSetupScene(CampScene):
    replaces_bots = True

    def __init__(self, context: Context, level: Level | None = None) -> None:
        """`level` is a board that was opened or dropped."""
        last = context.settings.last_tunnels or _FIRST_TABLE
        self.house = HouseRules(*(name in last.house for name in HouseRules._fields))
        self.levels = [read_level(board_path(board_id), context.games) for board_id in board_ids()]
        if context.host.locked:
            self.levels = [level] if level else self.levels[: len(BOARD_IDS)]
        #: The boards that are made for one number of players, by that number. They stand in for each other.
        self._fitted = (
            {} if context.host.locked and level else dict(zip(BOARD_IDS, self.levels, strict=False))
        )
        self._unread = islice(own_paths(context.settings.opened_maps), MOST_OWN_LEVELS)
        self._next = None if context.host.locked else next(self._unread, None)
        self._wanted = last.board if level is None else None
        self._preview = Preview()
        super().__init__(context, _Diggers(Seating(context, last.seats, PLAYER_COUNTS)))
        self._chosen = self.levels[0]
        for each in [*self.levels, *filter(None, [level])]:
            self._shelve(each)
        if level:
            self._choose(level)
            if self.level.id != level.id:
                self.seating.resize(len(_design(level).shafts))

    @property
    def level(self) -> Level:
        return self._fitted[len(self.seating.seats)] if self._is_fitted(self._chosen) else self._chosen

    @property
    def _on_offer(self) -> list[Level]:
        fitting = self._fitted.get(len(self.seating.seats))
        return [level for level in self.levels if level is fitting or not self._is_fitted(level)]

    def _is_fitted(self, level: Level) -> bool:
        return any(level.id == each.id for each in self._fitted.values())

    @property
    def lively(self) -> bool:
        return self._next is not None or super().lively

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # The player's own maps are read one a frame. The campaign's screen tells of those that are broken.
        if path := self._next:
            self._next = next(self._unread, None)
            with suppress(FileError):
                self._shelve(read_level(path, self.context.games))

    @property
    def start_label(self) -> str:
        return tr("Start digging")

    def draw_head(self, ui: Ui, row: Box) -> Box:
        place, row = row.cut_end(min(ui.grown(320, 0.7), row.width / 4), 2 * GAP)
        button(ui, "lesson", place, tr("Play the lesson"), self._learn, icon=Icon.BOOK)
        return row

    def draw_terms(self, ui: Ui, box: Box) -> None:
        rules = [
            Thing(
                name,
                tr(label),
                tr(note),
                partial(self._toggle, name),
                draw_lantern,
                getattr(self.house, name),
            )
            for name, (label, note) in HOUSE_RULES.items()
        ]
        draw_shelf(ui, box, rules)
        top = box.y - (490 if ui.upright else 450)
        self._draw_board(ui, column_over(ui, PLACES - 1)._replace(y=top, height=490))

    def _draw_board(self, ui: Ui, box: Box) -> None:
        """On a signpost, at the place that four diggers leave free."""
        ui.frame(Frame.BOARD, box)
        row, paper = box.inset(14, 18).cut_bottom(TARGET, 8)
        title, frame = pinned_note(ui, paper).inset(-10, -4).cut_top(paper.height - paper.width - 4)
        board, count = _design(self.level), len(self.seating.seats)
        board = replace(board, shafts=board.shafts[:count], boulders=board.boulders_at(count)).clockwise(
            count
        )
        ui.add(Control("board", ui.pixels(paper)))
        self._preview.draw_end(ui, board, frame)
        ui.text(one_line(in_language(self.level.titles)), title, CAPTION, align=Align.MIDDLE, may_cut=True)
        earlier, later_one = row.centred(3 * TARGET, TARGET).columns(2, TARGET)
        if len(self._on_offer) > 1:
            button(ui, "last board", earlier, "", partial(self._turn, -1), icon=Icon.LEFT)
            button(ui, "next board", later_one, "", partial(self._turn, 1), icon=Icon.RIGHT)
        # A finger points at nothing, so for it the board stays unfolded until the next tap.
        touched = ui.devices.in_use == TOUCH
        if (self.focus.key if touched else ui.lit) in ("board", "last board", "next board"):
            whole = self._preview.draw_whole(ui, board, box)
            if touched:
                ui.add(Control("fold", ui.pixels(whole), self._fold, focusable=False))

    def _fold(self) -> None:
        self.focus.key = "start"

    def _shelve(self, level: Level) -> None:
        if isinstance(level.design, Board):
            if all(level.id != each.id for each in self.levels):
                self.levels.append(level)
            if level.id == self._wanted:
                self._choose(level)

    def _turn(self, by: int) -> None:
        ids = [level.id for level in self._on_offer]
        self._choose(self._on_offer[(ids.index(self.level.id) + by) % len(ids)])

    def _choose(self, level: Level) -> None:
        self._chosen, self._wanted = level, None
        most = PLAYER_COUNTS[-1] if self._is_fitted(level) else len(_design(level).shafts)
        self.seating.counts = range(PLAYER_COUNTS[0], most + 1)
        self.seating.resize(min(len(self.seating.seats), self.seating.counts[-1]))

    def _toggle(self, name: str) -> None:
        self.house = self.house._replace(**{name: not getattr(self.house, name)})

    def _remember(self) -> None:
        house = tuple(name for name, on in self.house._asdict().items() if on)
        table = TunnelsTable(seats=self.seating.seats, board=self.level.id, house=house)
        self.context.change_settings(last_tunnels=table)

    def back(self) -> None:
        self._remember()  # One press too many must not cost four names.
        super().back()

    def _learn(self) -> None:
        self._remember()  # The lesson ends in a new setup.
        self.context.navigator.lesson("tunnels")

    def start(self) -> None:
        context, level, seats = self.context, self.level, self.seating.seats
        self._remember()
        seed = context.take_seed()
        info = LevelInfo(id=level.id, titles=dict(level.titles))
        context.navigator.play(
            context.table_for(tunnels_record(seats, _design(level), self.house, seed=seed, level=info))
        )
