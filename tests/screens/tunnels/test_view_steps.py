from dataclasses import replace
from functools import reduce
from itertools import accumulate

import pytest

from subterra_game.files.tunnels.box import shipped_cards
from subterra_game.games import GAMES
from subterra_game.rules.tunnels.scoring import score
from subterra_game.screens.tunnels.animation.view_steps import at_end_of, at_start_of, fines_first
from subterra_game.table.table import Table
from tests.rules.tunnels.test_properties import random_game
from tests.screens.tunnels.tables import staged


def view_after(view, event):
    return at_end_of(at_start_of(view, event), event)


def what_events_tell(view):
    players = [player._replace(ends=None) for player in view.players]
    return view._replace(players=players, hands=None, outcome=None, turn=None)


@pytest.mark.parametrize("seed", range(12))
def test_a_moves_public_events_alone_lead_to_the_next_view(seed):
    for state, _, then, events in random_game(seed):
        shown = reduce(view_after, [event for event in events if event.visible_to(None)], state.view)
        assert what_events_tell(shown) == what_events_tell(then.view)
        assert then.view.outcome or shown.turn.player == then.view.turn.player


def test_a_sabotage_never_shows_its_victim_a_higher_score():
    table = staged("sabotage bend", "draw rooms")
    cards = replace(shipped_cards(), goals=table.record.setup.cards.goals)
    table = Table(replace(table.record, setup=replace(table.record.setup, cards=cards)), GAMES)
    before = table.public_view()
    table.play("play sabotage 1")
    views = accumulate(fines_first(table.steps[-1].events), view_after, initial=before)
    first, *later = (score(view, 1).total for view in views)
    assert max(later) <= first
    assert later[-1] < first
