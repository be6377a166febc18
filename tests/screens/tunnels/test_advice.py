from subterra_game.engine.text.bidi import plain
from subterra_game.files.tunnels.box import shipped_cards
from subterra_game.games import GAMES
from subterra_game.rules.tunnels.moves import parse_move
from subterra_game.rules.tunnels.scoring import room_points
from subterra_game.screens.tunnels.play.advice import about_cell, about_move
from subterra_game.screens.tunnels.play.selection import Selection
from subterra_game.table.table import Table
from tests.games import played_record
from tests.rules.tunnels.scenario import scenario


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
