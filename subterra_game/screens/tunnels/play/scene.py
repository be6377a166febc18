"""A game of Tunnels on screen. The stage is never given more than its audience may see."""

from collections.abc import Sequence
from functools import partial

from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import MOUSE, Command, Intent, Press
from subterra_game.engine.text.words import tr
from subterra_game.engine.widgets import GAP
from subterra_game.rules.contract import Event
from subterra_game.rules.grid import Cell
from subterra_game.rules.tunnels.events import TurnStarted
from subterra_game.rules.tunnels.legality import refusal
from subterra_game.rules.tunnels.moves import END, Action, Move
from subterra_game.rules.tunnels.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.play.board_marks import steer_camera
from subterra_game.screens.play.panels.tools import Tool
from subterra_game.screens.play.table_scene import BOARD, TableScene
from subterra_game.screens.play.timer import timer_width
from subterra_game.screens.seats.names import seat_name
from subterra_game.screens.tunnels.animation.stage import Stage
from subterra_game.screens.tunnels.board import network_of
from subterra_game.screens.tunnels.layout import Layout, lay_out
from subterra_game.screens.tunnels.log import attacks, victim_of
from subterra_game.screens.tunnels.play import curtain
from subterra_game.screens.tunnels.play.audience import Audience
from subterra_game.screens.tunnels.play.controls import Controls, Requests
from subterra_game.screens.tunnels.play.pages import LogScene, PlayerScene
from subterra_game.screens.tunnels.play.peek import is_peeking
from subterra_game.screens.tunnels.play.screen import FrameState, draw_screen
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.screens.tunnels.play.wording import word_refusal
from subterra_game.table.table import AnyTable
from subterra_game.table.tunnels.flow import TunnelsFlow

#: A deeper board opens in the close view, since all of it at once is too small for a sofa.
_MOST_ROWS = 6


