"""The orders' names, signs and explanations."""

from subterra_game.bots.escape.orders import Hindrance, Order, OrderKind
from subterra_game.engine import theme
from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text.words import later, tr
from subterra_game.engine.theme import Colour
from subterra_game.rules.escape.pieces import Role
from subterra_game.screens.escape.names import role_name
from subterra_game.screens.escape.purposes import word_hindrance

_ORDERS = {
    OrderKind.EXPLORE: (
        Icon.EXPLORE,
        later("Open the cave"),
        later("Explores from the nearest open end, whatever the others do."),
    ),
    OrderKind.FOLLOW: (
        Icon.PEOPLE,
        later("Stay with the {caver}"),
        later("Keeps within a step of the {caver}, and helps after a fall."),
    ),
    OrderKind.RESCUE: (
        Icon.HEAL,
        later("Help the fallen"),
        later("Goes to wake whoever is knocked out, however far it is."),
    ),
    OrderKind.EXIT: (
        Icon.EXIT,
        later("Make for the Exit"),
        later("Goes straight there, and turns back for nobody."),
    ),
    OrderKind.CAUTION: (
        Icon.SHIELD,
        later("Take no risks"),
        later("Never Exerts, and looks before stepping. It is slower."),
    ),
    OrderKind.GO: (
        Icon.FLAG,
        later("Go to that place"),
        later("Goes there, and then carries on with no orders."),
    ),
    None: (Icon.BOT, later("No orders"), later("Does what seems best for the team.")),
}
#: The other hindrances only mean that an order's time has not come, or is past.
SETBACKS = frozenset({Hindrance.NO_WAY, Hindrance.DANGER, Hindrance.FRIEND_GONE})


def order_icon(order: Order | None) -> Icon:
    return _ORDERS[order and order.kind][0]


def order_name(order: Order | None) -> str:
    return _filled(_ORDERS[order and order.kind][1], order)


def short_name(order: Order | None) -> str:
    """In a list of orders, where the one to follow is the one who gives them."""
    return tr("Stay with me") if order and order.caver else order_name(order)


def order_text(order: Order | None) -> str:
    return _filled(_ORDERS[order and order.kind][2], order)


def order_colour(order: Order | None, hindrance: Hindrance | None) -> Colour:
    return theme.HEALTH if hindrance in SETBACKS else theme.LAMP if order else theme.QUIET


def word_reply(role: Role, hindrance: Hindrance | None) -> str:
    words = word_hindrance(hindrance) if hindrance else tr("Understood.")
    return tr("{caver}: “{line}”", caver=role_name(role), line=words)


def _filled(words: str, order: Order | None) -> str:
    return tr(words, caver=role_name(order.caver)) if order and order.caver else tr(words)
