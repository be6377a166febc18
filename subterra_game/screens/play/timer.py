"""The turn timer. Each turn has its own time, which Undo does not give back."""

import math
from collections import defaultdict
from typing import Any

from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.text.styles import HEADING
from subterra_game.engine.text.words import digits
from subterra_game.table.game import Games
from subterra_game.table.simulation import bot_move
from subterra_game.table.table import AnyTable

LAST_SECONDS = 5
_HURRY_SECONDS = 10


class TurnTimer:
    def __init__(self, table: AnyTable, games: Games) -> None:
        self._table, self._games = table, games
        #: In seconds, or 0 for no timer.
        self.limit = 0
        #: By round and player.
        self._spent: dict[tuple[int, int | None], float] = defaultdict(float)
        self._turn: tuple[int, int | None] = 0, None

    def set_limit(self, seconds: int) -> None:
        """A new limit starts the turn's time again. Practice is never timed."""
        limit = 0 if self._table.record.practice else seconds
        if limit != self.limit:
            self.limit = limit
            self._spent.clear()

    def follow(self) -> None:
        """The position has changed."""
        self._turn = self._table.summary.round, self._table.player

    def run(self, seconds: float) -> None:
        self._spent[self._turn] += seconds

    @property
    def left(self) -> float:
        return max(0.0, self.limit - self._spent[self._turn])

    @property
    def up(self) -> bool:
        return bool(self.limit) and not self.left

    def closing_move(self) -> Any:
        """End, where the rules allow it. What must come first, such as placing a tile, is left to a bot."""
        table = self._table
        end = table.rules.parse_move("end")
        if end in table.legal_moves():
            return end
        return bot_move(table, self._games, "steady")

    def draw(self, ui: Ui, room: Box) -> None:
        """In the top end corner of the room."""
        colour = theme.HEALTH if self.left <= _HURRY_SECONDS else theme.LAMP
        box = room.cut_end(timer_width(ui))[0].cut_top(ui.line(HEADING) + 30)[0]
        ui.raise_layer()
        ui.panel(box, theme.PANEL, colour, border=3)
        rail, face = box.inset(16, 12).cut_bottom(8, 0)
        icon, figure = face.moved(0, -4).cut_start(38, 6)
        ui.icon(Icon.CLOCK, icon, colour)
        minutes, seconds = divmod(math.ceil(self.left), 60)
        ui.text(digits(f"{minutes}:{seconds:02}"), figure, HEADING, colour, Align.MIDDLE)
        draw_draining(ui, rail, self.left / self.limit, colour)


def timer_width(ui: Ui) -> float:
    return ui.grown(190, 0.4)


def draw_draining(ui: Ui, rail: Box, share: float, colour: theme.Colour) -> None:
    """A bar that shows what share of some time is left."""
    ui.panel(rail, theme.RAISED, None, radius=rail.height / 2)
    if (width := rail.width * share) >= rail.height:
        ui.panel(rail.cut_start(width)[0], colour, None, radius=rail.height / 2)
