"""The turn loop, with no window: who may act, bots, hints, automatic moves, the timer and undo.

flow = game.flow(table, thinker)
flow.clients.append(client)   # is told of every move, as far as its seat may see
flow.submit(seat, move)       # a person's move
flow.update(seconds)          # every frame: makes the moves that need no person
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from subterra_game.bots.choice import Choice, Chooser
from subterra_game.bots.kinds import BotKind
from subterra_game.bots.thinker import InlineThinker
from subterra_game.rules.contract import Event, IllegalMoveError, Refusal, visible
from subterra_game.table.client import Client
from subterra_game.table.table import Table
from subterra_game.table.timer import TurnTimer

MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True, slots=True)
class NotYourTurn(Refusal):
    wording = "it is not this seat's turn"


class _Status(Enum):
    CATCHING_UP = auto()
    DECIDING = auto()
    FINISHED = auto()


class Flow(ABC, Generic[MoveT, ViewT]):
    def __init__(self, table: Table[Any, MoveT, ViewT, Any], thinker: InlineThinker) -> None:
        self.table = table
        self.clients: list[Client[ViewT]] = []
        self.timer = TurnTimer(table)
        #: How many seconds a bot's intention shows before it moves.
        self.bot_pause = 0.0
        #: Whether a spent turn ends by itself even when that puts Undo out of reach.
        self.auto_end = False
        #: In the whole game, for every client together. None sets no limit.
        self.most_hints: int | None = None
        self._thinker = thinker
        self._status = _Status.CATCHING_UP
        self._free_hints = 0
        self._asked = False
        self._advice: Choice[MoveT, Any] | None = None
        self._paused_for = 0.0
        #: The first move of those that are being made unseen.
        self._skipped_from: int | None = None

    # What each game supplies

    @staticmethod
    @abstractmethod
    def choose(kind: BotKind, view: ViewT, seed: int) -> Choice[MoveT, Any]:
        """The game's bots."""

    @abstractmethod
    def automatic_move(self) -> MoveT | None:
        """A move to make now for a person, without asking."""

    @abstractmethod
    def is_routine(self, move: MoveT, before: ViewT) -> bool:
        """Whether the move needs no decision shown. Undo goes past it, and a bot makes it with no pause."""

    def bot_chooser(self) -> Chooser:
        """For the bot whose move it is, with whatever it has been told. It goes to another process."""
        return self.choose

    # What a seat may see. With None for the seat, what an onlooker may.

    def view(self, seat: int | None) -> ViewT:
        return self.table.public_view() if seat is None else self.table.view(seat)

    def events(self, seat: int | None) -> list[Event]:
        """From the start of the game."""
        return visible(self.table.events(), seat)

    def legal_moves(self, seat: int | None) -> Sequence[MoveT]:
        return self.table.legal_moves() if self.may_act(seat) else ()

    def advice(self, seat: int | None) -> Choice[MoveT, Any] | None:
        """The hint that a person asked for, or what the bot whose turn it is means to do."""
        return self._advice if seat == self.table.decider else None

    # Who may act

    @property
    def bot(self) -> BotKind | None:
        """The kind of bot whose move it is."""
        seat = self.table.decider
        return None if seat is None else self.table.seats[seat].bot

    @property
    def settled(self) -> bool:
        """Whether every picture has caught up with the position, and a decision is on show."""
        return self._status is _Status.DECIDING

    @property
    def ready(self) -> bool:
        """Whether the flow waits for a person's move."""
        return self.settled and not self.bot

    @property
    def thinking(self) -> bool:
        return self._asked and self._advice is None

    @property
    def animating(self) -> bool:
        """Whether any picture lags the position."""
        return any(client.animating for client in self.clients)

    def is_held(self, seat: int | None) -> bool:
        """Whether the seat is played away from the shared screen, as on a phone."""
        return seat is not None and any(client.holds(seat) for client in self.clients)

    def may_act(self, seat: int | None) -> bool:
        return seat is not None and seat == self.table.decider and not self.bot

    def submit(self, seat: int | None, move: MoveT) -> Sequence[Event]:
        """Makes a person's move, and returns what they see of it. Raises IllegalMoveError with the reason."""
        if not self.may_act(seat):
            raise IllegalMoveError(move, NotYourTurn())
        return visible(self._play(move), seat)

    @property
    def hints_left(self) -> int | None:
        taken = self.table.record.aid.hints - self._free_hints
        return None if self.most_hints is None else max(0, self.most_hints - taken)

    def ask_for_hint(self, seat: int | None, *, free: bool = False) -> None:
        """It comes as `advice`, after some updates. A `free` one is help too, but not part of the limit."""
        if self.ready and self.may_act(seat) and not self._asked and (free or self.hints_left != 0):
            self._free_hints += free
            self.table.count_hint()
            self._ask("veteran")

    # Undo

    def moves_to_undo(self) -> int:
        """How many moves lead back to a person's last decision, or 0 if chance has been seen since."""
        table = self.table
        for count, (move, seat, events, before) in enumerate(reversed(table.steps), start=1):
            if any(event.reveals for event in events):
                break
            if not table.seats[seat].bot and not self.is_routine(move, before):
                return count
        return 0

    def may_undo(self, seat: int | None) -> bool:
        """The seat that made the last decision may, and so may the one to move."""
        count = 0 if self.table.over else self.moves_to_undo()
        return bool(count) and (self.may_act(seat) or seat == self.table.steps[-count].seat)

    def undo(self, seat: int | None) -> bool:
        """Takes back the last decision. False if the seat may not."""
        if not self.may_undo(seat):
            return False
        for _ in range(self.moves_to_undo()):
            self.table.undo()
        self.refresh()
        return True

    def redo(self, seat: int | None) -> bool:
        """Goes forward to a person's next decision, for the seat to move. False if it cannot."""
        if not (self.table.can_redo and self.may_act(seat)):
            return False
        self.table.redo()
        while self.table.can_redo and (self.bot or self.automatic_move() is not None):
            self.table.redo()
        self.refresh()
        return True

    # Skipping the bots' turns

    @property
    def may_skip(self) -> bool:
        return bool(self.bot) and not all(seat.bot for seat in self.table.seats)

    @property
    def skipping(self) -> bool:
        return self._skipped_from is not None

    def skip(self) -> None:
        """Has the bots move unseen, as fast as they think, until a person has something to decide."""
        if self.may_skip and not self.skipping:
            self._skipped_from, self._status = len(self.table.steps), _Status.CATCHING_UP

    def stop_skipping(self) -> None:
        first_move, self._skipped_from = self._skipped_from, None
        if first_move is not None:
            self.refresh()
            for client in self.clients:
                client.show_skipped(first_move)

    def _skip_on(self) -> None:
        if self.bot:
            self._ask(self.bot)
            self._advice = self._advice or self._thinker.answer()
            if self._advice:
                self._make(self._advice.move)
        elif not self.table.over and (move := self.automatic_move()) is not None:
            self._make(move)
        else:
            self.stop_skipping()

    # The loop

    def update(self, seconds: float) -> None:
        if self.skipping:
            self._skip_on()
        if self.skipping:
            self._animate(seconds)
            return
        if self.bot:
            self._ask(self.bot)
        if self.thinking:
            self._advice = self._thinker.answer()
        self._animate(seconds)
        if self._status is _Status.CATCHING_UP:
            self._settle()
        elif self.bot and self._advice:
            self._paused_for += seconds
            if self._paused_for >= self.bot_pause:
                self._play(self._advice.move)
        elif self.ready and self.timer.limit and self._mover_is_looking() and not self._mover_is_away():
            self._run_timer(seconds)

    def hurry_bot(self) -> None:
        self._paused_for = float("inf")

    def hurry(self) -> None:
        """Hurries the bot and every picture."""
        self.hurry_bot()
        for client in self.clients:
            client.hurry()

    def reset_decision(self) -> None:
        """Drops the decision on show and any advice, as when the seats have changed. `update` starts anew."""
        if self._asked:
            self._thinker.drop()
        self._status, self._asked, self._advice, self._paused_for = _Status.CATCHING_UP, False, None, 0.0
        self.timer.follow()

    def refresh(self) -> None:
        """Resets the decision, and has every client show the position as it stands."""
        self.reset_decision()
        for client in self.clients:
            client.show_position(self.view(client.viewer))

    def closing_move(self) -> MoveT:
        """For a turn whose time is up: End, or a bot's choice of what must come first, such as a placing."""
        table = self.table
        end = table.rules.parse_move("end")
        return end if end in table.legal_moves() else self.choose("steady", table.view(), table.bot_seed).move

    def _make(self, move: MoveT) -> Sequence[Event]:
        events = self.table.play(move)
        self.reset_decision()
        return events

    def _play(self, move: MoveT) -> Sequence[Event]:
        self.stop_skipping()  # A phone may move before the next update.
        events = self._make(move)
        for client in self.clients:
            client.show_move(visible(events, client.viewer), self.view(client.viewer))
        return events

    def _settle(self) -> None:
        while not self.animating and (move := self._immediate_move()) is not None:
            self._play(move)
            self._animate(0.0)
        if self.animating:
            return
        if self.table.over:
            self._status = _Status.FINISHED
            for client in tuple(self.clients):  # One may leave when it hears this.
                client.finish()
        elif self._advice or not self.bot:
            self._status = _Status.DECIDING
            for client in tuple(self.clients):
                client.await_decision()

    def _immediate_move(self) -> MoveT | None:
        if self.table.over:
            return None
        if self.bot:
            advice = self._advice
            return advice.move if advice and self.is_routine(advice.move, self.table.view()) else None
        if self.timer.up:
            return self.closing_move()
        return self.automatic_move() if self._mover_is_looking() else None

    def _run_timer(self, seconds: float) -> None:
        self.timer.run(seconds)
        if self.timer.up:
            for client in self.clients:
                client.show_time_up()
            self._play(self.closing_move())

    def _ask(self, kind: BotKind) -> None:
        if not self._asked:
            choose = self.bot_chooser() if self.bot else self.choose
            self._thinker.ask(choose, kind, self.table.view(), self.table.bot_seed)
            self._asked = True

    def _animate(self, seconds: float) -> None:
        for client in self.clients:
            client.animate(seconds)

    def _mover_is_looking(self) -> bool:
        seat = self.table.decider
        return seat is not None and any(client.is_seen_by(seat) for client in self.clients)

    def _mover_is_away(self) -> bool:
        seat = self.table.decider
        return seat is not None and any(it.holds(seat) and not it.is_seen_by(seat) for it in self.clients)


AnyFlow = Flow[Any, Any]
