import pytest

from subterra_game.screens.context import Scene
from tests.screens.driver import Driver


class Ear(Scene):
    """Keeps every intent that it is given."""

    def __init__(self, context):
        super().__init__(context)
        self.heard = []

    def draw(self, ui):
        pass

    def receive(self, intent):
        self.heard.append(intent)


@pytest.fixture
def game():
    with Driver(size=(1024, 600)) as game:
        game.open(Ear(game.context))
        yield game
