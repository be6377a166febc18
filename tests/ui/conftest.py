from functools import cache

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.ui import backdrops, routes
from tests.ui.driver import Driver


@pytest.fixture
def plain_backdrops(monkeypatch):
    """Decoding the backdrops would take most of a screen test's time. They have tests of their own."""
    monkeypatch.setattr(backdrops, "_layers", cache(lambda *_: []))
    monkeypatch.setattr(backdrops, "_paint", lambda *_: None)


@pytest.fixture
def title(plain_backdrops):
    """The game at its title, in the smallest window, with nothing animated."""
    with Driver((1024, 600), thinker=InlineThinker(), animation_speed="instant") as driver:
        driver.go(routes.title)
        yield driver
