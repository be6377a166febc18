"""Standing orders from a phone: a pouch for each bot, in its player's own turn."""

from collections.abc import Iterator, Sequence

from subterra_game.bots.escape.orders import Order, parse_order
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import labelled, tr
from subterra_game.phones.sheet import Choice, Offer
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.orders.words import order_icon, order_name, order_text, short_name
from subterra_game.table.escape.flow import EscapeFlow
from subterra_game.table.escape.orders import standing_orders

#: A phone sends this word, the bot's caver, and the order if there is one.
TELL = "tell"


def tellings(flow: EscapeFlow, seat: int) -> list[str]:
    """All that the seat may tell the bots now."""
    view = flow.table.view()
    if not flow.may_act(seat) or view.active is None or view.placing:
        return []
    orders = [*map(str, standing_orders(view.active.role)), ""]
    return [f"{TELL} {role} {order}".strip() for role in flow.bot_orders.bots for order in orders]


def tell(flow: EscapeFlow, telling: str) -> None:
    flow.give_order(*_read(telling))
    flow.refresh()


def bot_pouches(words: Sequence[str]) -> Iterator[Choice]:
    for role in dict.fromkeys(_read(it)[0] for it in words if it.startswith(TELL)):
        picture = f"sprites/{role}/portrait_wary.webp"
        yield Choice(f"{TELL} {role}", role_name(role), tr("Give this bot an order."), Icon.BOT, picture)


def bot_offers(words: Sequence[str]) -> Iterator[Offer]:
    for telling in (it for it in words if it.startswith(TELL)):
        role, order = _read(telling)
        title = labelled(role_name(role), order_name(order))
        yield Offer(
            [telling], title, short_name(order), order_icon(order), order_text(order), choice=f"{TELL} {role}"
        )


def _read(telling: str) -> tuple[Role, Order | None]:
    _, role, *order = telling.split(" ", 2)
    return Role(role), parse_order(order[0]) if order else None
