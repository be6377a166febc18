from itertools import cycle

import pytest

from subterra_game.engine.input.intents import KEYBOARD, MOUSE
from subterra_game.games import GAMES
from subterra_game.rules.escape.moves import END
from subterra_game.screens.escape.ending.medals import MedalsScene
from subterra_game.screens.escape.play.offers import offer_of
from subterra_game.screens.navigation import Navigation
from tests.screens.escape.play.hands import Hands
from tests.window.harness import RealWindow, needs_a_display
from tests.window.rehearsal import Rehearsal

pytestmark = [needs_a_display, pytest.mark.slow]

SEED = 7
SETTINGS = {"animation_speed": "instant", "reduced_motion": True, "tips": False, "lesson_offered": True}


def in_view(scene, move):
    camera = scene.stage.camera
    return all(
        camera.viewport.contains(camera.cell_rect(cell))
        for cell in offer_of(scene.decision.targeting.view, move).cells
    )


def test_a_whole_game_from_the_title_to_the_medal_by_keys_and_clicks(tmp_path):
    with (
        RealWindow(tmp_path / "real", "--seed", SEED, size=(1024, 600), settings=SETTINGS) as real,
        Rehearsal(real, **SETTINGS) as twin,
    ):
        twin.app.context.seed = SEED
        twin.go(Navigation.title)
        twin.click("quick")
        scene, table = twin.scene, twin.scene.table
        keys, mouse = Hands(twin, KEYBOARD), Hands(twin, MOUSE)
        for hands in cycle([keys, mouse]):
            playing = hands.await_turn()
            twin.await_real_moves(table)
            if not playing:
                break
            move = GAMES["escape"].choose("steady", table.view(), table.bot_seed).move
            # The real window would take two quick clicks on End turn for a double click.
            (hands if in_view(scene, move) and move != END else keys).make(move)

        assert isinstance(twin.scene, MedalsScene)
        assert real.finished()[0]["outcome"] == {"medal": table.outcome}
        twin.wait(10)
        twin.await_real_control("again")
        real.click_at(twin.control("again").rect.center)
        assert real.wait_until(real.saved)[0]["moves"] == []
        real.quit()
