"""What holds after every move of every game."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from subterra_game.files.setup import Seat
from subterra_game.files.tunnels.box import shipped_board
from subterra_game.files.tunnels.position import all_cards
from subterra_game.files.tunnels.record import tunnels_record
from subterra_game.rules.chance import Stream
from subterra_game.rules.tunnels import events
from subterra_game.rules.tunnels.cards import CARDS_OF, Card, Pile
from subterra_game.rules.tunnels.foresight import forecast, unseen_cards
from subterra_game.rules.tunnels.game import TUNNELS
from subterra_game.rules.tunnels.legality import card_refusal
from subterra_game.rules.tunnels.moves import Action
from subterra_game.rules.tunnels.scoring import score
from subterra_game.rules.tunnels.setup import HAND_LIMIT, HouseRules
from subterra_game.rules.tunnels.state import Hand

HOUSES = [HouseRules(*flags) for flags in product((False, True), repeat=3)]
#: For the seeds from 12 on.
MORE_HOUSES = [
    HouseRules(market=True),
    HouseRules(market=True, one_pile=True, missed_turn_energy=True),
    HouseRules(short=True, market=True),
]
every_game = pytest.mark.parametrize("seed", range(15))


@cache
def random_game(seed):
    """The state before each move, the move, the state after it and its events. Plays outnumber discards."""
    board = shipped_board("sunken-lake") if seed % 4 == 0 else None
    house = HOUSES[seed % 8] if seed < 12 else MORE_HOUSES[seed - 12]
    state = TUNNELS.start(tunnels_record([Seat()] * (2 + seed % 3), board, house, seed=seed).setup)[0]
    stream, steps = Stream(seed, "test"), []
    while legal := TUNNELS.legal_moves(state):
        plays = [move for move in legal if move.action not in (Action.DISCARD, Action.END)]
        move = stream.choice(plays if plays and stream.below(4) else legal)
        steps.append((state, move, *TUNNELS.play(state, move)))
        state = steps[-1][2]
        assert state.view.round <= 60, "the game should have ended"
    return steps


@every_game
def test_the_deal_is_two_tunnels_a_room_two_energy_and_the_goals(seed):
    view = random_game(seed)[0][0].view
    for player, hand in zip(view.players, view.hands, strict=True):
        assert [card.kind for card in hand.cards] == [Pile.TUNNELS, Pile.TUNNELS, Pile.ROOMS]
        assert (player.energy, len(hand.goals)) == (2, 1 if view.house.one_goal else 3)
    assert max(Counter(goal for hand in view.hands for goal in hand.goals).values()) == 1


@every_game
def test_the_120_cards_are_conserved_until_the_game_ends(seed):
    steps = random_game(seed)
    box = Counter({card: face.copies for card, face in steps[0][0].view.cards.faces.items()})
    assert box.total() == 120
    for _, _, state, happened in steps:
        assert all_cards(state) == box
        if any(isinstance(event, events.TurnStarted) for event in happened):
            assert max(len(hand.cards) for hand in state.view.hands) <= HAND_LIMIT
    assert steps[-1][2].view.outcome.winners


@every_game
def test_the_events_account_for_each_of_the_20_tokens(seed):
    steps = random_game(seed)
    held = [2] * len(steps[0][0].view.players)
    tokens = {None: 20 - sum(held), **dict(enumerate(held))}
    for _, _, state, happened in steps:
        for event in happened:
            if isinstance(event, events.EnergyPaid | events.EnergyGained):
                paid = isinstance(event, events.EnergyPaid)
                source, target = (event.player, None) if paid else (event.rival, event.player)
                tokens[source] -= event.amount
                tokens[target] += event.amount
                assert tokens[source] >= 0
        energy = [player.energy for player in state.view.players]
        assert list(tokens.values()) == [state.view.supply, *energy]
        assert max(energy) <= state.view.cards.most_energy


def with_other_secrets(state, viewer):
    """The state with every hidden card swapped for another of the same back, and other hidden goals."""
    view = state.view

    def other(card):
        alike = tuple(Card) if view.house.one_pile else CARDS_OF[card.kind]
        return alike[alike.index(card) - 1]

    hands = tuple(
        hand
        if seat == viewer
        else Hand(tuple(map(other, hand.cards[::-1])), view.cards.goals[: len(hand.goals)])
        for seat, hand in enumerate(view.hands)
    )
    piles = {pile: tuple(map(other, cards)) for pile, cards in state.piles.items()}
    return state._replace(view=view._replace(hands=hands), piles=piles, seed=state.seed + 1)


@every_game
def test_a_move_shows_nobody_a_secret_unless_it_is_marked_as_revealing(seed):
    for before, move, after, happened in random_game(seed)[:-1:2]:
        mover = before.view.turn.player
        twin, twin_happened = TUNNELS.play(with_other_secrets(before, mover), move)
        if any(isinstance(event, events.CardSabotaged | events.MarketFilled) for event in happened):
            assert any(event.reveals for event in happened)
            continue
        assert TUNNELS.view(twin, None) == TUNNELS.view(after, None)
        public = [[event for event in told if event.visible_to(None)] for told in (happened, twin_happened)]
        assert public[0] == public[1]
        if not any(event.reveals for event in happened):
            assert (TUNNELS.view(twin, mover), twin_happened) == (TUNNELS.view(after, mover), happened)
            assert after.view.turn.player == mover


def test_a_view_shows_only_the_hands_that_are_asked_for():
    state = random_game(2)[40][0]

    def shown(view):
        return [seat for seat, hand in enumerate(view.hands) if hand]

    assert shown(TUNNELS.view(state, None)) == []
    assert shown(TUNNELS.view(state, 0)) == [0]
    assert unseen_cards(state.view) == Counter(card for pile in state.piles.values() for card in pile)


def test_only_its_owner_sees_a_deal():
    setup = tunnels_record([Seat()] * 3, seed=1).setup
    state, happened = TUNNELS.start(setup)
    seen = [event.hand for event in happened if isinstance(event, events.HandDealt) and event.visible_to(1)]
    assert seen == [state.view.hands[1]]
    assert {TUNNELS.start(replace(setup, seed=seed))[0].view.first for seed in range(12)} == {0, 1, 2}


@pytest.mark.parametrize("seed", range(4))
def test_what_the_screen_is_told_beforehand_comes_true(seed):
    for before, move, after, _ in random_game(seed):
        mover = before.view.turn.player
        view = TUNNELS.view(before, mover)
        assert score(view, mover).total + forecast(view, move).change.total == score(after.view, mover).total
        playable = {
            move.card for move in TUNNELS.legal_moves(before) if move.cell or move.action is Action.PLAY
        }
        for card in view.hand_of(mover).cards:
            assert (card_refusal(view, card) is None) == (card in playable)
