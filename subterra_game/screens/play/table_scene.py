"""What the play scenes of both games share: making moves, bots, hints, undo, and who may act."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from subterra_game.bots.choice import Choice
from subterra_game.bots.kinds import BotKind
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.camera import Cell
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import ARROWS, Command, Intent, Press, Tap
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.screens.backdrops import forget_backdrops
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.play.panels.bar import Button, History
from subterra_game.screens.play.timer import LAST_SECONDS, TurnTimer
from subterra_game.screens.seats.drop_in import drop_in
from subterra_game.screens.seats.joining import tell_of_plugs
from subterra_game.table.table import Table

MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")

#: The key of the see-through control that has the focus while the arrows aim at the board.
BOARD = "board"

#: How long a bot's intention shows before it moves.
_BOT_SECONDS = {"slow": 1.4, "normal": 0.8, "fast": 0.35, "instant": 0.0}
_OPEN_TO_ALL = (Command.MENU, Command.WHOLE_CAVE, Command.ZOOM_IN, Command.ZOOM_OUT)


class TableScene(Scene, Generic[MoveT, ViewT]):
    toasts_at = Align.END

    def __init__(self, context: Context, table: Table[Any, MoveT, ViewT, Any]) -> None:
        super().__init__(context, BOARD)
        forget_backdrops()
        self.table = table
        #: What the bot whose turn it is means to do, or the hint that a person asked for.
        self.advised: Choice[MoveT, Any] | None = None
        #: Where the seats that are waiting point with their pads.
        self.pointers: dict[int, Cell] = {}
        self._asked = False
        self._shown_for = 0.0
        #: Whether the picture has caught up with the position, and a decision is on show.
        self.settled = False
        self.timer = TurnTimer(table, context.games)
        context.host.sat_down(table)
        pads = context.devices.pad_seats
        pads.pads = {seat: pad for seat, pad in pads.pads.items() if seat < len(table.seats)}
        self._plugged_in = set(pads.plugged_in)

    # What each game supplies

    @property
    @abstractmethod
    def animating(self) -> bool:
        """Whether the picture lags the position."""

    @abstractmethod
    def animate(self, seconds: float) -> None: ...

    @abstractmethod
    def hurry(self) -> None: ...

    @abstractmethod
    def present(self, events: Sequence[Event]) -> None:
        """A move has been made: begin to show it."""

    @abstractmethod
    def jump(self) -> None:
        """The position has changed with nothing to animate."""

    @abstractmethod
    def await_decision(self) -> None:
        """The picture has caught up, and it is someone's move."""

    @abstractmethod
    def move_pointer(self, at: Cell | None, step: Cell) -> Cell:
        """Where a step leads a pointer, or with None where a new one appears."""

    @abstractmethod
    def aim_with(self, intent: Intent) -> bool:
        """Offers an intent to the board. Whether the board took it."""

    def automatic_move(self) -> MoveT | None:
        """A move to make now without asking anyone."""
        return None

    def is_routine(self, move: MoveT, before: ViewT) -> bool:
        """Whether the move is one that nobody had to decide on. Undo and bots do not stop for those."""
        return False

    def act_out_of_turn(self, seat: int, command: Command) -> bool:
        """What a waiting seat's pad may do besides pointing. Returns whether it did anything."""
        count = self.moves_to_undo() if command is Command.UNDO else 0
        if count and self.table.steps[-count].seat == seat:
            self.undo()
            return True
        return False

    # The flow of play

    @property
    def bot(self) -> BotKind | None:
        """The kind of bot whose move it is."""
        seat = self.table.decider
        return None if seat is None else self.table.seats[seat].bot

    @property
    def ready(self) -> bool:
        """Whether a person sees the position, and may move."""
        return self.settled and not self.bot

    @property
    def lively(self) -> bool:
        return not self.ready or (self._asked and not self.advised)

    def make(self, move: MoveT) -> Sequence[Event]:
        events = self.table.play(move)
        self._unsettle()
        self.pointers = {}
        self.context.toasts.forget_refusals()
        self.present(events)
        return events

    def rewound(self) -> None:
        self._unsettle()
        self.jump()

    def resume(self) -> None:
        # Seats and settings may have changed under another scene.
        self.timer.set_limit(self.context.settings.turn_seconds)
        self._unsettle()

    def close(self) -> None:
        self._unsettle()

    def update(self, seconds: float) -> None:
        tell_of_plugs(self.context, self.table.seats, self._plugged_in)
        self._plugged_in = set(self.context.devices.pad_seats.plugged_in)
        if self.bot and not self._asked:
            self._ask(self.bot)
        if self._asked and self.advised is None:
            self.advised = self.context.thinker.answer()
        self.animate(seconds)
        if not self.settled:
            self._settle()
        elif self.bot and self.advised:
            self._shown_for += seconds
            if self._shown_for >= _BOT_SECONDS[self.context.settings.animation_speed]:
                self.make(self.advised.move)
        elif self.timer.limit and self.clock_runs:
            self._run_timer(seconds)

    def finish(self) -> None:
        self.context.navigator.finish(self.table)

    def _settle(self) -> None:
        while not self.animating and (move := self._needs_no_pause()) is not None:
            self.make(move)
            self.animate(0.0)
        if self.animating:
            return
        if self.table.over:
            self.finish()
        elif self.advised or not self.bot:
            self.settled = True
            self.await_decision()

    def _needs_no_pause(self) -> MoveT | None:
        if self.table.over:
            return None
        if not self.bot:
            return self.timer.closing_move() if self.timer.up else self.automatic_move()
        move = self.advised and self.advised.move
        return move if move and self.is_routine(move, self.table.view(self.table.decider)) else None

    def _unsettle(self) -> None:
        if self._asked:
            self.context.thinker.drop()
        self.advised, self._asked, self.settled, self._shown_for = None, False, False, 0.0
        self.timer.follow()

    def _ask(self, kind: BotKind) -> None:
        table = self.table
        self.context.thinker.ask(
            self.context.games[table.game].choose, kind, table.view(table.decider), table.bot_seed
        )
        self._asked = True

    def ask_for_hint(self) -> None:
        if self.ready and not self._asked:
            self._ask("veteran")

    def pause(self) -> None:
        self.context.navigator.pause(self.table)

    def ask_first(self, title: str, text: str, go_on: Action) -> None:
        answers = [Answer("stay", tr("Think again")), Answer("go", tr("Do it"), go_on)]
        self.context.stack.push(Question(self.context, title, text, answers))

    # The turn timer

    @property
    def clock_runs(self) -> bool:
        """Whether the time is a person's own. Animations, bots and menus cost nothing."""
        return self.ready

    def draw_timer(self, ui: Ui, board: Box) -> None:
        if self.timer.limit and not self.bot and not self.table.over:
            self.timer.draw(ui, board)

    def _run_timer(self, seconds: float) -> None:
        shown = math.ceil(self.timer.left)
        self.timer.run(seconds)
        if self.timer.up:
            self.context.toasts.show(tr("Time is up."), Icon.CLOCK)
            self.make(self.timer.closing_move())
        elif shown > math.ceil(self.timer.left) <= LAST_SECONDS:
            self.context.audio.play(Cue.TICK)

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

    def history_buttons(self) -> History:
        no_undo = "" if self.moves_to_undo() else tr("Undo stops at the last die, tile or card shown.")
        no_redo = "" if self.table.can_redo else tr("There is nothing to redo.")
        return History(
            Button("undo", Icon.UNDO, tr("Undo"), self.undo, Command.UNDO, why_not=no_undo),
            Button("redo", Icon.REDO, tr("Redo"), self.redo, Command.REDO, why_not=no_redo),
        )

    def undo(self) -> None:
        for _ in range(self.moves_to_undo()):
            self.table.undo()
        self.context.audio.play(Cue.UNDO)
        self.rewound()

    def redo(self) -> None:
        self.table.redo()
        while self.table.can_redo and (self.bot or self.automatic_move() is not None):
            self.table.redo()
        self.rewound()

    # Who may act

    def receive(self, intent: Intent) -> None:
        if not (self._intercept(intent) or self.aim_with(intent)):
            super().receive(intent)

    def _intercept(self, intent: Intent) -> bool:
        """Takes the presses that come out of turn or during an animation. True if it took this one."""
        if not isinstance(intent, Press | Tap) or self._is_open_to_all(intent):
            return False
        if drop_in(self.context, self.table, intent):
            self.resume()
            return True
        pad_seats, decider = self.context.devices.pad_seats, self.table.decider
        seat = pad_seats.seat_of(intent.device)
        waiting = decider is not None and not pad_seats.may_act(decider, intent.device)
        # While the picture lags, the table is at the next seat already. So any pad may hurry it, or roll.
        if waiting and isinstance(intent, Press) and (self.settled or intent.command is not Command.CONFIRM):
            if seat is not None and not (self.ready and self.act_out_of_turn(seat, intent.command)):
                self._point(seat, intent)
            return True
        if self.ready:
            return False
        if isinstance(intent, Press) and intent.command is Command.BACK:
            self.pause()
        else:
            self._shown_for = max(_BOT_SECONDS.values())
            self.hurry()
        return True

    def _is_open_to_all(self, intent: Press | Tap) -> bool:
        if isinstance(intent, Press) and intent.command in _OPEN_TO_ALL:
            return True
        control = self.focus.chosen_by(intent)
        return control is not None and control.shortcut in (*_OPEN_TO_ALL, Command.LOG, Command.SHEETS)

    def _point(self, seat: int, intent: Press) -> None:
        if intent.command is Command.BACK:
            self.pointers.pop(seat, None)
        elif intent.command in ARROWS or intent.command is Command.CONFIRM:
            self.pointers[seat] = self.move_pointer(
                self.pointers.get(seat), ARROWS.get(intent.command, (0, 0))
            )
            self.context.audio.play(Cue.FOCUS if intent.command in ARROWS else Cue.PING)
