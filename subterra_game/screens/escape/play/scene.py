"""A game of Escape on screen: it sends moves to the flow, and what happened to the stage."""

from collections.abc import Sequence
from functools import partial

from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Align, Ui
from subterra_game.engine.input.intents import TOUCH, Command, Intent, Press
from subterra_game.engine.text.words import tr
from subterra_game.files.setup import seat_leading
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.events import TilePlaced
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import END, PLACEMENTS, Move
from subterra_game.rules.escape.pace import Verdict
from subterra_game.rules.escape.pieces import Cell, Kind, Role, Side
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.escape.animation.stage import Stage
from subterra_game.screens.escape.names import kind_name, role_name
from subterra_game.screens.escape.play import waiting
from subterra_game.screens.escape.play.controls import Controls, Requests
from subterra_game.screens.escape.play.decision import Decision
from subterra_game.screens.escape.play.frame_state import BotSigns, FrameState
from subterra_game.screens.escape.play.log_scene import LogScene
from subterra_game.screens.escape.play.panels.note import Note
from subterra_game.screens.escape.play.panels.rope import ALARMING, tag_key
from subterra_game.screens.escape.play.refusals import word_refusal
from subterra_game.screens.escape.play.screen import draw_screen
from subterra_game.screens.escape.play.survey import Prospects
from subterra_game.screens.escape.play.tips import CLOSE_TIP, Tips
from subterra_game.screens.escape.sheets import SheetsScene
from subterra_game.screens.escape.variants import registry as variants
from subterra_game.screens.play.board_marks import steer_camera
from subterra_game.screens.play.double_click import DoubleClick
from subterra_game.screens.play.panels.tools import Tool
from subterra_game.screens.play.table_scene import TableScene
from subterra_game.screens.seats.names import seat_name
from subterra_game.table.escape.flow import EscapeFlow, EscapeTable

#: For which the camera stays with a tile that was a turn's last action.
_READING_SECONDS = 0.9


