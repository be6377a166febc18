"""The steady bot: rules of thumb, one move at a time."""

from collections.abc import Iterator
from operator import itemgetter

from subterra_game.bots.tunnels.outlook import Outlook
from subterra_game.rules.tunnels.cards import HITS_RIVALS, ROOMS, SHAPES, Card, Effect, Face, Pile, SetGoal
from subterra_game.rules.tunnels.foresight import forecast
from subterra_game.rules.tunnels.legality import victims
from subterra_game.rules.tunnels.moves import DISCARDS, DRAWS, DROPS, END, TAKES, Action, Move, keep
from subterra_game.rules.tunnels.scoring import offered, plain_points, score
from subterra_game.rules.tunnels.setup import HAND_LIMIT
from subterra_game.rules.tunnels.state import Progress, Step, View

#: The energy that the bot likes to have at hand.
_RESERVE = 4

#: How keen the bot is on a move, and the move.
Rated = tuple[float, Move]


def choose(view: View) -> Move:
    return max(rated_moves(view), key=itemgetter(0))[1]


def rated_moves(view: View) -> list[Rated]:
    """The moves worth a thought, each with how keen the bot is on it. Ending the turn is 0."""
    assert view.turn
    step = view.turn.step
    if step is Step.ACT and not view.turn.actions:
        return [(0, END)]
    me = Outlook(view)
    if step is Step.DRAW:
        needs = _needs(me)
        draws = [(keenness, DRAWS[pile]) for pile, keenness in needs.items() if view.piles.get(pile)]
        return draws + [(needs[card.kind] + _appeal(me, card), TAKES[card]) for card in view.market]
    if step is Step.DRAFT:
        return [(_goal_worth(me, goal), keep(goal.goal)) for goal in offered(view, me.seat)]
    if step is Step.DROP:
        return [(-_use_of(me, card), DROPS[card]) for card in me.hand]
    if step is Step.FREE_DIG:
        return [dig for card in sorted(set(me.tunnels_in_hand())) for dig in me.digs(card)]
    return [(0, END), *_card_moves(me), *_room_moves(me)]


def _goal_worth(me: Outlook, standing: Progress) -> float:
    goal, points, missing = standing
    if missing is None:
        return 0
    if not isinstance(goal, SetGoal):
        return points * 0.85**missing
    # A room in hand, or a second goal for the same room, makes a set likelier.
    head_start = me.hand.count(goal.room) + bool(me.set_worth(goal.room))
    return points * 0.6 ** max(missing - head_start, 0)


def _appeal(me: Outlook, card: Card) -> float:
    """How much better a card in the market is than an unseen one of its kind."""
    if card in ROOMS:
        return me.set_worth(card) / 3 - 0.1
    if card in SHAPES:
        return 0.1 * len(SHAPES[card][0]) - 0.25 * me.cards[card].cost
    return 0.2 if me.cards[card].effect in (Effect.GAIN, Effect.TAKE) else -0.2


def _needs(me: Outlook) -> dict[Pile, float]:
    tunnels = min(len(me.tunnels_in_hand()), me.tunnels_left)
    if me.racing:
        wants = {Pile.SPECIALS: tunnels + 1 - me.energy_at_hand(), Pile.TUNNELS: 0.5, Pile.ROOMS: -99}
        return {**wants, Pile.DECK: 0}
    rooms = [me.cards[card].cost for card in me.hand if card in ROOMS]
    spaces = me.empty + tunnels - len(rooms)
    to_pay = sum(sorted(rooms)[:2]) + min(tunnels, 1)
    short = max(to_pay, _RESERVE if me.tunnels_left > 2 else 0) - me.energy_at_hand()
    wants_tunnel = me.tunnels_left > tunnels and (
        spaces <= 0 or (not tunnels and bool(me.routes) and spaces < 3)
    )
    return {
        Pile.SPECIALS: 3 if short > 0 else 0.5,
        Pile.TUNNELS: 2 if wants_tunnel else 0,
        Pile.ROOMS: 1 if spaces > 0 else 0.2,
        Pile.DECK: 0,
    }


def _is_last_turn(me: Outlook) -> bool:
    return me.view.round == me.view.last_round


def _card_moves(me: Outlook) -> Iterator[Rated]:
    for card in sorted(set(me.hand)):
        yield _discard_worth(me, card), DISCARDS[card]
        face = me.cards[card]
        if face.cost > me.player.energy:
            continue
        if card in SHAPES:
            if me.tunnels_left:
                yield _dig(me, card)
        elif card in ROOMS:
            if me.empty and (not me.racing or face.effect in (Effect.GAIN, Effect.DRAW)):
                extra, build = me.best_build(card)
                yield (
                    4 + (plain_points(me.view, me.seat, face) + extra - face.cost + me.set_worth(card)) / 4,
                    build,
                )
        else:
            worth, rival = _effect_worth(me, card, me.player.energy - face.cost)
            if worth > 0:
                yield worth - 0.5 * face.cost, Move(Action.PLAY, card, rival=rival)


