"""What the things of Tunnels are called, and what they do."""

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text import words
from subterra_game.engine.text.words import later, tr, tr_count
from subterra_game.rules.tunnels.board import Landmark
from subterra_game.rules.tunnels.cards import ROOMS, SHAPES, Card, CardSet, Effect, Goal, Pile, RouteGoal
from subterra_game.rules.tunnels.state import Progress

_CARDS = {
    Card.STRAIGHT: later("Straight"),
    Card.BEND: later("Bend"),
    Card.FORK: later("Fork"),
    Card.CROSSING: later("Crossing"),
    Card.GARDEN: later("Garden"),
    Card.BEDROOM: later("Bedroom"),
    Card.STOREROOM: later("Storeroom"),
    Card.WORKSHOP: later("Workshop"),
    Card.CRYSTAL_HALL: later("Crystal hall"),
    Card.SUPPLY_CRATE: later("Supply crate"),
    Card.SURVEY: later("Survey"),
    Card.SIPHON: later("Siphon"),
    Card.SABOTAGE: later("Sabotage"),
}
_LANDMARKS = {
    Landmark.LAKE: later("Lake"),
    Landmark.GEODE: later("Geode"),
    Landmark.FOSSIL: later("Fossil"),
    Landmark.RUIN: later("Ruin"),
    Landmark.MUSHROOMS: later("Mushrooms"),
}
PILE_ICONS = {
    Pile.TUNNELS: Icon.DIG,
    Pile.ROOMS: Icon.ROOM,
    Pile.SPECIALS: Icon.SPECIAL,
    Pile.DECK: Icon.TILES,
}
#: In the order of a Score's fields.
SCORE_PARTS = (
    later("Rooms"),
    later("Goals"),
    later("Energy"),
    later("Empty tunnels"),
    later("Cards in hand"),
)


def card_name(card: Card) -> str:
    return tr(_CARDS[card])


def landmark_name(landmark: Landmark) -> str:
    return tr(_LANDMARKS[landmark])


def signed(value: int) -> str:
    return words.digits(f"{value:+}".replace("-", "\u2212") if value else "0")


def figure(value: int) -> str:
    return signed(value) if value < 0 else words.number(value)


def effect_text(card: Card, cards: CardSet) -> str:
    amount = cards[card].amount
    match cards[card].effect:
        case Effect.GAIN:
            return tr("Gain {count} energy.", count=amount)
        case Effect.DRAW:
            return tr_count("Draw {count} card.", "Draw {count} cards.", amount)
        case Effect.DIG:
            return tr("Dig a tunnel from your hand for free.")
        case Effect.TAKE:
            return tr("Take {count} energy from a rival.", count=amount)
        case Effect.SABOTAGE:
            return tr_count(
                "A rival loses {count} random card.", "A rival loses {count} random cards.", amount
            )
    return ""


def card_title(card: Card, cards: CardSet) -> str:
    cost = cards[card].cost
    if not cost:
        return tr("{card}: free", card=card_name(card))
    return tr("{card}: costs {cost} energy", card=card_name(card), cost=cost)


def card_text(card: Card, cards: CardSet) -> str:
    if card in SHAPES:
        return tr("Dig it at an open end of your tunnels or shaft.")
    if card in ROOMS:
        text = effect_text(card, cards)
        return tr_count(
            "Worth {count} point. Once a game: {effect}",
            "Worth {count} points. Once a game: {effect}",
            cards[card].points,
            effect=text,
        )
    return effect_text(card, cards)


def goal_name(goal: Goal) -> str:
    if isinstance(goal, RouteGoal):
        return landmark_name(goal.landmark)
    return tr("{count} \u00d7 {room}", count=goal.size, room=card_name(goal.room))


def goal_text(goal: Goal) -> str:
    if isinstance(goal, RouteGoal):
        return tr("Route goal: dig a tunnel that opens onto this landmark.")
    return tr("Set goal: build {count} rooms of this type.", count=goal.size)


def goal_standing(progress: Progress) -> str:
    goal, _, missing = progress
    if missing is None:
        return tr("Out of reach")
    if not missing:
        return tr("Goal met")
    if isinstance(goal, RouteGoal):
        return tr_count("{count} tunnel away", "{count} tunnels away", missing)
    return tr("{built} of {count} built", built=goal.size - missing, count=goal.size)
