"""The house rule by which goals are drafted: keep one, and pass the rest on."""

from subterra_game.rules.tunnels import events as happened
from subterra_game.rules.tunnels import turns
from subterra_game.rules.tunnels.resolution import Resolution
from subterra_game.rules.tunnels.state import Step


def begin(game: Resolution) -> None:
    game.round = 1
    _ask(game, game.first)


def keep(game: Resolution, name: str) -> None:
    seat, hand = game.active, game.hands[game.active]
    offer = list(hand.offer)
    goal = offer.pop([str(goal) for goal in offer].index(name))
    game.hands[seat] = hand._replace(goals=(*hand.goals, goal)).offered(tuple(offer))
    game.players[seat] = game.player._replace(goal_count=game.player.goal_count + 1)
    game.events.append(happened.GoalKept(seat))
    following = (seat + 1) % len(game.players)
    if following != game.first:
        _ask(game, following)
    elif game.player.goal_count < game.house.goals_each:
        game.hands = [held.offered(game.hands[at - 1].offer) for at, held in enumerate(game.hands)]
        _ask(game, following)
    else:
        game.hands = [held.offered(()) for held in game.hands]
        # The draft counted as round 1, which begins only now.
        game.round = 0
        turns.begin_turn(game, following)


def _ask(game: Resolution, seat: int) -> None:
    game.active, game.step = seat, Step.DRAFT
    game.events.append(happened.TurnStarted(seat))
