"""What the things of Tunnels are called, and what they do."""

from subterra_game.engine.graphics.icons import Icon
from subterra_game.engine.text import words
from subterra_game.engine.text.words import later, tr, tr_as, tr_count
from subterra_game.rules.tunnels.board import Landmark
from subterra_game.rules.tunnels.cards import (
    ROOMS,
    SHAPES,
    Card,
    CardSet,
    Effect,
    Face,
    Goal,
    Neighbour,
    Pile,
    RouteGoal,
)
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
    Card.TOLL: later("Toll"),
    Card.TREMOR: later("Tremor"),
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
    return words.digits(f"{value:+}".replace("-", "\u2212")) if value else _nought()


def numeral(value: int) -> str:
    """With a sign only if it is a minus."""
    return signed(value) if value <= 0 else words.number(value)


def _nought() -> str:
    """A word in Persian, whose zero alone is a dot that looks like an empty slot."""
    return tr_as("a count of nothing", "0")


def effect_text(card: Card, cards: CardSet) -> str:
    face = cards[card]
    then = tr_count("Draw {count} card.", "Draw {count} cards.", face.draws) if face.draws else ""
    return f"{_main_effect(face)} {then}".strip()


def _main_effect(face: Face) -> str:
    amount = face.amount
    match face.effect:
        case Effect.GAIN:
            return tr("Gain {count} energy.", count=amount)
        case Effect.DRAW:
            return tr_count("Draw {count} card.", "Draw {count} cards.", amount)
        case Effect.DIG:
            return tr("Dig a tunnel from your hand for free.")
        case Effect.TAKE if face.everyone:
            return tr("Take {count} energy from every rival.", count=amount)
        case Effect.TAKE:
            return tr("Take {count} energy from a rival.", count=amount)
        case Effect.SABOTAGE if face.everyone:
            return tr_count(
                "Every rival who holds {energy} energy loses it, and {count} random card.",
                "Every rival who holds {energy} energy loses it, and {count} random cards.",
                amount,
                energy=face.fine,
            )
        case Effect.SABOTAGE if face.fine:
            return tr_count(
                "A rival who holds {energy} energy loses it, and {count} random card.",
                "A rival who holds {energy} energy loses it, and {count} random cards.",
                amount,
                energy=face.fine,
            )
        case Effect.SABOTAGE:
            return tr_count(
                "A rival loses {count} random card.", "A rival loses {count} random cards.", amount
            )
    return ""


def likes_text(card: Card, cards: CardSet) -> str:
    likes, points = cards[card].likes, signed(cards[card].bonus)
    if likes is None:
        return ""
    if likes is Neighbour.LANDMARK:
        return tr("{points} for each landmark beside it.", points=points)
    if likes is Neighbour.RIVAL:
        return tr("{points} for each rival's tunnel beside it.", points=points)
    return tr("{points} for each {room} beside it.", points=points, room=card_name(Card(likes)))


def _lie_in_text(face: Face) -> str:
    if not face.lie_in:
        return ""
    return tr("A lie-in: {points} unless you had the first turn.", points=signed(face.lie_in))


def prize_text(cards: CardSet) -> str:
    if not cards.prize_energy and not cards.prize_cards:
        return ""
    return tr_count(
        "The first to reach it gains {energy} energy and draws {count} card.",
        "The first to reach it gains {energy} energy and draws {count} cards.",
        cards.prize_cards,
        energy=cards.prize_energy,
    )


def card_title(card: Card, cards: CardSet, *, free: bool = False) -> str:
    """With `free`, a Workshop is paying for the next tunnel."""
    cost = cards[card].cost
    if not cost or (free and card in SHAPES):
        return tr("{card}: free", card=card_name(card))
    return tr("{card}: costs {cost} energy", card=card_name(card), cost=cost)


def card_text(card: Card, cards: CardSet) -> str:
    if card in SHAPES:
        return tr("Dig it at an open end of your tunnels or shaft.")
    if card in ROOMS:
        worth = tr_count(
            "Worth {count} point. Once a game: {effect}",
            "Worth {count} points. Once a game: {effect}",
            cards[card].points,
            effect=effect_text(card, cards),
        )
        return " ".join(filter(None, [worth, likes_text(card, cards), _lie_in_text(cards[card])]))
    return effect_text(card, cards)


def card_in_full(card: Card, cards: CardSet, *, free: bool = False) -> str:
    return f"{card_title(card, cards, free=free)}. {card_text(card, cards)}"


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
