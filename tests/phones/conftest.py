import pytest

from subterra_game.bots.thinker import InlineThinker
from tests.phones.handset import LOOPBACK
from tests.screens.driver import Driver
from tests.screens.scenery import bare_scenery


def new_game(**settings):
    return Driver((1024, 600), thinker=InlineThinker(), animation_speed="instant", tips=False, **settings)


@pytest.fixture
def game():
    """At the title, with the server on."""
    with bare_scenery(), new_game() as driver:
        driver.app.navigator.title()
        driver.context.phones.open(LOOPBACK)
        yield driver
