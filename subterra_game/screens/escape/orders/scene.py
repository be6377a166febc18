"""A game of Escape in which the people can give the bots orders, and skip their turns."""

from collections.abc import Sequence

from subterra_game.engine import theme
from subterra_game.engine.audio import Cue
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.graphics.ui import Ui
from subterra_game.engine.input.intents import Command, Intent, Press, Tap
from subterra_game.engine.text.words import tr
from subterra_game.rules.contract import Event
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import View
from subterra_game.screens.context import Context
from subterra_game.screens.escape.orders.giving import GivingScene
from subterra_game.screens.escape.orders.summary import sum_up
from subterra_game.screens.escape.orders.words import order_colour, order_icon, order_name
from subterra_game.screens.escape.play.frame_state import BotSigns
from subterra_game.screens.escape.play.panels.note import Note, Row
from subterra_game.screens.escape.play.panels.rope import OPEN_ORDERS, colour_of, tag_key
from subterra_game.screens.escape.play.scene import EscapeScene
from subterra_game.screens.escape.play.tips import CLOSE_TIP
from subterra_game.screens.escape.purposes import word_hindrance
from subterra_game.screens.play.panels.advice import Aside
from subterra_game.screens.play.panels.bar import Button
from subterra_game.table.escape.flow import EscapeTable

SKIP = "skip bots"


class OrdersScene(EscapeScene):
    def __init__(self, context: Context, table: EscapeTable) -> None:
        super().__init__(context, table)
        self._summary: tuple[Row, ...] = ()
        #: Whose orders were last opened, and after how many moves.
        self._last_ordered: Role | None = None
        self._ordered_at: int | None = None

    @property
    def _bots(self) -> list[Role]:
        """Those who take orders. With no person at the table, none do."""
        seats = self.table.seats
        return self.flow.bot_orders.bots if 0 < sum(bool(seat.bot) for seat in seats) < len(seats) else []

    def open_orders(self, role: Role) -> None:
        self.flow.stop_skipping()
        if commander := self.flow.bot_orders.commander():
            self._last_ordered, self._ordered_at = role, len(self.table.moves)
            self._take_down()
            self._tips.note_as_seen("orders")
            self.context.stack.push(GivingScene(self, role, commander))

    # Input

    def receive(self, intent: Intent) -> None:
        if isinstance(intent, Press | Tap) and (bots := self._bots) and self._takes(intent, bots):
            self.context.audio.play(Cue.PRESS)
        else:
            super().receive(intent)

    def _takes(self, intent: Press | Tap, bots: list[Role]) -> bool:
        flow, decider = self.flow, self.table.decider
        control = self.focus.chosen_by(intent)
        key = control.key if control else None
        pads = self.context.devices.pad_seats
        if decider is None or not (flow.bot or pads.may_act(decider, intent.device)):
            return False
        if key == SKIP:
            if not self._double_click.has_slipped(intent, self.context.time):
                toggle = flow.stop_skipping if flow.skipping else flow.skip
                toggle()
            return True
        role = next((it for it in bots if tag_key(it) == key), None)
        if isinstance(intent, Press) and intent.command is OPEN_ORDERS and self._has_a_free_button:
            role = self._last_ordered if self._last_ordered in bots else bots[0]
        # While an action wants a target, a face on the rope is one.
        if role is None or (self.ready and self.decision.targeting.action):
            return False
        self.open_orders(role)
        return True

    @property
    def _has_a_free_button(self) -> bool:
        """Whether `OPEN_ORDERS` is not needed to Reveal what is aimed at, or to turn a drawn tile."""
        targeting = self.decision.targeting
        return bool(self.flow.bot) or not (targeting.offer or targeting.action or targeting.view.placing)

    # The picture

    def bot_signs(self) -> BotSigns:
        if not (bots := self._bots):
            return super().bot_signs()
        flow, in_force = self.flow, self.flow.bot_orders.in_force
        badges, readings = {}, {}
        for role in bots:
            order = in_force.get(role)
            hindrance = flow.bot_orders.hindrances.get(role) if order else None
            badges[role] = order_icon(order), order_colour(order, hindrance)
            if tag_key(role) in (self.focus.key, self.focus.hovered):
                excuse = [Row(word_hindrance(hindrance))] if hindrance else []
                name = Row(order_name(order), icon=order_icon(order))
                readings[role] = name, *excuse, Row(tr("Press to give an order."), theme.LAMP)
        words = tr("Stop skipping") if flow.skipping else tr("Skip to my turn")
        return BotSigns(
            badges,
            readings,
            {it.cell: colour_of(self.table.seats, role) for role, it in in_force.items() if it.cell},
            bots[0] if self._has_a_free_button else None,
            Button(SKIP, Icon.STEP_ON, words, flow.skip, Command.END_TURN) if flow.may_skip else None,
        )

    def show_move(self, events: Sequence[Event], view: View) -> None:
        super().show_move(events, view)
        self._summary = ()

    def show_skipped(self, first_move: int) -> None:
        self._reading, self._summary = 0.0, sum_up(self.flow, first_move)
        self._tips.close()

    def offer_tip(self) -> None:
        """Tips wait while a summary is up, and giving an order uses none up."""
        if not self._summary and self._ordered_at != len(self.table.moves):
            super().offer_tip()

    def note(self, ui: Ui) -> Note | None:
        if self._summary:
            close = Aside(CLOSE_TIP, Icon.CLOSE, "", self._take_down, Command.BACK)
            return Note(tr("Meanwhile"), self._summary, buttons=(close,))
        return super().note(ui)

    def _take_down(self) -> None:
        self._summary = ()
        self._tips.close()