def _dig(me: Outlook, card: Card, *, free: bool = False) -> Rated:
    worth, move = max(me.digs(card), key=itemgetter(0))
    cost = 0 if free else me.cards[card].cost
    if me.tunnels_left == 1:
        return (20 if _should_finish(me, move, free) else -1), move
    if _is_last_turn(me):
        return worth - cost - 1, move
    if me.racing:
        return 10 + worth - cost, move
    waiting = sum(held in ROOMS for held in me.hand)
    # With a tunnel ready for it, the energy is better saved for a room.
    urge = 3 if not me.empty else 0.2 if waiting else 2 - 0.6 * me.empty
    return urge + worth - 0.3 * cost, move


def _should_finish(me: Outlook, move: Move, free: bool) -> bool:
    if me.view.house.twelfth_wins:
        return True
    view = me.view._replace(turn=me.turn._replace(step=Step.FREE_DIG)) if free else me.view
    total = score(view, me.seat).total + forecast(view, move).change.total
    return total > me.score_to_beat or me.nothing_to_wait_for()


def _room_moves(me: Outlook) -> Iterator[Rated]:
    for tunnel in me.player.tunnels:
        if tunnel.room and not tunnel.used:
            worth, rival = _effect_worth(me, tunnel.room, me.player.energy)
            if worth > 0:
                yield worth, Move(Action.USE, cell=tunnel.at, rival=rival)


def _effect_worth(me: Outlook, card: Card, energy: int) -> tuple[float, int | None]:
    """How good a room's or special's effect is now, and the rival to aim it at."""
    face, view = me.cards[card], me.view
    space = view.cards.most_energy - energy
    if face.effect is Effect.GAIN:
        gained = min(face.amount, space, view.supply)
        return (gained if gained == face.amount or _is_last_turn(me) else gained - 1.5), None
    if face.effect is Effect.DRAW:
        fits = len(me.hand) + face.amount <= HAND_LIMIT + 1 and any(view.piles.values())
        return (2.5 if fits and view.last_round is None and me.tunnels_left + me.empty > 1 else 0), None
    if face.effect not in HITS_RIVALS:
        digs = [_dig(me, held, free=True)[0] for held in me.tunnels_in_hand()] if me.tunnels_left else []
        return (max(digs) + 1 if digs and max(digs) > -1 else 0), None
    return _hit_worth(me, face, space)


def _hit_worth(me: Outlook, face: Face, space: int) -> tuple[float, int | None]:
    view = me.view
    # Among equal rivals the next to play is picked, so that no seat is picked on.
    rivals = victims(view.players, me.seat, face)
    if not rivals:
        return 0, None
    if face.everyone and face.effect is Effect.TAKE:
        taken = min(space, sum(min(view.players[seat].energy, face.amount) for seat in rivals))
        return 1.3 * taken - 0.8 * max(face.amount - taken, 0), None
    if face.effect is Effect.TAKE:
        most = min(face.amount, max(view.players[seat].energy for seat in rivals))
        rival = _leader(view, [seat for seat in rivals if view.players[seat].energy >= most])
        taken = min(most, space)
        return 1.3 * taken - 0.8 * (face.amount - taken), rival
    rival = _leader(view, [seat for seat in rivals if view.players[seat].backs] or rivals)
    hurts = face.fine or (view.players[rival].backs and view.last_round is None)
    return (1.5 if hurts else 0), None if face.everyone else rival


def _leader(view: View, seats: list[int]) -> int:
    return seats[0] if len(seats) == 1 else max(seats, key=lambda seat: score(view, seat).total)


def _use_of(me: Outlook, card: Card) -> float:
    """How much the bot would miss a card."""
    face = me.cards[card]
    if card in SHAPES:
        return 3 - 0.7 * len(me.tunnels_in_hand()) - 0.2 * face.cost if me.tunnels_left else 0
    if card in ROOMS:
        spare = sum(held in ROOMS for held in me.hand) - me.empty - max(me.tunnels_left - 1, 0)
        return 0.1 * face.points + me.set_worth(card) + (0 if spare > 0 else 3)
    return 0.9 if face.effect is Effect.SABOTAGE else 2 if me.tunnels_left > 1 else 0.9


def _discard_worth(me: Outlook, card: Card) -> float:
    if _is_last_turn(me):
        return 0.9 - 0.01 * _use_of(me, card)
    crowded = len(me.hand) > HAND_LIMIT
    return (3.5 if crowded else 1.5 if not me.player.energy else 1) - _use_of(me, card)
