"""The pure step from the view on screen and one event to the next view on screen.

A card leaves one place before it reaches the next, so the step has two halves. Events do not tell the hands,
the open ends, the outcome or how far a turn has got.
"""

from collections.abc import Sequence
from typing import Any

from subterra_game.rules.contract import Event
from subterra_game.rules.tunnels import events as ev
from subterra_game.rules.tunnels.cards import Card
from subterra_game.rules.tunnels.resolution import backs_of
from subterra_game.rules.tunnels.setup import ACTIONS
from subterra_game.rules.tunnels.state import Step, Turn, View


def fines_first(events: Sequence[Event]) -> list[Event]:
    """A lost card alone raises its owner's score, so the energy that goes with it is taken before."""
    shown: list[Event] = []
    for event in events:
        at = len(shown)
        while isinstance(event, ev.EnergyPaid) and at and isinstance(shown[at - 1], ev.CardSabotaged):
            at -= 1
        shown.insert(at, event)
    return shown


def at_start_of(view: View, event: Event) -> View:
    """What changes as the event's animation begins."""
    match event:
        case ev.RoundStarted():
            return view._replace(round=event.round)
        case ev.TurnStarted():
            return view._replace(turn=Turn(event.player, Step.DRAW, ACTIONS, 1))
        case ev.CardTaken():
            market = list(view.market)
            market.remove(event.card)
            return view._replace(market=tuple(market))
        case ev.GoalKept(player=seat):
            return with_player(view, seat, goal_count=view.players[seat].goal_count + 1)
        case ev.CardDrawn(pile=pile) | ev.MarketFilled(pile=pile):
            return view._replace(piles={**view.piles, pile: view.piles[pile] - 1})
        case ev.DeckRanOut():
            return view._replace(discards=(), last_round=event.last_round)
        case ev.EnergyPaid():
            return _with_energy(view, event.player, -event.amount)
        case ev.LandmarkReached(player=seat):
            return with_player(view, seat, reached=view.players[seat].reached | {event.landmark})
        case ev.TunnelDug():
            return _without_card(view, event.player, event.tunnel.card)
        case ev.RoomBuilt():
            return _without_card(view, event.player, event.room)
        case ev.SpecialPlayed() | ev.CardSabotaged() | ev.CardDiscarded():
            return _without_card(view, event.player, event.card)
    return view


def at_end_of(view: View, event: Event) -> View:
    """What changes as the event's card or token arrives."""
    match event:
        case ev.CardDrawn(player=seat):
            return with_player(view, seat, backs=tuple(sorted((*view.players[seat].backs, event.pile))))
        case ev.CardTaken(player=seat):
            backs = (*view.players[seat].backs, *backs_of([event.card], view.house))
            return with_player(view, seat, backs=tuple(sorted(backs)))
        case ev.MarketFilled():
            return view._replace(market=(*view.market, event.card))
        case ev.DeckRanOut():
            return view._replace(piles=dict(event.piles))
        case ev.EnergyGained(rival=rival):
            view = _with_energy(view, event.player, event.amount)
            return view if rival is None else _with_energy(view, rival, -event.amount)
        case ev.TunnelDug(player=seat):
            return with_player(view, seat, tunnels=(*view.players[seat].tunnels, event.tunnel))
        case ev.RoomBuilt():
            return _with_tunnel(view, event, room=event.room)
        case ev.RoomUsed():
            return _with_tunnel(view, event, used=True)
        case ev.SpecialPlayed() | ev.CardSabotaged() | ev.CardDiscarded():
            return view._replace(discards=(*view.discards, event.card))
    return view


def with_player(view: View, seat: int, **changes: Any) -> View:
    players = list(view.players)
    players[seat] = players[seat]._replace(**changes)
    return view._replace(players=tuple(players))


def _with_energy(view: View, seat: int, amount: int) -> View:
    return with_player(view, seat, energy=view.players[seat].energy + amount)


def _with_tunnel(view: View, event: ev.RoomBuilt | ev.RoomUsed, **changes: Any) -> View:
    old = view.players[event.player].tunnels
    new = tuple(tunnel._replace(**changes) if tunnel.at == event.at else tunnel for tunnel in old)
    return with_player(view, event.player, tunnels=new)


def _without_card(view: View, seat: int, card: Card) -> View:
    backs = list(view.players[seat].backs)
    backs.remove(backs_of([card], view.house)[0])
    return with_player(view, seat, backs=tuple(backs))
