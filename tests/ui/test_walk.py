"""Every scene, in every language, window and text size, has no fault of layout."""

from itertools import product

import pytest

from subterra_game.bots.thinker import InlineThinker
from subterra_game.ui import words
from tests.ui.driver import Driver
from tests.ui.walk import every_scene

SCENES = every_scene()
SIZES = [(1024, 600), (1280, 720), (1920, 1080)]
LANGUAGES = [*words.LANGUAGES, words.PSEUDO]
TEXT_SIZES = [1.0, 1.5]


# The window is the outer loop, so that pictures are scaled once for each.
@pytest.mark.parametrize("name", SCENES)
@pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size[0]}x{size[1]}")
def test_layout(size, name, plain_backdrops):
    with Driver(size, thinker=InlineThinker()) as game:
        SCENES[name](game)
        faults = []
        for language, text_size in product(LANGUAGES, TEXT_SIZES):
            game.lay_out(language, text_size)
            faults += [f"{language} at {text_size}: {fault}" for fault in game.layout_faults()]
        assert not faults, "\n".join(faults)
