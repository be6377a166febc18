import pytest

from subterra_game.bots.thinker import InlineThinker
from tests.screens.driver import Driver


@pytest.fixture
def game(plain_backdrops, young_demos):
    with Driver((1024, 600), thinker=InlineThinker(), animation_speed="instant") as driver:
        yield driver
