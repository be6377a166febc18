import pytest

from subterra_game.phones.game import Sight
from subterra_game.rules.tunnels.moves import Action
from subterra_game.screens.tunnels.names import goal_name
from subterra_game.screens.tunnels.phone.game import TunnelsPhone
from tests.screens.tunnels.tables import ANN, BEN, played, steady_move


def page_of(table, seat):
    moves = table.legal_moves() if seat == table.decider else ()
    blank = Sight(*[None] * len(Sight._fields))
    sight = blank._replace(seat=seat, seats=table.seats, view=table.view(seat), events=(), moves=moves)
    return TunnelsPhone().describe(sight)


@pytest.mark.parametrize("one_pile", [False, True])
def test_every_move_of_a_draft_and_a_market_has_an_offer_that_a_choice_leads_to(one_pile):
    table = played([ANN, BEN], rounds=1, market=True, draft=True, short=True, one_pile=one_pile)
    seen = set()
    while table.view().round < 4:
        page = page_of(table, table.decider)
        keys = {"", *(choice.key for choice in (*page.choices, page.last_choice) if choice)}
        reachable = {order for offer in page.offers if offer.choice in keys for order in offer.orders}
        assert reachable == set(map(str, table.legal_moves()))
        seen |= {move.action for move in table.legal_moves()}
        table.play(steady_move(table))
    assert {Action.TAKE, Action.KEEP} <= seen


def test_the_goals_on_offer_are_shown_to_their_holder_alone():
    table = played([ANN, BEN], rounds=1, draft=True)
    names = {goal_name(goal) for goal in table.view(0).hand_of(0).offer}
    shown = [{it.title for part in page_of(table, seat).sections for it in part.entries} for seat in (0, 1)]
    assert (names & shown[0], names & shown[1]) == (names, set())
