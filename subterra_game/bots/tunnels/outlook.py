"""What the active player makes of the table: the sums that steady and veteran share."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from subterra_game.rules.grid import Cell, steps_between
from subterra_game.rules.tunnels.board import Landmark
from subterra_game.rules.tunnels.cards import SHAPES, Card, Effect, RouteGoal, SetGoal
from subterra_game.rules.tunnels.moves import Action, Move
from subterra_game.rules.tunnels.neighbours import Plots, bonus, plots_of
from subterra_game.rules.tunnels.network import (
    free_cells,
    joining_shapes,
    openings,
    tunnels_needed,
    unreached,
)
from subterra_game.rules.tunnels.scoring import goal_met, goal_points, score
from subterra_game.rules.tunnels.state import View
from subterra_game.rules.tunnels.turns import still_to_play

FAR = 99
#: The points that it is worth not to be left with no open end, one, two or three.
_CRAMP = (8, 2.5, 0.8, 0.2)


class Route(NamedTuple):
    """A route goal that can still be met."""

    landmark: Landmark
    place: Cell
    points: int
    needed: Mapping[Cell, int]
    missing: int


class Outlook:
    def __init__(self, view: View) -> None:
        assert view.turn
        self.view, self.turn, self.seat = view, view.turn, view.turn.player
        self.cards = view.cards.faces
        self.player = view.players[self.seat]
        held = view.hand_of(self.seat)
        self.hand, self.goals = held.cards, held.goals
        self.rooms = [tunnel.room for tunnel in self.player.tunnels if tunnel.room]
        self.empty = len(self.player.tunnels) - len(self.rooms)
        self.tunnels_left = view.house.last_tunnel - len(self.player.tunnels) if self.player.ends else 0
        #: Whether tunnels count for more than points, by the house rule.
        self.racing = view.house.twelfth_wins and self.tunnels_left > 0 and view.last_round is None
        self.rivals = [seat for seat in range(len(view.players)) if seat != self.seat]

    @cached_property
    def free(self) -> frozenset[Cell]:
        return free_cells(self.view)

    @cached_property
    def plots(self) -> Plots:
        return plots_of(self.view)

    @cached_property
    def prizes(self) -> frozenset[Cell]:
        """The landmarks that nobody has reached."""
        left = unreached(self.view.players)
        return frozenset(cell for landmark, cell in self.view.board.landmarks if landmark in left)

    @cached_property
    def routes(self) -> list[Route]:
        routes = []
        for goal in self.goals:
            if isinstance(goal, RouteGoal) and goal.landmark not in self.player.reached:
                place = self.view.board.place_of(goal.landmark)
                needed = tunnels_needed(place, self.free)
                missing = min([needed.get(cell, FAR) for cell in self.player.ends], default=FAR)
                if missing <= self.tunnels_left:
                    points = goal_points(self.view.board, self.player, goal)
                    routes.append(Route(goal.landmark, place, points, needed, missing))
        return routes

    def missing_after(self, route: Route, cell: Cell, sides: str) -> int:
        """The tunnels that a route still needs after this one."""
        faced = [other for other, _ in openings(cell, sides)]
        if route.place in faced:
            return 0
        ends = [*faced, *(end for end in self.player.ends if end != cell)]
        return min([route.needed.get(end, FAR) for end in ends])

    def digs(self, card: Card) -> list[tuple[float, Move]]:
        """Every way to dig that card, with what it is worth in routes, prizes, crystals and room to grow."""
        ends, free, crystals = self.player.ends, self.free, self.view.board.crystals
        crystal = min(self.view.cards.crystal_energy, self.view.cards.most_energy - self.player.energy + 1)
        prize = self.view.cards.prize_energy + self.view.cards.prize_cards
        near_prizes = {other for cell in self.prizes for other, _ in openings(cell, "NESW")}
        digs = []
        for cell, joins in ends.items():
            for sides in joining_shapes(card, joins):
                opened = [other for other, _ in openings(cell, sides) if other in free and other not in ends]
                worth = 0.05 * len(opened) + crystal * (cell in crystals)
                if not crystals.isdisjoint(opened):
                    worth += 0.4 * crystal
                if cell in near_prizes:
                    worth += prize * sum([other in self.prizes for other, _ in openings(cell, sides)])
                if not near_prizes.isdisjoint(opened):
                    worth += 0.4 * prize
                if (left := len(ends) - 1 + len(opened)) < len(_CRAMP) and self.tunnels_left > 1:
                    worth -= _CRAMP[left]
                for route in self.routes:
                    missing = self.missing_after(route, cell, sides)
                    after = 0.8**missing if missing < self.tunnels_left else 0
                    worth += route.points * (after - 0.8**route.missing)
                digs.append((worth, Move(Action.DIG, card, cell, sides)))
        return digs

    def best_build(self, room: Card) -> tuple[int, Move]:
        """The best empty tunnel for a room, with the points that it and the bot's rooms beside it gain."""

        def extra(cell: Cell) -> int:
            points = bonus(self.plots, self.cards[room], self.seat, cell)
            for other, _ in openings(cell, "NESW"):
                owner, beside = self.plots.get(other, (None, None))
                if owner == self.seat and beside and self.cards[beside].likes == room.value:
                    points += self.cards[beside].bonus
            return points

        cell = max([tunnel.at for tunnel in self.player.tunnels if not tunnel.room], key=extra)
        return extra(cell), Move(Action.BUILD, room, cell)

    def set_worth(self, room: Card) -> float:
        """What building one more of that room does for the set goals."""
        worth = 0.0
        for goal in self.goals:
            if isinstance(goal, SetGoal) and goal.room is room:
                missing = goal.size - self.rooms.count(room)
                if missing > 0:
                    worth += goal.points / (1 if missing == 1 else missing + 1)
        return worth

    def unused_rooms(self) -> list[Card]:
        return [tunnel.room for tunnel in self.player.tunnels if tunnel.room and not tunnel.used]

    def energy_at_hand(self) -> int:
        """The energy held, with what unused rooms and specials in hand would add."""
        energy = self.player.energy
        for card in self.unused_rooms():
            if self.cards[card].effect in (Effect.GAIN, Effect.TAKE):
                energy += self.cards[card].amount
        for card in self.hand:
            face = self.cards[card]
            if not face.points and face.effect in (Effect.GAIN, Effect.TAKE):
                energy += face.amount - face.cost
        return energy

    def tunnels_in_hand(self) -> list[Card]:
        return [card for card in self.hand if card in SHAPES]

    def nothing_to_wait_for(self) -> bool:
        """Whether putting off the last tunnel could add next to nothing to the score."""
        return not self.empty and self.player.energy >= self.view.cards.most_energy - 1

    def likely_score(self, rival: int) -> float:
        """A rival's points, with a guess at the hidden goals from what the rival has built and reached."""
        view, player = self.view, self.view.players[rival]
        if view.hands[rival]:
            return score(view, rival).total
        possible = [goal for goal in view.cards.goals if goal not in self.goals]
        held = player.goal_count / max(len(possible), 1)
        guesses = []
        for goal in possible:
            if goal_met(player, goal):
                # Nobody digs far to a landmark by chance.
                far = isinstance(goal, RouteGoal) and steps_between(
                    player.shaft, view.board.place_of(goal.landmark)
                )
                guesses.append(goal_points(view.board, player, goal) * min(0.9, held * (1.2 + 0.3 * far)))
        return score(view, rival).total + sum(sorted(guesses, reverse=True)[: player.goal_count + 1])

    @cached_property
    def score_to_beat(self) -> float:
        """The best of the rivals' likely scores, if the bot dug its last tunnel now."""
        view, cards = self.view, self.view.cards
        scores = {rival: self.likely_score(rival) for rival in self.rivals}
        waiting = still_to_play(self.seat, view.first, len(view.players))
        for rival in waiting if view.house.missed_turn_energy else ():
            energy = min(cards.missed_turn_energy, cards.most_energy - view.players[rival].energy)
            scores[rival] += energy * cards.energy_points
        return max(scores.values())
