"""Points, goals and places."""

from subterra_game.rules.grid import steps_between
from subterra_game.rules.tunnels.board import Board
from subterra_game.rules.tunnels.cards import Card, Face, Goal, RouteGoal
from subterra_game.rules.tunnels.neighbours import bonus, plots_of
from subterra_game.rules.tunnels.network import free_cells, tunnels_needed
from subterra_game.rules.tunnels.state import (
    ConcededOutcome,
    Ending,
    Outcome,
    Player,
    Progress,
    Score,
    Tunnel,
    View,
)


def goal_points(board: Board, player: Player, goal: Goal) -> int:
    if isinstance(goal, RouteGoal):
        return goal.points + steps_between(player.shaft, board.place_of(goal.landmark))
    return goal.points


def goal_met(player: Player, goal: Goal) -> bool:
    if isinstance(goal, RouteGoal):
        return goal.landmark in player.reached
    return [tunnel.room for tunnel in player.tunnels].count(goal.room) >= goal.size


def progress(view: View, seat: int) -> tuple[Progress, ...]:
    """How each of a player's goals stands. Empty if the view hides them."""
    if view.outcome:
        return view.outcome.goals[seat]
    hand = view.hands[seat]
    return _standing(view, view.players[seat], hand.goals if hand else ())


def offered(view: View, seat: int) -> tuple[Progress, ...]:
    """The goals that a player may keep in the draft. Empty if the view hides them."""
    hand = view.hands[seat]
    return _standing(view, view.players[seat], hand.offer if hand else ())


def _standing(view: View, player: Player, goals: tuple[Goal, ...]) -> tuple[Progress, ...]:
    return tuple(
        Progress(goal, goal_points(view.board, player, goal), _missing(view, player, goal)) for goal in goals
    )


def _missing(view: View, player: Player, goal: Goal) -> int | None:
    if goal_met(player, goal):
        return 0
    if not isinstance(goal, RouteGoal):
        short = goal.size - sum(tunnel.room is goal.room for tunnel in player.tunnels)
        return short if short <= _most_buildable(view, player, goal.room) else None
    needed = tunnels_needed(view.board.place_of(goal.landmark), free_cells(view))
    fewest = min((needed[cell] for cell in player.ends if cell in needed), default=None)
    return fewest if fewest is not None and len(player.tunnels) + fewest <= view.house.last_tunnel else None


def _most_buildable(view: View, player: Player, room: Card) -> int:
    """By the places and the copies that are left. The last tunnel ends the game, and so takes no room."""
    to_dig = 0 if player.walled_in else max(0, view.house.last_tunnel - 1 - len(player.tunnels))
    places = to_dig + sum(tunnel.room is None for tunnel in player.tunnels)
    built = sum(tunnel.room is room for each in view.players for tunnel in each.tunnels)
    # The discards are shuffled back only once.
    lost = view.discards.count(room) if view.last_round else 0
    return min(places, view.cards[room].copies - built - lost)


def room_points(view: View, seat: int, tunnel: Tunnel) -> int:
    """What the room on one of that seat's tunnels is worth, with all its extras."""
    if tunnel.room is None:
        return 0
    face = view.cards[tunnel.room]
    return plain_points(view, seat, face) + bonus(plots_of(view), face, seat, tunnel.at)


def plain_points(view: View, seat: int, face: Face) -> int:
    """What a room is worth to that seat wherever it stands."""
    return face.points + (0 if seat == view.first else face.lie_in)


def score(view: View, seat: int) -> Score:
    """A player's points if the game ended now, without the goals if the view hides them."""
    if view.outcome:
        return view.outcome.scores[seat]
    hand, player = view.hands[seat], view.players[seat]
    plots, faces = plots_of(view), view.cards.faces
    rooms = [
        plain_points(view, seat, faces[tunnel.room]) + bonus(plots, faces[tunnel.room], seat, tunnel.at)
        for tunnel in player.tunnels
        if tunnel.room
    ]
    met = [goal for goal in (hand.goals if hand else ()) if goal_met(player, goal)]
    return Score(
        rooms=sum(rooms),
        goals=sum(goal_points(view.board, player, goal) for goal in met),
        energy=player.energy * view.cards.energy_points,
        empty_tunnels=len(rooms) - len(player.tunnels),
        hand=-len(player.backs),
    )


def final_outcome(view: View, ending: Ending, conceded_by: int | None = None) -> Outcome:
    """How a game ends in this position, from a view with every hand."""
    seats = range(len(view.players))
    scores = tuple(score(view, seat) for seat in seats)
    dug = [len(player.tunnels) for player in view.players]
    won_race = [view.house.twelfth_wins and count >= view.house.last_tunnel for count in dug]
    standings = [(seat != conceded_by, won_race[seat], scores[seat].total, dug[seat]) for seat in seats]
    places = tuple(1 + sum(other > standing for other in standings) for standing in standings)
    goals = tuple(progress(view, seat) for seat in seats)
    outcome = Outcome(ending, view.round, scores, goals, places)
    return outcome if conceded_by is None else ConcededOutcome(*outcome, conceded_by)
