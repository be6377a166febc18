from functools import reduce

import pytest

from subterra_game.screens.escape.animation.view_steps import view_after
from tests.rules.escape.wander import wander


@pytest.mark.parametrize("seed", range(24))
def test_a_moves_events_alone_lead_to_the_next_view(seed):
    for state, _, then, events in wander(seed):
        assert reduce(view_after, events, state.view) == then.view._replace(placing=None)
