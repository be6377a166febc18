"""Bots play a game for whoever is passing. Nothing of it is saved."""

from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any

from subterra_game.bots.choice import Choice
from subterra_game.engine.graphics import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.rules.grades import Difficulty
from subterra_game.screens.context import Context
from subterra_game.table.party import walk_up_record
from subterra_game.table.simulation import bot_move
from subterra_game.table.table import AnyTable, Table

_BETWEEN_MOVES = 0.45


class Demo(ABC):
    game: str
    #: So many moves are made unseen, so that there is something to look at from the start.
    head_start: int

    def __init__(self, context: Context) -> None:
        self._context = context
        record = walk_up_record(context.games[self.game], 4, Difficulty.NORMAL, short=False)
        bots = tuple(seat.model_copy(update={"bot": "steady"}) for seat in record.seats)
        table: AnyTable = Table(replace(record, seats=bots), context.games)
        while len(table.moves) < self.head_start and not table.over:
            table.play(bot_move(table, context.games, "steady"))
        self.table = table
        #: What is going on, in a line, and the seat whose doing it is.
        self.commentary, self.colour = "", theme.TEXT
        self._rested = 0.0

    @property
    def over(self) -> bool:
        return self.table.over and not self.busy

    def update(self, seconds: float) -> None:
        self.animate(seconds)
        table = self.table
        self._rested = 0.0 if self.busy else self._rested + seconds
        if self._rested >= _BETWEEN_MOVES and not table.over:
            # The steady bot is quick enough to think between two frames.
            self.play(self._context.games[self.game].choose("steady", table.view(), table.bot_seed))

    @property
    @abstractmethod
    def busy(self) -> bool: ...

    @abstractmethod
    def animate(self, seconds: float) -> None: ...

    @abstractmethod
    def play(self, choice: Choice[Any, Any]) -> None:
        """Makes the move, and begins to show it."""

    @abstractmethod
    def draw(self, ui: Ui, room: Box) -> None:
        """Fills the window, and keeps the action inside `room`."""