class TunnelsScene(TableScene[Move, View]):
    flow: TunnelsFlow
    flow_type = TunnelsFlow

    def __init__(self, context: Context, table: AnyTable) -> None:
        super().__init__(context, self.flow_type(table, context.thinker))
        self.stage = Stage(table.public_view(), context.audio)
        requests = Requests(self.attempt, self.end_turn, self.look_at, self.pause, lambda: self.ready)
        self.controls = Controls(context, self.focus, self.stage, requests)
        #: The events shown so far, without those that the viewer may not see.
        self.log: list[Event] = []
        #: Those shown since a person last had to decide.
        self._since_deciding: list[Event] = []
        self.curtain_age = 0.0
        self._awaits_hint = False
        self._audience = Audience(self.flow)
        people = self.flow.people
        self._show_to(people[0] if len(people) == 1 else None)
        if self.stage.view.board.height > _MOST_ROWS:
            self.toggle_zoom()

    @property
    def selection(self) -> Selection:
        return self.controls.selection

    # Who sees what

    @property
    def viewer(self) -> int | None:
        return self.stage.viewer

    @property
    def curtained(self) -> bool:
        return self.ready and self.stage.viewer != self.table.decider

    @property
    def deciding(self) -> bool:
        """Whether the person to move sees the position and the hand."""
        return self.ready and not self.curtained and not self.hides_the_hand

    @property
    def hides_the_hand(self) -> bool:
        """Behind the curtain, and under a menu, which everyone at the table looks at."""
        return self.curtained or (self.flow.keeps_secrets and self.context.stack.scene is not self)

    @property
    def peeks(self) -> bool:
        """Whether the whole table watches, and a hand shows only while its owner holds a peek."""
        return self.flow.keeps_secrets and not self.context.settings.curtain

    def _watch_the_peek(self) -> None:
        stage, seat = self.stage, self.stage.viewer
        held = (
            seat is not None
            and seat == self.table.decider
            and is_peeking(self.context.devices, self.focus, seat)
        )
        stage.face_down = self.peeks and not held
        stage.fan.back_of = stage.back_of if self.peeks else None
        self.selection.conceal(stage.face_down)

    def _view(self) -> View:
        return self.flow.view(self.stage.viewer)

    def _show_to(self, viewer: int | None) -> None:
        self.controls.selection = Selection(view := self.flow.view(viewer))
        self.context.devices.holds.forget()  # The last player's peek must not show the next hand.
        self._watch_the_peek()
        self.stage.show(view, viewer)
        self.log = self._audience.visible(self.flow.events(viewer), viewer)

    def lift_curtain(self) -> None:
        if self.flow.is_held(self.table.decider):
            return  # The phone woke as the button was pressed.
        self.context.audio.play(Cue.CURTAIN)
        self._show_to(self.table.decider)
        self.flow.reset_decision()
        self.stage.wait(curtain.FALL_SECONDS)  # Or a double press would draw a card, which cannot be undone.

    def resume(self) -> None:
        super().resume()
        viewer, now_curtained = self.stage.viewer, self.stage.face_down and not self.peeks
        if viewer is not None and (now_curtained or not self._audience.may_view(viewer)):
            self._show_to(None)
        self._watch_the_peek()

    def look_at(self, seat: int) -> None:
        view = self.flow.view(
            seat if self._audience.shows_openly(seat) else None if self.peeks else self.viewer
        )
        self.context.stack.push(PlayerScene(self.context, view, self.table.seats, seat))

    def open_log(self) -> None:
        self.context.stack.push(LogScene(self.context, self.stage.view, self.table.seats, self.log))

    # The picture

    @property
    def animating(self) -> bool:
        return self.stage.busy

    @property
    def lively(self) -> bool:
        peeking = self.peeks and not self.stage.face_down
        return super().lively or peeking or (self.curtained and self.curtain_age < curtain.FALL_SECONDS)

    def animate(self, seconds: float) -> None:
        if self.curtained:
            if self.curtain_age < curtain.FALL_SECONDS:
                fallen = self.curtain_age + seconds >= curtain.FALL_SECONDS
                self.focus.key = curtain.KEY if fallen else curtain.FALLING
            self.curtain_age += seconds
        elif self.ready:
            self.controls.follow_mouse()
        if self._awaits_hint and (self.advised or not self.ready):
            self._awaits_hint = False
            if self.advised and self.deciding:
                self.selection.suggested, self.focus.key = self.advised.move, "follow hint"
        shown = self.stage.update(seconds, self.context.settings)
        self.log += shown
        self._since_deciding += shown
        unseen = self.context.settings.animation_speed == "instant"
        if unseen and any(victim_of(event) is not None for event in shown):
            told = attacks(self._since_deciding, self.table.seats)
            self.context.toasts.show(" ".join(told[-3:]), Icon.WARNING)

    def update(self, seconds: float) -> None:
        self._watch_the_peek()
        super().update(seconds)
        self.controls.raise_cards(self.deciding)

    def hurry(self) -> None:
        self.stage.hurry()

    def show_move(self, events: Sequence[Event], view: View) -> None:
        super().show_move(events, view)
        stage, passes = self.stage, any(isinstance(event, TurnStarted) for event in events)
        if self.flow.keeps_secrets and stage.viewer is not None and (passes or self.table.over):
            stage.viewer = None
            stage.follow(stage.view.showing_only(()))
            stage.flights.clear()
            self.log = self._audience.visible(self.log, None)
        self.selection.pick(None)
        self.focus.key = BOARD
        if passes:
            self.controls.selection = Selection(self._view())
        stage.play(self._audience.visible(events, stage.viewer), self._view())

    def show_position(self, view: View) -> None:
        viewer = self.stage.viewer
        self._show_to(viewer if viewer is not None and self._audience.may_view(viewer) else None)

    def toggle_zoom(self) -> None:
        self.stage.camera.show_all()
        self._look_at_burrow(self.stage.holder or 0)

    def _look_at_burrow(self, seat: int) -> None:
        player = self.stage.view.players[seat]
        self.stage.camera.keep_in_view([player.marker, *player.ends, *network_of(player)])

    def draw(self, ui: Ui) -> None:
        layout = self.layout(ui)
        self.toasts_over = layout.goals
        # Every cell of the board is in play, so the timer takes its room from the players.
        timer, header = layout.header.cut_end(timer_width(ui), GAP)
        draw_screen(
            ui, self._frame_state(), layout._replace(header=header) if self.flow.timer.limit else layout
        )
        self.draw_timer(ui, timer)

    def layout(self, ui: Ui) -> Layout:
        return lay_out(ui, ui.screen, self.stage.view)

    def _frame_state(self) -> FrameState:
        seat, seats, drawn = self.table.decider, self.table.seats, None
        if self.curtained and seat is not None:
            drawn = curtain.Curtain(seat, seat_name(seats, seat), self.curtain_age, self.lift_curtain)
            if (guest := self.context.phones.guests.at(seat)) and self.flow.is_held(seat):
                drawn = drawn._replace(
                    lift=partial(self.context.phones.lend, guest), phone_awake=bool(guest.line)
                )
        tools = (
            Tool(Command.HINT, Icon.HINT, tr("Hint"), self.ask_for_hint),
            Tool(Command.WHOLE_CAVE, Icon.MAP, tr("Whole board, or a close view"), self.toggle_zoom),
            Tool(Command.LOG, Icon.LOG, tr("Log, and what has been seen"), self.open_log),
            Tool(Command.RULEBOOK, Icon.BOOK, tr("Rulebook"), self.context.navigator.rulebook),
            Tool(Command.MENU, Icon.MENU, tr("Menu"), self.pause),
        )
        return FrameState(
            self.stage,
            self.controls,
            seats,
            self.log,
            self.all_pointers(),
            tools,
            self.history_buttons,
            self.deciding,
            self.hides_the_hand,
            self.peeks,
            drawn,
            hint=self.advised if self.deciding else None,
        )

    # Decisions

    def suggestion(self) -> Move | None:
        """The move to mark on the board and in the hand before anyone asks for a hint."""
        return None

    def await_decision(self) -> None:
        seat = self.table.decider
        if self.flow.bot or seat is None:
            return
        self._since_deciding = []
        if self.flow.is_held(seat):
            self._show_to(None)
        elif seat != self.stage.viewer and self.flow.keeps_secrets and not self.peeks:
            self._show_to(None)
            self.curtain_age, self.focus.key = 0.0, curtain.FALLING
            self.context.audio.play(Cue.CURTAIN)
        elif seat != self.stage.viewer:
            self._show_to(seat)
            self.flow.reset_decision()
        else:
            selection = Selection(self._view(), list(self.flow.legal_moves(seat)), self.suggestion())
            selection.conceal(self.stage.face_down)
            self.controls.begin(selection)
            self._look_at_burrow(seat)

    def attempt(self, move: Move) -> None:
        """Makes a person's move, unless the rules refuse it. One that ends the game is asked about first."""
        if not self.deciding:
            return
        if reason := refusal(self.selection.view, move):
            self.context.refuse(word_refusal(reason))
        elif move.action is Action.DIG and self.selection.forecast(move).ends_game:
            text = tr("This is your last tunnel. It ends the game at once.")
            self.ask_first(tr("Are you sure?"), text, partial(self.make, move))
        else:
            self.make(move)

    def end_turn(self) -> None:
        selection, turn = self.selection, self.selection.view.turn
        if self.deciding and turn and turn.actions and len(selection.moves) > 1 and not selection.ending:
            selection.pick(None)
            selection.ending, self.focus.key = True, "end anyway"
        else:
            self.attempt(END)

    def ask_for_hint(self) -> None:
        if self.deciding:
            self.selection.pick(None)
            self._awaits_hint = True
            super().ask_for_hint()

    # Input

    def receive(self, intent: Intent) -> None:
        # One hand holds the peek's key while the other goes on with the mouse.
        if isinstance(intent, Press) and intent.command is Command.HIDE and self.controls.mouse:
            self.context.devices.in_use = MOUSE
        super().receive(intent)

    def aim_with(self, intent: Intent) -> bool:
        self.controls.track(intent)
        return self.ready and not self.curtained and self.controls.receive(intent)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.command is Command.BACK:
            self.pause()
        else:
            steer_camera(self.stage.camera, intent)

    def move_pointer(self, at: Cell | None, step: Cell) -> Cell:
        return self.controls.moved(at, step)
