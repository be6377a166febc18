"""The table that a game is played at. It keeps the state, and shows only views of it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Generic, NamedTuple, TypeVar

from subterra_game.files.aid import Aid
from subterra_game.files.codec import StoredGames, Summary
from subterra_game.files.history import saves
from subterra_game.files.honours import Finished, Honours
from subterra_game.files.records import Hold, Record, opening
from subterra_game.files.setup import Seat
from subterra_game.files.writer import Writer
from subterra_game.rules import chance
from subterra_game.rules.contract import Event, Rules

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")
OutcomeT = TypeVar("OutcomeT")

#: A busy machine can take most of a second over a save. A disk that hangs must not stop play for good.
_LONGEST_WAIT = 3.0


class Step(NamedTuple, Generic[MoveT, ViewT]):
    move: MoveT
    seat: int
    events: Sequence[Event]
    #: As the one who moved saw it.
    before: ViewT


class Table(Generic[StateT, MoveT, ViewT, OutcomeT]):
    def __init__(self, record: Record, games: StoredGames, writer: Writer | None = None) -> None:
        """Plays the record's moves. Without a writer, nothing is ever saved."""
        self.game = record.game
        self.rules: Rules[StateT, MoveT, ViewT, OutcomeT] = games[record.game].rules
        self._codec = games[record.game].codec
        self._games = games
        self._writer = writer
        self.record = replace(record, seats=record.seats or self._codec.default_seats(record.setup))
        self._codec.check_seats(record.setup, self.seats)
        state, self.opening_events = opening(record, self.rules)
        self._states: list[StateT] = [state]
        self._undone: list[MoveT] = []
        self.steps: list[Step[MoveT, ViewT]] = []
        for move in record.moves:
            self._advance(move)
        if record.conceded:
            self._states[-1] = self.rules.concede(self._states[-1], record.conceded_by)
        if record.started is None and not record.moves:
            if not (record.resumed or record.conceded):
                self.record = replace(self.record, aid=record.aid.model_copy(update={"complete": True}))
            self.save()

    # How the game stands

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.record.seats

    @property
    def moves(self) -> tuple[MoveT, ...]:
        return self.record.moves

    @property
    def conceded(self) -> bool:
        return self.record.conceded

    @property
    def player(self) -> int | None:
        """Which of the rules' players must move. A seat may decide for several."""
        return self.rules.decider(self._states[-1])

    @property
    def decider(self) -> int | None:
        """The seat that must move, or None once the game is over."""
        player = self.player
        return None if player is None else self._seat_of(player)

    @property
    def outcome(self) -> OutcomeT | None:
        return self.rules.outcome(self._states[-1])

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def summary(self) -> Summary:
        return self._codec.summary(self.record.setup, self._states[-1])

    @property
    def aid(self) -> Aid:
        """The help that the people at the table have had."""
        return self.record.aid.without_rivals(self.seats, self.summary.scores)

    @property
    def bot_seed(self) -> int:
        """The same whenever this game is at this move. It tells nothing of the decks or the dice."""
        return chance.number(self.record.setup.seed, "bots", len(self.steps))

    @property
    def opening_view(self) -> ViewT:
        return self.view_at(0)

    def view(self, seat: int | None = None) -> ViewT:
        """What a seat may see. By default, the one that must move."""
        return self.view_at(len(self.steps), seat)

    def view_at(self, move_count: int, seat: int | None = None) -> ViewT:
        state = self._states[move_count]
        return self.rules.view(state, (self.rules.decider(state) or 0) if seat is None else seat)

    def public_view(self, move_count: int = -1) -> ViewT:
        """What an onlooker may see."""
        return self.rules.view(self._states[move_count], None)

    def events(self, move_count: int | None = None) -> list[Event]:
        """All that has happened, or that had after so many moves. Not every seat may see each one."""
        return [*self.opening_events, *(event for step in self.steps[:move_count] for event in step.events)]

    def legal_moves(self) -> Sequence[MoveT]:
        return self.rules.legal_moves(self._states[-1])

    # Changing it

    def play(self, move: MoveT | str, *, by_bot: bool = False) -> Sequence[Event]:
        """Make a move and save. Raises IllegalMoveError, and then nothing has changed.

        `by_bot` is for a bot that moves in a person's seat.
        """
        played = self.rules.parse_move(move) if isinstance(move, str) else move
        events = self._advance(played)
        self._undone = self._undone[:-1] if self._undone[-1:] == [played] else []
        if self._writer and not self._writer.failure:
            # So that a kill loses one move at most. Moves seldom come faster than the disk takes them.
            self._writer.catch_up(_LONGEST_WAIT)
        seat, aid = self.steps[-1].seat, self.record.aid
        self._change(
            moves=(*self.moves, played), aid=aid.with_bot(seat) if by_bot or self.seats[seat].bot else aid
        )
        return events

    def keep_bot_orders(self, orders: dict[str, str]) -> None:
        self._change(bot_orders=orders)

    def count_hint(self) -> None:
        self._change(aid=self.record.aid.with_hint())

    @property
    def can_undo(self) -> bool:
        return bool(self.steps) and not self.over and not any(e.reveals for e in self.steps[-1].events)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.over

    def undo(self) -> None:
        """Take back one move, unless it showed something that nobody knew."""
        if self.can_undo:
            self._states.pop()
            self._undone.append(self.steps.pop().move)
            self._change(moves=self.moves[:-1])

    def redo(self) -> Sequence[Event]:
        return self.play(self._undone[-1]) if self.can_redo else ()

    def concede(self) -> None:
        """For the person who is to move, or while a bot is, for the next person round the table."""
        if (decider := self.decider) is not None:
            in_turn = [(decider + later) % len(self.seats) for later in range(len(self.seats))]
            seat = next((seat for seat in in_turn if not self.seats[seat].bot), None)
            self._states[-1] = self.rules.concede(self._states[-1], seat)
            self._change(conceded=True, conceded_by=seat)

    def change_seats(self, seats: Iterable[Seat]) -> None:
        """Rename players, hand cavers over, or seat a bot. Raises ValueError if the game cannot go on so."""
        seats = tuple(seats)
        self._codec.check_seats(self.record.setup, seats)
        self.record = replace(self.record, seats=seats)
        self.save()

    def save(self) -> None:
        """Every change saves by itself. This is for a game that was opened from a file and not changed."""
        if not self.over:
            self._change()

    def _advance(self, move: MoveT) -> Sequence[Event]:
        before = self._states[-1]
        state, events = self.rules.play(before, move)
        player = self.rules.decider(before) or 0
        self.steps.append(Step(move, self._seat_of(player), events, self.rules.view(before, player)))
        self._states.append(state)
        return events

    def _seat_of(self, player: int) -> int:
        return self._codec.seat_of(self.record.setup, self.seats, player)

    def _judged(self) -> Honours:
        record, level = self.record, self.record.level
        # Without its earlier moves, a game would seem to have had no wounds and no falls.
        if record.practice or record.resumed:
            return Honours()
        about = (level.id, level.goals) if level else ("", ())
        game = Finished(
            record.setup, self.seats, self.aid, *about, self.events(), self.public_view(), self.outcome
        )
        return self._games[self.game].judge.honours(game)

    def _change(self, **changes: Any) -> None:
        record = self.record = replace(self.record, **changes)
        if self.over:
            record = self.record = replace(record, honours=self._judged())
        if self._writer:
            now = datetime.now().astimezone()
            hold = record.hold if record.slot else Hold(saves.new_slot(record))
            self.record = replace(record, started=record.started or now, played=now, hold=hold)
            saves.save(self.record, self._states[-1], self._games, self._writer)


AnyTable = Table[Any, Any, Any, Any]
