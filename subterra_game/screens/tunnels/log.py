"""What happened, in words. Give it only the events that the reader may see."""

from collections.abc import Iterator, Sequence

from subterra_game.engine import theme
from subterra_game.engine.text.words import later, listing, tr
from subterra_game.files.setup import Seat
from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels import events as ev
from subterra_game.rules.tunnels.cards import Card, Pile
from subterra_game.screens.play.panels.log import Line
from subterra_game.screens.seats.names import seat_colour, seat_name
from subterra_game.screens.tunnels.names import card_name, goal_name, landmark_name

_DRAWN = {
    Pile.TUNNELS: later("{name} drew a tunnel."),
    Pile.ROOMS: later("{name} drew a room."),
    Pile.SPECIALS: later("{name} drew a special."),
    Pile.DECK: later("{name} drew a card."),
}


def newest_first(events: Sequence[Event], seats: Sequence[Seat]) -> Iterator[Line]:
    return filter(None, (line_for(event, seats) for event in reversed(events)))


def attacks(events: Sequence[Event], seats: Sequence[Seat]) -> list[str]:
    """A short sentence for each card or room that hit a rival."""
    deeds: list[tuple[int, Card, list[int]]] = []
    for event in events:
        if isinstance(event, ev.SpecialPlayed):
            deeds.append((event.player, event.card, []))
        elif isinstance(event, ev.RoomUsed):
            deeds.append((event.player, event.room, []))
        elif deeds and (victim := victim_of(event)) is not None:
            deeds[-1][2].append(victim)
    return [
        tr(
            "{name}'s {card} hit {rivals}.",
            name=seat_name(seats, seat),
            card=card_name(card),
            rivals=listing(seat_name(seats, each) for each in dict.fromkeys(victims)),
        )
        for seat, card, victims in deeds
        if victims
    ]


def victim_of(event: Event) -> int | None:
    if isinstance(event, ev.CardSabotaged):
        return event.player
    return event.rival if isinstance(event, ev.EnergyGained) and event.amount else None


def line_for(event: Event, seats: Sequence[Seat]) -> Line | None:
    match event:
        case ev.RoundStarted(last=True):
            return Line(tr("Last round!"), theme.HEALTH)
        case ev.RoundStarted(round=number):
            return Line(tr("Round {number}", number=number), theme.TEXT)
        case ev.DeckRanOut(last_round=last):
            return Line(tr("The deck ran out. Round {number} is the last.", number=last), theme.HEALTH)
        case ev.GameEnded():
            return Line(tr("The game is over."), theme.TEXT)
    seat = getattr(event, "player", None)
    if seat is None:
        return None
    name = seat_name(seats, seat)
    text = _deed(event, name) or _result(event, name, seats)
    return Line(text, seat_colour(seat)) if text else None


def _deed(event: Event, name: str) -> str:
    match event:
        case ev.CardDrawn(pile=pile):
            return tr(_DRAWN[pile], name=name)
        case ev.CardTaken(card=card):
            return tr("{name} took from the market: {card}.", name=name, card=card_name(card))
        case ev.GoalKept():
            return tr("{name} kept a goal.", name=name)
        case ev.TunnelDug(tunnel=tunnel):
            return tr("{name} dug: {card}.", name=name, card=card_name(tunnel.card))
        case ev.RoomBuilt(room=room):
            return tr("{name} built: {card}.", name=name, card=card_name(room))
        case ev.RoomUsed(room=room):
            return tr("{name} used: {card}.", name=name, card=card_name(room))
        case ev.SpecialPlayed(card=card):
            return tr("{name} played: {card}.", name=name, card=card_name(card))
        case ev.CardDiscarded(card=card):
            return tr("{name} discarded: {card}.", name=name, card=card_name(card))
    return ""


def _result(event: Event, name: str, seats: Sequence[Seat]) -> str:
    match event:
        case ev.CardSabotaged(card=card):
            return tr("{name} lost: {card}.", name=name, card=card_name(card))
        case ev.EnergyGained(amount=amount, rival=int(rival)):
            other = seat_name(seats, rival)
            return tr("{name} took {count} energy from {rival}.", name=name, count=amount, rival=other)
        case ev.EnergyGained(amount=amount):
            return tr("{name} gained {count} energy.", name=name, count=amount)
        case ev.LandmarkReached(landmark=landmark, first=True):
            return tr("{name} was first to reach: {landmark}.", name=name, landmark=landmark_name(landmark))
        case ev.LandmarkReached(landmark=landmark):
            return tr("{name} reached: {landmark}.", name=name, landmark=landmark_name(landmark))
        case ev.GoalMet(goal=goal):
            return tr("{name} met a goal: {goal}.", name=name, goal=goal_name(goal))
        case ev.TurnMissed():
            return tr("{name} missed a turn, and gets energy for it.", name=name)
        case ev.WalledIn():
            return tr("{name} is walled in.", name=name)
    return ""
