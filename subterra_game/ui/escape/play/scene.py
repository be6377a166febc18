"""A game of Escape at the table: it sends moves to the rules, and what happened to the stage."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from subterra_game.rules.contract import Event, Refusal
from subterra_game.rules.escape.events import HazardDrawn, Hurt
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.moves import END, EXERT, PLACEMENTS, Action, Move
from subterra_game.rules.escape.pieces import Cell, Role
from subterra_game.rules.escape.state import View
from subterra_game.table import escape_pace as pace
from subterra_game.ui.backdrops import forget_backdrops
from subterra_game.ui.board_marks import steer_camera
from subterra_game.ui.escape.names import role_name
from subterra_game.ui.escape.play.aim import Aim
from subterra_game.ui.escape.play.controls import Controls
from subterra_game.ui.escape.play.foresight import Foresight
from subterra_game.ui.escape.play.header import seat_of
from subterra_game.ui.escape.play.log_scene import LogScene
from subterra_game.ui.escape.play.refusals import word_refusal
from subterra_game.ui.escape.play.screen import draw_screen
from subterra_game.ui.escape.stage.stage import Stage
from subterra_game.ui.escape.teaching.tips import next_tip, word_tip
from subterra_game.ui.icons import Icon
from subterra_game.ui.intents import Intent
from subterra_game.ui.panels.coach import Note
from subterra_game.ui.panels.strip import Advice, Aside
from subterra_game.ui.scenes.question import Answer, Question
from subterra_game.ui.table_scene import BOARD, TableScene
from subterra_game.ui.ui import Ui
from subterra_game.ui.words import tr

if TYPE_CHECKING:
    from subterra_game.ui.app import App

#: The camera draws back to show a nightmare that is this many cells from the caver.
_WATCHED = 2.5


class EscapeScene(TableScene[Move, View]):
    def __init__(self, app: "App", table: pace.EscapeTable) -> None:
        super().__init__(app, table)
        forget_backdrops()
        self.stage = Stage(table.view(), app.audio)
        self.controls = Controls(self)
        #: The events shown so far.
        self.log = self._events_so_far()
        #: The cavers on the Exit who are to have a turn.
        self.called: set[Role] = set()

        # These describe the last decision, and stand while its move is being shown.
        self.aim = Aim(table.view())
        self.foresight: Foresight | None = None
        #: The cells whose way may cost health.
        self.risky: set[Cell] = set()
        #: Whether the turn is done, and waits only because ending it cannot be taken back.
        self.held = False
        self.late_exerter: Role | None = None
        #: The button that a hint or a lesson points to.
        self.suggested: Action | None = None
        self._hinted = False
        self._tip: str | None = None

    # The picture

    @property
    def animating(self) -> bool:
        return self.stage.busy

    @property
    def awaited(self) -> str:
        """What the table is to do by hand."""
        return tr("Turn the card") if isinstance(self.stage.awaiting, HazardDrawn) else tr("Roll the die")

    def animate(self, seconds: float) -> None:
        self.stage.by_hand = self.app.settings.roll_by_hand
        if self.ready:
            self.controls.follow_mouse()
        if self.settled:
            self._show_advised()
            self.stage.preview(self.aim.tile)
        self.stage.highlight = self.controls.piece if self.ready else None
        self.log += self.stage.update(seconds, self.app.settings)

    def hurry(self) -> None:
        if self.stage.awaiting:
            self.stage.release()
        else:
            self.stage.hurry()

    def present(self, events: Sequence[Event]) -> None:
        self.stage.play(events, self.table.view())

    def jump(self) -> None:
        self.stage.show(self.table.view())
        self.log = self._events_so_far()

    def draw(self, ui: Ui) -> None:
        draw_screen(ui, self)

    def open_log(self) -> None:
        self.app.push(LogScene(self.app, self.stage.view, self.log))

    def _events_so_far(self) -> list[Event]:
        return [*self.table.opening_events, *(event for step in self.table.steps for event in step.events)]

    def _show_advised(self) -> None:
        if self.advised and not self._hinted:
            move, self._hinted = self.advised.move, True
            self.suggested = move.action
            if move.action in PLACEMENTS:
                self.aim.show_placement(move)

    # Teaching

    def note(self) -> Note | None:
        """What is written above the cave."""
        close = Aside("close tip", Icon.CLOSE, "", self._close_tip)
        return word_tip(self._tip)._replace(buttons=(close,)) if self._tip else None

    def task(self, usual: Advice) -> Advice:
        """What the strip says while nothing is pointed at."""
        return usual

    def offer_tip(self) -> None:
        """One tip to a decision. It stays up until the next."""
        settings, moves = self.app.settings, self.table.moves
        last = next((move for move in reversed(moves) if move != END and move.action not in PLACEMENTS), None)
        self._tip = next_tip(self.table.view(), last, settings.tips_seen) if settings.tips else None
        if self._tip:
            self.app.change_settings(tips_seen=(*settings.tips_seen, self._tip))

    def _close_tip(self) -> None:
        self._tip, self.focus.key = None, BOARD

    # Decisions

    def await_decision(self) -> None:
        view = self.table.view()
        aim = self.aim = Aim(view)
        self._hinted, self.suggested = False, None
        self.controls.begin()
        if not self.bot:
            self.offer_tip()
        self.held = not self.bot and pace.routine_move(view, self.called) == END
        self.late_exerter = pace.could_still_exert(self.table)
        foresight = self.foresight = Foresight(view) if self.app.settings.foresight else None
        if self.held or self.bot:
            aim.offers = {}
        self.risky = {
            cell for cell, offer in aim.offers.items() if foresight and foresight.risk(offer.moves).hurt
        }
        nearby = [cell for cell, offer in aim.offers.items() if len(offer.cells) == 1]
        nearby += [it.at for it in view.nightmares if aim.home and math.dist(it.at, aim.home) <= _WATCHED]
        self.stage.camera.keep_in_view(filter(None, [view.placing and view.placing.cell, aim.home, *nearby]))
        if self.app.settings.reduced_motion:
            self.stage.camera.arrive()

    def automatic_move(self) -> Move | None:
        view = self.table.view()
        move = pace.routine_move(view, self.called)
        if move != END or self.app.settings.auto_end_round:
            return move
        # A die, a card or a bot's move would put Exert and Undo out of reach, so those wait for a press.
        after = pace.after_a_quiet_end(view)
        if after and after.active and not self.table.seats[seat_of(self.table.seats, after.active.role)].bot:
            return END
        spent = view.active and not view.on_exit(view.active)
        can_exert = (spent and not refusal(view, EXERT)) or pace.could_still_exert(self.table)
        return None if can_exert or self.moves_to_undo() else END

    def is_routine(self, move: Move, before: View) -> bool:
        return move == pace.routine_move(before)

    def attempt(self, moves: tuple[Move, ...]) -> None:
        """Makes a person's moves, unless the rules refuse or a certain knock-out could be avoided."""
        view = self.table.view()
        assert view.active is not None
        if reason := refusal(view, moves[0]):
            self.refuse(reason)
        elif self._is_fatal(moves) and not all(self._is_fatal((move,)) for move in self.table.legal_moves()):
            answers = [Answer("stay", tr("Think again")), Answer("go", tr("Do it"), partial(self._go, moves))]
            text = tr("{caver} is certain to be knocked out.", caver=role_name(view.active.role))
            self.app.push(Question(self.app, tr("Are you sure?"), text, answers))
        else:
            self._go(moves)

    def _is_fatal(self, moves: tuple[Move, ...]) -> bool:
        return self.foresight is not None and self.foresight.risk(moves).knocked_out == 1

    def refuse(self, reason: Refusal) -> None:
        self.app.refuse(word_refusal(reason))

    def _go(self, moves: tuple[Move, ...]) -> None:
        foreseen = self.foresight and self.foresight.risk(moves).hurt == 1
        caver = self.table.view().active
        for move in moves:
            view = self.table.view()
            if (
                caver is None
                or view.active is None
                or view.active.role is not caver.role
                or refusal(view, move)
            ):
                return
            if move == END:
                self.called.discard(caver.role)
            # After a fall on the way, the rest is for the player to decide anew.
            if any(isinstance(event, Hurt) for event in self.make(move)) and not foreseen:
                return

    def exert_late(self) -> None:
        if self.late_exerter and pace.go_back_to(self.table, self.late_exerter):
            self.rewound()
            self.make(EXERT)

    def call_on(self, role: Role) -> None:
        """Gives a caver on the Exit the turn that has just gone by, or else the next."""
        self.called.add(role)
        pace.go_back_to(self.table, role)
        self.rewound()

    # Input

    def receive(self, intent: Intent) -> None:
        if not (self.intercept(intent) or self.controls.receive(intent)):
            super().receive(intent)

    def handle(self, intent: Intent) -> None:
        steer_camera(self.stage.camera, intent)

    def move_pointer(self, at: Cell | None, step: Cell) -> Cell:
        return self.controls.moved(at, step)
