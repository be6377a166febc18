"""The orders that the bots at a table have been given. The rules know nothing of them."""

from contextlib import suppress
from itertools import chain

from subterra_game.bots.escape.duty import Duty
from subterra_game.bots.escape.orders import Hindrance, Order, OrderKind, parse_order
from subterra_game.files.setup import seat_leading
from subterra_game.rules.escape.pieces import Role
from subterra_game.rules.escape.state import View
from subterra_game.table.table import AnyTable


def standing_orders(commander: Role) -> list[Order]:
    """Those that need no pointing."""
    kinds = (kind for kind in OrderKind if kind is not OrderKind.GO)
    return [Order(kind, commander if kind is OrderKind.FOLLOW else None) for kind in kinds]


class BotOrders:
    """They are kept in the table's record, and so are saved with it."""

    def __init__(self, table: AnyTable) -> None:
        self._table = table
        self._given: dict[Role, Order] = {}
        #: Why a bot was not obeying, when it was last heard from.
        self.hindrances: dict[Role, Hindrance | None] = {}
        team = {caver.role for caver in table.view().cavers}
        for caver, text in table.record.bot_orders.items():
            with suppress(ValueError):
                role, order = Role(caver), parse_order(text)
                if role in team and order.caver in {None, *team}:
                    self._given[role] = order

    @property
    def bots(self) -> list[Role]:
        """The cavers who take orders, in team order."""
        seats, view = self._table.seats, self._table.view()
        return [it.role for it in view.cavers if seats[seat_leading(seats, it.role)].bot and not it.lost]

    @property
    def in_force(self) -> dict[Role, Order]:
        """A caver whom a person takes over is under no order."""
        return {role: self._given[role] for role in self.bots if role in self._given} if self._given else {}

    def commander(self) -> Role | None:
        """The caver whom "me" means: the person's who is to move, or else the last who did."""
        table, view = self._table, self._table.view()
        movers = chain([view.active], (step.before.active for step in reversed(table.steps)), view.cavers)
        bots = {caver for seat in table.seats if seat.bot for caver in seat.cavers}
        return next((it.role for it in movers if it and it.role not in bots), None)

    def hindrance_to(self, role: Role, order: Order) -> Hindrance | None:
        """What stands in the way of an order as things are."""
        return Duty(self._table.view(), role, order).hindrance

    def give(self, role: Role, order: Order | None) -> None:
        """None leaves the bot to itself."""
        self._given.pop(role, None)
        if order:
            self._given[role] = order
        self.hindrances[role] = order and self.hindrance_to(role, order)
        self._table.keep_bot_orders({caver.value: str(it) for caver, it in self._given.items()})

    def strike_off(self, view: View) -> None:
        """For a turn that ends in this position. A bot that was sent to a tile and is there is free again."""
        caver = view.active
        if caver and caver.at and (order := self._given.get(caver.role)) and order.cell == caver.at:
            self.give(caver.role, None)
