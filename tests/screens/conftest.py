import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.screens.escape.demo import EscapeDemo
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.tunnels.demo import TunnelsDemo
from tests.screens.driver import Driver
from tests.screens.scenery import bare_scenery


@pytest.fixture
def plain_backdrops():
    with bare_scenery():
        yield


@pytest.fixture
def young_demos(monkeypatch):
    """A kiosk's bots begin in sight, which saves their many unseen moves."""
    for demo in (EscapeDemo, TunnelsDemo):
        monkeypatch.setattr(demo, "head_start", 2)


@pytest.fixture
def title(plain_backdrops):
    """The game at its title, in the smallest window, with nothing animated."""
    with Driver((1024, 600), thinker=InlineThinker(), animation_speed="instant") as driver:
        driver.go(Navigation.title)
        yield driver
