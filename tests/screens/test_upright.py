"""On a screen that stands on end, every scene is laid out anew and drawn larger."""

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.engine.graphics.ui import TARGET
from tests.screens.driver import Driver
from tests.screens.walk import every_scene

SCENES = every_scene()
UPRIGHT = 1080, 1920
NAMES = [
    "escape_variants-variants, a full belt",
    "tunnels-tunnels, the draft",
    "tunnels-tunnels, the lesson",
    "tunnels-tunnels, scores of four",
    "descent-ending",
    "menus-settings-game",
    "menus-setup-six",
    "party-board",
]


@pytest.mark.parametrize("name", NAMES)
def test_an_upright_screen_has_targets_for_a_finger_and_no_fault(name, plain_backdrops):
    with Driver((1024, 600), thinker=InlineThinker()) as game:
        SCENES[name](game)
        for language, text_size in (("fa", 1.0), ("tr", 1.5)):
            game.lay_out(UPRIGHT, language, text_size)
            assert game.app.ui.px(TARGET) >= 44
            assert game.layout_faults() == []
