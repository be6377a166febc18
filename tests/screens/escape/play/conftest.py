from pathlib import Path

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.games import GAMES
from subterra_game.screens.navigation import Navigation
from subterra_game.table.table import Table
from tests.games import read_record
from tests.screens.driver import Driver
from tests.screens.escape.play.tables import staged


class Playing(Driver):
    def begin(self, *team, **setup):
        self.table = staged(*team, **setup)
        self.go(Navigation.play, self.table)
        self.wait(0.2)

    @property
    def moves(self):
        return [str(move) for move in self.table.moves]

    def pixel(self, x, y):
        self.wait(1)
        return self.scene.stage.camera.pixel(x, y - 0.2)

    def click_cell(self, x, y, **how):
        self.click_at(self.pixel(x, y), **how)
        self.wait(0.2)

    def resume(self, name):
        """One of the records beside these tests."""
        self.table = Table(read_record(Path(__file__).parent / "records" / f"{name}.json", GAMES), GAMES)
        self.go(Navigation.play, self.table)
        self.wait(1)

    def ask_about(self, key):
        self.point_at(self.control(key).rect.center)

    def warned(self):
        return [toast.text for toast in self.app.toasts.showing]


@pytest.fixture
def game():
    settings = {"animation_speed": "instant", "tips": False, "lesson_offered": True}
    with Playing(size=(1024, 600), thinker=InlineThinker(), **settings) as game:
        yield game
