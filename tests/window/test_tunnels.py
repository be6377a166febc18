from itertools import cycle

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.engine.input.intents import KEYBOARD, MOUSE
from subterra_game.screens.navigation import Navigation
from subterra_game.screens.tunnels.ending.scoring import ScoringScene
from tests.screens.tunnels.hands import Hands
from tests.screens.tunnels.tables import steady_move
from tests.window.harness import RealWindow, needs_a_display
from tests.window.rehearsal import Rehearsal

pytestmark = [needs_a_display, pytest.mark.slow]

SEED = 7
SETTINGS = {"animation_speed": "instant", "reduced_motion": True, "tips": False, "lesson_offered": True}


def test_a_whole_game_from_the_title_to_the_podium_by_keys_and_clicks(tmp_path):
    with (
        RealWindow(tmp_path / "real", "--seed", SEED, size=(1024, 600), settings=SETTINGS) as real,
        Rehearsal(real, thinker=InlineThinker(), **SETTINGS) as twin,
    ):
        twin.app.context.seed = SEED
        twin.go(Navigation.title)
        twin.click("tunnels", "start")
        scene, table = twin.scene, twin.scene.table
        for hands in cycle([Hands(twin, KEYBOARD), Hands(twin, MOUSE)]):
            twin.wait_until(lambda: twin.scene is not scene or scene.ready)
            if twin.scene is scene and scene.curtained:
                twin.await_real_moves(table)
                twin.wait(1)
                twin.await_real_control("reveal")
            playing = hands.await_turn()
            twin.await_real_moves(table)
            if not playing:
                break
            hands.make(steady_move(table))

        assert isinstance(twin.scene, ScoringScene)
        twin.await_real_control("again")
        real.click_at(twin.control("again").rect.center)
        assert real.wait_until(real.saved)[0]["game"] == "tunnels"
        real.quit()
