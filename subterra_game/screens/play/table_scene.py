"""What the play scenes of both games share: they are clients of the flow, and pass it people's input."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from subterra_game.bots.choice import Choice
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.box import Box
from subterra_game.engine.graphics.camera import Cell
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.focus import Action
from subterra_game.engine.input.intents import ARROWS, Command, Intent, Press, Tap
from subterra_game.engine.text.words import tr, tr_count
from subterra_game.rules.contract import Event
from subterra_game.screens.backdrops import forget_backdrops
from subterra_game.screens.context import Context, Scene
from subterra_game.screens.dialogs.question import Answer, Question
from subterra_game.screens.party.plaque import Plaque
from subterra_game.screens.phones.hosting import guest_name
from subterra_game.screens.play.board_marks import Pointer
from subterra_game.screens.play.panels.bar import Button, History
from subterra_game.screens.play.timer import draw_timer, ticks
from subterra_game.screens.seats.drop_in import drop_in
from subterra_game.screens.seats.joining import sit_in_turn, tell_of_plugs
from subterra_game.screens.seats.names import seat_name
from subterra_game.table.client import Client
from subterra_game.table.flow import Flow
from subterra_game.table.party import is_game_of, turn_seconds

MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")

#: The key of the see-through control that has the focus while the arrows aim at the board.
BOARD = "board"

#: How long a bot's intention shows before it moves.
_BOT_SECONDS = {"slow": 1.4, "normal": 0.8, "fast": 0.35, "instant": 0.0}
_OPEN_TO_ALL = (Command.MENU, Command.WHOLE_CAVE, Command.ZOOM_IN, Command.ZOOM_OUT)


class TableScene(Scene, Client[ViewT], Generic[MoveT, ViewT]):
    toasts_at = Align.END

    def __init__(self, context: Context, flow: Flow[MoveT, ViewT]) -> None:
        super().__init__(context, BOARD)
        forget_backdrops()
        self.flow = flow
        self.table = table = flow.table
        flow.clients.append(self)
        #: Where the seats that are waiting point with their pads.
        self.pointers: dict[int, Cell] = {}
        self._phones_pointed: set[Cell] = set()
        self._phone_aim = ""
        at_a_party = is_game_of(context.settings.party, table.record)
        self._plaque = Plaque(context, table) if at_a_party else None
        context.host.sat_down(table)
        flow.most_hints = context.host.hints
        pads = context.devices.pad_seats
        pads.pads = {seat: pad for seat, pad in pads.pads.items() if seat < len(table.seats)}
        self._plugged_in = set(pads.plugged_in)

    # What each game supplies, besides the methods of Client

    @abstractmethod
    def hurry(self) -> None:
        """Speeds up the animation that is playing."""

    @abstractmethod
    def move_pointer(self, at: Cell | None, step: Cell) -> Cell:
        """Where a step leads a pointer, or with None where a new one appears."""

    @abstractmethod
    def aim_with(self, intent: Intent) -> bool:
        """Offers an intent to the board. Whether the board took it."""

    def bring_into_view(self, cell: Cell) -> None:
        """A phone points there. It may be any cell at all."""

    def show_aim(self, move: MoveT) -> None:
        """The phone whose turn it is shows this legal move, and has not yet made it."""

    def act_out_of_turn(self, seat: int, command: Command) -> bool:
        """What a waiting seat's pad may do besides pointing. Returns whether it did anything."""
        return command is Command.UNDO and self._undo_for(seat)

    # Following the flow

    @property
    def ready(self) -> bool:
        """Whether a person sees the position, and may move."""
        return self.flow.ready

    @property
    def advised(self) -> Choice[MoveT, Any] | None:
        """The hint, or what the bot means to do, if the screen may show it."""
        return self.flow.advice(self.viewer)

    @property
    def lively(self) -> bool:
        return not self.ready or self.flow.thinking

    def make(self, move: MoveT) -> Sequence[Event]:
        """The screen is shared, so it submits for whichever seat is to move."""
        return self.flow.submit(self.table.decider, move)

    def show_move(self, events: Sequence[Event], view: ViewT) -> None:
        self.pointers = {}
        self.context.toasts.forget_refusals()

    def show_time_up(self) -> None:
        self.context.toasts.show(tr("Time is up."), Icon.CLOCK)

    def resume(self) -> None:
        # Seats and settings may have changed under another scene.
        self.flow.timer.set_limit(turn_seconds(self.context.settings, self.table.record))
        self.flow.reset_decision()

    def close(self) -> None:
        self.flow.clients.remove(self)
        self.flow.reset_decision()

    def update(self, seconds: float) -> None:
        tell_of_plugs(self.context, self.table.seats, self._plugged_in)
        self._plugged_in = set(self.context.devices.pad_seats.plugged_in)
        flow, settings = self.flow, self.context.settings
        flow.bot_pause, flow.auto_end = _BOT_SECONDS[settings.animation_speed], settings.auto_end_round
        was_ready, before = flow.ready, flow.timer.left
        flow.update(seconds)
        if was_ready and flow.ready and ticks(before, flow.timer.left):
            self.context.audio.play(Cue.TICK)
        self._follow_phones()

    def _follow_phones(self) -> None:
        """Brings what a phone points at into view, unless the turn is being played on this screen."""
        pointed = {guest.pointer for guest in self.context.phones.guests if guest.pointer}
        if self.ready and self.flow.is_held(self.table.decider):
            for cell in pointed - self._phones_pointed:
                self.bring_into_view(cell)
        mover = self.context.phones.guests.at(self.table.decider)
        aim = mover.aim if mover and self.ready else ""
        if aim and aim != self._phone_aim:
            for move in self.table.legal_moves():
                if str(move) == aim:
                    self.show_aim(move)
        self._phones_pointed, self._phone_aim = pointed, aim

    def all_pointers(self) -> list[Pointer]:
        room, seats = self.context.phones, self.table.seats
        pads = [Pointer(seat, seat_name(seats, seat), cell) for seat, cell in self.pointers.items()]
        guests = room.guests if room.client and room.client.flow is self.flow else ()
        return pads + [
            Pointer(room.number_of(it), guest_name(self.context, it), it.pointer)
            for it in guests
            # A name would hide an opening of the tile that is being turned.
            if it.pointer and not it.aim
        ]

    def finish(self) -> None:
        self.context.navigator.finish(self.table)

    def ask_for_hint(self) -> None:
        flow, had = self.flow, self.flow.hints_left
        flow.ask_for_hint(self.table.decider)
        if (left := flow.hints_left) is not None and left != had:
            text = tr_count("{count} hint is left.", "{count} hints are left.", left)
            self.context.toasts.show(text if left else tr("That was your last hint."))
        elif left == 0 and not (flow.thinking or self.advised):
            self.context.refuse(tr("This game has no hints left."))

    def pause(self) -> None:
        self.context.navigator.pause(self.table)

    def ask_first(self, title: str, text: str, go_on: Action) -> None:
        answers = [Answer("stay", tr("Think again")), Answer("go", tr("Do it"), go_on)]
        self.context.stack.push(Question(self.context, title, text, answers))

    def draw_plaque(self, ui: Ui, board: Box) -> None:
        """A party's, beside the foot of the board."""
        if self._plaque:
            self._plaque.draw(ui, Box(12, 0, max(board.x - 12, 300), board.bottom - 96))

    def draw_timer(self, ui: Ui, board: Box) -> None:
        if self.flow.timer.limit and not self.flow.bot and not self.table.over:
            draw_timer(ui, board, self.flow.timer)

    # Undo

    def history_buttons(self) -> History:
        no_undo = "" if self.flow.moves_to_undo() else tr("Undo stops at the last die, tile or card shown.")
        no_redo = "" if self.table.can_redo else tr("There is nothing to redo.")
        return History(
            Button("undo", Icon.UNDO, tr("Undo"), self.undo, Command.UNDO, why_not=no_undo),
            Button("redo", Icon.REDO, tr("Redo"), self.redo, Command.REDO, why_not=no_redo),
        )

    def undo(self) -> None:
        self._undo_for(self.table.decider)

    def redo(self) -> None:
        self.flow.redo(self.table.decider)

    def _undo_for(self, seat: int | None) -> bool:
        if undone := self.flow.undo(seat):
            self.context.audio.play(Cue.UNDO)
        return undone

    # Input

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
        hurries = isinstance(intent, Press) and intent.command is Command.CONFIRM and not self.flow.settled
        if waiting and isinstance(intent, Press) and not hurries:
            if seat is not None and not (self.ready and self.act_out_of_turn(seat, intent.command)):
                self._point(seat, intent)
            return True
        if self.ready:
            sit_in_turn(self.context, self.table.seats, decider, intent)
            return False
        if isinstance(intent, Press) and intent.command is Command.BACK:
            self.pause()
        else:
            self.flow.hurry_bot()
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
