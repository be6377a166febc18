import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.screens.escape.demo import EscapeDemo
from subterra_game.screens.tunnels.demo import TunnelsDemo
from tests.screens.driver import Driver


@pytest.fixture
def game(plain_backdrops, monkeypatch):
    for demo in (EscapeDemo, TunnelsDemo):
        monkeypatch.setattr(demo, "head_start", 2)
    with Driver((1024, 600), thinker=InlineThinker(), animation_speed="instant") as driver:
        yield driver
