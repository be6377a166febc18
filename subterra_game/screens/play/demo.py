"""Bots play a game for whoever is passing. Nothing of it is saved."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Protocol

from subterra_game.bots.thinker import InlineThinker
from subterra_game.engine import theme
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.ui import Ui
from subterra_game.files.settings import Settings
from subterra_game.rules.contract import Event
from subterra_game.rules.grades import Difficulty
from subterra_game.screens.context import Context
from subterra_game.table.client import Client
from subterra_game.table.opening import walk_up_record
from subterra_game.table.table import AnyTable, Table

_BETWEEN_MOVES = 0.45


class _Stage(Protocol):
    @property
    def busy(self) -> bool: ...

    def play(self, events: Sequence[Event], then_view: Any, /) -> None: ...

    def update(self, seconds: float, settings: Settings, /) -> list[Event]: ...


class Demo(Client[Any], ABC):
    """An onlooker at a table of bots."""

    game: str
    #: So many moves are made unseen, so that there is something to look at from the start.
    head_start: int
    #: Each game makes its own, once the head start is over.
    stage: _Stage

    def __init__(self, context: Context) -> None:
        self._context = context
        record = walk_up_record(context.games[self.game], 4, Difficulty.NORMAL, short=False)
        bots = tuple(seat.model_copy(update={"bot": "steady"}) for seat in record.seats)
        self.table: AnyTable = Table(replace(record, seats=bots), context.games)
        # The steady bot is quick enough to think between two frames.
        self.flow = context.games[self.game].flow(self.table, InlineThinker())
        while len(self.table.moves) < self.head_start and not self.table.over:
            self.flow.update(0.0)
        self.flow.clients.append(self)
        #: What is going on, in a line, and the colour of whoever is doing it.
        self.commentary, self.colour = "", theme.TEXT
        self._rested = 0.0

    @property
    def over(self) -> bool:
        return self.table.over and not self.stage.busy

    @property
    def animating(self) -> bool:
        """It holds the bots for a moment more, so that a passer-by can follow them."""
        return self.stage.busy or self._rested < _BETWEEN_MOVES

    def update(self, seconds: float) -> None:
        self.flow.update(seconds)

    def animate(self, seconds: float) -> None:
        self.comment_on(self.stage.update(seconds, self._context.settings))
        self._rested = 0.0 if self.stage.busy else self._rested + seconds

    def show_move(self, events: Sequence[Event], view: Any) -> None:
        self._rested = 0.0
        self.stage.play(events, view)

    @abstractmethod
    def comment_on(self, shown: Sequence[Event]) -> None:
        """These events have just been shown."""

    @abstractmethod
    def draw(self, ui: Ui, room: Box) -> None:
        """Fills the window, and keeps the action inside `room`."""
