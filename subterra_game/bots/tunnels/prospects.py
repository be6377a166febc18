"""What a position is worth to the veteran: its score, and what its pieces should still earn."""

from subterra_game.bots.tunnels.outlook import Outlook
from subterra_game.rules.tunnels.cards import ROOMS, SHAPES, Card, Effect, Pile, SetGoal
from subterra_game.rules.tunnels.foresight import unseen_cards
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.setup import HAND_LIMIT
from subterra_game.rules.tunnels.state import View

#: An unknown card, in points. Like the other weights here, it was found by play against steady.
CARD = 2.2
#: A tunnel that waits for a room, in points.
SPACE = 2.6
#: The share of its gain that counts for a play that is still to be made.
LATER = 0.8
#: What each of the first four energy is worth above its point, for being there to spend.
READY_ENERGY = 0.25
TURNS_PER_TUNNEL = 1.7


class Prospects:
    """Judges positions that follow from one view, within the same turn."""

    def __init__(self, me: Outlook) -> None:
        self.unseen = unseen_cards(me.view)
        self.turns = _turns_left(me)
        self._unseen_rooms = max(sum(self.unseen[room] for room in ROOMS), 1)

    def in_time(self, turns: float) -> float:
        """Roughly the chance of having that many more turns."""
        return min(1.0, max(0.0, (self.turns - turns + 1) / (1 + self.turns / 4)))

    def worth(self, view: View) -> float:
        me = Outlook(view)
        draws = min(me.turn.draws, HAND_LIMIT + 1 - len(me.hand), sum(view.piles.values()))
        return (
            score(view, me.seat).total
            + READY_ENERGY * min(me.player.energy, 4) * self.in_time(1)
            + draws * ((CARD + 1) * self.in_time(2) - 1)
            + sum((1 + SPACE) * 0.9**index * self.in_time(index + 1) for index in range(me.empty))
            + self._abilities(me)
            + self._hand(me)
            + self._goals(me)
            - self._rivals(me)
            - self._cramp(me)
        )

    def _effect(self, me: Outlook, card: Card) -> float:
        face = me.cards[card]
        drawn = face.cards_drawn * max(0, (CARD + 1) * self.in_time(3) - 1) * 0.9
        hit = len(me.rivals) if face.everyone else 1
        if face.effect is Effect.DRAW:
            return drawn
        if face.effect is Effect.SABOTAGE:
            return drawn + hit * (face.amount * CARD + face.fine) / len(me.rivals) * 0.8
        if face.effect is Effect.DIG:
            return 0.9 if me.tunnels_left else 0
        return drawn + hit * face.amount

    def _abilities(self, me: Outlook) -> float:
        unused = [self._effect(me, room) for room in me.unused_rooms()]
        return sum(
            LATER * worth * self.in_time(1 + index / 2) for index, worth in enumerate(sorted(unused)[::-1])
        )

    def _hand(self, me: Outlook) -> float:
        """Above the point that each card costs at the end."""
        tunnels, rooms, specials = [], [], []
        for card in me.hand:
            face = me.cards[card]
            if card in SHAPES:
                tunnels.append(SPACE - face.cost + 0.1 * len(SHAPES[card][0]))
            elif card in ROOMS:
                rooms.append((face.points - face.cost + LATER * self._effect(me, card) - SPACE, face.cost))
            else:
                specials.append(self._effect(me, card) - face.cost)
        # A card that finds no use can still be discarded for energy.
        plays = [(gain, 1 + index / 2) for index, gain in enumerate(specials)]
        spaces, energy = me.empty, me.energy_at_hand()
        for index, gain in enumerate(sorted(tunnels, reverse=True)):
            waiting = max(0, me.empty + index - len(rooms))
            plays.append((gain * 0.8**waiting if index < me.tunnels_left else 0, 2 + index + waiting))
            spaces += index < me.tunnels_left
        for index, (gain, cost) in enumerate(sorted(rooms, reverse=True)):
            energy -= cost + (index >= me.empty)
            delay = (index >= me.empty) / 2 + max(0, index + 1 - spaces) + max(0, -energy) / 2
            plays.append(
                (gain * 0.85**delay if index < me.empty + me.tunnels_left else 0, 1 + index / 2 + delay)
            )
        spare = 1.6 * self.in_time(1)
        worths = sorted(
            (max(spare, (1 + LATER * gain) * self.in_time(turns)) for gain, turns in plays), reverse=True
        )
        return sum(worths[:HAND_LIMIT]) + len(worths[HAND_LIMIT:])

    def _goals(self, me: Outlook) -> float:
        worth = 0.0
        for route in me.routes:
            slack = 0.85 if me.tunnels_left == route.missing else 1
            worth += route.points * slack * 0.84**route.missing * self.in_time(1.2 * route.missing)
        for goal in me.goals:
            if not isinstance(goal, SetGoal):
                continue
            if 0 < (missing := goal.size - me.rooms.count(goal.room)) <= me.empty + me.tunnels_left:
                held = min(me.hand.count(goal.room), missing)
                chance = self._chance_of_drawing(me, goal.room, missing - held)
                worth += goal.points * chance * 0.85**held * self.in_time(missing)
        return worth

    def _chance_of_drawing(self, me: Outlook, room: Card, count: int) -> float:
        """A rough curve: 1 for no cards, and falling steeply with each one more."""
        view = me.view
        left = view.piles.get(Pile.ROOMS, view.piles.get(Pile.DECK, 0) / 3)
        draws = min(self.turns / 2.2, left / len(view.players))
        expected = draws * self.unseen[room] / self._unseen_rooms
        return float((expected / (expected + 0.8)) ** (count * (count + 3) / 4))

    def _rivals(self, me: Outlook) -> float:
        """What the rivals hold that a special or a room could take away."""
        card = (CARD + 1) * self.in_time(2) - 1
        rivals = [me.view.players[seat] for seat in me.rivals]
        return sum(1.1 * rival.energy + card * len(rival.backs) for rival in rivals) / len(rivals)

    def _cramp(self, me: Outlook) -> float:
        """The risk of being walled in, less the promise of a crystal within reach."""
        ends, to_dig = len(me.player.ends), me.view.house.last_tunnel - len(me.player.tunnels)
        near_crystal = not me.view.board.crystals.isdisjoint(me.player.ends) and to_dig > 1
        risk = (1.5, 0.2, 0.05)[ends] * min(to_dig, self.turns) if ends < 3 else 0
        return risk - 0.4 * me.view.cards.crystal_energy * near_crystal * self.in_time(2)


def _turns_left(me: Outlook) -> float:
    """The turns that the bot expects after this one."""
    view, players = me.view, len(me.view.players)
    if view.last_round is not None:
        by_deck = 1.3 * (view.last_round - view.round)
    else:
        by_deck = sum(view.piles.values()) / players / 1.25 + 1.5
    public = view.showing_only(())
    by_rival = by_deck
    for seat in me.rivals:
        turns = TURNS_PER_TUNNEL * (view.house.last_tunnel - len(view.players[seat].tunnels)) - 0.5
        # A rival who is behind will put off the last tunnel.
        behind = 0 if view.house.twelfth_wins else score(public, me.seat).total - me.likely_score(seat)
        by_rival = min(by_rival, turns + min(max(behind + 4, 0) * 0.3, 4))
    by_self = TURNS_PER_TUNNEL * (view.house.last_tunnel - len(me.player.tunnels)) + 1 + me.empty
    return min(by_rival, by_self)
