import pytest

from subterra_game.games import GAMES
from subterra_game.table.table import Table
from tests.games import new_record


@pytest.mark.parametrize("game", GAMES)
def test_the_screen_shows_a_move_that_another_client_submits(title, game):
    title.app.preferences.settings = title.app.settings.changed(curtain=True)
    title.context.navigator.play(Table(new_record(game, 1), GAMES))
    scene = title.scene
    title.wait_until(lambda: scene.ready)
    flow, seat, before = scene.flow, scene.table.decider, scene.stage.view
    flow.submit(seat, flow.legal_moves(seat)[0])
    assert not scene.ready
    title.wait_until(lambda: scene.ready)
    # Tunnels keeps its curtain down, since nobody at the screen has lifted it.
    assert before != scene.stage.view == flow.view(None)
    assert scene.log == flow.events(None)
