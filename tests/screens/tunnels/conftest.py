import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.screens.navigation import Navigation
from tests.screens.driver import Driver


@pytest.fixture
def game(plain_backdrops):
    with Driver((1024, 600), thinker=InlineThinker(), animation_speed="instant", curtain=True) as driver:
        yield driver


@pytest.fixture
def sit(game):
    """Opens a table, and returns its scene once somebody is to decide."""

    def sit_at(table):
        scene = game.go(Navigation.play, table)
        game.wait_until(lambda: scene.ready)
        return scene

    return sit_at
