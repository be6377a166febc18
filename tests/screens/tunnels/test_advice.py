from subterra_game.engine.text.bidi import plain
from subterra_game.games import GAMES
from subterra_game.rules.tunnels.scoring import room_points
from subterra_game.screens.tunnels.play.advice import about_cell
from subterra_game.table.table import Table
from tests.games import played_record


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
        assert title.endswith(f"Score +{room_points(view, seat, tunnel)}")
