"""The flow of Escape: which turns go by unasked, and how a player takes one up again."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from subterra_game.bots.choice import Choice, Chooser
from subterra_game.bots.escape import choose
from subterra_game.bots.escape.orders import Order
from subterra_game.bots.thinker import InlineThinker
from subterra_game.files.setup import seat_leading
from subterra_game.rules.contract import Event
from subterra_game.rules.escape import game
from subterra_game.rules.escape.events import Hurt
from subterra_game.rules.escape.forecast import move_risk
from subterra_game.rules.escape.legality import refusal
from subterra_game.rules.escape.listing import legal_moves
from subterra_game.rules.escape.moves import END, EXERT, Action, Move
from subterra_game.rules.escape.pieces import Caver, Effect, Medal, Role
from subterra_game.rules.escape.rounds import TURN_AP
from subterra_game.rules.escape.state import State, View
from subterra_game.table.escape.orders import BotOrders
from subterra_game.table.flow import Flow
from subterra_game.table.table import Table

EscapeTable = Table[State, Move, View, Medal]


class EscapeFlow(Flow[Move, View]):
    choose = staticmethod(choose)

    def __init__(self, table: EscapeTable, thinker: InlineThinker) -> None:
        super().__init__(table, thinker)
        #: The cavers on the Exit who are to have a turn.
        self.called: set[Role] = set()
        self.bot_orders = BotOrders(table)

    def bot_chooser(self) -> Chooser:
        caver = self.table.view().active
        return partial(choose, order=self.bot_orders.in_force.get(caver.role) if caver else None)

    def give_order(self, role: Role, order: Order | None) -> None:
        """A bot that is about to move thinks again."""
        self.bot_orders.give(role, order)
        if self.bot:
            self.reset_decision()

    def advice(self, seat: int | None) -> Choice[Move, Any] | None:
        """The team has no secrets from each other."""
        return super().advice(self.table.decider)

    def submit(self, seat: int | None, move: Move) -> Sequence[Event]:
        caver = self.table.view().active
        events = super().submit(seat, move)
        if caver and move == END:
            self.called.discard(caver.role)
        return events

    def submit_way(self, seat: int | None, moves: Sequence[Move], *, odds_shown: bool) -> None:
        """One caver's moves. After harm that was not shown as certain, the player decides the rest anew."""
        walker = self.table.view().active
        for made, move in enumerate(moves):
            view = self.table.view()
            same_caver = view.active and walker and view.active.role is walker.role
            if made and (not same_caver or refusal(view, move)):
                return
            hurt = any(isinstance(event, Hurt) for event in self.submit(seat, move))
            if hurt and not (odds_shown and move_risk(view, (move,)).hurt == 1):
                return

    def automatic_move(self) -> Move | None:
        move = routine_move(self.table.view(), self.called)
        return move if move != END or self.auto_end or self._end_can_go_unasked() else None

    def is_routine(self, move: Move, before: View) -> bool:
        return move == routine_move(before)

    @property
    def turn_is_done(self) -> bool:
        """Whether a person has only End left to press."""
        return not self.bot and routine_move(self.table.view(), self.called) == END

    def late_exerter(self) -> Role | None:
        """The caver whose turn went by for want of AP, if it can be taken up again to Exert."""
        for view in self._passed_turns():
            if view.active and not view.on_exit(view.active):
                return view.active.role if EXERT in legal_moves(view) else None
        return None

    def exert_late(self, seat: int) -> bool:
        """Takes that turn up again, and Exerts. False unless the caver is the seat's."""
        role = self.late_exerter()
        if role is None or seat != seat_leading(self.table.seats, role):
            return False
        self._go_back_to(role)
        self.submit(seat, EXERT)
        return True

    def call_on(self, role: Role) -> bool:
        """Gives a caver who waits on the Exit the turn just gone by, or the next. False for any other."""
        if not waits_on_exit(self.table.view(), role, self.called):
            return False
        self.called.add(role)
        self._go_back_to(role)
        return True

    def _make(self, move: Move) -> Sequence[Event]:
        before, advice = self.table.view(), self._advice if self.bot else None
        events = super()._make(move)
        # What a bot says at the start of its turn holds for all of it.
        if advice and before.active and before.ap == TURN_AP and not before.placing:
            self.bot_orders.hindrances[before.active.role] = advice.purpose.hindrance
        if advice and move == END:
            self.bot_orders.strike_off(before)
        return events

    def _end_can_go_unasked(self) -> bool:
        """A die, a card or a bot's move would put Exert and Undo out of reach, so those wait for a press."""
        view, seats = self.table.view(), self.table.seats
        after = _after_a_quiet_end(view)
        if after and after.active and not seats[seat_leading(seats, after.active.role)].bot:
            return True
        spent = view.active and not view.on_exit(view.active)
        can_exert = (spent and EXERT in legal_moves(view)) or self.late_exerter()
        return not (can_exert or self.moves_to_undo())

    def _passed_turns(self) -> list[View]:
        """The turns that have only just gone by themselves, as they stood. The latest comes first."""
        passed = []
        for move, seat, events, before in reversed(self.table.steps):
            routine = move == END == routine_move(before) and not self.table.seats[seat].bot
            if not routine or any(event.reveals for event in events):
                break
            passed.append(before)
        return passed

    def _go_back_to(self, role: Role) -> None:
        """To the caver's turn, if it has only just gone by itself."""
        roles = [view.active and view.active.role for view in self._passed_turns()]
        for _ in range(roles.index(role) + 1 if role in roles else 0):
            self.table.undo()
        self.refresh()


def waits_on_exit(view: View, role: Role, called: Collection[Role]) -> bool:
    """Whether the caver's turns go by until someone calls on them."""
    caver = view.caver(role)
    return view.on_exit(caver) and caver.conscious and role not in called


def routine_move(view: View, called: Collection[Role] = ()) -> Move | None:
    """The only move, or the end of a turn that is spent or that waits on the Exit."""
    caver, turn = view.active, view.turn
    if caver is None or turn is None:
        return None
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    waits = view.on_exit(caver) and not turn.directed and caver.role not in called
    spent = not turn.ap and not any(_worth_a_pause(view, caver, move) for move in moves)
    return END if END in moves and (waits or spent) else None


def _worth_a_pause(view: View, caver: Caver, move: Move) -> bool:
    """A free move that a caver may have spent the last AP to reach. The others could have come earlier."""
    if move.action is not Action.USE or caver.item is None:
        return move.action is Action.TAKE and caver.item is None
    return not view.caver(move.caver).conscious if move.caver else caver.item.effect is Effect.SCARE


def _after_a_quiet_end(view: View) -> View | None:
    """The position after `end`, or None if that would roll a die, turn a card or finish the game."""
    state, events = game.play(game.imagine(view, seed=0), END)
    return None if state.view.medal or any(event.reveals for event in events) else state.view
