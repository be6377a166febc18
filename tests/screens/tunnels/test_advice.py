import pytest

from subterra_game.engine.text.bidi import plain
from subterra_game.files.tunnels.box import shipped_cards
from subterra_game.games import GAMES
from subterra_game.rules.tunnels.moves import parse_move
from subterra_game.rules.tunnels.scoring import room_points, score
from subterra_game.screens.tunnels.play.advice import about_cell, about_move, what_to_do
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.table.table import Table
from tests.games import played_record
from tests.rules.tunnels.scenario import scenario
from tests.screens.tunnels.tables import staged


def test_a_built_room_tells_what_it_scores_with_its_neighbours():
    tables = (Table(played_record("tunnels", seed), GAMES) for seed in range(4))
    rooms = [
        (table, seat, tunnel)
        for table in tables
        for seat, player in enumerate(table.public_view().players)
        for tunnel in player.tunnels
        if tunnel.room
    ]
    assert rooms
    for table, seat, tunnel in rooms:
        view = table.public_view()
        title = plain(about_cell(view, tunnel.at, table.seats).title)
        assert title.endswith(f"Score\u00a0+{room_points(view, seat, tunnel)}")


def test_a_toll_tells_what_all_the_rivals_would_pay_together():
    game = scenario("toll", "", "", "", energy=[2, 0, 1, 2], box=shipped_cards())
    advice = about_move(Selection(game.view), parse_move("play toll"))
    assert "only 3 energy" in plain(advice.text)


def test_the_score_that_is_promised_counts_the_cards_to_be_drawn():
    table, survey = staged("survey bend", "draw rooms"), parse_move("play survey")
    before, promised = score(table.view(0), 0), Selection(table.view(0)).forecast(survey)
    for move in (survey, *["draw tunnels"] * promised.draws):
        table.play(move)
    assert promised.draws == 3
    assert score(table.view(0), 0).total == before.total + promised.change.total


@pytest.mark.parametrize("concealed", [False, True])
def test_with_no_energy_the_advice_is_to_use_a_room(concealed):
    first_round = "draw rooms", "dig straight 2,2 EW", "build garden 2,2", "end", "draw rooms", "end"
    table = staged("bend straight garden", *first_round, "draw rooms")
    selection = Selection(table.view(0), table.legal_moves())
    selection.conceal(concealed)
    assert plain(what_to_do(selection).text) == "Use a marked room, or discard."