class EscapeScene(TableScene[Move, View]):
    flow: EscapeFlow
    flow_type = EscapeFlow
    toasts_at = Align.MIDDLE

    def __init__(self, context: Context, table: EscapeTable) -> None:
        super().__init__(context, self.flow_type(table, context.thinker))
        self.stage = Stage(table.view(), context.audio)
        requests = Requests(self.attempt, self.exert_late, self.flow.call_on, self.show_sheet, self.pause)
        self.controls = Controls(context, self.focus, self.stage, Decision(table.view()), requests)
        #: The events shown so far.
        self.log = self.flow.events(self.viewer)
        self._tips = Tips(context, self.focus)
        self._prospects = Prospects({}, None, {})
        #: The round for which the pace was judged.
        self._paced = 0
        self._reading = 0.0
        self._double_click = DoubleClick(self.focus)

    @property
    def decision(self) -> Decision:
        return self.controls.decision

    # The picture

    def is_seen_by(self, seat: int) -> bool:
        """Escape has no secrets, so everyone plays from the one picture."""
        return True

    @property
    def animating(self) -> bool:
        return self.stage.busy or self._reading > 0

    def animate(self, seconds: float) -> None:
        self.stage.by_hand = self.context.settings.roll_by_hand
        if self.ready:
            self.controls.follow_mouse()
        if not self.stage.busy:
            self._reading -= seconds
        if self.flow.settled:
            self.decision.go_on()
            self._follow_prospects()
            self._make_room(seconds)
            if self.advised:
                self.decision.show_advice(self.advised.move)
            self.stage.preview(self.decision.targeting.tile)
        self.stage.highlight = self.controls.figure if self.ready else None
        self.log += self.stage.update(seconds, self.context.settings)

    def _follow_prospects(self) -> None:
        """The pace is judged once in a round. It would waver with each step."""
        if latest := self.decision.survey.prospects:
            this_round = self.decision.targeting.view.round
            judged = latest.pace and self._paced == this_round and self._prospects.pace
            self._prospects, self._paced = latest._replace(pace=judged or latest.pace), this_round

    def _make_room(self, seconds: float) -> None:
        """Keeps the papers off each other, and off the dice, the card and the choices."""
        sprites, targeting = self.stage.sprites, self.decision.targeting
        lying = sprites.dice.place, sprites.card.place, sprites.signs.line_place
        self.decision.taken |= {tuple(place) for place in lying if place}
        cells = self.decision.cells_to_see()
        sprites.signs.keep_off = [self.stage.camera.resting_rect(cell).scale_by(0.7) for cell in cells]
        if sprites.dice.place and sprites.dice.place.collidelist(sprites.signs.keep_off) >= 0:
            sprites.dice.make_way()
        device = self.context.devices.in_use
        if self.focus.explained(device):
            sprites.signs.line = None
        at_a_caver = self.focus.lit(device) in set(map(tag_key, Role))
        self._tips.update(seconds, aiming=at_a_caver or targeting.pointed not in (None, targeting.home))

    def hurry(self) -> None:
        self._reading = 0.0
        if self.stage.awaiting:
            self.stage.release()
        else:
            self.stage.hurry()

    def show_move(self, events: Sequence[Event], view: View) -> None:
        super().show_move(events, view)
        self.controls.rest()
        self.stage.play(events, view)
        laid = next((event for event in events if isinstance(event, TilePlaced)), None)
        if laid:
            self._name_if_unread(laid)
        if laid and not view.ap and self.context.settings.animation_speed != "instant":
            self._reading = _READING_SECONDS

    def _name_if_unread(self, laid: TilePlaced) -> None:
        """A tile that fits only one way is placed before any note has named it."""
        kind, read = laid.tile.kind, self.decision.targeting.tile
        if kind not in (Kind.PLAIN, Kind.EXIT) and not (read and read.kind is kind):
            self.stage.sprites.signs.post(kind_name(kind), Icon.TILES, theme.TEXT, laid.cell)

    def show_position(self, view: View) -> None:
        self.stage.show(view)
        self.log = self.flow.events(self.viewer)

    def draw(self, ui: Ui) -> None:
        guest = self.context.phones.guests.at(self.table.decider)
        now = FrameState(
            self.stage,
            self.controls,
            self.table.seats,
            self.log,
            self.all_pointers(),
            self._tools(),
            self.history_buttons,
            settled=self.flow.settled,
            by_bot=bool(self.flow.bot),
            by_phone=self._player_on_a_phone(),
            phone_asleep=guest is not None and guest.line is None,
            timed=bool(self.flow.timer.limit),
            advised=self.advised,
            called=frozenset(self.flow.called),
            prompts=waiting.prompts(self._who_may_step_in(), self.decision, self.context.devices),
            prospects=self._prospects,
            pinned=self.note(ui),
            # Touch has no hover, so what was touched last stays explained.
            asked_about=self.focus.key if ui.devices.in_use == TOUCH else ui.lit,
            bots=self.bot_signs(),
        )
        board = draw_screen(ui, now)
        self.draw_timer(ui, board)
        self.draw_plaque(ui, board)

    def _player_on_a_phone(self) -> str:
        seat, devices = self.table.decider, self.context.devices
        if seat is None or not self.flow.is_held(seat) or devices.pad_seats.may_act(seat, devices.in_use):
            return ""
        return seat_name(self.table.seats, seat)

    def _tools(self) -> list[Tool]:
        return [
            Tool(Command.HINT, Icon.HINT, tr("Hint"), self.ask_for_hint),
            Tool(Command.WHOLE_CAVE, Icon.MAP, tr("Whole cave"), self.controls.show_whole_cave),
            Tool(Command.LOG, Icon.LOG, "", self.open_log),
            Tool(Command.MENU, Icon.MENU, tr("Menu"), self.pause),
        ]

    def bot_signs(self) -> BotSigns:
        return BotSigns()

    def open_log(self) -> None:
        self.context.stack.push(LogScene(self.context, self.stage.view, self.log))

    # What a lesson changes

    def note(self, ui: Ui) -> Note | None:
        """What stays pinned up, whatever is pointed at."""
        return self._tips.note()

    def offer_tip(self) -> None:
        pace = self._prospects.pace
        behind = pace is not None and pace.verdict is Verdict.BEHIND
        risks = self.decision.foresight.round_risks(()) if self.decision.foresight else {}
        at_risk = [role for role, risk in risks.items() if risk.knocked_out >= ALARMING]
        bots = list(self.bot_signs().badges)
        self._tips.offer(self.table.view(), self.table.moves, at_risk, bots, self.stage.camera, behind=behind)

    # Decisions

    def await_decision(self) -> None:
        view, settings = self.table.view(), self.context.settings
        held, before = self.flow.turn_is_done, self.decision.targeting.view
        decision = Decision(view, foresight=settings.foresight, held=held, by_bot=bool(self.flow.bot))
        decision.late_exerter = self.flow.late_exerter()
        self.controls.begin(decision, len(self.table.moves))
        new_caver = bool(before.turn and view.turn and before.turn.actor != view.turn.actor)
        self._frame_decision(new_turn=new_caver or before.round != view.round)
        if not self.flow.bot:
            self.offer_tip()

    def _frame_decision(self, *, new_turn: bool) -> None:
        """The view holds still while it has the choices. From far back, it returns as a turn begins."""
        camera = self.stage.camera
        camera.favoured = self.decision.cells_of_interest()
        camera.keep_in_view(self.decision.cells_to_see(), steady=not (new_turn and camera.is_far_back))
        if self.context.settings.reduced_motion:
            camera.arrive()

    def attempt(self, moves: tuple[Move, ...]) -> None:
        """Makes a person's moves, unless the rules refuse or a certain knock-out could be avoided."""
        view, is_fatal = self.table.view(), self.decision.is_fatal
        assert view.active is not None
        role = view.active.role
        if reason := refusal(view, moves[0]):
            self.context.refuse(word_refusal(reason))
        elif is_fatal(moves) and not all(is_fatal((move,)) for move in self.table.legal_moves()):
            text = tr("The {caver} is certain to be knocked out.", caver=role_name(role))
            self.ask_first(tr("Are you sure?"), text, partial(self._go, role, moves))
        elif doubt := variants.doubt(view, moves):
            self.ask_first(tr("Are you sure?"), doubt, partial(self._go, role, moves))
        else:
            self._go(role, moves)

    def _go(self, role: Role, moves: tuple[Move, ...]) -> None:
        view = self.table.view()
        # While a question was open, a phone or the timer may have moved.
        if view.active and view.active.role is role and not refusal(view, moves[0]):
            self.flow.submit_way(self.table.decider, moves, odds_shown=self.decision.foresight is not None)

    def ask_for_hint(self) -> None:
        if self.ready and not self.decision.held:
            self.controls.choose(None)  # What is being aimed at would hide the hint.
        super().ask_for_hint()

    def exert_late(self, role: Role) -> None:
        self.flow.exert_late(seat_leading(self.table.seats, role))

    def show_sheet(self, role: Role | None) -> None:
        self.context.stack.push(SheetsScene(self.context, self.stage.view, role))

    # Input

    def receive(self, intent: Intent) -> None:
        mode = self.decision.targeting.planner
        # The papers answer to any pad, in anyone's turn.
        if isinstance(intent, Press) and self.controls.answer_glance(intent.command):
            return
        close = self.focus.find(CLOSE_TIP)
        if close and isinstance(intent, Press) and intent.command is Command.BACK:
            self.use(close, intent)
        elif not self._double_click.has_slipped(intent, self.context.time, mode):
            super().receive(intent)

    def aim_with(self, intent: Intent) -> bool:
        self.controls.track(intent)
        return self.ready and self.controls.receive(intent)

    def act_out_of_turn(self, seat: int, command: Command) -> bool:
        view, role = self.decision.targeting.view, self._who_may_step_in().get(seat)
        # A player who is safely out may have put the pad down.
        idle = self.decision.held and view.active is not None and view.on_exit(view.active)
        if role and command is waiting.STEP_IN:
            (self.exert_late if role is self.decision.late_exerter else self.flow.call_on)(role)
        elif idle and command is Command.END_TURN:
            self.attempt((END,))
        else:
            return super().act_out_of_turn(seat, command)
        return True

    def _who_may_step_in(self) -> dict[int, Role]:
        pads = self.context.devices.pad_seats
        return waiting.who_may_step_in(self.flow, self.decision, pads) if self.ready else {}

    def handle(self, intent: Intent) -> None:
        steer_camera(self.stage.camera, intent)

    def bring_into_view(self, cell: Cell) -> None:
        if any(side.of(cell) in self.stage.view.cave for side in Side):
            self.stage.camera.keep_in_view([cell, *self.decision.cells_to_see()])

    def show_aim(self, move: Move) -> None:
        if move.action in PLACEMENTS:
            self.decision.targeting.show_placement(move)

    def move_pointer(self, at: Cell | None, step: Cell) -> Cell:
        return self.controls.moved(at, step)
