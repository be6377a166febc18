from functools import reduce

import pytest

from subterra_game.screens.tunnels.animation.view_steps import view_after
from tests.rules.tunnels.test_properties import random_game


def what_events_tell(view):
    players = [player._replace(ends=None) for player in view.players]
    return view._replace(players=players, hands=None, outcome=None, turn=None)


@pytest.mark.parametrize("seed", range(12))
def test_a_moves_public_events_alone_lead_to_the_next_view(seed):
    for state, _, then, events in random_game(seed):
        shown = reduce(view_after, [event for event in events if event.visible_to(None)], state.view)
        assert what_events_tell(shown) == what_events_tell(then.view)
        assert then.view.outcome or shown.turn.player == then.view.turn.player
